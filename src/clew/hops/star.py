"""The geometry of a star, and the names of its holes."""

import re
from functools import cache

from clew.checks import within
from clew.errors import InputError
from clew.text import quote

MAX_TIP = 12
TIP_FOR_HOLES = {6 * tip * (tip + 1) + 1: tip for tip in range(1, MAX_TIP + 1)}
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
OFF_BOARD = -1

Place = tuple[int, int]  # axial coordinates from the centre: q grows right, r down and right


class Star:
    """The holes of a star with tips of side `tip`, numbered from 0 in reading order.

    Attributes:
        tip: the side of its tips. The standard board has 4.
        places: each hole's axial coordinates from the centre.
        rows: the holes of each row.
        hole_at: the hole at each place.
    """

    def __init__(self, tip: int) -> None:
        self.tip = tip
        self.places: list[Place] = []
        self.rows: list[range] = []
        for r in range(-2 * tip, 2 * tip + 1):
            # The star is two triangles: q, r and -q - r are all at most tip, or all at least -tip.
            up = range(-tip - r, tip + 1) if r <= tip else range(0)
            down = range(-tip, tip - r + 1) if r >= -tip else range(0)
            row = max(up, down, key=len)
            self.rows.append(range(len(self.places), len(self.places) + len(row)))
            self.places += [(q, r) for q in row]
        self.hole_at = {place: hole for hole, place in enumerate(self.places)}

    def neighbours(self) -> list[int]:
        """At `6 * hole + direction`, the next hole that way, or OFF_BOARD."""
        hole_at = self.hole_at.get
        return [
            hole_at((q + dq, r + dr), OFF_BOARD) for q, r in self.places for dq, dr in DIRECTIONS
        ]

    def name(self, hole: int) -> str:
        """The name of a hole, like `E13`: its row's letter, and its place in the row."""
        row = self.places[hole][1] + 2 * self.tip
        return f"{_row_name(row)}{hole - self.rows[row].start + 1}"

    def hole(self, name: int | str) -> int:
        """The number of a hole that is given by its name, like `E13`, or by its number."""
        if isinstance(name, str) and re.fullmatch(r"[0-9]{1,9}", name):
            name = int(name)
        if not isinstance(name, str):
            return within("a hole's number", name, 0, len(self.places) - 1)
        match = re.fullmatch(r"([A-Z]+) ?([0-9]{1,4})", name.strip().upper())
        if match is None:
            raise InputError(f"{quote(name)} is not a hole; name its row and its place, as in E13")
        rows = {_row_name(index): row for index, row in enumerate(self.rows)}
        if match[1] not in rows:
            last = _row_name(len(rows) - 1)
            raise InputError(f"there is no hole {quote(name)}; the rows are A to {last}")
        row = rows[match[1]]
        if not 1 <= int(match[2]) <= len(row):
            raise InputError(
                f"there is no hole {quote(name)}; that row ends at {self.name(row[-1])}"
            )
        return row[int(match[2]) - 1]


def _row_name(row: int) -> str:
    return "A" * (row // 26) + chr(ord("A") + row % 26)


@cache
def star(tip: int) -> Star:
    return Star(tip)


def star_with(holes: int) -> Star:
    if holes not in TIP_FOR_HOLES:
        *smaller, largest = TIP_FOR_HOLES
        sizes = f"{', '.join(map(str, smaller))} or {largest}"
        raise InputError(f"found {holes} holes; a star has {sizes} (the standard board has 121)")
    return star(TIP_FOR_HOLES[holes])
