"""A good directed trail in linear time, for a search that is stopped before its flow is balanced.

Take any trail. Then peel cycles off the other edges that gain, until none is left: walk on until a
vertex repeats, and step back from dead ends. All the cycles connected to the trail join it.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import filled
from clew.longest.improve.splice import splice
from clew.longest.problem import HUB, Problem
from clew.longest.reduce.connectivity import components
from clew.pacer import Pacer

OFF_THE_WALK: Final = -1


def offer_a_trail(problem: Problem, pacer: Pacer) -> None:
    """Offer the problem a trail with many cycles, if it has any trail."""
    if not problem.heaviest:
        splice(problem, [0.0] * len(problem.weights), 0, pacer)
    if problem.heaviest:
        graph, edges = problem.graph, _with_cycles(problem, vec[i64](problem.heaviest), pacer)
        lowest = components(graph.select(edges))
        problem.offer([edge for edge in edges if lowest[graph.tails[edge]] == HUB])


def _with_cycles(problem: Problem, edges: vec[i64], pacer: Pacer) -> vec[i64]:
    graph, exits = problem.graph, problem.exits
    is_taken, cursor = filled(len(graph.tails), 0), exits.first[:]
    for edge in edges:
        is_taken[edge] = 1
    walk, place = filled(graph.size, 0), filled(graph.size, OFF_THE_WALK)
    for start in range(i64(1), graph.size):
        vertex = start
        length: i64 = 0
        while length or cursor[vertex] < exits.first[vertex + 1]:
            pacer.tick()
            place[vertex] = length
            if cursor[vertex] == exits.first[vertex + 1]:
                length -= 1
                place[vertex], vertex = OFF_THE_WALK, graph.tails[walk[length]]
                continue
            edge = exits.items[cursor[vertex]]
            cursor[vertex] += 1
            if is_taken[edge] or problem.weights[edge] < 0 or graph.heads[edge] == HUB:
                continue
            walk[length], vertex = edge, graph.heads[edge]
            length += 1
            opened = place[vertex]
            while OFF_THE_WALK < opened < length:
                length -= 1
                edges = append(edges, walk[length])
                place[graph.tails[walk[length]]] = OFF_THE_WALK
        place[start] = OFF_THE_WALK
    return edges
