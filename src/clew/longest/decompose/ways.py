"""The heaviest known way to each vertex, for dynamic programming over a graph.

Most ways are soon beaten, or lead nowhere. So one that ends with a single edge is only noted, as
its weight and that edge, and becomes a `Part` if it is asked for.
"""

from typing import Final, final

from mypy_extensions import i64

from clew.longest.decompose.search import Incumbent
from clew.longest.graph import NO_EDGE, Ends, Graph, Part, Weights, filled, join

NO_WAY: Final = NO_EDGE - 1


@final
class Ways:
    """They begin as `ends`. Once a way has been extended, its own vertex must get no other."""

    def __init__(self, graph: Graph, ends: Ends) -> None:
        self.graph = graph
        self._given = ends
        self._made: dict[int, Part] = {}  # the ways that have taken the place of those given
        self._weights = Weights(filled(len(ends), 0))
        self._last_edges = filled(len(ends), NO_WAY)  # NO_EDGE where the way is a `Part`
        for vertex in range(self.graph.size):
            if (way := ends[vertex]) is not None:
                self._weights.put(vertex, way.weight)
                self._last_edges[vertex] = NO_EDGE

    def has(self, vertex: i64) -> bool:
        return self._last_edges[vertex] != NO_WAY

    def weight(self, vertex: i64) -> int:
        return self._weights.get(vertex)

    def offer(self, vertex: i64, way: Part | None) -> None:
        if way is not None and (not self.has(vertex) or way.weight > self.weight(vertex)):
            self._keep(vertex, way)

    def extend(self, vertex: i64, edge: i64, other: i64) -> None:
        """Offer the other end of an edge the way to this end, and then the edge."""
        if self.has(vertex):
            weight = self.weight(vertex) + self.graph.weight(edge)
            if not self.has(other) or weight > self.weight(other):
                self._weights.put(other, weight)
                self._last_edges[other] = edge

    def to(self, vertex: i64) -> Part | None:
        noted: list[int] = []
        while self._last_edges[vertex] >= 0:
            noted.append(vertex)
            vertex = self.graph.across(self._last_edges[vertex], vertex)
        way = self._made.get(vertex) or self._given[vertex]
        while noted and way is not None:
            vertex = noted.pop()
            way = join(way, self.graph.part(self._last_edges[vertex]))
            self._keep(vertex, way)
        return way

    def _keep(self, vertex: i64, way: Part) -> None:
        self._weights.put(vertex, way.weight)
        self._made[vertex] = way
        self._last_edges[vertex] = NO_EDGE


def offer_joined(
    found: Incumbent, arriving: Ways, tail: i64, edge: i64, head: i64, leaving: Ways
) -> None:
    """Offer the way to `tail`, an edge and the way from `head`. With NO_EDGE, those two are one."""
    if not (arriving.has(tail) and leaving.has(head)):
        return
    weight = arriving.weight(tail) + leaving.weight(head)
    if found.is_beaten_by(weight if edge == NO_EDGE else weight + arriving.graph.weight(edge)):
        before, after = arriving.to(tail), leaving.to(head)
        assert before is not None
        assert after is not None
        both = join(before, after)
        found.offer(both if edge == NO_EDGE else join(both, arriving.graph.part(edge)))


def offer_best_joined(found: Incumbent, arriving: Ways, leaving: Ways) -> None:
    """Offer the heaviest of the ways to a vertex and on from it."""
    best, heaviest = i64(-1), 0
    for vertex in range(arriving.graph.size):
        if arriving.has(vertex) and leaving.has(vertex):
            weight = arriving.weight(vertex) + leaving.weight(vertex)
            if best < 0 or weight > heaviest:
                best, heaviest = vertex, weight
    if best >= 0:
        offer_joined(found, arriving, best, NO_EDGE, best, leaving)
