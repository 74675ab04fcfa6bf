"""Reads a layout in English or Polish sentences.

A *heading* is the words that name a floor, as in "on the second floor". Either it says where the
elevator is, or it starts a list of what is on that floor. A word in a list that is not part of an
item or a known filler is an error, never skipped. What stands before the first heading is a title.
"""

import re
from typing import Final, final

from mypy_extensions import i64

from clew.elevator.model import ORDINALS
from clew.elevator.reading.findings import Findings
from clew.elevator.reading.vocabulary import (
    ELEVATOR,
    FILLER,
    FLOOR,
    KIND,
    MICROCHIP,
    POLISH,
    POLISH_FILLER,
    PREPOSITION,
    SEPARATOR,
    STOP,
    VERB,
    WHEREABOUTS,
)
from clew.elevator.reading.words import NO_NUMBER, Words, suggestion
from clew.errors import InputError
from clew.text import quote

LIST_NUMBER: Final = r"(?i)^\s*\d+[.)](?!\s*(pi[ęe]tr|poziom|floor\s+[a-z]+s\b))"
ELEVATOR_ADVICE: Final = 'to place the elevator, write "The elevator is on the second floor."'


@final
class _Heading:
    """The words from `first` up to `end`."""

    def __init__(self, first: i64, end: i64, floor: i64, is_polish: bool) -> None:
        self.first = first
        self.end = end
        self.floor = floor
        self.fillers: i64 = FILLER | POLISH_FILLER if is_polish else FILLER
        self.is_elevators = False


def read_sentences(lines: list[str], first_line: i64, found: Findings, is_whole: bool) -> None:
    """`is_whole` says that these lines are the whole layout, and not the words round a diagram."""
    words = Words()
    for index, content in enumerate(lines):
        if content.lstrip()[:1].isdigit():
            content = re.sub(LIST_NUMBER, "", content)
        words.add_line(content, first_line + index)
    count: i64 = len(words.texts)
    headings = _headings(words, found)
    if is_whole and not headings:
        raise InputError(
            'this text names no floor; write "The first floor contains a helium generator." or draw'
            ' rows like "F1 E HG HM"'
        )
    title = headings[0].first if headings else count
    if title:
        from clew.elevator.reading.titles import check_title

        check_title(words, title, found)
    for index, heading in enumerate(headings):
        end = headings[index + 1].first if index + 1 < len(headings) else count
        if heading.is_elevators:
            found.place_elevator(heading.floor, words.lines[heading.first])
        elif _is_bare(words, heading.end, end):
            _check_bare(words, heading, headings)
        _check_one_sentence(words, heading, end)
        places = words.items(heading.end, end, heading.fillers)
        for item in range(0, len(places), 2):
            name, is_chip = places[item], words.has(places[item + 1], MICROCHIP)
            found.add(words.texts[name], is_chip, heading.floor, words.lines[name])


def _headings(words: Words, found: Findings) -> list[_Heading]:
    headings: list[_Heading] = []
    taken: i64 = 0  # where the last heading ends
    for at in range(len(words.roles)):
        heading = _heading_at(words, at, taken) if words.roles[at] & FLOOR else None
        if heading is not None:
            _take_lead_in(words, heading, taken)
            found.name_floor(heading.floor, words.lines[at])
            if not heading.is_elevators:
                found.begin_list(heading.floor, words.lines[at])
            headings.append(heading)
            taken = heading.end
    return headings


