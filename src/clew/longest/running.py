"""Runs an engine on an `EdgeList`, and gives its answer in the user's names and units."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

from clew.budget import Meter
from clew.errors import InputError, Stopped
from clew.graphs.direction import has_direction
from clew.graphs.edge_list import MOST_EDGES, EdgeList, too_many_edges
from clew.graphs.weights import Ratio, total, upper_bound, whole_numbers
from clew.longest.engine import ANYWHERE, Engine
from clew.longest.graph import Graph, Part, numbered, with_halves
from clew.pacer import Pacer
from clew.result import Result

if TYPE_CHECKING:
    from clew.longest.cycles.engine import CycleEngine

Answer = tuple[Result[Any, Any], list[int]]  # and the edges of its best path, by index


def solve(edges: EdgeList, source: Hashable, target: Hashable, trail: bool, meter: Meter) -> Answer:
    """The longest path or trail."""
    first, last = _number(edges, source, "source"), _number(edges, target, "target")
    if trail and edges.vertex_weights is not None:
        raise InputError("a trail may pass a vertex twice, so it cannot add up vertices' weights")
    if not edges.names:
        return meter.impossible("the graph is empty"), []
    # A path never takes an edge and its opposite, so if all have one, directions can be ignored.
    directed = edges.directed and (trail or has_direction(edges, meter.paced))
    graph, end_gains, unit = _numbered(edges, directed, meter)
    engine = Engine(graph, first, last, trail, Pacer(meter), None, end_gains)
    result, used = _run(engine, edges, unit, meter) or (
        meter.impossible(f"no path leads from {source!r} to {target!r}"),
        [],
    )
    return result, used if directed == edges.directed else _forwards(edges, result.best_path, used)


def solve_cycle(edges: EdgeList, through: Hashable, meter: Meter) -> Answer:
    """The longest cycle."""
    from clew.longest.cycles.engine import CycleEngine

    vertex = _number(edges, through, "waypoint")
    graph, _, unit = _numbered(edges, edges.directed, meter)
    why_none = "the graph has no cycle" if through is None else f"no cycle passes {through!r}"
    answer = _run(CycleEngine(graph, vertex, Pacer(meter)), edges, unit, meter)
    return answer or (meter.impossible(why_none), [])


def _run(
    engine: "Engine | CycleEngine", edges: EdgeList, unit: Ratio, meter: Meter
) -> Answer | None:
    """None if it is proved that there is no answer."""

    try:
        if meter.budget.on_progress is None:
            best = engine.solve()
        else:
            with meter.reporting(partial(_standing, engine, unit)):
                best = engine.solve()
    except Stopped as stop:
        best, bound = engine.salvage()
        ceiling = upper_bound(bound, unit)
        if best is None:
            return meter.stopped(stop, [], None, ceiling), []
        path, cost, used = _spelt_out(engine, edges, best)
        return meter.stopped(stop, path, cost, max(ceiling, cost)), used
    engine.pacer.settle()
    if best is None:
        return None
    path, cost, used = _spelt_out(engine, edges, best)
    return meter.optimal(path, cost), used


def _standing(engine: "Engine | CycleEngine", unit: Ratio) -> tuple[float | None, float | None]:
    best, bound = engine.standing()
    return (
        None if best is None else upper_bound(best.weight, unit),
        None if bound is None else upper_bound(bound, unit),
    )


def _spelt_out(
    engine: "Engine | CycleEngine", edges: EdgeList, answer: Part
) -> tuple[list[Any], Any, list[int]]:
    """The answer's vertices, its cost and its edges."""
    vertices, used = engine.walk(answer)
    weights = [edges.weights[edge] for edge in used]
    if edges.vertex_weights is not None:  # a cycle ends with its first vertex, which counts once
        weights += [edges.vertex_weights[vertex] for vertex in dict.fromkeys(vertices)]
    return [edges.names[vertex] for vertex in vertices], total(weights), used


def _numbered(
    edges: EdgeList, directed: bool, meter: Meter
) -> tuple[Graph, list[int] | None, Ratio]:
    """The graph with whole weights; what a path gains at each end; and the unit that they count.

    Half of a vertex's weight goes to each of a route's two edges there, or else to the route's end.
    """
    count = len(edges.weights)
    if count > MOST_EDGES:
        raise too_many_edges()
    tails, heads = edges.tails, edges.heads
    if edges.vertex_weights is None:
        halves = None
        wholes, unit = whole_numbers(edges.weights, meter)
    else:
        both, (top, bottom) = whole_numbers(edges.weights + edges.vertex_weights, meter)
        halves, unit = both[count:], (top, 2 * bottom)
        wholes = with_halves(both, tails, heads, halves)
    return numbered(len(edges.names), directed, tails, heads, wholes), halves, unit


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
