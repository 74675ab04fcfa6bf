"""A graph and a path over it, as a picture or a replay. networkx lays it out."""

from collections.abc import Sequence
from itertools import islice
from math import dist, sqrt
from typing import Any

import networkx
import numpy

from clew.drawing import Canvas, Layer
from clew.drawing.canvas import MARGIN, Point, text_width
from clew.drawing.palette import BLUE, FAINT, GREEN, INK, MUTED, ORANGE, PAPER
from clew.graphs.edge_list import EdgeList
from clew.graphs.weights import spelt, total
from clew.text import plural

MOST_VERTICES = 800  # the layout's time grows with the square
MOST_EDGES = 5000
MOST_NAMED = 60
MOST_WEIGHED = 40
LONGEST_NAME = 24


def draw(graph: EdgeList, path: Sequence[Any], used: Sequence[int] = ()) -> Canvas:
    """The path over the graph. `used` says which of any parallel edges it takes."""
    sheet = _Sheet(graph, path, used)
    for step in range(1, len(sheet.path)):
        sheet.step(sheet.route, step)
    return sheet.canvas


def replay(graph: EdgeList, path: Sequence[Any], used: Sequence[int] = ()) -> Canvas:
    """The path, an edge at a time."""
    sheet = _Sheet(graph, path, used)
    canvas = sheet.canvas
    canvas.captions, so_far = [f"The path starts at {path[0]}."], 0
    for step in range(1, len(sheet.path)):
        sheet.step(sheet.route.during(step), step)
        caption = f"Step {step}: {path[step - 1]} to {path[step]}"
        if used:
            so_far = total([so_far, graph.weights[used[step - 1]]])
            caption += f", {spelt(graph.weights[used[step - 1]])}; in all {spelt(so_far)}"
        canvas.captions.append(f"{caption}.")
    for step, vertex in enumerate(sheet.path):
        ring = canvas.during(step, step)
        ring.circle(sheet.points[vertex], sheet.radius + 5, fill="none", stroke=INK, stroke_width=2)
    return canvas


