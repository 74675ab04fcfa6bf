"""Layouts from text: English or Polish sentences, or a diagram."""

import re

from clew.checks import within
from clew.elevator.model import KINDS, MAX_FLOORS, Layout
from clew.elevator.reading.sentences import read_sentences
from clew.elevator.reading.words import Findings, Item, normalised, suggestion
from clew.errors import InputError
from clew.text import quote

LAYOUT_MEGABYTES = 32
USUAL_FLOORS = 4
PART_TWO = ("elerium", "dilithium")
DIAGRAM_ROW = re.compile(r"^[^\S\n]*F[^\S\n]?(\d{1,9})\b(.*)", re.IGNORECASE | re.MULTILINE)
DIAGRAM_MARK = re.compile(r"[^\s.·,;:|_`-]+")


def parse(text: str, *, part: int = 1, floors: int | None = None, capacity: int = 2) -> Layout:
    """Read a layout. This solves nothing, and accepts layouts that have no solution.

    Args:
        part: 2 adds an elerium pair and a dilithium pair to the first floor.
        floors: how many there are. By default the highest one named, which must be 4 or more.
    """
    within("the part", part, 1, 2)
    text = normalised(text)
    is_diagram = DIAGRAM_ROW.search(text) and not re.search(r"(?i)\w (generator|microchip)\b", text)
    found = _read_diagram(text) if is_diagram else read_sentences(text)
    floors = _floors(found, floors)
    names, pairs = _pair_up(found.items)
    for element in PART_TWO if part == 2 else ():
        taken = {name.casefold() for name in names}
        spellings = [element] + [f"{element}{number}" for number in range(2, len(names) + 2)]
        names.append(next(name for name in spellings if name not in taken))
        pairs.append((1, 1))
    return Layout(names, pairs, floors, capacity, found.elevator or 1)


def _read_diagram(text: str) -> Findings:
    found = Findings()
    for line, content in enumerate(text.split("\n"), 1):
        row = DIAGRAM_ROW.match(content)
        marks = DIAGRAM_MARK.findall(row[2] if row else content)
        if row is None:
            if marks and (found.named or _might_be_a_row(marks)):
                raise InputError(
                    f"{quote(content.strip())} does not start with a floor, like F2", line
                )
            continue
        floor = found.name_floor(int(row[1]), line)
        for mark in marks:
            if mark in "Ee":
                found.place_elevator(floor, line)
            elif len(mark) > 1 and mark[-1] in "GMgm":
                found.add(Item(mark[:-1], KINDS[mark[-1] in "Mm"], floor, line))
            else:
                cause = f"{quote(mark)} is not an item; a generator is like HG, a microchip like HM"
                raise InputError(cause, line)
    return found


def _might_be_a_row(marks: list[str]) -> bool:
    """Of a line above the diagram. A stray half of a pair is caught later, by its other half."""
    symbols = {mark.upper() for mark in marks}
    return "E" in symbols or any(f"{mark[:-1]}M" in symbols for mark in symbols if mark[-1] == "G")


def _floors(found: Findings, floors: int | None) -> int:
    if floors is None:
        if found.named < USUAL_FLOORS:
            raise InputError(
                f"the highest floor named is {found.named}, so a line may be missing; if not, say"
                " how many floors there are with --floors"
            )
        return found.named
    within("the number of floors", floors, 1, MAX_FLOORS)
    for item in found.items:
        if item.floor > floors:
            raise InputError(
                f"{item} is on floor {item.floor}, but --floors is {floors}", item.line
            )
    return floors


def _pair_up(items: list[Item]) -> tuple[list[str], list[tuple[int, int]]]:
    generators: dict[str, Item] = {}
    chips: dict[str, Item] = {}
    names: dict[str, str] = {}
    for item in items:
        key, half = item.element.casefold(), generators if item.kind == KINDS[0] else chips
        if key in half:
            raise InputError(
                f"{item} is named twice; it is also on line {half[key].line}", item.line
            )
        half[key] = item
        names.setdefault(key, item.element)
    for half, others, missing in ((generators, chips, KINDS[1]), (chips, generators, KINDS[0])):
        for key, item in half.items():
            if key not in others:
                spare = [other.element for name, other in others.items() if name not in half]
                hint = suggestion(item.element, spare)
                raise InputError(f"{item} has no {missing}{hint}", item.line)
    return list(names.values()), [(generators[key].floor, chips[key].floor) for key in names]
