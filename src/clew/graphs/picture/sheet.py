"""The shapes and words of a graph's picture."""

from collections.abc import Iterable, Sequence
from typing import Any

from clew.drawing.palette import BLUE, GREEN, GREY, INK, MUTED, ORANGE, PAPER, PURPLE
from clew.drawing.picture import Picture, line_mark, unproved
from clew.drawing.shapes import DOT, Layer, pair
from clew.drawing.timeline import TEXT
from clew.graphs.edge_list import EdgeList
from clew.graphs.picture.curves import Curve, xy
from clew.graphs.picture.excerpt import excerpt_of
from clew.graphs.picture.figure import END_RING, NAME_SIZE, WEIGHT_SIZE, figure_of, short_name
from clew.graphs.picture.route import kind_of, vertex_weights_along
from clew.graphs.weights import total
from clew.result import Result
from clew.text import numeral, plural

MOST_ARROWHEADS = 4000
MOST_BOLD = 600  # vertices


def picture_of(
    graph: EdgeList, result: Result[Any, Any], used: Sequence[int], is_replay: bool
) -> Picture:
    """A result's best path over its graph. `used` has the index of each of the path's edges."""
    if not graph.names:
        return Picture(1, 1, "An empty graph")
    return _Sheet(graph, result, used, is_replay and bool(used)).picture