class _Sheet:
    def __init__(self, graph: EdgeList, path: Sequence[Any], used: Sequence[int]) -> None:
        number = {name: vertex for vertex, name in enumerate(graph.names)}
        self.graph = graph
        self.path = [number[name] for name in path[:MOST_VERTICES]]
        shown = _neighbourhood(graph, self.path)
        is_named = len(shown) <= MOST_NAMED
        self.radius = 7 if is_named else 3.5
        names = {vertex: _short(graph.names[vertex]) for vertex in shown} if is_named else {}
        pad = MARGIN + 12 + max((text_width(name, 13) / 2 for name in names.values()), default=0)
        self.points, width, bottom = _lay_out(shown, pad)

        title = plural(len(path) - 1, "edge")
        if used or len(path) == 1:
            title = f"Weight {spelt(total([graph.weights[edge] for edge in used]))}, over {title}"
        self.canvas = canvas = Canvas(max(width, 420), bottom + 84, title)
        edges = [
            edge
            for edge, ends in enumerate(zip(graph.tails, graph.heads, strict=True))
            if ends[0] in shown and ends[1] in shown
        ][:MOST_EDGES]
        for edge in edges:
            self._edge(canvas, graph.tails[edge], graph.heads[edge], FAINT, 1.8, graph.directed)
        self.route = canvas.group()
        self._vertices(names)
        if len(edges) <= MOST_WEIGHED:
            self._weights(edges)
        canvas.legend(
            (MARGIN, bottom + 44), [(BLUE, "the path"), (GREEN, "start"), (ORANGE, "end")]
        )
        if left_out := len(graph.tails) - len(edges):
            vertices = f"{len(graph.names) - len(shown):,} of the vertices"
            steps = len(path) - len(self.path)
            tail = f", with the path's last {plural(steps, 'step')}" if steps else ""
            note = f"Left out: {vertices} and {plural(left_out, 'edge')}{tail}."
            canvas.text((MARGIN, bottom + 66), note, 12, MUTED)

    def step(self, layer: Layer, step: int) -> None:
        is_large = self.radius > 5
        self._edge(
            layer, self.path[step - 1], self.path[step], BLUE, 4 if is_large else 2.6, is_large
        )

    def _edge(
        self, layer: Layer, tail: int, head: int, colour: str, width: float, arrow: bool
    ) -> None:
        (x, y), (to_x, to_y) = start, end = self.points[tail], self.points[head]
        if tail == head:
            layer.circle((x, y + 12), 12, fill="none", stroke=colour, stroke_width=width)
            return
        layer.line([start, end], colour, width)
        if arrow:
            reach = min(0.8, 1 - self.radius / max(dist(start, end), 1))
            layer.arrowhead(
                (x + (to_x - x) * reach, y + (to_y - y) * reach), start, 4 + 2.6 * width, colour
            )

    def _vertices(self, names: dict[int, str]) -> None:
        on_path = set(self.path)
        for vertex, point in self.points.items():
            self.canvas.circle(point, self.radius * 0.8, fill=BLUE if vertex in on_path else MUTED)
        for vertex, colour, size in ((self.path[-1], ORANGE, 10), (self.path[0], GREEN, 8)):
            self.canvas.circle(
                self.points[vertex], size, fill=colour, stroke=PAPER, stroke_width=1.5
            )
        for vertex, name in names.items():
            x, y = self.points[vertex]
            self._label((x, y - 19), name, 13, INK)

    def _weights(self, edges: list[int]) -> None:
        graph = self.graph
        between: dict[tuple[int, ...], list[str]] = {}
        for edge in edges:
            ends = tuple(sorted((graph.tails[edge], graph.heads[edge])))
            between.setdefault(ends, []).append(_short(spelt(graph.weights[edge])))
        for (one, other), weights in between.items() if set(graph.weights) != {1} else ():
            (x, y), (to_x, to_y) = self.points[one], self.points[other]
            middle = (x + to_x) / 2, (y + to_y) / 2 + (34 if one == other else 0)
            self._label(middle, " / ".join(weights), 12, MUTED)

    def _label(self, at: Point, words: str, size: float, colour: str) -> None:
        """On a patch of paper, so that it can be read over lines."""
        width, height = text_width(words, size) + 6, size + 3
        left, top = at[0] - width / 2, at[1] - height / 2
        self.canvas.add("rect", x=left, y=top, width=width, height=height, rx=4, fill=PAPER)
        self.canvas.text(at, words, size, colour, "middle")


def _short(name: object) -> str:
    text = str(name)
    return text if len(text) <= LONGEST_NAME else f"{text[: LONGEST_NAME - 1]}…"


def _neighbourhood(graph: EdgeList, path: list[int]) -> "networkx.Graph[int]":
    """The path's vertices and as many of the nearest others as can be drawn."""
    whole: networkx.Graph[int] = networkx.Graph()
    whole.add_nodes_from(path)
    whole.add_edges_from(zip(graph.tails, graph.heads, strict=True))
    layers = networkx.bfs_layers(whole, list(dict.fromkeys(path)))
    near = sorted(islice((vertex for layer in layers for vertex in layer), MOST_VERTICES))
    shown: networkx.Graph[int] = networkx.Graph()
    shown.add_nodes_from(near)
    shown.add_edges_from(sorted(whole.subgraph(near).edges))
    return shown


def _lay_out(graph: "networkx.Graph[int]", pad: float) -> tuple[dict[int, Point], float, float]:
    """Each vertex's point, and the drawing's width and lower edge. Its long axis lies level."""
    # A spectral start, nudged so that no two points coincide, keeps grids and roads from folding.
    nudges = numpy.random.default_rng(0).normal(0, 0.01, (len(graph), 2))
    start = numpy.array(list(networkx.spectral_layout(graph).values())) + nudges
    places = networkx.kamada_kawai_layout(graph, pos=dict(zip(graph, start, strict=True)))
    points = numpy.array([places[vertex] for vertex in graph])
    points = points @ numpy.linalg.svd(points - points.mean(axis=0))[2].T
    points -= points.min(axis=0)
    points *= min(1200, 200 + 110 * sqrt(len(graph))) / max(points.max(), 1e-9)
    width, height = points.max(axis=0)
    top = Canvas.TOP + 30
    placed = {
        vertex: (pad + x, top + y) for vertex, (x, y) in zip(graph, points.tolist(), strict=True)
    }
    return placed, float(width) + 2 * pad, top + float(height)
