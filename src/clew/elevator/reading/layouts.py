"""Layouts from text: English or Polish sentences, or a diagram."""

from clew.checks import within
from clew.elevator.model import MAX_CAPACITY, MAX_FLOORS, Layout
from clew.elevator.reading.diagram import is_diagram, read_diagram
from clew.elevator.reading.findings import NOWHERE, Findings
from clew.elevator.reading.sentences import read_sentences
from clew.elevator.reading.words import normalised_lines
from clew.errors import InputError

LAYOUT_MEGABYTES = 32
PART_TWO = ("elerium", "dilithium")


def parse(text: str, *, part: int = 1, floors: int | None = None, capacity: int = 2) -> Layout:
    """Read a layout. This solves nothing, and accepts layouts that have no solution.

    Args:
        text: English or Polish sentences, or a diagram.
        part: 2 adds an elerium pair and a dilithium pair to the first floor.
        floors: how many there are. By default the highest one named, which must be 4 or more.
        capacity: how many items the elevator holds.

    Raises:
        InputError: with the line, if some of the text cannot be accounted for.
    """
    return read_layout(text, part, floors, capacity, "")


def read_layout(text: str, part: int, floors: int | None, capacity: int, prefix: str) -> Layout:
    """As `parse`. Messages put `prefix` before the name of a parameter, to make it an option's."""
    if not isinstance(text, str):
        raise InputError(f"a layout is a Layout or its text, not a {type(text).__name__}")
    part = within("the part", part, 1, 2)
    capacity = within("the capacity", capacity, 1, MAX_CAPACITY)
    floors = NOWHERE if floors is None else within("the number of floors", floors, 1, MAX_FLOORS)
    lines, found = normalised_lines(text), Findings()
    if is_diagram(lines):
        read_diagram(lines, found)
    else:
        read_sentences(lines, 1, found, is_whole=True)
    if part == 2:
        for element in PART_TWO:
            found.add_pair(element)
    return found.layout(floors, capacity, prefix)


def as_layout(layout: Layout | str) -> Layout:
    return layout if isinstance(layout, Layout) else parse(layout)
