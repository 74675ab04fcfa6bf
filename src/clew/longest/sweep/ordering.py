"""An order of the vertices that keeps the frontier small, by beam search.

The frontier is the vertices placed so far that still have a neighbour to come. The sweep's work at
each step grows exponentially with it, so that is the cost to keep low. The hub is left out: it is
on the frontier throughout. The beam keeps the cheapest prefixes of orders.
"""

from math import exp, inf
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.bits import mix
from clew.longest.graph import Graph, Groups, filled
from clew.longest.problem import HUB, Problem
from clew.longest.reduce.connectivity import breadth_first, simplified
from clew.longest.sweep.states import SLOTS
from clew.pacer import Pacer

WIDEST: Final = SLOTS - 2  # the hub needs one, and so does the vertex being placed
GROWTH: Final = 2.5  # about how many times more states a vertex on the frontier makes
FORESIGHT: Final = 8.0  # a frontier is charged as if it would last this many steps
CUT_GROWTH: Final = 0.5  # each further edge that leaves it is a sign of wider frontiers to come
ORDERING_WORK: Final = 40  # for each edge, and each prefix in the beam
COPIED_PER_WORK: Final = 500  # vertices, as a prefix is copied at each step
PLACED_PER_CHECK: Final = 1024
MOST_TRIED: Final = 8  # a vertex with more neighbours to come suggests none of them


@final
class _Order:
    """A part of an order, as a list linked backwards."""

    def __init__(self, vertex: i64, before: "_Order | None") -> None:
        self.vertex = vertex
        self.before = before


@final
class _Prefix:
    def __init__(self, to_come: vec[i32]) -> None:
        self.to_come = to_come  # twice the unplaced neighbours of a vertex, plus 1 if it is placed
        self.frontier = vec[i64]()
        self.order: _Order | None = None
        self.cost = 0.0
        self.signature: i64 = 0  # of the set placed
        self.unplaced: i64 = 1  # no lower vertex is
        self.children: i64 = 0  # still to be made from it; the last may take over its array
        self.cut: i64 = 0  # edges from placed vertices to unplaced ones


def _is_placed(to_come: vec[i32], vertex: i64) -> bool:
    return (to_come[vertex] & 1) == 1


