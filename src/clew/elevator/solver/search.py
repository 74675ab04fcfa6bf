"""Any floors and capacity: the puzzle as functions for the shortest-path engine."""

from math import inf
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew.elevator.model import Layout
from clew.elevator.solver.bound import least_steps
from clew.elevator.solver.moves import Mover
from clew.elevator.solver.table import CAPACITY, FLOORS, TYPES, UNSOLVABLE, Table
from clew.pacer import Pacer
from clew.shortest.best_first import BestFirst

TIE_UNIT: Final = 1.0 / (1 << 26)  # within the limits on a layout, these never add up to a step


@final
class States(Mover):
    """A state is bytes: the elevator's floor, each count's low byte, then any higher bytes."""

    def __init__(self, layout: Layout, table: Table, pacer: Pacer) -> None:
        super().__init__(layout.floors, layout.capacity)
        self.set_up(layout.pairs, layout.elevator)
        self.pacer = pacer
        self.table = table
        self.width: i64 = max(len(layout.pairs).bit_length() + 7 >> 3, 1)
        self.buffer = vec[u8]([0] * (1 + self.width * len(self.counts)))
        self.found: list[bytes] = []
        self.items = vec[i64]([0] * self.floors)  # scratch for `estimate`
        self.raised = vec[i64]([0] * TYPES)

    def start(self) -> bytes:
        self.buffer[0] = u8(self.elevator)
        for kind in range(len(self.counts)):
            _write(self.buffer, kind, self.counts[kind], len(self.counts))
        return bytes(self.buffer)

    def search(self) -> BestFirst:
        start, moves = self.start(), self.successors
        return BestFirst(start, moves, self.is_goal, self.estimate, None, None, False, self.pacer)

    def load(self, state: bytes) -> None:
        counts = self.counts
        self.elevator = state[0]
        for kind in range(len(counts)):
            counts[kind] = state[1 + kind]
        for byte in range(i64(1), self.width):
            for kind in range(len(counts)):
                counts[kind] |= i64(state[1 + byte * len(counts) + kind]) << 8 * byte

    def successors(self, state: bytes) -> list[bytes]:
        self.load(state)
        self.buffer, self.found = vec[u8](state), []
        self.each_move()
        return self.found

    def visit(self) -> None:
        self.pacer.tick()
        buffer, changes, counts = self.buffer[:], self.changes, self.counts
        buffer[0] = u8(self.elevator)
        for at in range(0, self.depth, 3):
            _write(buffer, changes[at], counts[changes[at]], len(counts))
            _write(buffer, changes[at + 1], counts[changes[at + 1]], len(counts))
        self.found.append(bytes(buffer))

    def is_goal(self, state: bytes) -> bool:
        self.load(state)
        return self.is_done()

    def estimate(self, state: bytes) -> float:
        """A lower bound on the steps, plus a fraction that orders states of equal promise.

        Those nearest to the goal go first, counting chips that the bound may not know to fetch.
        A fraction cannot make up a whole step, so the plan found is still a shortest one.
        """
        self.load(state)
        floors, counts, items = self.floors, self.counts, self.items
        for floor in range(floors):
            items[floor] = 0
        highest = fetches = i64(0)
        for generator in range(floors):
            for chip in range(floors):
                count = counts[generator * floors + chip]
                if count:
                    highest = generator
                    items[generator] += count
                    items[chip] += count
                    fetches += count * max(chip - generator, 0)
        steps = least_steps(items, highest, self.capacity, self.elevator)
        if floors < FLOORS and self.capacity == CAPACITY:
            steps = max(steps, self._steps_with_a_cellar())
        return inf if steps == UNSOLVABLE else float(steps) + TIE_UNIT * float(steps + fetches)

    def _steps_with_a_cellar(self) -> i64:
        """Empty floors added below can only help, and make it the building of the table."""
        floors, cellar = self.floors, FLOORS - self.floors
        for generator in range(floors):
            for chip in range(floors):
                kind = FLOORS * (generator + cellar) + chip + cellar
                self.raised[kind] = self.counts[generator * floors + chip]
        return self.table.distance(self.raised, self.elevator + cellar)


def _write(state: vec[u8], kind: i64, count: i64, kinds: i64) -> None:
    at = 1 + kind
    while at < len(state):
        state[at] = u8(count & 255)
        at, count = at + kinds, count >> 8
