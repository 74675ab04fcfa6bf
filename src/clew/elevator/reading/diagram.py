"""Reads a layout that is drawn in rows, such as "F2 E HG .". Sentences may stand round them."""

import re
from typing import Final

from clew.elevator.reading.findings import Findings, second_layout
from clew.elevator.reading.sentences import read_sentences
from clew.errors import InputError
from clew.text import quote

ROW: Final = re.compile(r"\s*F\s?(\d{1,9})\b(.*)", re.IGNORECASE)
MARK: Final = r"[^\s.·,;:|_`-]+"
ELEVATOR_MARKS: Final = ("E", "e")
ITEM_IN_WORDS: Final = r"(?i)\w (generator|microchip)\b"
ELEVATOR_FIRST: Final = r"(?i)\W*(the\s+)?(elevator|lift|winda)\b"


def is_row(line: str) -> bool:
    return line.lstrip().startswith(("F", "f")) and ROW.match(line) is not None


def is_diagram(lines: list[str]) -> bool:
    return any(is_row(line) for line in lines) and not re.search(ITEM_IN_WORDS, "\n".join(lines))


def read_diagram(lines: list[str], found: Findings) -> None:
    top = next(index for index, line in enumerate(lines) if is_row(line))
    for line, content in enumerate(lines[:top], 1):
        if _might_be_a_row(re.findall(MARK, content)):
            raise _no_floor(content, line)
    read_sentences(lines[:top], 1, found, is_whole=False)
    drawn: set[int] = set()
    for line, content in enumerate(lines[top:], top + 1):
        if row := ROW.match(content):
            floor = found.name_floor(int(row[1]), line)
            if floor in drawn:
                raise second_layout(floor, line)
            drawn.add(floor)
            _read_row(re.findall(MARK, row[2]), floor, line, found)
        elif re.match(ELEVATOR_FIRST, content):
            read_sentences([content], line, found, is_whole=False)
        elif re.search(MARK, content):
            raise _no_floor(content, line)


def _read_row(marks: list[str], floor: int, line: int, found: Findings) -> None:
    for mark in marks:
        if mark in ELEVATOR_MARKS:
            found.place_elevator(floor, line)
        elif len(mark) > 1 and mark[-1] in "GMgm":
            found.add(mark[:-1], mark[-1] in "Mm", floor, line)
        else:
            cause = f"{quote(mark)} is not an item; a generator is like HG, a microchip like HM"
            raise InputError(cause, line)


def _might_be_a_row(marks: list[str]) -> bool:
    """Of a line above the diagram. A stray half of a pair is caught later, by its other half."""
    symbols = {mark.upper() for mark in marks}
    return "E" in symbols or any(f"{mark[:-1]}M" in symbols for mark in symbols if mark[-1] == "G")


def _no_floor(content: str, line: int) -> InputError:
    return InputError(f"{quote(content.strip())} does not start with a floor, like F2", line)
