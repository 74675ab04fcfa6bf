"""The line of each edge. Parallel edges bow apart, and no edge runs through another vertex.

Points are complex numbers. An edge's *bow* is how far its middle lies from the straight line.
"""

from cmath import phase, rect
from collections import defaultdict
from itertools import pairwise
from math import pi
from typing import Any, NamedTuple

import numpy

from clew.drawing.shapes import Point, arrowhead, pair
from clew.graphs.picture.stress import Points

BOW = 30  # pixels between parallel edges, where there is room
LOOP, LARGEST_LOOP = 70, 190  # how far a loop reaches past its vertex, roughly
MOST_CHECKS = 100_000  # edges times vertices, up to which edges keep clear of vertices


def xy(point: complex) -> Point:
    return point.real, point.imag


class Curve(NamedTuple):
    """A cubic Bézier curve."""

    start: complex
    first: complex
    second: complex
    end: complex
    is_straight: bool = False

    def at(self, t: Any) -> Any:
        """The point at a fraction of the way, or the points at an array of fractions."""
        s = 1 - t
        return s**3 * self.start + 3 * s * t * (s * self.first + t * self.second) + t**3 * self.end

    def outline(self) -> str:
        if self.is_straight:
            return f"M{pair(xy(self.start))} {pair(xy(self.end))}"
        return "M{}C{} {} {}".format(*(pair(xy(point)) for point in self[:4]))

    def short_of(self, gap: float) -> "Curve":
        """Much the same curve, ending a little earlier."""
        back = self.second - self.end
        if not back:
            return self
        end = self.end + back / abs(back) * min(gap, 2.5 * abs(back))
        return self._replace(end=end, second=end + back * max(0.2, 1 - gap / abs(back)))

    def head(self, gap: float, size: float) -> str:
        """The outline of an arrowhead that stops `gap` short of the end."""
        short = self.short_of(gap)
        return arrowhead(xy(short.end), xy(short.second), size)


def curves_of(points: Points, ends: list[list[int]], radius: float, unit: float) -> list[Curve]:
    """A curve for each edge, between vertices of this radius. `unit` scales bows and loops."""
    places: list[complex] = points.tolist()
    bundles = defaultdict(list)
    headings = defaultdict(list)
    for edge, (tail, head) in enumerate(ends):
        bundles[min(tail, head), max(tail, head)].append(edge)
    for one, other in bundles:
        for here, there in (one, other), (other, one):
            if here != there and (here, here) in bundles:
                headings[here].append(phase(places[there] - places[here]))

    curves: dict[int, Curve] = {}
    keeps_clear = len(bundles) * len(places) <= MOST_CHECKS
    for (one, other), edges in bundles.items():
        start, end = places[one], places[other]
        if one == other:
            bundle = _loops(start, _widest_gap(headings[one]), len(edges), radius, unit)
        elif len(edges) == 1 and not keeps_clear:
            bundle = [_bowed(start, end, 0)]
        else:
            obstacles = numpy.delete(points, [one, other]) if keeps_clear else points[:0]
            bundle = _fan(start, end, len(edges), obstacles, radius + 4 * unit, BOW * unit)
        for edge, curve in zip(edges, bundle, strict=True):
            is_reversed = ends[edge][0] != one
            curves[edge] = Curve(*curve[3::-1], curve.is_straight) if is_reversed else curve
    return [curves[edge] for edge in range(len(ends))]


def _bowed(start: complex, end: complex, bow: float) -> Curve:
    third = (end - start) / 3
    aside = 4 / 3 * bow * 1j * third / abs(third) if third else 0
    return Curve(start, start + third + aside, end - third + aside, end, not bow)


def _fan(
    start: complex, end: complex, count: int, obstacles: Points, clearance: float, gap: float
) -> list[Curve]:
    """So many curves between two points: the straightest that keep clear of the obstacles."""
    length = abs(end - start)
    gap = min(gap, length / 3, 0.8 * length / count)
    slots = count + 6 if len(obstacles) else count
    bows = sorted(((slot - (slots - 1) / 2) * gap for slot in range(slots)), key=abs)
    if len(obstacles) and length:
        # With the edge laid from 0 to 1, a curve is the parabola 4 · bow · x · (1 − x).
        seen = (obstacles - start) / (end - start)
        seen = seen[(seen.real > 0) & (seen.real < 1)]
        rise, height = 4 * seen.real * (1 - seen.real), seen.imag * length
        bows.sort(key=lambda bow: (abs(height - bow * rise) < clearance).sum())
    return [_bowed(start, end, bow) for bow in bows[:count]]


def _loops(at: complex, heading: float, count: int, radius: float, unit: float) -> list[Curve]:
    """So many loops, one inside another."""
    growth = min(BOW * 1.6, (LARGEST_LOOP - LOOP) / count)
    reaches = (radius + (LOOP + growth * index) * unit for index in range(count))
    return [
        Curve(at, at + rect(reach, heading - 0.65), at + rect(reach, heading + 0.65), at)
        for reach in reaches
    ]


def _widest_gap(headings: list[float]) -> float:
    """The heading that is farthest from all of these."""
    turn = sorted(headings) or [pi / 2]
    before, after = max(pairwise([*turn, turn[0] + 2 * pi]), key=lambda gap: gap[1] - gap[0])
    return (before + after) / 2