def _heading_at(words: Words, at: i64, taken: i64) -> _Heading | None:
    """The word for a floor with its number, which may stand on either side."""
    line, is_polish, before = words.lines[at], words.has(at, POLISH), at - 1
    if before > taken and words.texts[before] == "." and words.lines[before] == line:
        before -= i64(words.texts[before - 1].isdigit())  # an ordinal, as in "2. piętro"
    floor_before = words.number(before) if before >= taken else NO_NUMBER
    floor_after = words.number(at + 1) if at + 1 < len(words.roles) else NO_NUMBER
    # In "Day 11 / Floor 1", the number on the same line is the floor's.
    if floor_before != NO_NUMBER and (words.lines[before] == line or floor_after == NO_NUMBER):
        return _Heading(before, at + 1, floor_before, is_polish)
    if floor_after != NO_NUMBER:
        return _Heading(at, at + 2, floor_after, is_polish)
    if taken or words.has(at + 1, VERB):
        name = words.texts[before] if before >= taken else ""
        hint = suggestion(name, ORDINALS) or '; name it like "the second floor"'
        raise InputError(f"which floor is {quote(f'{name} {words.texts[at]}')}{hint}", line)
    return None  # part of a title


def _take_lead_in(words: Words, heading: _Heading, taken: i64) -> None:
    """Move a heading's start back over "the", "on the" or "the elevator is at the"."""
    first = _back_over_the(words, heading.first, taken)
    subject = first - 1
    while subject >= taken and words.has(subject, WHEREABOUTS):
        subject -= 1
    # A title may end with "elevator". Then a line break, and nothing else, comes before the floor.
    if (
        subject >= taken
        and words.has(subject, ELEVATOR)
        and (subject < first - 1 or words.lines[subject] == words.lines[first])
    ):
        first, heading.is_elevators = _back_over_the(words, subject, taken), True
    elif first > taken and words.has(first - 1, PREPOSITION):
        first -= 1
        if first > taken and (words.has(first - 1, VERB) or _runs_on(words, first)):
            cause = f"name each floor before the items that are on it; {ELEVATOR_ADVICE}"
            raise InputError(cause, words.lines[first - 1])
    heading.first = first


def _back_over_the(words: Words, at: i64, taken: i64) -> i64:
    return at - 1 if at > taken and words.texts[at - 1] == "the" else at


def _runs_on(words: Words, at: i64) -> bool:
    """Whether the word is in one clause with the one before it."""
    has_ended = words.has(at - 1, STOP) or words.texts[at - 1] in (",", ";")
    return words.lines[at - 1] == words.lines[at] and not has_ended


def _is_bare(words: Words, first: i64, end: i64) -> bool:
    while first < end and words.has(first, STOP | SEPARATOR):
        first += 1
    return first == end


def _check_bare(words: Words, heading: _Heading, headings: list[_Heading]) -> None:
    """A heading with no list is an empty floor, unless it could be where something is.

    That is so in "Start: floor 2", if the floor has a list elsewhere, and if no floor has one.
    """
    first, line = heading.first, words.lines[heading.first]
    is_led_up_to = heading is headings[0] and first > 0
    if is_led_up_to and words.lines[first - 1] != line:
        is_led_up_to = words.has(first - 1, ELEVATOR | WHEREABOUTS)
    others = [other.floor for other in headings if other is not heading and not other.is_elevators]
    if is_led_up_to or heading.floor in others or not others:
        cause = f"this names floor {heading.floor}, but not what is on it; {ELEVATOR_ADVICE}"
        raise InputError(cause, line)


def _check_one_sentence(words: Words, heading: _Heading, end: i64) -> None:
    """Items in a later sentence may belong to a floor whose name was lost or misspelt."""
    has_ended, has_begun = heading.is_elevators, False
    for at in range(heading.end, end):
        if has_ended and words.has(at, KIND):
            kind = "microchip" if words.has(at, MICROCHIP) else "generator"
            raise InputError(f"this {kind}'s sentence names no floor", words.lines[at])
        if words.has(at, ELEVATOR) and not words.has(at + 1, KIND):
            raise InputError(
                f"the elevator needs a sentence of its own; {ELEVATOR_ADVICE}", words.lines[at]
            )
        has_ended = has_ended or (has_begun and words.has(at, STOP))
        has_begun = has_begun or not words.has(at, STOP)
