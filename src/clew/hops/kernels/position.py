"""A board hole by hole, under any rules: where a hop lands, and all that a piece can reach.

A *mover* is a piece that is allowed to move.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew.hops.kernels.bitboard import ANY_COLOUR
from clew.hops.model import RULES, Board
from clew.hops.star import TIP_FOR_HOLES, star_with

NO_HOLE: Final = -1
ANY_MARK: Final = 0
TAKEN: Final = 1 << 14  # above every hole's number


@final
class _Geometry:
    """Each table of holes has an entry at `6 * hole + direction`."""

    def __init__(self, holes: int) -> None:
        self.neighbours = neighbours = vec[i64](star_with(holes).neighbours())
        # For a short hop, the hole passed and the landing. One off the board stays where it is.
        self.passed = vec[i64]([entry // 6 for entry in range(len(neighbours))])
        self.landings = self.passed[:]
        for entry in range(len(neighbours)):
            passed = neighbours[entry]
            if passed != NO_HOLE and neighbours[6 * passed + entry % 6] != NO_HOLE:
                self.passed[entry] = passed
                self.landings[entry] = neighbours[6 * passed + entry % 6]
        self.singles = [[hole] for hole in range(holes)]  # so that a move takes one allocation


_geometries: Final[dict[int, _Geometry]] = {}  # by the number of holes


@final
class Position:
    def __init__(self, marks: bytes, empty: i64, mover_mark: i64, is_long: bool) -> None:
        self.marks = vec[u8](marks)
        self.size: i64 = len(marks)
        self.empty = u8(empty)
        self.mover_mark = u8(mover_mark)
        self.is_long = is_long
        if self.size not in _geometries:
            _geometries[self.size] = _Geometry(self.size)
        self.geometry = _geometries[self.size]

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
        neighbours, distance = self.geometry.neighbours, i64(1)
        hole = neighbours[6 * hole + direction]
        while hole != NO_HOLE and (not self.has_piece(hole) or hole == start):
            if not self.is_long:
                return NO_HOLE
            distance += 1
            hole = neighbours[6 * hole + direction]
        while hole != NO_HOLE and distance:
            distance -= 1
            hole = neighbours[6 * hole + direction]
            if distance and hole != NO_HOLE and self.has_piece(hole) and hole != start:
                return NO_HOLE
        return hole

    def moves(self) -> list[list[int]]:
        """The shortest to each hole. Such a move repeats nothing, so "revisit" adds none."""
        # For each free hole, the last start that has reached it. Starts only rise.
        reached, marks, empty = vec[i64]([0] * self.size), self.marks, self.empty
        for hole in range(len(marks)):
            reached[hole] = NO_HOLE + (TAKEN - NO_HOLE) * i64(marks[hole] != empty)
        queue, parents = vec[i64]([0] * (self.size + 1)), vec[i64]([0] * (self.size + 1))
        singles = self.geometry.singles
        found: list[list[int]] = []
        for start in range(self.size):
            if self.has_mover(start):
                before: i64 = len(found) - 1
                for at in range(i64(1), self._flood(start, reached, queue, parents)):
                    so_far = found[before + parents[at]] if parents[at] else singles[start]
                    found.append(so_far + singles[queue[at]])
        return found

    def _flood(self, start: i64, reached: vec[i64], queue: vec[i64], parents: vec[i64]) -> i64:
        """A breadth-first search. Returns the length of its queue, which `parents` indexes too.

        Whether a hop is open cannot be predicted, so that takes no branch: each landing is queued,
        and overwritten unless it counts.
        """
        passed, landings, is_long = self.geometry.passed, self.geometry.landings, self.is_long
        queue[0], at, end = start, i64(0), i64(1)
        while at < end:
            hole = queue[at]
            for direction in range(i64(6)):
                if is_long:
                    landing = self.landing(hole, direction, start)
                    landing, is_open = max(landing, 0), i64(landing != NO_HOLE)
                else:
                    landing = landings[6 * hole + direction]
                    is_open = i64(reached[passed[6 * hole + direction]] == TAKEN)
                last = reached[landing]
                is_new = is_open & i64(last < start)
                reached[landing] = last + is_new * (start - last)
                queue[end], parents[end] = landing, at
                end += is_new
            at += 1
        return end


def position_of(digits: str, colour: i64, rules: str) -> Position:
    """A board of digits, whose movers are the pieces with the digit `colour`."""
    mark = i64(ANY_MARK) if colour == ANY_COLOUR else ord("0") + colour
    return Position(digits.encode(), ord("0"), mark, rules == "long")


def plain_position(board: object, colour: object, rules: object) -> Position | None:
    """None unless these are plainly a board, one of its colours or None, and rules."""
    is_long = rules == "long"
    if not is_long and rules not in RULES:
        return None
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
