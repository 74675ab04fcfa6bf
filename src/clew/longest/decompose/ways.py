"""The heaviest known way to each vertex, for dynamic programming over a graph.

Most ways are soon beaten, or lead nowhere. So one that ends with a single edge is only noted, as
its weight and that edge, and becomes a `Part` if it is asked for.
"""

from typing import Final, final

from mypy_extensions import i64

from clew.longest.decompose.search import Incumbent
from clew.longest.graph import NO_EDGE, Ends, Graph, Part, filled, join

# A list would hold each weight as an object, so those that fit in a word are kept apart.
WORD_LIMIT: Final = 1 << 60
NO_WAY: Final = WORD_LIMIT + 1
TOO_LARGE: Final = WORD_LIMIT + 2


@final
class Ways:
    """They begin as `ends`. Once a way has been extended, its own vertex must get no other."""

    def __init__(self, graph: Graph, ends: Ends) -> None:
        self.graph = graph
        self._weights = filled(len(ends), NO_WAY)
        self._large_weights: list[int] = []
        self._parts = list(ends)
        self._last_edges = filled(len(ends), NO_EDGE)  # NO_EDGE where the way is in `_parts`
        for vertex in range(len(ends)):
            if (way := ends[vertex]) is not None:
                self._weigh(vertex, way.weight)

    def has(self, vertex: i64) -> bool:
        return self._weights[vertex] != NO_WAY

    def weight(self, vertex: i64) -> int:
        weight = self._weights[vertex]
        if weight == TOO_LARGE:
            return self._large_weights[vertex]
        return weight

    def offer(self, vertex: i64, way: Part | None) -> None:
        if way is not None and (not self.has(vertex) or way.weight > self.weight(vertex)):
            self._keep(vertex, way)

    def extend(self, vertex: i64, edge: i64, other: i64) -> None:
        """Offer the other end of an edge the way to this end, and then the edge."""
        if self.has(vertex):
            weight = self.weight(vertex) + self.graph.weight(edge)
            if not self.has(other) or weight > self.weight(other):
                self._weigh(other, weight)
                self._last_edges[other] = edge

    def to(self, vertex: i64) -> Part | None:
        noted: list[int] = []
        while self._last_edges[vertex] != NO_EDGE:
            noted.append(vertex)
            vertex = self.graph.across(self._last_edges[vertex], vertex)
        way = self._parts[vertex]
        while noted and way is not None:
            vertex = noted.pop()
            way = join(way, self.graph.part(self._last_edges[vertex]))
            self._keep(vertex, way)
        return way

    def _keep(self, vertex: i64, way: Part) -> None:
        self._weigh(vertex, way.weight)
        self._parts[vertex] = way
        self._last_edges[vertex] = NO_EDGE

    def _weigh(self, vertex: i64, weight: int) -> None:
        if -WORD_LIMIT < weight < WORD_LIMIT:
            self._weights[vertex] = weight
            return
        if not self._large_weights:
            self._large_weights = [0] * len(self._parts)
        self._weights[vertex], self._large_weights[vertex] = TOO_LARGE, weight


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
