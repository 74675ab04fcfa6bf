"""Finds room for labels, greedily: each takes the clearest of its spots that is still free.

A label never covers another label or a vertex. If it must, it covers lines, but as few as it can.
Points are complex numbers, and so are sizes: width + height·i.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import inf

import numpy

from clew.graphs.picture.curves import Curve

SAMPLES = 48  # points on each edge, by which labels find it
SHARES = (0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8)  # of an edge, where its weight may be
CLEARANCE = 3  # pixels round a name, and twice that round a weight, in which lines count as covered
ROUTE_WORTH = 8  # covering the route is this much worse than covering another edge


class Room:
    """What is taken. Boxes are filed by the squares of a grid that they touch."""

    def __init__(self, square: float, curves: Sequence[Curve], steps: int) -> None:
        """The first `steps` curves are the route."""
        self._square = square
        self._boxes: dict[tuple[int, int], list[tuple[complex, complex]]] = defaultdict(list)
        shares = numpy.linspace(0, 1, SAMPLES)
        self._ink = numpy.array([curve.at(shares) for curve in curves]).reshape(-1, SAMPLES)
        self._worth = numpy.where(numpy.arange(len(curves)) < steps, ROUTE_WORTH, 1)
        self.corners: list[complex] = []  # of every box

    def take(self, at: complex, size: complex) -> None:
        self.corners += [at - size / 2, at + size / 2]
        for square in self._squares(at, size):
            self._boxes[square].append((at, size))

    def find(self, spots: Iterable[complex], size: complex, own: int = -1) -> complex | None:
        """Take the free spot that does least harm to edges but its `own`; of equals, the first."""
        best, least = None, inf
        reach = size / 2 + CLEARANCE * (1 + 1j) * (2 if own >= 0 else 1)
        for at in spots:
            if least and self._is_free(at, size):
                apart = self._ink - at
                covered = (abs(apart.real) < reach.real) & (abs(apart.imag) < reach.imag)
                covered[own : own + 1] = False
                if (harm := covered.sum(axis=1) @ self._worth) < least:
                    best, least = at, harm
        if best is not None:
            self.take(best, size)
        return best

    def _is_free(self, at: complex, size: complex) -> bool:
        return not any(
            2 * abs((at - other).real) < (size + extent).real
            and 2 * abs((at - other).imag) < (size + extent).imag
            for square in self._squares(at, size)
            for other, extent in self._boxes.get(square, ())
        )

    def _squares(self, at: complex, size: complex) -> Iterator[tuple[int, int]]:
        low, high = (at - size / 2) / self._square, (at + size / 2) / self._square
        across = range(int(low.real // 1), int(high.real // 1) + 1)
        return product(across, range(int(low.imag // 1), int(high.imag // 1) + 1))


def round_vertex(at: complex, radius: float, size: complex) -> Iterator[complex]:
    """The spots for a name, each just clear of its vertex's box."""
    x, y = size.real / 2, size.imag / 2
    clear = 1.05 * radius
    for aside in (0, x + radius / 2, -x - radius / 2, x + 2 * radius, -x - 2 * radius):
        yield from (at + complex(aside, rise) for rise in (-y - clear, y + clear))
        if not aside:
            yield from (at + x + clear, at - x - clear)


def along_edge(curve: Curve, size: complex) -> Iterator[complex]:
    """The spots for a weight. It would hide too much of a loop, so it first tries just outside."""
    if curve.start == curve.end:
        apex = curve.at(0.5)
        way = numpy.sign(apex - curve.start)
        yield apex + complex(way.real * size.real, way.imag * size.imag) * 0.7
    yield from map(curve.at, SHARES)
