"""A board."""

from collections.abc import Mapping
from typing import NamedTuple

from clew.errors import InputError
from clew.hops.star import Star, star_with

RULES = ("standard", "long", "revisit")
PIECE, EMPTY = "1", "0"


class Board(NamedTuple):
    """A star with pieces on it. `cells` has a `1` or a `0` for each hole, in reading order."""

    cells: str

    @property
    def star(self) -> Star:
        return star_with(len(self.cells))

    def has_piece(self, hole: int) -> bool:
        return self.cells[hole] == PIECE

    def drawing(self, labels: Mapping[int, str] | None = None) -> str:
        """The star as text, which `parse` reads back; or with labelled holes, and named rows."""
        star, marks = self.star, ["x" if cell == PIECE else "." for cell in self.cells]
        for hole, label in (labels or {}).items():
            marks[hole] = label
        width = max(map(len, marks)) // 2 * 2 + 2
        lines = []
        for row in star.rows:
            name = "" if labels is None else f"{star.name(row.start)[:-1]:3}"
            indent = " " * ((3 * star.tip + 1 - len(row)) * width // 2)
            lines.append(name + indent + " ".join(marks[hole].rjust(width - 1) for hole in row))
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.cells


def check_rules(rules: str) -> None:
    if rules not in RULES:
        raise InputError(f"the rules are standard, long or revisit, not {rules!r}")
