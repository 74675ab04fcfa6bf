"""A figure: where every vertex, edge and label of an excerpt goes, and how large it is.

Marks have their full size while vertices have room. In a crowded figure they shrink by a factor,
the *unit*, so that a replay that is zoomed in looks like a small graph.
"""

from typing import NamedTuple

import numpy

from clew.drawing.shapes import label_size, shortened, text_width
from clew.graphs.edge_list import EdgeList
from clew.graphs.picture.curves import curves_of
from clew.graphs.picture.excerpt import Excerpt
from clew.graphs.picture.labels import Placer, along_edge, round_vertex
from clew.graphs.picture.layout import ROOMY, WIDEST, lay_out, nearest, spacing
from clew.graphs.picture.stress import Points
from clew.text import numeral, printable

NAME_SIZE, WEIGHT_SIZE = 15, 14
LONGEST_NAME = 24
WIDEST_INSIDE = 30  # pixels of a name that is written in its vertex
DOT_RADIUS = 7
WEIGHT_GAP = 6  # between the path and a weight beside it, for the arrowhead
END_RING = 6  # how far the end's ring reaches past its vertex
MOST_NAMED = 3000  # vertices, in a replay
MOST_WEIGHED = 50  # edges; with more, only the path's have their weights
CROWDED_TEXT = 0.6  # labels that only zooming reveals can be smaller, and so more of them fit
MOST_DODGED = 500  # edges off the path that labels try to avoid
INK_PER_PIXEL = 0.45  # the length of edges off the path, for each pixel of the figure's area
GROWTHS = (1, 1.3, 1.7, 2.2)  # a small figure grows until all its labels fit
MOST_GROWN = 40  # vertices


class Label(NamedTuple):
    at: complex
    words: str


def figure_of(graph: EdgeList, shown: Excerpt, can_zoom: bool) -> "Figure":
    points, follows_path = lay_out(graph, shown)
    for growth in GROWTHS:
        figure = Figure(graph, shown, points, growth, can_zoom)
        is_large = len(points) > MOST_GROWN or abs(figure.high - figure.low) > WIDEST
        if is_large or not figure.unplaced:
            break
    if can_zoom and is_large and figure.text_unit == 1 and figure.unplaced:
        figure = Figure(graph, shown, points, growth, can_zoom, is_crowded=True)
    figure.follows_path = follows_path
    return figure


class Figure:
    """Edges and vertices are numbered as in the excerpt, less the edges that it has no room for.

    Attributes:
        names, weights: the labels that found room, by vertex and by edge.
        unplaced: how many did not.
        low, high: the corners of the box that holds it all.
    """

    def __init__(
        self,
        graph: EdgeList,
        shown: Excerpt,
        points: Points,
        growth: float,
        can_zoom: bool,
        is_crowded: bool = False,
    ) -> None:
        self.follows_path, points = False, growth * points
        self.points: list[complex] = points.tolist()
        unit = spacing(points) / ROOMY
        self.unit = unit = 1 if unit > 0.7 or len(points) <= MOST_GROWN else max(unit, 0.01)
        self.text_unit = text_unit = CROWDED_TEXT * unit if is_crowded or unit < 1 else 1
        self.is_named = unit == 1 or (can_zoom and len(points) <= MOST_NAMED)
        names = [_name_of(graph, vertex) for vertex in shown.vertices if self.is_named]
        widest = max((text_width(name, NAME_SIZE) for name in names), default=WIDEST_INSIDE + 1)
        disc = max(14, widest / 2 + 3) * unit
        closest = nearest(points, 1)[0].min() if len(points) > 1 else ROOMY
        self.holds_names = widest <= WIDEST_INSIDE and closest >= 2 * disc + 12 * unit
        self.radius = disc if self.holds_names else DOT_RADIUS * unit

        kept = _with_ink_for(points, shown)
        self.edges = [shown.edges[edge] for edge in kept]
        self.curves = curves_of(points, shown.ends[kept].tolist(), self.radius, unit * growth**0.5)

        self.names: dict[int, Label] = {}
        self.weights: dict[int, Label] = {}
        self.unplaced = 0
        corners = [
            curve.at(t) for curve in self.curves if not curve.is_straight for t in (0.3, 0.5, 0.7)
        ]
        if self.is_named:
            steps = len(shown.route) - 1
            placer = Placer(text_unit, self.curves[: min(steps, MOST_NAMED) + MOST_DODGED], steps)
            self._place_names(placer, shown, names)
            self._place_weights(placer, graph, steps)
            corners += placer.corners
        box = numpy.append(points, corners)
        margin = (14 if text_unit == 1 else 44) * (
            1 + 1j
        )  # a crowded figure's ends are named outside
        self.low = complex(box.real.min(), box.imag.min()) - margin
        self.high = complex(box.real.max(), box.imag.max()) + margin

    def _place_names(self, placer: Placer, shown: Excerpt, names: list[str]) -> None:
        radii = [self.radius] * len(names)
        radii[shown.end] += END_RING * self.unit
        for point, radius in zip(self.points, radii, strict=True):
            placer.take(point, 2 * radius * (1 + 1j))
        for vertex in dict.fromkeys([shown.route[0], shown.end, *shown.route, *range(len(names))]):
            size = complex(*label_size(names[vertex], NAME_SIZE * self.text_unit))
            at: complex | None = self.points[vertex]
            if not self.holds_names:
                at = placer.find(round_vertex(self.points[vertex], radii[vertex], size), size)
            self._keep(self.names, vertex, at, names[vertex])

    def _place_weights(self, placer: Placer, graph: EdgeList, steps: int) -> None:
        unweighted = 1 if graph.vertex_weights is None else 0
        if all(graph.weights[edge] == unweighted for edge in self.edges):
            return
        weighed = self.edges if len(self.edges) <= MOST_WEIGHED else self.edges[:steps]
        if len(weighed) > MOST_WEIGHED + len(self.points):  # they would bury the trail
            return
        for index, edge in enumerate(weighed):
            words = short_number(graph.weights[edge])
            size = complex(*label_size(words, WEIGHT_SIZE * self.text_unit))
            spots = along_edge(
                self.curves[index], size, WEIGHT_GAP * self.unit, may_cover=index >= steps
            )
            self._keep(self.weights, index, placer.find(spots, size, index), words)

    def _keep(self, labels: dict[int, Label], key: int, at: complex | None, words: str) -> None:
        if at is None:
            self.unplaced += 1
        else:
            labels[key] = Label(at, words)


def _name_of(graph: EdgeList, vertex: int) -> str:
    name, weights = short_name(graph.names[vertex]), graph.vertex_weights
    return name if weights is None else f"{name}: {short_number(weights[vertex])}"


def short_name(name: object) -> str:
    return shortened(printable(str(name)), LONGEST_NAME)


def short_number(weight: object) -> str:
    """A weight as it is, or if that is long, rounded and marked so."""
    from decimal import Decimal

    words = numeral(weight)
    return words if len(words) <= 10 else f"≈{Decimal(words):.5g}"


def _with_ink_for(points: Points, shown: Excerpt) -> list[int]:
    """The route's edges, and the shortest others up to the point where they would blot it out."""
    steps = len(shown.route) - 1
    lengths = abs(numpy.diff(points[shown.ends[steps:]], axis=1))[:, 0]
    order = numpy.argsort(lengths, kind="stable")
    area = max(numpy.ptp(points.real), 500) * max(numpy.ptp(points.imag), 500)
    others = numpy.sort(order[lengths[order].cumsum() <= INK_PER_PIXEL * area])
    return [*range(steps), *(steps + others).tolist()]
