"""Large neighbourhood search: solve a small window of the graph exactly, and keep the rest.

It suits roads, grids and other graphs full of bottlenecks, where annealing gets nowhere.

    window    the hub, and a ball of vertices round a random centre
    stretch   a part of the tour between two visits to the window

A window's problem has the edges within it, and one edge for each stretch. So the tour is among its
circuits, and each of its circuits is one of the whole graph. An answer that is only as good as the
tour is taken too, since wandering among ties opens new ways up.
"""

from collections.abc import Iterator
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, Graph, Part, filled, walk_along
from clew.longest.problem import HUB, Method, Problem
from clew.longest.reduce.shrinking import shrunk
from clew.pacer import Pacer
from clew.splitmix import Random

FIRST_SIZE: Final = 60.0  # vertices in a ball
LEAST_SIZE: Final = 12.0
GROWTH: Final = 1.02  # after a window that is solved and gains nothing
SHRINKAGE: Final = 0.9  # after one that takes too long
WINDOW_WORK: Final = 40_000  # at least; it grows with the work that has been fruitless
PATIENCE: Final = 30
CENTRES_DRAWN: Final = 3  # in search of one that the tour misses
END_ODDS: Final = 5  # one window in so many also holds an end of the path, which may then move
BUILDING_WORK: Final = 30  # for each edge of a window
NOWHERE: Final = -1


@final
class _Tour:
    """A circuit's edges in order. Edge i leaves `vertices[i]`, `distances[i]` from the hub."""

    def __init__(self, problem: Problem, edges: vec[i64]) -> None:
        graph = problem.graph
        self.edges = edges
        self.vertices, self.distances = filled(len(edges) + 1, HUB), [0]
        self.place = filled(len(problem.weights), NOWHERE)  # of each edge
        self.is_visited = filled(graph.size, 0)
        for index in range(len(edges)):
            edge = edges[index]
            self.vertices[index + 1] = graph.across(edge, self.vertices[index])
            self.distances.append(self.distances[-1] + problem.weights[edge])
            self.place[edge], self.is_visited[self.vertices[index]] = index, 1


@final
class _Window:
    """A window's graph. The part of each of its edges is numbered for what that edge stands for."""

    def __init__(self, size: i64, directed: bool) -> None:
        self.graph = Graph(size, directed)
        self.contents: list[vec[i64]] = []  # edges of the whole graph, from its tail to its head

    def add(self, tail: i64, head: i64, weight: int, edges: vec[i64]) -> None:
        if tail == head:  # a trail's loop, which the methods cannot take
            head = self.graph.add_vertex()
            self.add(head, tail, 0, vec[i64]())
        self.graph.add(tail, head, Part(weight, len(self.contents)))
        self.contents.append(edges)

    def expand(self, answer: Part, required: i64) -> vec[i64]:
        """The edges of the whole graph, in order from the hub."""
        vertices, chosen = walk_along(self.graph, answer.edges(), HUB)
        edges = vec[i64]()
        for index in range(len(chosen)):
            content = self.contents[chosen[index]]
            is_forwards = self.graph.tails[chosen[index]] == vertices[index]
            edges = extend(edges, content if is_forwards else content[::-1])
        return edges[::-1] if edges[-1] == required else edges


@final
class WindowSearch:
    def __init__(self, problem: Problem, method: Method, pacer: Pacer) -> None:
        self.problem = problem
        self.method = method
        self.pacer = pacer
        self.incident = problem.graph.incident()
        self.random = Random(0)
        self.numbers = filled(problem.graph.size, NOWHERE)  # of the vertices in the window
        self.size = FIRST_SIZE
        self.seen = problem.heaviest
        self.tour = _Tour(problem, vec[i64](problem.tour()[1]))

    def turns(self) -> Iterator[int]:
        """A window at each turn."""
        problem = self.problem
        fruitless = 0
        while True:
            if self.seen is not problem.heaviest:  # another method has done better
                self.seen, self.tour = problem.heaviest, _Tour(problem, vec[i64](problem.tour()[1]))
            best = problem.heaviest_weight
            work = self._improve(max(WINDOW_WORK, fruitless // PATIENCE))
            fruitless = 0 if problem.heaviest_weight > best else fruitless + work
            yield work

    def _improve(self, allowed: int) -> int:
        problem, weight = self.problem, self.tour.distances[-1]
        window = self._window(self._ball())
        graph, required = window.graph, NO_EDGE if problem.required == NO_EDGE else i64(0)
        work = BUILDING_WORK * len(graph.parts) + len(self.tour.edges)
        small = shrunk(graph, required, problem.trail, weight - 1, self.pacer)
        for turn in self.method(small, self.pacer):
            work += turn
            if work > allowed:
                break
        answer = small.answer()
        if not small.is_solved():
            self.size = max(LEAST_SIZE, self.size * SHRINKAGE)
        elif small.best <= weight:
            self.size = min(0.7 * float(problem.graph.size), self.size * GROWTH)
        if answer is not None:
            self.tour = _Tour(problem, window.expand(answer, problem.required))
        if small.best > weight:
            problem.offer(list(self.tour.edges))
            self.seen = problem.heaviest
        return work

    def _ball(self) -> vec[i64]:
        """The hub, and then vertices in breadth-first order from the centres, with random ties."""
        graph, incident, numbers = self.problem.graph, self.incident, self.numbers
        ball = filled(1, HUB)
        numbers[HUB] = HUB
        for centre in self._centres():
            if numbers[centre] == NOWHERE:
                numbers[centre], ball = len(ball), append(ball, centre)
        size, done = i64(self.size), i64(1)
        while done < len(ball) <= size:
            first, degree = incident.first[ball[done]], incident.size(ball[done])
            offset = self.random.below(degree)
            for index in range(degree):
                other = graph.across(incident.items[first + (index + offset) % degree], ball[done])
                if numbers[other] == NOWHERE and len(ball) <= size:
                    numbers[other], ball = len(ball), append(ball, other)
            done += 1
        return ball

    def _centres(self) -> vec[i64]:
        random, tour = self.random, self.tour
        centres = filled(1, HUB)
        for _ in range(CENTRES_DRAWN):
            if tour.is_visited[centres[0]]:
                centres[0] = 1 + random.below(self.problem.graph.size - 1)
        if not random.below(END_ODDS):
            centres = append(centres, tour.vertices[1 if random.below(2) else -2])
        return centres

    def _window(self, ball: vec[i64]) -> _Window:
        """Its first edge is the tour's first stretch."""
        problem, tour, numbers = self.problem, self.tour, self.numbers
        graph, window = problem.graph, _Window(len(ball), problem.graph.directed)
        visits: list[int] = [0, len(tour.edges)]
        unused = vec[i64]()
        for vertex in ball[1:]:
            for edge in self.incident.members(vertex):
                other, place = graph.across(edge, vertex), tour.place[edge]
                if place == NOWHERE and NOWHERE < numbers[other] < numbers[vertex]:
                    unused = append(unused, edge)
                elif place != NOWHERE and tour.vertices[place] == vertex:
                    visits.append(place)
        visits.sort()
        for index in range(len(visits) - 1):
            start, end = visits[index], visits[index + 1]
            tail, head = numbers[tour.vertices[start]], numbers[tour.vertices[end]]
            window.add(
                tail, head, tour.distances[end] - tour.distances[start], tour.edges[start:end]
            )
        for edge in unused:
            tail, head = numbers[graph.tails[edge]], numbers[graph.heads[edge]]
            window.add(tail, head, problem.weights[edge], filled(1, edge))
        for vertex in ball:
            numbers[vertex] = NOWHERE
        return window