class _Sheet:
    def __init__(
        self, graph: EdgeList, result: Result[Any, Any], used: Sequence[int], is_replay: bool
    ) -> None:
        self.graph, self.path, self.used, self.is_replay = graph, result.best_path, used, is_replay
        self.shown = excerpt_of(graph, self.path or graph.names[:1], used)
        self.figure = figure = figure_of(graph, self.shown, is_replay)
        self.steps = len(self.shown.route) - 1
        self.picture = picture = Picture(*xy(figure.high - figure.low), "")
        self.layer = picture.scene.at(xy(-figure.low))
        # However small the unit, lines and dots stay visible; the fewer they are, the more so.
        self.boldness = 2 if len(figure.points) <= MOST_BOLD else 1
        self.kind = kind_of(self.path)
        self._describe(result)
        self._edges()
        self._vertices()
        if self.path:
            self._ends()
        self._labels()
        if is_replay:
            self._captions()
            self._current_vertex()
        if figure.text_unit < 1:
            picture.least_zoom = 0  # the whole graph says more than a few names would

    def _describe(self, result: Result[Any, Any]) -> None:
        picture, figure, graph = self.picture, self.figure, self.graph
        picture.alert = unproved(result, "longest")
        vertices = f"{len(graph.names):,} {'vertex' if len(graph.names) == 1 else 'vertices'}"
        size = f"{vertices} and {plural(len(graph.tails), 'edge')}"
        if self.path:
            first, last = short_name(self.path[0]), short_name(self.path[-1])
            way = f"through {first}" if self.kind == "cycle" else f"from {first} to {last}"
            edges = plural(len(self.used), "edge")
            picture.title = f"Weight {numeral(result.best_cost)}, over {edges}"
            picture.title += " (unproved)" if picture.alert else ""
            picture.notes.append(f"A {self.kind} {way}, in a graph of {size}.")
        else:
            picture.title = size
        if graph.vertex_weights is not None and figure.names:
            picture.notes.append("A vertex's weight follows its name.")
        if figure.follows_path:
            picture.notes.append(f"The vertices are set out in the order of the {self.kind}.")
        missing = {
            "vertices": len(graph.names) - len(figure.points),
            "edges": len(graph.tails) - len(figure.edges),
            f"{self.kind}'s steps, at its end": len(self.used) - self.steps,
            "labels, for want of room": figure.unplaced,
        }
        if parts := [f"{count:,} of the {what}" for what, count in missing.items() if count]:
            picture.notes.append(f"Left out: {'; '.join(parts)}.")

    def _edges(self) -> None:
        figure, layer, legend, unit = self.figure, self.layer, self.picture.legend, self.figure.unit
        route, others = figure.curves[: self.steps], figure.curves[self.steps :]
        if route:
            legend[f"the {self.kind}"] = line_mark(BLUE, 4)
        if route and (others or self.is_replay):
            legend["other edges"] = line_mark(GREY, 1.6)
        # A trail of many steps among few vertices would be one blot at the full width.
        width = min(4, 7 * (len(figure.points) + 4) / (self.steps + 1))
        is_crowded = len(others) > 3 * len(figure.points) + 40
        faint = layer.group(opacity=0.5 if is_crowded or figure.follows_path else 1)
        beneath = figure.curves if self.is_replay else others  # steps to come look like the rest
        lines, heads = self._arrows(beneath, 11 * unit, self.graph.directed)
        thinnest = min(width, 0.6 * self.boldness)
        faint.pen(GREY, min(width, 1 if is_crowded else 1.6) * unit, thinnest).paths(lines)
        faint.group(fill=GREY).paths(heads)

        self.under_route = layer.group()  # for labels, whose patches must not erase it
        lines, heads = self._arrows(route, (9 + 1.7 * width) * unit, True)
        self._grow(layer.pen(BLUE, width * unit, min(width, 1.5 * self.boldness)), lines)
        self._grow(layer.group(fill=BLUE), heads)
        if self.is_replay and self.kind == "trail":  # whose last step is not plain from its vertex
            latest = layer.pen(ORANGE, 5 * unit, 2.5).path()
            self.picture.timeline.change(latest, "d", dict(enumerate(["", *lines])))
            legend["this step"] = line_mark(ORANGE, 5)
        if self.steps < len(self.used):
            last, end = (xy(figure.points[v]) for v in (self.shown.route[-1], self.shown.end))
            layer.line(last, end, INK, 2, stroke_dasharray="2 6")
            legend["the steps left out"] = line_mark(INK, 2, stroke_dasharray="2 6")

    def _arrows(
        self, curves: list[Curve], size: float, has_heads: bool
    ) -> tuple[list[str], list[str]]:
        """The outline of each edge's line, and of its head."""
        if not has_heads or len(curves) > MOST_ARROWHEADS:
            return [curve.outline() for curve in curves], []
        figure = self.figure
        ring = {figure.points[self.shown.end]: END_RING * figure.unit}
        gaps = [(curve, figure.radius + ring.get(curve.end, 0)) for curve in curves]
        neck = 0.7 * size if figure.unit == 1 else -figure.radius  # small heads would leave gaps
        lines = [curve.short_of(gap + neck).outline() for curve, gap in gaps]
        return lines, [curve.head(gap, size) for curve, gap in gaps]

    def _grow(self, layer: Layer, subpaths: list[str]) -> None:
        """Draw a subpath for each step: in a replay, when its step comes."""
        if self.is_replay:
            self.picture.timeline.grow(layer, subpaths)
        else:
            layer.paths(subpaths)

    def _vertices(self) -> None:
        figure, layer, shown = self.figure, self.layer, self.shown
        radius, unit = figure.radius, figure.unit

        def dots(vertices: Iterable[int]) -> list[str]:
            return [f"M{pair(xy(figure.points[vertex]))}{DOT}" for vertex in vertices]

        everywhere = dots(range(len(figure.points)))
        layer.pen(GREY, 2 * radius, 2 * self.boldness).paths(everywhere)
        self._grow(layer.pen(BLUE, 2 * radius, 2 * self.boldness), dots(shown.route[1:]))
        if figure.holds_names:
            layer.pen(PAPER, 2 * radius - 5 * unit).paths(everywhere)

    def _ends(self) -> None:
        figure, layer, shown, legend = self.figure, self.layer, self.shown, self.picture.legend
        radius, unit = figure.radius, figure.unit
        start, end = (xy(figure.points[vertex]) for vertex in (shown.route[0], shown.end))
        layer.circle(start, radius + 0.5 * unit, fill=GREEN)
        layer.ring(end, radius + (END_RING - 2) * unit, PURPLE, 3.5 * unit)
        legend["start"] = lambda mark: mark.circle((0, 0), 8, fill=GREEN)
        legend["end"] = lambda mark: mark.ring((0, 0), 8, PURPLE, 3.5)

    def _labels(self) -> None:
        figure, shown, unit, layer = self.figure, self.shown, self.figure.unit, self.layer
        for edge, (at, words) in figure.weights.items():
            colour = BLUE if edge < self.steps and not self.is_replay else MUTED
            self.under_route.label(xy(at), words, WEIGHT_SIZE * figure.text_unit, colour)
        size = NAME_SIZE * figure.text_unit
        for vertex, (at, words) in figure.names.items():
            if figure.holds_names:
                is_start = self.path and vertex == shown.route[0]
                layer.text(xy(at), words, size, PAPER if is_start else INK)
            else:
                self.under_route.label(xy(at), words, size)
        if not self.path:
            return
        if unit < 1 or not {shown.route[0], shown.end} <= figure.names.keys():
            self._pin_ends(layer)
        elif self.is_replay:
            self._pin_ends(layer.from_afar())

    def _pin_ends(self, layer: Layer) -> None:
        """Flags that name the ends at any zoom. They point away from each other, and inwards."""
        figure = self.figure
        start, end = figure.points[self.shown.route[0]], figure.points[self.shown.end]
        rest = len(self.used) - self.steps
        last = short_name(self.path[-1]) + (f", {plural(rest, 'step')} later" if rest else "")
        flags = [(start, GREEN, f"start: {short_name(self.path[0])}", start.imag <= end.imag)]
        flags += [(end, PURPLE, f"end: {last}", start.imag > end.imag)]
        for at, colour, words, is_above in flags:
            is_left = at.real >= (figure.low + figure.high).real / 2
            layer.flag(xy(at), words, colour, is_left, is_above)

    def _captions(self) -> None:
        path, graph = self.path, self.graph
        gains = vertex_weights_along(graph, path)
        so_far = gains[0]
        captions = [f"The {self.kind} starts at {path[0]}."]
        if graph.vertex_weights is not None:
            captions = [f"The {self.kind} starts at {path[0]}, weight {numeral(so_far)}."]
        for step, edge in enumerate(self.used[: self.steps], 1):
            gain = total([graph.weights[edge], gains[step]])
            so_far = total([so_far, gain])
            sums = f"weight {numeral(gain)}; {numeral(so_far)} in all"
            captions.append(f"Step {step}: {path[step - 1]} to {path[step]}, {sums}.")
        if rest := len(self.used) - self.steps:
            captions[-1] += f" It ends at {path[-1]}, {plural(rest, 'step')} later."
        for caption, vertex in zip(captions, self.shown.route, strict=True):
            self.picture.timeline.add_step(
                caption, xy(self.figure.points[vertex] - self.figure.low)
            )

    def _current_vertex(self) -> None:
        figure, timeline, route = self.figure, self.picture.timeline, self.shown.route
        marker = timeline.marker(self.picture.scene)
        marker.ring((0, 0), figure.radius + 2.5 * figure.unit, ORANGE, 5 * figure.unit)
        self.picture.legend["current vertex"] = lambda mark: mark.ring((0, 0), 8, ORANGE, 4)
        afar = marker.from_afar()
        (afar if figure.is_named else marker).pin().ring((0, 0), 8, ORANGE, 4)
        flagged = (route[0], self.shown.end)
        for layer, has_label in (afar, True), (marker, False):
            names = [
                short_name(name)
                if vertex not in flagged and (vertex in figure.names) == has_label
                else ""
                for vertex, name in zip(route, self.path, strict=False)
            ]
            if any(names):
                timeline.change(layer.tag(), TEXT, dict(enumerate(names)))
