"""Reads a layout in English or Polish sentences.

Each mention of a floor starts a list of what is on it. A word in a list that is not part of an item
or one of a few known fillers is an error, never skipped.
"""

import re
from itertools import groupby, takewhile
from typing import NamedTuple

from clew.elevator.model import ORDINALS
from clew.elevator.reading.words import (
    ARTICLES,
    KIND_WORDS,
    SEPARATORS,
    STOPS,
    Findings,
    Word,
    items_in,
    suggestion,
    words_of,
)
from clew.errors import InputError
from clew.text import quote


def _set(words: str) -> set[str]:
    return set(words.split())


POLISH_FLOOR = _set("piętro piętrze pietro pietrze poziom poziomie")
FLOOR_WORDS = _set("floor level") | POLISH_FLOOR
ELEVATOR_WORDS = _set("elevator lift winda")
VERBS = _set(
    "contains contain has holds is are there starts zawiera jest są sa ma znajduje znajdują się"
)
ENGLISH_FILLERS = ARTICLES | VERBS | _set("also only nothing relevant empty none")
POLISH_FILLERS = ENGLISH_FILLERS | _set(
    "i oraz z ze kompatybilny zgodny też także również"
    " nie nic niczego istotnego ważnego puste pusty"
)
PREPOSITIONS = _set("on na")
CARDINALS = "one two three four five six seven eight nine ten"
POLISH_STEMS = "pierwsz drug trzec czwart piąt szóst siódm ósm dziewiąt dziesiąt"
POLISH_ENDINGS = ["e", "ie", "y", "i", "ym", "im"]
FLOOR_NUMBERS = {
    stem + ending: number
    for stems, endings in (
        (" ".join(ORDINALS) + " eleventh twelfth", [""]),
        (CARDINALS, [""]),
        (POLISH_STEMS, POLISH_ENDINGS),
        (POLISH_STEMS.replace("ą", "a").replace("ó", "o"), POLISH_ENDINGS),
    )
    for number, stem in enumerate(stems.split(), 1)
    for ending in endings
} | {"forth": 4}
LIST_NUMBER = r"(?im)^[^\S\n]*\d+[.)](?![^\S\n]*(pi[ęe]tr|poziom|floor[^\S\n]+[a-z]+s\b))"
NUMBER_WITH_STOP = r"(?i)\b(\d+)\.(?=[^\S\n]*(pi[ęe]tr|poziom|floor))"


class _Heading(NamedTuple):
    """The words from `first` up to `end` name a floor, as in "on the second floor"."""

    first: int
    end: int
    floor: int
    is_polish: bool


def read_sentences(text: str) -> Findings:
    if any(digit in text for digit in "123456789"):  # compiling these would slow every start
        text = re.sub(NUMBER_WITH_STOP, r"\1", re.sub(LIST_NUMBER, "", text))
    words = [word for at, line in enumerate(text.split("\n"), 1) for word in words_of(line, at)]
    found = Findings()
    headings = _headings(words, found)
    if not headings:
        raise InputError(
            'this text names no floor; write "The first floor contains a helium generator." or draw'
            ' rows like "F1 E HG HM"'
        )
    _check_title(words[: headings[0].first])
    ends = [heading.first for heading in headings[1:]] + [len(words)]
    for heading, end in zip(headings, ends, strict=True):
        contents = words[heading.end : end]
        _check_one_sentence(contents)
        if any(word.text in ELEVATOR_WORDS for word in words[heading.first : heading.end]):
            found.place_elevator(heading.floor, words[heading.first].line)
        fillers = POLISH_FILLERS if heading.is_polish else ENGLISH_FILLERS
        for item in items_in(contents, fillers, heading.floor):
            found.add(item)
    return found


def _headings(words: list[Word], found: Findings) -> list[_Heading]:
    headings: list[_Heading] = []
    for at, word in enumerate(words):
        if word.text not in FLOOR_WORDS:
            continue
        taken = headings[-1].end if headings else 0
        before = words[at - 1] if at > taken else Word("", 0)
        after = words[at + 1] if at + 1 < len(words) else Word("", 0)
        floor_before, floor_after = _floor_number(before.text), _floor_number(after.text)
        # In "Day 11 / Floor 1", the number on the same line is the floor's.
        if floor_before is not None and (before.line == word.line or floor_after is None):
            first, end, floor = at - 1, at + 1, floor_before
        elif floor_after is not None:
            first, end, floor = at, at + 2, floor_after
        elif headings or after.text in VERBS:
            hint = suggestion(before.text, ORDINALS) or '; name it like "the second floor"'
            raise InputError(
                f"which floor is {quote(f'{before.text} {word.text}')}{hint}", word.line
            )
        else:
            continue  # part of a title
        first = _with_lead_in(words, first, taken)
        if not headings and _is_in_a_title(words, first, end):
            continue
        is_polish = word.text in POLISH_FLOOR
        headings.append(_Heading(first, end, found.name_floor(floor, word.line), is_polish))
    return headings


def _is_in_a_title(words: list[Word], first: int, end: int) -> bool:
    """As in "Day 11 floor plan": other words lead up to it, and no list follows."""
    line = words[end - 1].line
    rest = [word.text for word in takewhile(lambda word: word.line == line, words[end : end + 40])]
    has_list = any(text in KIND_WORDS or text in POLISH_FILLERS for text in rest)
    return first > 0 and words[first - 1].line == line and bool(rest) and not has_list


def _check_title(title: list[Word]) -> None:
    """A title may speak of generators, but not in a way that could be a list of items."""
    for line, group in groupby(title, key=lambda word: word.line):
        texts = [word.text for word in group if word.text not in STOPS | SEPARATORS]
        kinds = [at for at, text in enumerate(texts) if text in KIND_WORDS]
        is_a_sentence = any(text in VERBS or text in ("a", "an") for text in texts)
        are_named = [at for at in kinds if at and texts[at - 1] not in KIND_WORDS]
        is_a_list = len(are_named) > 1 or len(texts) == 2 * len(kinds)
        if kinds and (is_a_sentence or is_a_list):
            raise InputError(f"a {KIND_WORDS[texts[kinds[0]]]} is named before any floor", line)


def _with_lead_in(words: list[Word], first: int, taken: int) -> int:
    """Move a heading's start back over "the", "on the" or "the elevator is on the"."""

    def back_over(kinds: set[str]) -> bool:
        nonlocal first
        start = first
        while first > taken and words[first - 1].text in kinds:
            first -= 1
        return first < start

    back_over({"the"})
    if back_over(PREPOSITIONS):
        has_verb = back_over(VERBS)
        if back_over(ELEVATOR_WORDS):
            back_over({"the"})
        elif first > taken:
            last = words[first - 1]
            runs_on = last.line == words[first].line and last.text not in STOPS | {",", ";"}
            if has_verb or runs_on:
                raise InputError("name each floor before the items that are on it", last.line)
    return first


def _floor_number(word: str) -> int | None:
    digits = word[:1].isdigit() and re.fullmatch(
        r"(\d{1,9})-?(st|nd|rd|th|o|sze|gie|cie|te)?", word
    )
    return int(digits[1]) if digits else FLOOR_NUMBERS.get(word)


def _check_one_sentence(contents: list[Word]) -> None:
    """Items in a later sentence may belong to a floor whose name was lost or misspelt."""
    has_ended = has_begun = False
    for word in contents:
        if word.text in KIND_WORDS and has_ended:
            raise InputError(f"this {KIND_WORDS[word.text]}'s sentence names no floor", word.line)
        has_ended = has_ended or (has_begun and word.text in STOPS)
        has_begun = has_begun or word.text not in STOPS
