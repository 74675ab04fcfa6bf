"""A board, the rules, and an answer."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from clew.errors import InputError
from clew.hops.star import Star, star_with
from clew.result import Result

Rules = Literal["standard", "long", "revisit"]
RULES: tuple[Rules, ...] = get_args(Rules)

PIECE, EMPTY = "1", "0"  # in `cells`
PLAIN_PIECE, HOLE = "x", "."  # in `marks`


class Board(NamedTuple):
    """A star with pieces on it. `parse` and `generate` make one, and `str` gives its `cells`.

    Attributes:
        cells: for each hole in reading order, `1` if it has a piece and `0` if not.
        colours: the same with each piece's own mark, and `.` for an empty hole. It is empty if the
            pieces have no colours: if all are `1`, or all are `x`.
    """

    cells: str
    colours: str = ""

    @property
    def star(self) -> Star:
        """Its geometry, and the names of its holes."""
        return star_with(len(self.cells))

    @property
    def marks(self) -> str:
        """What each hole shows in a drawing: `.`, or its piece's colour, or else `x`."""
        return self.colours or self.cells.replace(PIECE, PLAIN_PIECE).replace(EMPTY, HOLE)

    def has_piece(self, hole: int) -> bool:
        """Whether the hole of this number has a piece."""
        return self.cells[hole] == PIECE

    def drawing(self, labels: Mapping[int, str] | None = None) -> str:
        """The star as text, which `parse` reads back; or with labelled holes, and named rows.

        Where the pieces have colours, each label is in brackets, so that none is taken for one.
        """
        star, marks = self.star, list(self.marks)
        for hole, label in (labels or {}).items():
            marks[hole] = f"[{label}]" if self.colours else label
        width = max(map(len, marks)) // 2 * 2 + 2
        fit = str.center if self.colours else str.rjust
        lines = []
        for row in star.rows:
            name = "" if labels is None else f"{star.name(row.start)[:-1]:3}"
            indent = " " * ((3 * star.tip + 1 - len(row)) * width // 2)
            shown = " ".join(fit(marks[hole], width - 1) for hole in row)
            lines.append(f"{name}{indent}{shown}".rstrip())
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.cells


class Answer(Result[int, int]):
    """What `solve` returns: a `Result` whose cost is the hops, and whose path is the holes.

    Attributes:
        rules: those under which the move was found.
    """

    __slots__ = ("rules",)
    rules: Rules


def check_rules(rules: str) -> None:
    if rules not in RULES:
        raise InputError(f"the rules are standard, long or revisit, not {rules!r}")
