"""The layouts on which a solver of the elevator is judged.

Small layouts are so few that all are tried, up to the symmetry of the pairs. A usual shortcut may
be wrong on only a handful of them.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from clew.elevator import Layout, fewest_steps, generate
from clew.elevator.reading.layouts import PART_TWO
from clew.splitmix import Random

Pairs = tuple[tuple[int, int], ...]

PART_TWO_PAIRS = ((1, 1),) * len(PART_TWO)
SMALL_PAIRS = 4
REAL_PAIRS = 5
REAL_SIZED_CASES = 24
SMALL_SECONDS, REAL_SECONDS = 10.0, 60.0  # enough for Python to search without the symmetry
# As in real inputs, each takes "a", and some have the same initial.
ELEMENTS = ("cobalt", "curium", "plutonium", "polonium", "promethium", "ruthenium", "thulium")


class Layouts(NamedTuple):
    """Those that have a solution, and for part two also with its pairs, which a solver adds."""

    asked: tuple[int, ...] = (1,)  # which of the puzzle's two parts

    @property
    def default_count(self) -> int:
        return sum(1 for _ in self._small()) + REAL_SIZED_CASES

    def cases(self, seed: int) -> Iterator[Layout]:
        random = Random(seed)
        yield from (_named(pairs, random) for pairs in self._small())
        yield _named(((1, 1),) * REAL_PAIRS, random)  # it has the longest plan of its size
        while True:
            if self._is_fair(pairs := generate(REAL_PAIRS, random.word()).pairs):
                yield _named(pairs, random)

    def answers(self, layout: Layout) -> tuple[int, ...]:
        return tuple(fewest_steps(for_part(layout, part)) or 0 for part in self.asked)

    def seconds(self, layout: Layout) -> float:
        is_small = len(for_part(layout, max(self.asked)).pairs) <= SMALL_PAIRS
        return SMALL_SECONDS if is_small else REAL_SECONDS

    def parts(self, layout: Layout) -> int:
        return len(layout.pairs)

    def without(self, layout: Layout, parts: slice) -> Layout | None:
        elements, pairs = list(layout.elements), list(layout.pairs)
        del elements[parts], pairs[parts]
        return Layout(elements, pairs) if self._is_fair(tuple(pairs)) else None

    def _small(self) -> Iterator[Pairs]:
        """The fewest pairs first, and then the shortest plans."""
        places = list(product(range(1, 5), range(1, 5)))
        for size in range(1, SMALL_PAIRS + 1):
            fair = filter(self._is_fair, combinations_with_replacement(places, size))
            yield from sorted(fair, key=_steps)

    def _is_fair(self, pairs: Pairs) -> bool:
        if not (any(1 in pair for pair in pairs) and _steps(pairs)):
            return False
        return 2 not in self.asked or _steps(pairs + PART_TWO_PAIRS) > 0


def for_part(layout: Layout, part: int) -> Layout:
    if part == 1:
        return layout
    return Layout(layout.elements + PART_TWO, layout.pairs + PART_TWO_PAIRS)


def _steps(pairs: Pairs) -> int:
    """0 if there is no solution."""
    return fewest_steps(Layout(ELEMENTS[: len(pairs)], pairs)) or 0


def _named(pairs: Pairs, random: Random) -> Layout:
    """With random names in a random order, neither of which may matter to a solver."""
    places = sorted(pairs, key=lambda _: random.word())
    return Layout(sorted(ELEMENTS, key=lambda _: random.word())[: len(places)], places)
