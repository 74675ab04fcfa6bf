"""A quick way to good circuits, which proves nothing but lets the exact methods prune.

From each vertex of the circuit, search depth first through what it leaves free. Wherever that
search meets the circuit further on, the detour may replace the stretch between. The first circuit
is a detour from the hub to itself. The search tries edges in a given order of preference, so it can
follow a linear program's answer and splice in its stray loops.
"""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, Groups, filled
from clew.longest.problem import HUB, Problem
from clew.pacer import Pacer

SPLICE_EFFORT: Final = 20  # steps for each edge
SHORT_TOUR: Final = 3000  # edges
RANKING_WORK: Final = 4  # for each edge
STEPS_PER_WORK: Final = 4


def splice(problem: Problem, preferences: list[float], effort: i64, pacer: Pacer) -> int:
    """Offer a circuit of preferred edges, improved for `effort` steps. Returns the work."""
    tour = _Tour(problem, preferences, pacer)
    first: i64 = 0 if problem.required == NO_EDGE else 1
    if not tour.improve(first):
        return RANKING_WORK * len(preferences)
    problem.offer(list(tour.edges))
    position = first
    fruitless: i64 = 0
    while fruitless < len(tour.edges) and tour.steps < effort:
        if tour.improve(position):
            fruitless = 0
        else:
            fruitless += 1
            position = position + 1 if position + 1 < len(tour.edges) else first
    problem.offer(list(tour.edges))
    return RANKING_WORK * len(preferences) + tour.steps // STEPS_PER_WORK


def plain_preferences(problem: Problem) -> list[float]:
    """Heavy edges first, and then those to vertices with few exits, which are soonest cut off."""
    graph, exits = problem.graph, problem.exits
    heaviest = max([1, *[abs(weight) for weight in problem.weights]])
    return [
        problem.weights[edge] / heaviest
        + 1.0 / float(1 + exits.size(graph.tails[edge]) + exits.size(graph.heads[edge]))
        for edge in range(len(problem.weights))
    ]


@final
class _Tour:
    def __init__(self, problem: Problem, preferences: list[float], pacer: Pacer) -> None:
        graph = problem.graph
        self.problem = problem
        self.pacer = pacer
        pacer.check()
        ends, ranked = vec[i64](), vec[i64]()
        for edge in sorted(range(len(preferences)), key=preferences.__getitem__, reverse=True):
            pacer.tick()
            ends, ranked = append(ends, graph.tails[edge]), append(ranked, edge)
            if not graph.directed:
                ends, ranked = append(ends, graph.heads[edge]), append(ranked, edge)
        self.exits = Groups(graph.size, ends, ranked)
        self.steps: i64 = 0
        self.is_closed = False
        self.edges = vec[i64]()
        self.vertices = filled(1, HUB)
        self.distances = [0]  # along the tour, to each of its vertices
        self.place = filled(graph.size, -1)  # of each vertex's last visit
        self.used = filled(len(preferences), 0)
        self.searched = filled(graph.size, -1)
        self.via = filled(graph.size, NO_EDGE)
        self.cursor = filled(graph.size, 0)
        self._adopt(filled(0 if problem.required == NO_EDGE else 1, problem.required))

    def improve(self, position: i64) -> bool:
        """Take the best detour that one search from this position finds, if it gains."""
        problem, exits, via, cursor = self.problem, self.exits, self.via, self.cursor
        graph, weights = problem.graph, problem.weights
        origin = vertex = self.vertices[position]
        self.steps += 1
        stamp = self.searched[origin] = self.steps
        via[origin], cursor[origin] = NO_EDGE, exits.first[origin]
        distance, most = self.distances[position], 0
        last_edge: i64 = NO_EDGE
        last_vertex = origin
        while cursor[vertex] < exits.first[vertex + 1] or vertex != origin:
            if cursor[vertex] == exits.first[vertex + 1]:
                distance -= weights[via[vertex]]
                vertex = graph.across(via[vertex], vertex)
                continue
            edge = exits.items[cursor[vertex]]
            cursor[vertex] += 1
            self.steps += 1
            self.pacer.tick()
            other = graph.across(edge, vertex)
            if self.used[edge] or edge == via[vertex]:
                continue
            place = self.place[other]
            if place < 0 and self.searched[other] != stamp:
                self.searched[other] = stamp
                via[other], cursor[other], vertex = edge, exits.first[other], other
                distance += weights[edge]
            elif place >= 0 and self._may_rejoin(position, vertex, edge, other):
                gain = distance + weights[edge] - self.distances[place]
                if gain > most or (last_edge == NO_EDGE and not self.is_closed):
                    most, last_edge, last_vertex = gain, edge, vertex
        if last_edge == NO_EDGE:
            return False
        detour = filled(1, last_edge)
        vertex = last_vertex
        while vertex != origin:
            detour = append(detour, via[vertex])
            vertex = graph.across(via[vertex], vertex)
        rest = self.edges[self.place[graph.across(last_edge, last_vertex)] :]
        self.is_closed = True
        self._adopt(extend(extend(self.edges[:position], detour[::-1]), rest))
        return True

    def _may_rejoin(self, position: i64, vertex: i64, edge: i64, other: i64) -> bool:
        problem = self.problem
        # A directed circuit has at least three edges.
        if other != HUB:
            ahead = self.place[other] - position
            if problem.graph.directed and vertex == HUB and ahead == len(self.edges) - 1:
                return False
            return self.is_closed and (ahead > 0 or (ahead == 0 and problem.trail))
        if not problem.graph.directed or position > 1:
            return True
        second = vertex if position == 1 else problem.graph.tails[self.via[vertex]]
        return second != self.vertices[position]

    def _adopt(self, edges: vec[i64]) -> None:
        for edge in self.edges:
            self.used[edge] = 0
        for vertex in self.vertices:
            self.place[vertex] = -1
        self.edges, self.vertices, self.distances = edges, filled(len(edges) + 1, HUB), [0]
        for index in range(len(edges)):
            self.pacer.tick()
            edge = edges[index]
            vertex = self.vertices[index + 1] = self.problem.graph.across(
                edge, self.vertices[index]
            )
            self.used[edge], self.place[vertex] = 1, index + 1
            self.distances.append(self.distances[-1] + self.problem.weights[edge])
        self.place[HUB] = len(edges)
        # A short tour is copied almost for free. A long one must pay, or the work is quadratic.
        self.steps += max(len(edges) // 32, len(edges) - SHORT_TOUR)
