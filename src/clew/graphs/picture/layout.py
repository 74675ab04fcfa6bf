"""Where the vertices go, in pixels, as complex numbers with y downwards.

Positions that the graph gives are kept. Otherwise each connected component is laid out by stress,
folded if it is long and thin, and set beside the others. A large graph whose path would then be a
*tangle*, crossing itself everywhere, is laid out along the path instead.
"""

from math import pi, sqrt
from typing import Any

import numpy
from scipy.sparse.csgraph import connected_components  # type: ignore[import-untyped]
from scipy.spatial import KDTree  # type: ignore[import-untyped]

from clew.graphs.edge_list import EdgeList
from clew.graphs.picture.excerpt import Excerpt, adjacency
from clew.graphs.picture.stress import Points, stress_layout
from clew.graphs.positions import positions_of

WIDEST, TALLEST = 1300, 860
ASPECT = WIDEST / TALLEST
ROOMY = 56  # pixels between neighbouring vertices, at which everything is drawn at full size
LONGEST_UNFOLDED = 5  # times the height of a folded row
MOST_COMPONENTS = 100  # the smaller ones beyond these are set out as strings of beads
MOST_TANGLED = 150  # vertices; no smaller graph is laid out along its path
TANGLE = 4  # the path's mean step, in gaps between neighbouring vertices
SPREADING_ROUNDS = 40


def lay_out(graph: EdgeList, shown: Excerpt) -> tuple[Points, bool]:
    """The points, and whether they merely follow the path."""
    if (given := _given(graph, shown)) is not None:
        return _in_pixels(given), False
    points = _in_pixels(_packed(shown))
    if len(points) <= 2:
        return points, False
    even = sqrt((numpy.ptp(points.real) + ROOMY) * (numpy.ptp(points.imag) + ROOMY) / len(points))
    edge = float(numpy.median(abs(numpy.diff(points[shown.ends])))) if len(shown.ends) else even
    points = _spread(points, min(ROOMY, 0.6 * even, 0.7 * edge if edge else even))
    steps = abs(numpy.diff(points[shown.route]))
    if len(set(shown.route)) > MOST_TANGLED and steps.mean() > TANGLE * spacing(points):
        return _in_pixels(_along_path(shown)), True
    return points, False


def spacing(points: Points) -> float:
    """The usual gap from a point to the nearest other."""
    distinct = numpy.unique(points)
    return float(numpy.median(nearest(distinct, 1)[0])) if len(distinct) > 1 else ROOMY


def nearest(points: Points, count: int) -> tuple[Any, Any]:
    """For each point, the distances and the indexes of so many nearest others."""
    plane = numpy.column_stack([points.real, points.imag])
    gaps, others = KDTree(plane).query(plane, k=list(range(2, count + 2)))
    return gaps, others


def _given(graph: EdgeList, shown: Excerpt) -> Points | None:
    """The graph's own positions, or its names if they are pairs of numbers."""
    if graph.positions is not None:
        given, fewest = [graph.positions[v] for v in shown.vertices], len(shown.vertices) / 2
    else:  # Names of three or more numbers, as in a cube, show themselves by coinciding.
        given = positions_of({"pos": graph.names[v]} for v in shown.vertices) or []
        fewest = len(shown.vertices)
    if len(set(given)) < max(fewest, 2):
        return None
    plane = numpy.array(given)
    points: Points = plane / abs(plane).max() @ [1, -1j]
    return points


