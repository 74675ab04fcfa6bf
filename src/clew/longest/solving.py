"""The longest path, trail and cycle in a user's graph."""

from collections.abc import Hashable
from math import inf
from typing import Any, TypedDict, Unpack, overload

from clew.budget import Budget, Meter
from clew.errors import InputError, Stopped
from clew.graphs.origin import Origin
from clew.graphs.sources import Walk, edge_list
from clew.graphs.types import GraphLike, VertexWeight, Weight, WeightedGraph
from clew.longest.result import LongestResult
from clew.longest.running import solve, solve_cycle
from clew.result import Cost, State


class RouteOptions(TypedDict, total=False):
    """The keywords that all three searches take. `longest_path` describes them."""

    weight: Weight
    vertex_weight: VertexWeight
    directed: bool | None
    budget: Budget | None


@overload
def longest_path(
    graph: WeightedGraph[State, Cost],
    *,
    source: Hashable = None,
    target: Hashable = None,
    **options: Unpack[RouteOptions],
) -> LongestResult[State, Cost]: ...
@overload
def longest_path(
    graph: GraphLike,
    *,
    source: Hashable = None,
    target: Hashable = None,
    **options: Unpack[RouteOptions],
) -> LongestResult[Any, Any]: ...
def longest_path(
    graph: GraphLike,
    *,
    source: Hashable = None,
    target: Hashable = None,
    **options: Unpack[RouteOptions],
) -> LongestResult[Any, Any]:
    """The heaviest path that visits no vertex twice.

    Args:
        graph: a networkx graph; a mapping `{u: [v, ...]}` or `{u: {v: weight}}`; a list of `(u, v)`
            or `(u, v, weight)`; or a square SciPy sparse matrix.
        source: where the path must start. None leaves that end free.
        target: where it must end. None leaves that end free.

    Keyword Args:
        weight: the edge attribute to add up, by default "weight"; or a function as in networkx; or
            None to count edges. A missing weight is 1.
        vertex_weight: adds the weights of the vertices too: a mapping, a function of the vertex or
            a networkx attribute's name. A missing weight, of a vertex or an edge, is then 0.
        directed: whether an edge leads only from u to v. A networkx graph or a matrix says so
            itself, a list is undirected unless told, and a mapping that is not symmetric needs it.
        budget: limits on the search.

    Returns:
        A result whose path is the vertices. A single vertex is a path. The status is
        IMPOSSIBLE only if the target cannot be reached, or the graph is empty.

    Raises:
        InputError: for an unknown end, or a weight that is not a finite number.

    >>> roads = {"a": {"b": 2, "c": 1}, "b": {"c": 3.5}, "c": {"d": 4}}
    >>> result = longest_path(roads, source="a", directed=False)
    >>> result.cost, result.path
    (9.5, ['a', 'b', 'c', 'd'])
    """
    return longest_route(graph, "path", source, target, **options)


@overload
def longest_trail(
    graph: WeightedGraph[State, Cost],
    *,
    source: Hashable = None,
    target: Hashable = None,
    **options: Unpack[RouteOptions],
) -> LongestResult[State, Cost]: ...
@overload
def longest_trail(
    graph: GraphLike,
    *,
    source: Hashable = None,
    target: Hashable = None,
    **options: Unpack[RouteOptions],
) -> LongestResult[Any, Any]: ...
def longest_trail(
    graph: GraphLike,
    *,
    source: Hashable = None,
    target: Hashable = None,
    **options: Unpack[RouteOptions],
) -> LongestResult[Any, Any]:
    """The heaviest walk that uses no edge twice. Vertices may repeat.

    The arguments and the result are as for `longest_path`, except that there is no `vertex_weight`,
    and that a mapping is undirected unless told, and may list an edge from one end or from both. If
    `source` and `target` are the same, the trail is a round trip.

    >>> words = ["tiger", "eel", "rhino", "lynx", "otter", "cat", "raven"]
    >>> chain = longest_trail([(word[0], word[-1]) for word in words], directed=True)
    >>> [words[index] for index in chain.edges]
    ['cat', 'tiger', 'rhino', 'otter', 'raven']
    """
    return longest_route(graph, "trail", source, target, **options)


@overload
def longest_cycle(
    graph: WeightedGraph[State, Cost], *, through: Hashable = None, **options: Unpack[RouteOptions]
) -> LongestResult[State, Cost]: ...
@overload
def longest_cycle(
    graph: GraphLike, *, through: Hashable = None, **options: Unpack[RouteOptions]
) -> LongestResult[Any, Any]: ...
def longest_cycle(
    graph: GraphLike, *, through: Hashable = None, **options: Unpack[RouteOptions]
) -> LongestResult[Any, Any]:
    """The heaviest round trip that repeats no vertex and no edge.

    A loop is a cycle, and so are two parallel edges, or two opposite edges of a directed graph.

    Args:
        graph: as for `longest_path`, like `weight`, `vertex_weight`, `directed` and `budget`.
        through: a vertex that the cycle must pass, and at which its path then starts.

    Returns:
        A result whose path ends with its first vertex. The status is IMPOSSIBLE if there is no
        such cycle.

    Raises:
        InputError: for an unknown vertex, or a weight that is not a finite number.

    >>> result = longest_cycle([(1, 2), (2, 3), (3, 4), (4, 1), (1, 3), (4, 5)], through=2)
    >>> result.cost, result.path
    (4, [2, 1, 4, 3, 2])
    """
    return longest_route(graph, "cycle", through, None, **options)


def longest_route(
    graph: GraphLike,
    walk: Walk,
    first: Hashable,
    last: Hashable,
    /,
    *,
    weight: Weight = "weight",
    vertex_weight: VertexWeight = None,
    directed: bool | None = None,
    budget: Budget | None = None,
) -> LongestResult[Any, Any]:
    if walk == "trail" and vertex_weight is not None:
        raise InputError("a trail may pass a vertex twice, so it takes no vertex_weight")
    meter = Meter(budget)
    try:
        edges = edge_list(graph, weight, directed, walk, meter, vertex_weight)
        if walk == "cycle":
            result, used = solve_cycle(edges, first, meter)
        else:
            result, used = solve(edges, first, last, walk == "trail", meter)
    except Stopped as stop:  # while a huge graph was still being read
        result, used = meter.stopped(stop, [], None, inf), []
    labels = edges.labels(result.best_path, used) if used else []
    return LongestResult(result, labels, Origin(walk, weight, vertex_weight, directed, used))