@final
class Orderer:
    def __init__(self, problem: Problem, pacer: Pacer) -> None:
        graph = problem.graph
        body = Graph(graph.size, False)
        for edge in range(len(graph.tails)):
            if min(graph.tails[edge], graph.heads[edge]) != HUB:
                body.add(graph.tails[edge], graph.heads[edge], graph.parts[edge])
        pacer.check()
        body = simplified(body)
        pacer.check()
        self.neighbours: Groups = body.incident()
        for vertex in range(graph.size):
            for index in range(self.neighbours.first[vertex], self.neighbours.first[vertex + 1]):
                self.neighbours.items[index] = body.across(self.neighbours.items[index], vertex)
        self.size = graph.size
        self.pacer = pacer
        self.states = vec[float]([GROWTH**width for width in range(WIDEST + 2)])
        self.work_per_prefix = (
            ORDERING_WORK * len(body.tails) + graph.size * graph.size // COPIED_PER_WORK
        )
        self.searches: i64 = 0
        self.reach: i64 = 0  # the most vertices that a failed search has placed
        self.best = vec[i64]()
        self.cost = inf  # of the best order; infinite if none is narrow enough

    def search(self, beam: i64) -> int:
        """Look for a better order, from a new start. Returns the work, which grows with `beam`."""
        root = _Prefix(vec[i32]([i32(2 * self.neighbours.size(v)) for v in range(self.size)]))
        self.searches += 1
        far = self._far_from(1 + mix(self.searches) % (self.size - 1))
        root.children = 1
        prefixes = [self._place(root, self._far_from(far) if self.searches & 1 else far)]
        for step in range(self.size - 2):
            if (step * beam) % PLACED_PER_CHECK == 0:
                self.pacer.check()
            prefixes = self._advance(prefixes, beam)
            if not prefixes:
                self.reach = max(self.reach, step)
                return int(self.size + beam * (self.work_per_prefix * step // self.size))
        if prefixes[0].cost < self.cost:
            self.cost, self.best = prefixes[0].cost, filled(self.size - 1, 0)
            order, index = prefixes[0].order, self.size - 1
            while order is not None:
                index -= 1
                self.best[index], order = order.vertex, order.before
        return int(beam * self.work_per_prefix)

    def _far_from(self, origin: i64) -> i64:
        self.pacer.check()
        return breadth_first(self.neighbours, filled(1, origin))[0][-1]

    def _advance(self, prefixes: list[_Prefix], beam: i64) -> list[_Prefix]:
        scores: list[float] = []
        parents, vertices = vec[i64](), vec[i64]()
        for index in range(len(prefixes)):
            prefix = prefixes[index]
            for vertex in self._candidates(prefix):
                width = len(prefix.frontier) + self._widening(prefix, vertex)
                if width <= WIDEST and prefix.cost < self.cost:
                    spare = min(self._cut_after(prefix, vertex) - width, 100)
                    ahead = FORESIGHT * self.states[width] * exp(CUT_GROWTH * float(spare))
                    scores.append(prefix.cost + ahead)
                    parents, vertices = append(parents, index), append(vertices, vertex)
        kept: list[int] = []
        seen: set[int] = set()
        for choice in sorted(range(len(scores)), key=scores.__getitem__):
            prefix = prefixes[parents[choice]]
            signature = (prefix.signature ^ mix(mix(vertices[choice]))) >> 2
            if signature not in seen:
                seen.add(signature)
                kept.append(choice)
                prefix.children += 1
                if len(kept) == beam:
                    break
        return [self._place(prefixes[parents[choice]], vertices[choice]) for choice in kept]

    def _candidates(self, prefix: _Prefix) -> vec[i64]:
        neighbours, to_come = self.neighbours, prefix.to_come
        found = vec[i64]()
        for placed in prefix.frontier:
            if to_come[placed] // 2 <= MOST_TRIED:
                for index in range(neighbours.first[placed], neighbours.first[placed + 1]):
                    vertex = neighbours.items[index]
                    if not _is_placed(to_come, vertex):
                        if self._widening(prefix, vertex) <= 0:
                            return filled(1, vertex)  # it is never worse to place it at once
                        found = append(found, vertex)
        if len(found):
            return found
        while _is_placed(to_come, prefix.unplaced):
            prefix.unplaced += 1
        return filled(1, prefix.unplaced)

    def _widening(self, prefix: _Prefix, vertex: i64) -> i64:
        change: i64 = 1 if prefix.to_come[vertex] else 0
        for index in range(self.neighbours.first[vertex], self.neighbours.first[vertex + 1]):
            if prefix.to_come[self.neighbours.items[index]] == 3:  # placed, and waiting only for it
                change -= 1
        return change

    def _cut_after(self, prefix: _Prefix, vertex: i64) -> i64:
        return prefix.cut + i64(prefix.to_come[vertex]) - self.neighbours.size(vertex)

    def _place(self, parent: _Prefix, vertex: i64) -> _Prefix:
        parent.children -= 1
        prefix = _Prefix(parent.to_come[:] if parent.children else parent.to_come)
        to_come = prefix.to_come
        prefix.cut = self._cut_after(parent, vertex)
        to_come[vertex] |= 1
        for index in range(self.neighbours.first[vertex], self.neighbours.first[vertex + 1]):
            to_come[self.neighbours.items[index]] -= 2
        frontier = vec[i64](capacity=len(parent.frontier) + 1)
        for placed in parent.frontier:
            if to_come[placed] > 1:
                frontier = append(frontier, placed)
        prefix.frontier = append(frontier, vertex) if to_come[vertex] > 1 else frontier
        prefix.order = _Order(vertex, parent.order)
        prefix.cost = parent.cost + self.states[len(prefix.frontier)]
        prefix.signature = parent.signature ^ mix(mix(vertex))
        prefix.unplaced = parent.unplaced
        return prefix