def _packed(shown: Excerpt) -> Points:
    """The components in rows, from the largest."""
    count = len(shown.vertices)
    # Where the rest of the path is left out, its end still belongs with its beginning.
    edges = adjacency(count, numpy.vstack([shown.ends, [shown.route[-1], shown.end]]))
    labels = connected_components(edges)[1]
    order = numpy.argsort(labels, kind="stable")
    components = numpy.split(order, numpy.flatnonzero(numpy.diff(labels[order])) + 1)
    components.sort(key=lambda members: (-len(members), members[0]))

    drawings = []
    for rank, members in enumerate(components):
        if rank < MOST_COMPONENTS and len(members) > 2:
            drawing = _level(stress_layout(edges[members][:, members], len(members) / count))
        else:
            drawing = numpy.arange(len(members), dtype=complex)
        if labels[members[0]] == labels[shown.end]:
            start = drawing[numpy.searchsorted(members, shown.route[0])]
            if start.real > drawing.real.mean():  # so that it reads from the left
                drawing = -drawing
        drawings.append(_from_corner(_folded(drawing)))

    sizes = [(drawing.real.max() + 1, drawing.imag.max() + 1) for drawing in drawings]
    area = sum(width * height for width, height in sizes)
    limit = max(sizes[0][0], ASPECT * sizes[0][1], sqrt(ASPECT * area))
    points, x, y, bottom = numpy.zeros(count, complex), 0.0, 0.0, 0.0
    for members, drawing, (width, height) in zip(components, drawings, sizes, strict=True):
        if x and x + width / 2 > limit:
            x, y = 0, bottom
        points[members] = drawing + complex(x, y)
        x, bottom = x + width, max(bottom, y + height)
    return points


def _along_path(shown: Excerpt) -> Points:
    """The path's vertices in order on a folded line, and the others after them."""
    order = list(dict.fromkeys([*shown.route, shown.end, *range(len(shown.vertices))]))
    return _folded(numpy.argsort(order).astype(complex))


def _level(points: Points) -> Points:
    """Turned so that the box round them is smallest, and lies on its long side."""
    turns = numpy.exp(1j * numpy.linspace(0, pi / 2, 90, endpoint=False))
    boxes = ((numpy.ptp((points * t).real), numpy.ptp((points * t).imag)) for t in turns)
    turn, (width, height) = min(
        zip(turns, boxes, strict=True), key=lambda each: (each[1][0] + 1) * (each[1][1] + 1)
    )
    level: Points = points * turn * (1j if height > width else 1)
    return level


def _folded(points: Points) -> Points:
    """A long thin layout, bent into rows that run to and fro and are joined by half circles."""
    length, thickness = numpy.ptp(points.real), numpy.ptp(points.imag)
    pitch = 1.5 * thickness + 1.3
    if length <= LONGEST_UNFOLDED * pitch:
        return points
    points = _from_corner(points)
    rows = round(sqrt(length / pitch / ASPECT))
    bend = pi * pitch / 2
    straight = (length + 1e-6 - (rows - 1) * bend) / rows
    row, along = numpy.divmod(points.real, straight + bend)
    way = 1 - 2 * (row % 2)
    radius = pitch / 2 - way * (points.imag - thickness / 2)
    angle = numpy.maximum(along - straight, 0) / (pitch / 2)
    x = numpy.minimum(along, straight) - straight / 2 + radius * numpy.sin(angle)
    folded: Points = way * x + 1j * ((row + 0.5) * pitch - radius * numpy.cos(angle))
    return folded


def _from_corner(points: Points) -> Points:
    return points - complex(points.real.min(), points.imag.min())


def _in_pixels(points: Points) -> Points:
    """Scaled to give a few vertices plenty of room, and many as much as a screen has."""
    points = _from_corner(points)
    wanted = max(1.4 * ROOMY, min(170, 400 / sqrt(len(points))))
    limits = (WIDEST, points.real.max()), (TALLEST, points.imag.max()), (wanted, spacing(points))
    scale: float = min(pixels / length for pixels, length in limits if length)
    return points * scale


def _spread(points: Points, gap: float) -> Points:
    """Pushes apart the points that are closer than `gap`."""
    for _ in range(min(SPREADING_ROUNDS, 100_000 // len(points))):
        gaps, others = nearest(points, min(5, len(points) - 1))
        if gaps.min() > 0.95 * gap:
            break
        pushes = numpy.sign(points[:, None] - points[others]) * numpy.maximum(gap - gaps, 0)
        points = points + 0.4 * pushes.sum(axis=1)
    return points
