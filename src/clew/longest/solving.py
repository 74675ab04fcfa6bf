"""The longest path and the longest trail."""

from collections.abc import Hashable
from math import inf
from typing import Any

from clew.budget import Budget, Meter
from clew.errors import InputError, Stopped
from clew.graphs.edge_list import MOST_EDGES, EdgeList, has_direction, too_many_edges
from clew.graphs.sources import edge_list
from clew.graphs.weights import total, upper_bound, whole_numbers
from clew.longest.engine import ANYWHERE, Engine
from clew.longest.graph import Part, numbered
from clew.pacer import Pacer
from clew.result import Result


def longest_path(
    graph: Any,
    *,
    source: Hashable = None,
    target: Hashable = None,
    weight: Hashable = "weight",
    directed: bool | None = None,
    budget: Budget | None = None,
) -> Result[Any]:
    """The heaviest path that visits no vertex twice.

    Args:
        graph: a networkx graph, or a mapping `{u: [v, ...]}` or `{u: {v: weight}}`.
        source, target: where the path must start and end. None leaves that end free.
        weight: the edge attribute to add up, or a function as in networkx. A missing weight is 1.
        directed: needed for a mapping that is not symmetric.

    Returns:
        A `Result` whose path is the vertices. A single vertex is a path of weight 0. The status is
        IMPOSSIBLE only if the target cannot be reached, or the graph is empty.

    Raises:
        InputError: for an unknown end, or a weight that is not a finite number.

    >>> roads = {"a": {"b": 2, "c": 1}, "b": {"c": 3.5}, "c": {"d": 4}}
    >>> result = longest_path(roads, source="a", directed=False)
    >>> result.cost, result.path
    (9.5, ['a', 'b', 'c', 'd'])
    """
    return _read_and_solve(graph, weight, directed, source, target, False, budget)


def longest_trail(
    graph: Any,
    *,
    source: Hashable = None,
    target: Hashable = None,
    weight: Hashable = "weight",
    budget: Budget | None = None,
) -> Result[Any]:
    """The heaviest walk that uses no edge twice, in an undirected graph. Vertices may repeat.

    The arguments are as for `longest_path`. A mapping may list an edge from one end or from both.

    >>> bow_tie = {1: [2, 3], 2: [3], 3: [4, 5], 4: [5]}
    >>> longest_trail(bow_tie).cost
    6
    """
    return _read_and_solve(graph, weight, None, source, target, True, budget)


def _read_and_solve(
    graph: Any,
    weight: Hashable,
    directed: bool | None,
    source: Hashable,
    target: Hashable,
    trail: bool,
    budget: Budget | None,
) -> Result[Any]:
    meter = Meter(budget)
    try:
        edges = edge_list(graph, weight, directed, "trail" if trail else "path", meter)
        return solve(edges, source, target, trail, meter)[0]
    except Stopped as stop:  # while a huge graph was still being read
        return meter.stopped(stop, [], None, inf)


def solve(
    edges: EdgeList, source: Hashable, target: Hashable, trail: bool, meter: Meter
) -> tuple[Result[Any], list[int]]:
    """The result, and the edges of its best path."""
    if trail and edges.directed:
        raise InputError("trails are found in undirected graphs only")
    if len(edges.weights) > MOST_EDGES:
        raise too_many_edges()
    ends = _number(edges, source, "source"), _number(edges, target, "target")
    if not edges.names:
        return meter.impossible("the graph is empty"), []
    wholes, unit = whole_numbers(edges.weights, meter)
    directed = has_direction(edges, meter)
    graph = numbered(len(edges.names), directed, edges.tails, edges.heads, wholes)
    pacer = Pacer(meter)
    engine = Engine(graph, *ends, trail, pacer)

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

    meter.standing = standing
    try:
        path, cost, used = spell_out(engine.solve())
    except Stopped as stop:
        best, bound = engine.salvage()
        path, cost, used = spell_out(best)
        ceiling = upper_bound(bound, unit)
        return meter.stopped(stop, path, cost, max(ceiling, cost) if path else ceiling), used
    pacer.settle()
    if not path:
        return meter.impossible(f"no path leads from {source!r} to {target!r}"), []
    return meter.optimal(path, cost), used


def _number(edges: EdgeList, name: Hashable, role: str) -> int:
    if name is None:
        return ANYWHERE
    try:
        return edges.names.index(name)
    except ValueError:
        raise InputError(f"the {role} {name!r} is not a vertex of the graph") from None
