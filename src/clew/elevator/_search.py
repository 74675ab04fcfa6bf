"""Any floors and capacity: the puzzle as functions for the shortest-path engine."""

from math import inf
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew._pacer import Pacer
from clew.elevator._bound import HOPELESS, least_steps
from clew.elevator._moves import Mover
from clew.elevator.model import Layout
from clew.shortest._best_first import BestFirst

FETCH_PENALTY: Final = 4  # what a chip above its generator costs in the end, at capacity two


@final
class States(Mover):
    """A state is bytes: the elevator's floor, and then each count, in `width` bytes."""

    def __init__(self, layout: Layout, pacer: Pacer) -> None:
        super().__init__(layout.floors, layout.capacity)
        self.set_up(layout.pairs, layout.elevator)
        self.pacer = pacer
        self.width: i64 = max(len(layout.pairs).bit_length() + 7 >> 3, 1)
        self.buffer = vec[u8]([0] * (1 + self.width * len(self.counts)))
        self.before = self.counts[:]  # as they were before the move in hand
        self.found: list[bytes] = []
        self.items = vec[i64]([0] * self.floors)  # scratch for `heuristic`
        self.judged = b""  # the state that it saw last, and its rank among equals
        self.rank: i64 = 0

    def start(self) -> bytes:
        self.buffer[0] = u8(self.elevator)
        for kind in range(len(self.counts)):
            self._write(kind, self.counts)
        return bytes(self.buffer)

    def search(self) -> BestFirst:
        start, moves, is_goal = self.start(), self.successors, self.is_goal
        return BestFirst(
            start, moves, is_goal, self.heuristic, self.tie_break, None, False, self.pacer
        )

    def _write(self, kind: i64, counts: vec[i64]) -> None:
        for byte in range(self.width):
            self.buffer[1 + self.width * kind + byte] = u8(counts[kind] >> 8 * byte & 255)

    def _read(self, state: bytes, kind: i64) -> i64:
        if self.width == 1:
            return state[1 + kind]
        count: i64 = 0
        for byte in range(self.width):
            count |= i64(state[1 + self.width * kind + byte]) << 8 * byte
        return count

    def load(self, state: bytes) -> None:
        self.elevator = state[0]
        for kind in range(len(self.counts)):
            self.counts[kind] = self.before[kind] = self._read(state, kind)

    def successors(self, state: bytes) -> list[bytes]:
        self.load(state)
        self.buffer, self.found = vec[u8](state), []
        self.each_move()
        return self.found

    def visit(self) -> None:
        self.pacer.chore()
        self.buffer[0] = u8(self.elevator)
        for at in range(0, self.depth, 3):
            self._write(self.changes[at], self.counts)
            self._write(self.changes[at + 1], self.counts)
        self.found.append(bytes(self.buffer))
        for at in range(0, self.depth, 3):
            self._write(self.changes[at], self.before)
            self._write(self.changes[at + 1], self.before)

    def is_goal(self, state: bytes) -> bool:
        for kind in range(len(self.counts) - 1):
            if self._read(state, kind):
                return False
        return True

    def heuristic(self, state: bytes) -> Any:
        floors, items = self.floors, self.items
        for floor in range(floors):
            items[floor] = 0
        highest = fetches = i64(0)
        for generator in range(floors):
            for chip in range(floors):
                count = self._read(state, generator * floors + chip)
                if count:
                    highest = generator
                    items[generator] += count
                    items[chip] += count
                    fetches += count if chip > generator else 0
        steps = least_steps(items, highest, self.capacity, state[0])
        self.judged, self.rank = state, steps + FETCH_PENALTY * fetches
        return inf if steps == HOPELESS else steps

    def tie_break(self, state: bytes) -> int:
        """Nearest to the goal first, counting what the bound may overlook."""
        if state is not self.judged:
            self.heuristic(state)
        return self.rank
