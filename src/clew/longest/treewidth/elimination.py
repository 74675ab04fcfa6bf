"""A tree decomposition, by the minimum fill-in heuristic.

To *eliminate* a vertex is to remove it, and make its neighbours adjacent. It and those neighbours
are a *bag*, whose parent is the bag of the first of them to be eliminated. The edges that this adds
are its *fill-in*, and the vertex with the least goes next. The hub is left out: it is in every bag.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.bits import bit, lowest
from clew.longest.graph import Graph, filled
from clew.longest.problem import HUB
from clew.pacer import Pacer

WIDEST: Final = 9  # neighbours in a bag. Beyond, its table seldom fits and the sweep does better
WIDEST_DIRECTED: Final = 8  # each segment of path then has a direction too
TOO_WIDE: Final = -1
BYTES_PER_VERTEX: Final = 300
BYTES_PER_EDGE: Final = 150
TURN: Final = 50_000  # work
RANKING_WORK: Final = 12  # for a vertex, on top of that for each pair of its neighbours


@final
class Elimination:
    def __init__(self, graph: Graph, pacer: Pacer) -> None:
        pacer.meter.reserve(BYTES_PER_VERTEX * graph.size + BYTES_PER_EDGE * len(graph.tails))
        self.pacer = pacer
        self.size = graph.size
        self.widest: i64 = WIDEST_DIRECTED if graph.directed else WIDEST
        # Those of an eliminated vertex stay as they were at that moment.
        self.neighbours: list[set[int]] = [set() for _ in range(graph.size)]
        for edge in range(len(graph.tails)):
            pacer.tick()
            tail, head = graph.tails[edge], graph.heads[edge]
            if min(tail, head) != HUB:
                self.neighbours[tail].add(head)
                self.neighbours[head].add(tail)
        self.order = vec[i64]()
        self.places = filled(graph.size, graph.size)  # in that order
        self.work: i64 = 2 * len(graph.tails)
        self._ranks = filled(graph.size, TOO_WIDE)
        self._queue: list[int] = []  # of ranks; one that is no longer its vertex's is ignored
        for vertex in range(i64(1), graph.size):
            self._rank(vertex)

    def turns(self) -> Iterator[int]:
        """Yields the work of each turn, until no vertex is left that is narrow enough."""
        while self._queue:
            rank: i64 = heappop(self._queue)
            if rank == self._ranks[rank % self.size]:
                self._eliminate(rank % self.size)
            if self.work > TURN or not self._queue:
                yield self.work
                self.work = 0

    def is_complete(self) -> bool:
        return len(self.order) == self.size - 1

    def first_of(self, vertices: list[int]) -> i64:
        """The one that was eliminated first, or else the hub."""
        first: i64 = HUB
        for vertex in vertices:
            if self.places[vertex] < self.places[first]:
                first = vertex
        return first

    def slots(self) -> vec[i64]:
        """A slot for each vertex, which no other has in any of its bags. The hub's is 0."""
        slots = filled(self.size, 0)
        for vertex in self.order[::-1]:
            taken = bit(slots[HUB])
            for other in self.neighbours[vertex]:
                taken |= bit(slots[other])
            slots[vertex] = lowest(~taken)
        return slots

    def _eliminate(self, vertex: i64) -> None:
        self.places[vertex], self._ranks[vertex] = len(self.order), TOO_WIDE
        self.order = append(self.order, vertex)
        around = self.neighbours[vertex]
        for other in around:
            theirs = self.neighbours[other]
            theirs.update(around)
            theirs.discard(other)
            theirs.discard(vertex)
        for other in around:
            self._rank(other)

    def _rank(self, vertex: i64) -> None:
        """By fill-in, and then by degree. The vertex is the remainder of its rank."""
        self.pacer.tick()
        around = self.neighbours[vertex]
        degree: i64 = len(around)
        self.work += RANKING_WORK
        if degree > self.widest:
            self._ranks[vertex] = TOO_WIDE
            return
        missing = degree * (degree - 1)  # each counts twice
        for other in around:
            missing -= len(around & self.neighbours[other])
        self.work += degree * degree
        self._ranks[vertex] = (missing * self.widest + degree) * self.size + vertex
        heappush(self._queue, self._ranks[vertex])
