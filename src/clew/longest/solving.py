"""The longest path, trail and cycle in a user's graph."""

from collections.abc import Hashable
from math import inf
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, overload

from clew.budget import Budget, Meter
from clew.errors import InputError, Stopped
from clew.graphs.direction import has_direction
from clew.graphs.edge_list import MOST_EDGES, EdgeList, too_many_edges
from clew.graphs.sources import Walk, edge_list
from clew.graphs.types import GraphLike, Weight, WeightedGraph
from clew.graphs.weights import Ratio, total, upper_bound, whole_numbers
from clew.longest.engine import ANYWHERE, Engine
from clew.longest.graph import Graph, Part, numbered
from clew.longest.result import LongestResult
from clew.pacer import Pacer
from clew.result import Cost, Result, State

if TYPE_CHECKING:
    from clew.longest.cycles.engine import CycleEngine

Answer = tuple[Result[Any, Any], list[int]]  # and the edges of its best path, by index


class RouteOptions(TypedDict, total=False):
    """The keywords that all three searches take. `longest_path` describes them."""

    weight: Weight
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
        directed: whether an edge leads only from u to v. A networkx graph or a matrix says so
            itself, a list is undirected unless told, and a mapping that is not symmetric needs it.
        budget: limits on the search.

    Returns:
        A result whose path is the vertices. A single vertex is a path of weight 0. The status is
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

    The arguments and the result are as for `longest_path`, except that a mapping is undirected
    unless told, and may list an edge from one end or from both. If `source` and `target` are the
    same, the trail is a round trip.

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
        graph: as for `longest_path`, like `weight`, `directed` and `budget`.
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
    directed: bool | None = None,
    budget: Budget | None = None,
) -> LongestResult[Any, Any]:
    meter = Meter(budget)
    try:
        edges = edge_list(graph, weight, directed, walk, meter)
        if walk == "cycle":
            result, used = solve_cycle(edges, first, meter)
        else:
            result, used = solve(edges, first, last, walk == "trail", meter)
    except Stopped as stop:  # while a huge graph was still being read
        return LongestResult(meter.stopped(stop, [], None, inf), [])
    return LongestResult(result, edges.labels(result.best_path, used))


def solve(edges: EdgeList, source: Hashable, target: Hashable, trail: bool, meter: Meter) -> Answer:
    """The longest path or trail."""
    ends = _number(edges, source, "source"), _number(edges, target, "target")
    if not edges.names:
        return meter.impossible("the graph is empty"), []
    # A path never takes an edge and its opposite, so if all have one, directions can be ignored.
    directed = edges.directed if trail else has_direction(edges, meter.paced)
    graph, unit = _numbered(edges, directed, meter)
    engine = Engine(graph, *ends, trail, Pacer(meter))
    why_none = f"no path leads from {source!r} to {target!r}"
    result, used = _run(engine, edges, unit, why_none, meter)
    return result, used if directed == edges.directed else _forwards(edges, result.best_path, used)


def solve_cycle(edges: EdgeList, through: Hashable, meter: Meter) -> Answer:
    """The longest cycle."""
    from clew.longest.cycles.engine import CycleEngine

    vertex = _number(edges, through, "waypoint")
    graph, unit = _numbered(edges, edges.directed, meter)
    why_none = "the graph has no cycle" if through is None else f"no cycle passes {through!r}"
    return _run(CycleEngine(graph, vertex, Pacer(meter)), edges, unit, why_none, meter)


def _run(
    engine: "Engine | CycleEngine", edges: EdgeList, unit: Ratio, why_none: str, meter: Meter
) -> Answer:
    def standing() -> tuple[float | None, float | None]:
        best, bound = engine.standing()
        return (
            None if best is None else upper_bound(best.weight, unit),
            None if bound is None else upper_bound(bound, unit),
        )

    def spell_out(answer: Part | None) -> tuple[list[Any], Any, list[int]]:
        if answer is None:
            return [], None, []
        vertices, used = engine.walk(answer)
        return [edges.names[v] for v in vertices], total([edges.weights[e] for e in used]), used

    try:
        with meter.reporting(standing):
            path, cost, used = spell_out(engine.solve())
    except Stopped as stop:
        best, bound = engine.salvage()
        path, cost, used = spell_out(best)
        ceiling = upper_bound(bound, unit)
        return meter.stopped(stop, path, cost, max(ceiling, cost) if path else ceiling), used
    engine.pacer.settle()
    return meter.optimal(path, cost) if path else meter.impossible(why_none), used


def _numbered(edges: EdgeList, directed: bool, meter: Meter) -> tuple[Graph, Ratio]:
    """The graph with whole weights, and the unit that they count."""
    if len(edges.weights) > MOST_EDGES:
        raise too_many_edges()
    wholes, unit = whole_numbers(edges.weights, meter)
    return numbered(len(edges.names), directed, edges.tails, edges.heads, wholes), unit


def _number(edges: EdgeList, name: Hashable, role: str) -> int:
    if name is None:
        return ANYWHERE
    try:
        return edges.names.index(name)
    except ValueError:
        raise InputError(f"the {role} {name!r} is not a vertex of the graph") from None


def _forwards(edges: EdgeList, path: list[Any], used: list[int]) -> list[int]:
    """The edges of a path, with each that it took backwards replaced by its opposite."""
    steps = {}
    for name, edge in zip(path, used, strict=False):
        if edges.names[edges.tails[edge]] is not name:
            steps[edges.heads[edge], edges.tails[edge], edges.weights[edge]] = edge
    arcs = enumerate(zip(edges.tails, edges.heads, edges.weights, strict=True))
    opposite = {steps[arc]: edge for edge, arc in arcs if arc in steps}
    return [opposite.get(edge, edge) for edge in used]
