"""Finds the blocks of a graph in which cycles lie.

A loop or a cycle of two edges is *short*. Any other is also a cycle of the simplified graph, and
lies within one of its blocks; in a directed graph, within one block of a strong component.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.cycles.hubs import with_hub_at
from clew.longest.engine import ANYWHERE
from clew.longest.graph import NO_EDGE, Ends, Graph, Part, filled, heavier, join
from clew.longest.problem import with_hub
from clew.longest.reduce.chains import contract
from clew.longest.reduce.connectivity import blocks, strong_components, vertices_of
from clew.pacer import Pacer

WORTH_CONTRACTING: Final = 16  # vertices, for each that has two neighbours


def best_short_cycle(graph: Graph, through: i64, pacer: Pacer) -> Part | None:
    """The heaviest loop or cycle of two edges. `through` is a vertex of it, or ANYWHERE."""
    best: Part | None = None
    incident = graph.incident()
    way_out = filled(graph.size, NO_EDGE)  # the heaviest edge to each neighbour
    for vertex in range(graph.size):
        if through not in (ANYWHERE, vertex):
            continue
        edges = incident.members(vertex)
        for edge in edges:
            pacer.tick()
            other, part = graph.across(edge, vertex), graph.parts[edge]
            is_heaviest = (
                way_out[other] == NO_EDGE or part.weight > graph.parts[way_out[other]].weight
            )
            if other == vertex:
                best = heavier(best, part)
            elif is_heaviest and (graph.tails[edge] == vertex or not graph.directed):
                way_out[other] = edge
        for edge in edges:
            out = way_out[graph.across(edge, vertex)]
            if out not in (NO_EDGE, edge) and (graph.heads[edge] == vertex or not graph.directed):
                best = heavier(best, join(graph.parts[out], graph.parts[edge]))
        for edge in edges:
            way_out[graph.across(edge, vertex)] = NO_EDGE
    return best


def _within_strong_components(graph: Graph) -> Graph:
    """Without the directed edges that no cycle can use."""
    if not graph.directed:
        return graph
    labels, kept = strong_components(graph)[0], vec[i64]()
    for edge in range(len(graph.tails)):
        if labels[graph.tails[edge]] == labels[graph.heads[edge]]:
            kept = append(kept, edge)
    return graph.select(kept)


def cyclic_blocks(graph: Graph, through: i64, pacer: Pacer) -> list[Graph]:
    """The blocks of a simplified graph that have three vertices or more.

    Unless `through` is ANYWHERE, it is their hub, and blocks without it are left out.
    """
    pacer.check()
    graph = _within_strong_components(graph)
    edges = blocks(graph)
    pacer.check()
    members, scratch = vertices_of(graph, edges), filled(graph.size, 0)
    found = []
    for block in range(len(edges.first) - 1):
        pacer.tick()
        vertices = members.members(block)
        if len(vertices) >= 3 and (through == ANYWHERE or through in vertices):
            inside = graph.extract(vertices, edges.members(block), scratch)
            found.append(inside if through == ANYWHERE else with_hub_at(inside, scratch[through]))
    return found


def has_many_chains(graph: Graph) -> bool:
    """Asking for a fixed part of the vertices keeps the work linear, however often it is asked."""
    if graph.directed:
        return False
    incident = graph.incident()
    inside = [vertex for vertex in range(graph.size) if incident.size(vertex) == 2]
    return WORTH_CONTRACTING * len(inside) >= graph.size


def contracted(graph: Graph, pacer: Pacer) -> Graph:
    """The same cycles, with each chain as one edge. Parallel edges stay, as for a trail."""
    no_ends: Ends = [None] * graph.size
    beside_a_hub = with_hub(graph, no_ends, no_ends, filled(graph.size, 0))[0]
    return contract(beside_a_hub, NO_EDGE, True, pacer)[0]


def without(graph: Graph, vertices: vec[i64]) -> Graph:
    """The graph without the edges of these vertices."""
    is_gone, kept = filled(graph.size, 0), vec[i64]()
    for vertex in vertices:
        is_gone[vertex] = 1
    for edge in range(len(graph.tails)):
        if not (is_gone[graph.tails[edge]] or is_gone[graph.heads[edge]]):
            kept = append(kept, edge)
    return graph.select(kept)
