"""Shrinks an undirected graph with a hub by replacing each chain with one edge.

A chain is a run of vertices with two neighbours each. A circuit that does not end inside it takes
all of it or none. One that does can enter from the left, the right or both, or lie wholly within;
each way has one best place to stop, so the chain's other vertices need no edge to the hub.

Contracting can make parallel edges, of which a path needs only the heaviest, and so new chains.
"""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, Graph, Groups, filled, join
from clew.longest.problem import HUB
from clew.pacer import Pacer
from clew.union_find import root, singletons, unite


def contract(graph: Graph, required: i64, trail: bool, pacer: Pacer) -> tuple[Graph, i64]:
    """A smaller graph with the same best circuit, and where the required edge now is."""
    needless = _needless_ends(graph, required, pacer)
    work = _Shrinking(graph, trail)
    for edge in work.incident.members(HUB):
        if needless[graph.across(edge, HUB)]:
            work.remove(edge)
        else:
            work.is_kept[graph.across(edge, HUB)] = 1
    pending = [vertex for vertex in range(graph.size) if work.degree[vertex] == 2]
    while pending:
        pacer.tick()
        vertex = pending.pop()
        if work.degree[vertex] == 2 and not work.is_kept[vertex]:
            pending += work.smooth(vertex)
    pacer.check()
    vertices = vec[i64]([v for v in range(graph.size) if v == HUB or work.degree[v]])
    edges = vec[i64]([edge for edge in range(len(graph.tails)) if not work.is_removed[edge]])
    if required != NO_EDGE:
        required -= sum(work.is_removed[:required])
    return work.graph.extract(vertices, edges, filled(graph.size, 0)), required


@final
class _Shrinking:
    """A copy of a graph, in which the two edges of a vertex can be made into one."""

    def __init__(self, graph: Graph, trail: bool) -> None:
        self.graph = copy = Graph(graph.size, False)
        copy.tails, copy.heads, copy.parts = graph.tails[:], graph.heads[:], list(graph.parts)
        self.trail = trail
        self.incident = incident = graph.incident()
        self.degree = vec[i64]([incident.size(vertex) for vertex in range(graph.size)])
        self.is_kept = filled(graph.size, 0)  # the hub and its neighbours
        self.is_kept[HUB] = 1
        self.is_removed = filled(len(graph.tails), 0)
        self.merged = singletons(len(graph.tails))  # `incident` still has the edges as they were
        # The edge between two vertices, for paths. It is filled in only where chains end.
        self.between: dict[int, int] = {}
        self.is_indexed = filled(graph.size, 0)

    def remove(self, edge: i64) -> None:
        self.is_removed[edge] = 1
        self.degree[self.graph.tails[edge]] -= 1
        self.degree[self.graph.heads[edge]] -= 1

    def smooth(self, vertex: i64) -> list[int]:
        """Join the vertex's two edges, unless that would make a loop. Returns the new ends."""
        graph = self.graph
        one, other = sorted(self._edges(vertex))
        left, right = graph.across(one, vertex), graph.across(other, vertex)
        if left == right:
            return []
        rival = NO_EDGE if self.trail else self._edge_between(left, right)
        unite(self.merged, one, other)
        self.is_removed[other], self.degree[vertex] = 1, 0
        graph.tails[one], graph.heads[one] = left, right
        graph.parts[one] = join(graph.parts[one], graph.parts[other])
        if rival == NO_EDGE:
            self.between[self._pair(left, right)] = one
        else:
            self.remove(one)
            if graph.parts[one].weight > graph.parts[rival].weight:
                graph.parts[rival] = graph.parts[one]
        return [left, right]

    def _edges(self, vertex: i64) -> list[int]:
        edges: list[int] = [root(self.merged, edge) for edge in self.incident.members(vertex)]
        return [edge for edge in edges if not self.is_removed[edge]]

    def _edge_between(self, one: i64, other: i64) -> i64:
        if not self.is_indexed[one]:
            self.is_indexed[one] = 1
            for edge in self._edges(one):
                self.between[self._pair(one, self.graph.across(edge, one))] = edge
        return self.between.get(self._pair(one, other), NO_EDGE)

    def _pair(self, one: i64, other: i64) -> int:
        return min(one, other) * self.graph.size + max(one, other)


def _needless_ends(graph: Graph, required: i64, pacer: Pacer) -> vec[i64]:
    """1 for each vertex inside a chain at which no best circuit need go to the hub."""
    gains: list[int | None] = [None] * graph.size
    inner = vec[i64]()
    for edge in range(len(graph.tails)):
        if min(graph.tails[edge], graph.heads[edge]) == HUB:
            gains[graph.across(edge, HUB)] = graph.parts[edge].weight
        else:
            inner = append(inner, edge)
    pacer.check()
    body = graph.select(inner)
    incident = body.incident()
    is_inside, needless = filled(graph.size, 0), filled(graph.size, 0)
    for vertex in range(graph.size):
        is_inside[vertex] = 1 if incident.size(vertex) == 2 else 0
    if required != NO_EDGE:
        is_inside[graph.across(required, HUB)] = 0
    walked = filled(len(inner), 0)
    for vertex in range(graph.size):
        pacer.tick()
        for index in range(incident.first[vertex], incident.first[vertex + 1]):
            if not is_inside[vertex] and not walked[incident.items[index]]:
                stops = _follow(body, incident, vertex, incident.items[index], is_inside, walked)
                stops = [stop for stop in stops if gains[stop[0]] is not None]
                if len(stops) > 2:
                    for stop in stops:
                        needless[stop[0]] = 1
                    for best in _best_stops(stops, gains, required == NO_EDGE):
                        needless[best] = 0
    return needless


def _follow(
    graph: Graph, incident: Groups, vertex: i64, edge: i64, is_inside: vec[i64], walked: vec[i64]
) -> list[tuple[int, int]]:
    """The vertices inside the chain that starts with this edge, each with its distance."""
    stops: list[tuple[int, int]] = []
    distance = 0
    while True:
        walked[edge] = 1
        distance += graph.parts[edge].weight
        vertex = graph.across(edge, vertex)
        if not is_inside[vertex]:
            return stops
        stops.append((vertex, distance))
        first = incident.first[vertex]
        edge ^= incident.items[first] ^ incident.items[first + 1]


def _best_stops(stops: list[tuple[int, int]], gains: list[int | None], both: bool) -> list[int]:
    """Where to end when coming from the left or the right; with `both`, also the best two ends."""
    from_left = [((gains[vertex] or 0) + distance, vertex) for vertex, distance in stops]
    from_right = [((gains[vertex] or 0) - distance, vertex) for vertex, distance in stops]
    best = [max(from_left)[1], max(from_right)[1]]
    return (
        best + _best_pair(from_left, from_right) + _best_pair(from_right, from_left)
        if both
        else best
    )


def _best_pair(earlier: list[tuple[int, int]], later: list[tuple[int, int]]) -> list[int]:
    leader = earlier[0]
    most, pair = leader[0] + later[1][0], [leader[1], later[1][1]]
    for index in range(1, len(later)):
        if leader[0] + later[index][0] > most:
            most, pair = leader[0] + later[index][0], [leader[1], later[index][1]]
        if earlier[index][0] > leader[0]:
            leader = earlier[index]
    return pair
