"""A board hole by hole, under any rules: where a hop lands, and all that a piece can reach.

A *mover* is a piece that is allowed to move.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.hops.kernels.bitboard import ANY_COLOUR
from clew.hops.model import Board
from clew.hops.star import TIP_FOR_HOLES, star_with

NO_HOLE: Final = -1
ANY_MARK: Final = 0
_neighbours: Final[dict[int, vec[i64]]] = {}  # by the number of holes


@final
class Position:
    def __init__(self, marks: bytes, empty: i64, mover_mark: i64, is_long: bool) -> None:
        self.marks = marks
        self.size: i64 = len(marks)
        self.empty = empty
        self.mover_mark = mover_mark
        self.is_long = is_long
        if self.size not in _neighbours:
            _neighbours[self.size] = vec[i64](star_with(self.size).neighbours())
        self.neighbours = _neighbours[self.size]

    def has_piece(self, hole: i64) -> bool:
        return self.marks[hole] != self.empty

    def has_mover(self, hole: i64) -> bool:
        if hole == NO_HOLE:
            return False
        if self.mover_mark == ANY_MARK:
            return self.has_piece(hole)
        return self.marks[hole] == self.mover_mark

    def landing(self, hole: i64, direction: i64, start: i64) -> i64:
        """Where a hop in this direction ends, if the way is clear. The landing may be taken.

        `start` is the hole that the moving piece has left.
        """
        distance: i64 = 1
        hole = self.neighbours[6 * hole + direction]
        while hole != NO_HOLE and (not self.has_piece(hole) or hole == start):
            if not self.is_long:
                return NO_HOLE
            distance += 1
            hole = self.neighbours[6 * hole + direction]
        while hole != NO_HOLE and distance:
            distance -= 1
            hole = self.neighbours[6 * hole + direction]
            if distance and hole != NO_HOLE and self.has_piece(hole) and hole != start:
                return NO_HOLE
        return hole

    def moves(self) -> list[list[int]]:
        """A breadth-first search from each mover, whose queue is the moves found so far."""
        found: list[list[int]] = []
        reached_from = vec[i64]([NO_HOLE] * self.size)
        for start in range(self.size):
            if not self.has_mover(start):
                continue
            queued: i64 = len(found)
            self._extend([start], start, reached_from, found)
            while queued < len(found):
                self._extend(found[queued], start, reached_from, found)
                queued += 1
        return found

    def _extend(
        self, move: list[int], start: i64, reached_from: vec[i64], found: list[list[int]]
    ) -> None:
        last: i64 = move[-1]
        for direction in range(i64(6)):
            hole = self.landing(last, direction, start)
            if hole != NO_HOLE and not self.has_piece(hole) and reached_from[hole] != start:
                reached_from[hole] = start
                found.append(move + [hole])  # noqa: RUF005 (it is quicker, compiled)


def position_of(digits: str, colour: i64, is_long: bool) -> Position:
    """A board of digits, whose movers are the pieces with the digit `colour`."""
    mark = i64(ANY_MARK) if colour == ANY_COLOUR else ord("0") + colour
    return Position(digits.encode(), ord("0"), mark, is_long)


def plain_position(board: object, colour: object, is_long: bool) -> Position | None:
    """None unless this is plainly a board, and the colour is None or plainly one of its own."""
    if isinstance(board, str):
        marks, empty = board, "0"
    elif isinstance(board, Board):
        marks, empty = board.colours or board.cells, "." if board.colours else "0"
    else:
        return None
    if not marks.isascii() or len(marks) not in TIP_FOR_HOLES or empty not in marks:
        return None
    text, mark = marks.encode(), "" if colour is None else str(colour)
    if empty == "0" and not text.isdigit():
        return None
    if colour is None:
        return Position(text, ord(empty), ANY_MARK, is_long)
    if len(mark) != 1 or mark == empty or mark not in marks:
        return None
    return Position(text, ord(empty), ord(mark), is_long)
