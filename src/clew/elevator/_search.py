"""Any floors and capacity: A* on the shortest-path engine, and a quick test for hopeless layouts.

The test blurs each count to none or some. Every real move has a twin from counts of 1 or 2 that
blurs to the same result, so if no blurred plan exists, no real one does. Blurred states are far
fewer, but a blurred plan proves nothing. So the two searches take turns.
"""

from math import inf
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from clew._pacer import Pacer
from clew.elevator._bound import HOPELESS, least_steps
from clew.elevator._moves import Mover
from clew.shortest._best_first import BestFirst

TURN: Final = 256  # states
FETCH_PENALTY: Final = 4  # what a chip above its generator costs in the end, at capacity two


class States(Mover):
    """States as bytes: the elevator's floor, then each count in `width` bytes."""

    def __init__(self, floors: i64, capacity: i64, pairs: i64, pacer: Pacer) -> None:
        super().__init__(floors, capacity)
        self.width: i64 = 1 if pairs < 1 << 8 else 2 if pairs < 1 << 16 else 3
        self.buffer = vec[u8]([0] * (1 + self.width * floors * floors))
        self.pacer = pacer
        self.found: list[bytes] = []
        self.loaded = b""
        self.estimate: i64 = 0

    def state(self) -> bytes:
        for kind in range(len(self.counts)):
            self._write(kind)
        self.buffer[0] = u8(self.elevator)
        return bytes(self.buffer)

    def _write(self, kind: i64) -> None:
        for byte in range(self.width):
            self.buffer[1 + self.width * kind + byte] = u8(self.counts[kind] >> 8 * byte & 255)

    def load(self, state: bytes) -> None:
        counts, width = self.counts, self.width
        self.elevator = state[0]
        for kind in range(len(counts)):
            counts[kind] = state[1 + width * kind]
            for byte in range(i64(1), width):
                counts[kind] |= i64(state[1 + width * kind + byte]) << 8 * byte

    def successors(self, state: bytes) -> list[bytes]:
        self.load(state)
        self.found = []
        self.each_move()
        return self.found

    def visit(self) -> None:
        self.pacer.chore()
        self.found.append(self.state())

    def is_goal(self, state: bytes) -> bool:
        for index in range(i64(1), len(state) - self.width):
            if state[index]:
                return False
        return True

    def heuristic(self, state: bytes) -> Any:
        self.load(state)
        self.loaded = state
        self.estimate = least_steps(self.counts, self.floors, self.capacity, self.elevator)
        return inf if self.estimate == HOPELESS else self.estimate

    def tie_break(self, state: bytes) -> int:
        """Nearest to the goal first, counting what the bound may overlook."""
        if state is not self.loaded:
            self.heuristic(state)
        penalty: i64 = 0
        for generator in range(self.floors):
            for chip in range(generator + 1, self.floors):
                penalty += FETCH_PENALTY * self.counts[generator * self.floors + chip]
        self.loaded = b""
        return self.estimate + penalty


@final
class Blurred(States):
    """The same, with every count 0 or 1."""

    def __init__(self, floors: i64, capacity: i64, pacer: Pacer) -> None:
        super().__init__(floors, capacity, 1, pacer)

    def _write(self, kind: i64) -> None:
        self.buffer[1 + kind] = 1 if self.counts[kind] else 0

    def successors(self, state: bytes) -> list[bytes]:
        self.load(state)
        self.found = []
        self._double(0, self.capacity)
        return self.found

    def _double(self, first: i64, room: i64) -> None:
        """Try each set of the types at hand as having 2 pairs. Only those that move matter."""
        self.each_move()
        floors, here = self.floors, self.elevator
        is_hot = self.is_hot(here)
        for other in range(first, floors if room else 0):
            kind = here * floors + other if is_hot else other * floors + here
            if self.counts[kind]:
                self.counts[kind] = 2
                self._double(other + 1, room - 1)
                self.counts[kind] = 1


@final
class Search:
    def __init__(
        self, pairs: tuple[tuple[int, int], ...], floors: i64, capacity: i64, elevator: i64, pacer: Pacer
    ) -> None:
        real, blurred = States(floors, capacity, len(pairs), pacer), Blurred(floors, capacity, pacer)
        real.set_up(pairs, elevator)
        blurred.set_up(pairs, elevator)
        self.states = real
        self.exact = _engine(real, real.heuristic, real.tie_break)
        self.rough = _engine(blurred, None, None)

    def run(self) -> list[bytes]:
        """The states of a shortest plan, or [] if there is none."""
        is_in_doubt = True
        while not self.exact.run(TURN):
            if is_in_doubt and self.rough.run(TURN // 2):
                if not self.rough.path:
                    return []
                is_in_doubt = False
        return self.exact.path


def _engine(states: States, heuristic: Any, tie_break: Any) -> BestFirst:
    start, moves, is_goal = states.state(), states.successors, states.is_goal
    return BestFirst(start, moves, is_goal, heuristic, tie_break, None, False, states.pacer)
