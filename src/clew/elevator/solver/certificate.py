"""Builds the distance table from the move generator, and proves it for any number of pairs.

Let f be the formula in `table`. If f is 0 on goals and elsewhere 1 more than the least f one move
away, then f is the distance. A move changes a count by at most 2. So where a count is 3 or more
past its cap, dropping one such pair leaves the legal moves the same, and lowers f by the same slope
here and one move away. So the equation holds for all states if it does with counts up to cap + 2.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.bits import bit_at
from clew.elevator.solver.moves import Mover
from clew.elevator.solver.table import (
    CAPACITY,
    CAPS,
    FLOORS,
    NO_PLAN,
    OFFSET,
    TYPES,
    UNSOLVABLE,
    Table,
    may_occur,
    sloped,
)

MARGIN: Final = 2


class _Survey(Mover):
    """Calls `inspect` on every safe state with counts up to their caps plus `margin`."""

    def __init__(self, table: Table) -> None:
        super().__init__(FLOORS, CAPACITY)
        self.table = table

    def inspect(self) -> None:
        raise NotImplementedError

    def survey(self, margin: i64) -> None:
        for hot in range(i64(16)):
            self._fill(0, hot, margin)

    def _fill(self, pair_type: i64, hot: i64, margin: i64) -> None:
        floor = pair_type // FLOORS - 1  # the last whose generators have all been counted
        is_just_counted = floor >= 0 and pair_type % FLOORS == 0
        if is_just_counted and bit_at(hot, floor) and not self.is_hot(floor):
            return  # this state belongs to another set of hot floors
        if pair_type == TYPES:
            for elevator in range(i64(FLOORS)):
                self.elevator = elevator
                self.inspect()
            return
        for number in range((CAPS[pair_type] + margin if may_occur(pair_type, hot) else 0) + 1):
            self.counts[pair_type] = number
            self._fill(pair_type + 1, hot, margin)


@final
class _Builder(_Survey):
    """Lists the moves among cut states. Each costs 1, plus what it adds to the slopes' sum."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.values = vec[i64]([UNSOLVABLE] * table.sections[16])
        self.moves = vec[i64]()  # triples: from, to, cost
        self.index: i64 = 0
        self.before: i64 = 0

    def inspect(self) -> None:
        self.index, self.before = self.table.index(self.counts, self.elevator), sloped(self.counts)
        if self.is_done():
            self.values[self.index] = 0
        else:
            self.each_move()

    def visit(self) -> None:
        moves = append(append(self.moves, self.index), self.table.index(self.counts, self.elevator))
        self.moves = append(moves, 1 + sloped(self.counts) - self.before)


@final
class _Checker(_Survey):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.least: i64 = 0
        self.checked: i64 = 0
        self.violations: i64 = 0

    def inspect(self) -> None:
        self.least = UNSOLVABLE
        self.each_move()
        expected = 0 if self.is_done() else min(self.least + 1, UNSOLVABLE)
        self.checked += 1
        if self.table.distance(self.counts, self.elevator) != expected:
            self.violations += 1

    def visit(self) -> None:
        self.least = min(self.least, self.table.distance(self.counts, self.elevator))


def build() -> bytes:
    """The table's entries, by Bellman and Ford's method."""
    builder = _Builder(Table(b""))
    builder.survey(0)
    values, moves = builder.values, builder.moves
    has_changed = True
    while has_changed:
        has_changed = False
        for at in range(0, len(moves), 3):
            onward = values[moves[at + 1]]
            if onward != UNSOLVABLE and onward + moves[at + 2] < values[moves[at]]:
                values[moves[at]], has_changed = onward + moves[at + 2], True
    return bytes([NO_PLAN if value == UNSOLVABLE else value + OFFSET for value in values])


def certify(entries: bytes) -> tuple[int, int]:
    """How many states were checked, and how many break the equation."""
    checker = _Checker(Table(entries))
    checker.survey(MARGIN)
    return checker.checked, checker.violations
