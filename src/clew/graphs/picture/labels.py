"""Finds room for labels, greedily: each takes the clearest of its spots that is still free.

A label never covers another label or a vertex. If it must, it covers lines, but as few as it can.
Points are complex numbers, and so are sizes: width + height·i.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import inf

import numpy
from scipy.spatial import KDTree  # type: ignore[import-untyped]

from clew.graphs.picture.curves import Curve, xy

SAMPLES = 48  # points on each edge, by which labels find it
FRACTIONS = (0.5, 0.42, 0.58, 0.34, 0.66, 0.27, 0.73, 0.2, 0.8)  # of an edge, for its weight
SQUARE = 60  # pixels
CLEARANCE = 3  # pixels round a name, and twice that round a weight, in which lines count as covered
ROUTE_WORTH = 50  # covering the route is this much worse than covering another edge


class Placer:
    """Knows what is taken. Boxes are filed by the squares of a grid that they touch."""

    def __init__(self, text_unit: float, curves: Sequence[Curve], steps: int) -> None:
        """The first `steps` curves are the route."""
        self._square, self._clearance = SQUARE * text_unit, CLEARANCE * text_unit
        self._boxes: dict[tuple[int, int], list[tuple[complex, complex]]] = defaultdict(list)
        controls = numpy.array([curve[:4] for curve in curves], complex).reshape(-1, 4, 1)
        self._ink = Curve(*controls.swapaxes(0, 1)).at(numpy.linspace(0, 1, SAMPLES)).ravel()
        self._index = KDTree(numpy.column_stack([self._ink.real, self._ink.imag]))
        self._steps = steps
        self.corners: list[complex] = []  # of every box

    def take(self, at: complex, size: complex) -> None:
        self.corners += [at - size / 2, at + size / 2]
        for square in self._squares(at, size):
            self._boxes[square].append((at, size))

    def find(self, spots: Iterable[complex], size: complex, own: int = -1) -> complex | None:
        """Take the free spot that does least harm to edges but its `own`; of equals, the first."""
        best, least = None, inf
        reach = size / 2 + self._clearance * (1 + 1j) * (2 if own >= 0 else 1)
        for at in spots:
            if self._is_free(at, size) and (harm := self._harm(at, reach, own)) < least:
                best, least = at, harm
                if not harm:
                    break
        if best is not None:
            self.take(best, size)
        return best

    def _harm(self, at: complex, reach: complex, own: int) -> int:
        near = numpy.array(self._index.query_ball_point(xy(at), abs(reach)), int)
        apart = self._ink[near] - at
        edges = near[(abs(apart.real) < reach.real) & (abs(apart.imag) < reach.imag)] // SAMPLES
        return int(numpy.where(edges[edges != own] < self._steps, ROUTE_WORTH, 1).sum())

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


def along_edge(curve: Curve, size: complex, gap: float, may_cover: bool) -> Iterator[complex]:
    """The spots for a weight: on its edge, or else just beside it. A loop's is outside it."""
    if curve.start == curve.end:
        apex = curve.at(0.5)
        yield _beside(apex, apex - curve.start, size, gap)
    for fraction in FRACTIONS:
        at = curve.at(fraction)
        if may_cover:
            yield at
        else:
            normal = 1j * (curve.at(fraction + 0.01) - at)
            yield from (_beside(at, side * normal, size, gap) for side in (-1, 1))


def _beside(at: complex, way: complex, size: complex, gap: float) -> complex:
    """Where a box is `gap` clear of the line that passes `at` square to `way`."""
    way = way / abs(way) if way else 1j
    return at + way * (gap + (abs(way.real) * size.real + abs(way.imag) * size.imag) / 2)
