"""The part of a graph that a picture shows: all of it, or the path and what lies nearest."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy
from numpy.typing import NDArray
from scipy.sparse import csr_array  # type: ignore[import-untyped]
from scipy.sparse.csgraph import dijkstra  # type: ignore[import-untyped]

from clew.graphs.edge_list import EdgeList

MOST_VERTICES = 20_000  # and as many steps of the path
FEWEST_VERTICES = 1000
CONTEXT = 8  # vertices for each of the path's, between those limits; more would drown it
MOST_OTHER_EDGES = 60_000
MOST_PARALLEL = 8  # edges off the path, between two vertices

Numbers = NDArray[numpy.intp]


class Excerpt(NamedTuple):
    """Vertices are numbered anew, by their place in `vertices`.

    Attributes:
        vertices, edges: their numbers in the whole graph. The edges of `route` come first.
        ends: a row for each edge, with its two vertices. On the route, they are in its order.
        route: the path, or as much of its beginning as is shown.
        end: where the whole path ends.
    """

    vertices: list[int]
    edges: list[int]
    ends: Numbers
    route: list[int]
    end: int


def excerpt_of(graph: EdgeList, path: Sequence[Any], used: Sequence[int]) -> Excerpt:
    count, number_of = len(graph.names), {name: n for n, name in enumerate(graph.names)}
    route = numpy.array([number_of[name] for name in path[: MOST_VERTICES + 1]])
    end, taken = number_of[path[-1]], list(used[:MOST_VERTICES])
    ends = numpy.array([graph.tails, graph.heads], dtype=numpy.intp).T

    vertices = numpy.arange(count)
    needed = numpy.unique(numpy.append(route, end))
    kept = max(len(needed), FEWEST_VERTICES, min(CONTEXT * len(needed), MOST_VERTICES))
    if count > kept:
        away = dijkstra(adjacency(count, ends), indices=needed, unweighted=True, min_only=True)
        vertices = numpy.sort(numpy.argsort(away, kind="stable")[:kept])
        vertices = vertices[numpy.isfinite(away[vertices])]
    renumbered = numpy.full(count, -1)
    renumbered[vertices] = numpy.arange(len(vertices))
    ends, route = renumbered[ends], renumbered[route]

    is_other = ends.min(axis=1) >= 0
    is_other[list(used)] = False
    others = numpy.flatnonzero(is_other)
    others = others[_rank_among_parallels(ends[others], len(vertices)) < MOST_PARALLEL]
    others = others[:: 1 + len(others) // MOST_OTHER_EDGES]
    shown = numpy.concatenate([numpy.column_stack([route[:-1], route[1:]]), ends[others]])
    return Excerpt(
        vertices.tolist(), taken + others.tolist(), shown, route.tolist(), int(renumbered[end])
    )


def adjacency(count: int, ends: Numbers) -> Any:
    """The symmetric sparse matrix of these edges."""
    arcs = csr_array((numpy.ones(len(ends)), (ends[:, 0], ends[:, 1])), shape=(count, count))
    return arcs + arcs.T


def _rank_among_parallels(ends: Numbers, count: int) -> Numbers:
    """For each edge, how many earlier ones join the same two vertices."""
    pairs = ends.min(axis=1) * count + ends.max(axis=1)
    order = numpy.argsort(pairs, kind="stable")
    ranks = numpy.empty_like(order)
    ranks[order] = numpy.arange(len(order)) - numpy.searchsorted(pairs[order], pairs[order])
    return ranks
