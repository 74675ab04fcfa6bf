"""A circuit in order, and the best circuit that can be made of it and a few more edges.

    chord     an edge that the tour does not use
    stretch   a part of the tour between two ends of chords

Each stretch becomes one edge, so the problem is only as large as the chords are many. One along
two-way streets also gets its reverse. A beam search sweeps that problem, guided by the tour.
"""

from math import inf
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from clew.longest.dual_bound import DualBound
from clew.longest.graph import NO_EDGE, Graph, Part, filled
from clew.longest.links import reverses
from clew.longest.problem import HUB, Problem
from clew.longest.sweep.frontier import Sweep
from clew.longest.sweep.losses import Losses
from clew.longest.sweep.ordering import Orderer
from clew.longest.sweep.schedule import Schedule
from clew.pacer import Pacer
from clew.splitmix import Random

NOWHERE: Final = -1
WEIGHT_BITS: Final = 34  # for the sum of all weights, which leaves a dual bound room for fractions
TUNING_ROUNDS: Final = 12
BUILDING_WORK: Final = 60  # for each edge of a problem
ENDLESS: Final = 1 << 60


@final
class Terrain:
    """What the tours of one problem share. Weights are rough here, since nothing is proved."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.reverses = reverses(problem.graph)
        shift = WEIGHT_BITS - sum([abs(weight) for weight in problem.weights]).bit_length()
        self.weights = vec[i64](
            [weight << shift if shift > 0 else weight >> -shift for weight in problem.weights]
        )
        sizes = sorted([abs(weight) for weight in self.weights if weight])
        self.median = float(sizes[len(sizes) // 2]) if sizes else 0.0
        self.random = Random(0)


@final
class Tour:
    """Edge i leaves `vertices[i]`, at `distances[i]` from the hub. A required edge is the first."""

    def __init__(self, terrain: Terrain, edges: vec[i64]) -> None:
        self.terrain = terrain
        self.edges = edges
        graph, weights = terrain.problem.graph, terrain.weights
        tails, heads = graph.tails, graph.heads
        vertices, distances = filled(len(edges) + 1, HUB), filled(len(edges) + 1, 0)
        is_used, is_visited = bytearray(len(weights)), bytearray(graph.size)
        for index in range(len(edges)):
            edge = edges[index]
            vertices[index + 1] = tails[edge] ^ heads[edge] ^ vertices[index]
            distances[index + 1] = distances[index] + weights[edge]
            is_used[edge] = is_visited[vertices[index]] = 1
        self.vertices, self.distances = vertices, distances
        self.is_used, self.is_visited = is_used, is_visited

    def weight(self) -> i64:
        return self.distances[-1]


@final
class Rerouting:
    """The problem of a tour and some chords. Each weight is off by up to `noise` medians."""

    def __init__(self, tour: Tour, chords: vec[i64], noise: float) -> None:
        self.tour = tour
        self.terrain = terrain = tour.terrain
        self.noise = i64(noise * terrain.median)
        whole = terrain.problem.graph
        self.graph = Graph(1, whole.directed)
        self.contents: list[vec[i64]] = []  # for each edge, the whole graph's from tail to head
        numbers = filled(whole.size, NOWHERE)
        numbers[HUB] = HUB
        for chord in chords:
            for vertex in [whole.tails[chord], whole.heads[chord]]:
                if numbers[vertex] == NOWHERE:
                    numbers[vertex] = self.graph.add_vertex()
        vertices, distances = tour.vertices, tour.distances
        start: i64 = 0
        for end in range(i64(1), len(vertices)):
            if numbers[vertices[end]] != NOWHERE:
                tail, head = numbers[vertices[start]], numbers[vertices[end]]
                self._add(tail, head, distances[end] - distances[start], tour.edges[start:end])
                start = end
        self.stretches = len(self.contents)
        for stretch in range(self.stretches):
            self._add_reverse(stretch)
        for chord in chords:
            tail, head = numbers[whole.tails[chord]], numbers[whole.heads[chord]]
            self._add(tail, head, terrain.weights[chord], filled(1, chord))
        self.work: int = BUILDING_WORK * len(self.contents) + len(vertices) // 4

    def solve(self, beam: i64, pacer: Pacer) -> Tour | None:
        """The best tour found, which may be the same. None if the problem is too wide to sweep."""
        if len(self.contents) == self.stretches:
            return self.tour
        whole = self.terrain.problem
        problem = Problem(
            self.graph, NO_EDGE if whole.required == NO_EDGE else 0, whole.trail, None
        )
        problem.offer(guide := list(range(self.stretches)))
        orderer = Orderer(problem, pacer)
        self.work += orderer.search(1)
        if orderer.cost == inf:
            return None
        dual = DualBound(problem)
        self.work += dual.tune_to(TUNING_ROUNDS, pacer)
        schedule = Schedule(dual.links, orderer.best)
        sweep = Sweep(schedule, Losses(dual, schedule.order), beam, pacer)
        sweep.run(ENDLESS, ENDLESS)
        self.work += sweep.work
        return self.tour if problem.heaviest is guide else self._expanded(problem)

    def _add(self, tail: i64, head: i64, weight: i64, edges: vec[i64]) -> None:
        if tail == head:  # a loop, which the methods cannot take
            head = self.graph.add_vertex()
            self._add(tail, head, weight, edges)
            tail, head, weight, edges = head, tail, 0, vec[i64]()
        error = self.noise * (self.terrain.random.below(2001) - 1000) // 1000
        self.graph.add(tail, head, Part(weight + error, NO_EDGE))
        self.contents.append(edges)

    def _add_reverse(self, stretch: i64) -> None:
        """Not for a single edge, whose reverse is a chord."""
        terrain, forwards = self.terrain, self.contents[stretch]
        if len(forwards) < 2:
            return
        backwards, weight = vec[i64](), i64(0)
        for index in range(len(forwards) - 1, -1, -1):
            edge = terrain.reverses[forwards[index]]
            if edge == NO_EDGE:
                return
            backwards, weight = append(backwards, edge), weight + terrain.weights[edge]
        self._add(self.graph.heads[stretch], self.graph.tails[stretch], weight, backwards)

    def _expanded(self, problem: Problem) -> Tour:
        vertices, chosen = problem.tour()
        edges = vec[i64]()
        for index in range(len(chosen)):
            content = self.contents[chosen[index]]
            is_forwards = self.graph.tails[chosen[index]] == vertices[index]
            edges = extend(edges, content if is_forwards else content[::-1])
        if self.graph.directed and len(chosen) < 3:  # it might go straight back
            return self.tour
        return Tour(self.terrain, edges)
