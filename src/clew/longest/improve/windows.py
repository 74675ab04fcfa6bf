"""Large neighbourhood search: reroute the tour within a window of the graph, and keep the rest.

It suits roads, grids and other graphs full of bottlenecks, where annealing gets nowhere. A window
is a ball of vertices round a random centre, as large as can be swept: in a road map, some hundreds.
Large windows searched by a beam gain far more than small ones solved exactly.

A linear program sees the whole graph, and so knows where a path should end and which bottlenecks it
should pass. So some windows have only the edges that it suggests, and can be far larger.

Once windows gain nothing, the tour is shaken out of its valley by noise on the weights, and climbs
again with a wider beam. Then it is merged with the tour from before, so what the shaking won in one
place is kept, and what it lost in another is undone. Once that fails too, all starts anew, and the
best tours of all starts are merged.
"""

from collections.abc import Iterator
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import filled
from clew.longest.improve.splice import SPLICE_EFFORT, splice
from clew.longest.improve.tour import Rerouting, Terrain, Tour
from clew.longest.problem import HUB, Problem
from clew.pacer import Pacer

FIRST_SIZE: Final = 200.0  # vertices in a window
GROWTH: Final = 1.03  # of that, after a window that could be swept
SHRINKAGE: Final = 0.8  # after one that was too wide
FIRST_BEAM: Final = 100
WIDEST_BEAM: Final = 4096
# Passes: windows with as many vertices in all as the graph.
PATIENCE: Final = 2.0  # without a gain, which end a climb
SHAKING: Final = 3.0
# Noise, in median weights.
TIE_NOISE: Final = 0.01  # wandering among ties opens new ways up
SHAKING_NOISE: Final = 0.25  # at first; it fades to nothing
SUGGESTED_BONUS: Final = 0.7  # in a new start's preferences, which are random from 0 to 1
CENTRES_DRAWN: Final = 3  # in search of one that the tour misses
END_ODDS: Final = 5  # one window in so many also holds an end of the path, which may then move


@final
class WindowSearch:
    """The problem must have a circuit already."""

    def __init__(self, problem: Problem, pacer: Pacer) -> None:
        self.problem = problem
        self.pacer = pacer
        self.incident = problem.graph.incident()
        self.terrain = Terrain(problem)
        self.vertex_count = float(problem.graph.size)
        self.size = min(FIRST_SIZE, self.vertex_count)
        self.suggested_size = self.vertex_count
        self.followed: list[int] = []  # the last suggestion that gained nothing
        self.beam: i64 = FIRST_BEAM
        self.seen = problem.heaviest
        self.record: i64 = 0  # its rough weight
        self.tour = self._heaviest()

    def turns(self) -> Iterator[int]:
        """A window at each turn. Each start is given one more fruitless shake than the last."""
        summits: set[int] = set()  # the edges of every start's best tour
        starts = 1
        while True:
            self.beam = FIRST_BEAM
            yield from self._climb()
            failures = 0
            while failures < starts:
                before = self.tour
                self.beam = min(self.beam + self.beam // 4, WIDEST_BEAM)
                count = int(SHAKING * self.vertex_count / self.size)
                for done in range(count):
                    yield self._reroute(SHAKING_NOISE * (1.0 - done / count))
                yield from self._climb()
                yield self._merge(before)
                failures = 0 if self.tour.weight() > before.weight() else failures + 1
            summits.update(self.tour.edges)
            yield self._merge(self._heaviest())
            yield self._mix_in(vec[i64](sorted(summits)))
            yield self._start_anew()
            starts += 1

    def _climb(self) -> Iterator[int]:
        problem, fruitless, peak = self.problem, 0.0, self.tour.weight()
        while fruitless < PATIENCE * self.vertex_count:
            yield self._reroute(TIE_NOISE)
            if problem.suggested and problem.suggested is not self.followed:
                yield self._follow_suggestion()
            if self.seen is not problem.heaviest:  # another method has done better
                yield self._merge(self._heaviest())
            fruitless = 0.0 if self.tour.weight() > peak else fruitless + self.size
            peak = max(peak, self.tour.weight())

    def _start_anew(self) -> int:
        """From a random circuit, which leans to the suggested edges."""
        problem, random = self.problem, self.terrain.random
        preferences = [float(random.below(1000)) / 1000.0 for _ in problem.weights]
        for edge in problem.suggested:
            preferences[edge] += SUGGESTED_BONUS
        fresh = Problem(problem.graph, problem.required, problem.trail, None)
        work = splice(fresh, preferences, SPLICE_EFFORT * len(preferences), self.pacer)
        if fresh.heaviest:
            self.tour, self.followed = Tour(self.terrain, vec[i64](fresh.tour()[1])), []
        return work

    def _heaviest(self) -> Tour:
        tour = Tour(self.terrain, vec[i64](self.problem.tour()[1]))
        self.seen, self.record = self.problem.heaviest, tour.weight()
        return tour

    def _merge(self, other: Tour) -> int:
        """Go on from the best mixture of the tour and another."""
        if other.weight() > self.tour.weight():
            self.tour, other = other, self.tour
        return self._mix_in(other.edges)

    def _mix_in(self, edges: vec[i64]) -> int:
        chords = vec[i64]([edge for edge in edges if not self.tour.is_used[edge]])
        rerouting = Rerouting(self.tour, chords, 0.0)
        self._adopt(rerouting.solve(self.beam, self.pacer) or self.tour)
        return rerouting.work

    def _reroute(self, noise: float) -> int:
        rerouting = Rerouting(self.tour, self._chords(), noise)
        self.size = self._try(rerouting, self.size)
        return rerouting.work

    def _follow_suggestion(self) -> int:
        graph, before = self.problem.graph, self.tour
        is_inside, chords = bytearray(graph.size), vec[i64]()
        self._window(self.suggested_size, is_inside)
        for edge in self.problem.suggested:
            is_within = is_inside[graph.tails[edge]] and is_inside[graph.heads[edge]]
            if is_within and not before.is_used[edge]:
                chords = append(chords, edge)
        rerouting = Rerouting(before, chords, 0.0)
        self.suggested_size = self._try(rerouting, self.suggested_size)
        if self.tour is before:
            self.followed = self.problem.suggested
        return rerouting.work

    def _try(self, rerouting: Rerouting, size: float) -> float:
        """Returns the size for the next window of this kind."""
        tour = rerouting.solve(self.beam, self.pacer)
        if tour is None:
            return SHRINKAGE * size
        self._adopt(tour)
        return min(GROWTH * size, self.vertex_count)

    def _adopt(self, tour: Tour) -> None:
        self.tour = tour
        if tour.weight() > self.record:
            edges: list[int] = list(tour.edges)
            self.record = tour.weight()
            self.problem.offer(edges)
            if self.problem.heaviest is edges:
                self.seen = edges

    def _chords(self) -> vec[i64]:
        """The unused edges within a new window. Those at the hub help only where a path ends."""
        graph, tour = self.problem.graph, self.tour
        is_inside, chords = bytearray(graph.size), vec[i64]()
        window = self._window(self.size, is_inside)
        is_inside[HUB] = is_inside[tour.vertices[1]] | is_inside[tour.vertices[-2]]
        for vertex in window:
            for edge in self.incident.members(vertex):
                other = graph.across(edge, vertex)
                if other < vertex and is_inside[other] and not tour.is_used[edge]:
                    chords = append(chords, edge)
        return chords

    def _window(self, size: float, is_inside: bytearray) -> vec[i64]:
        """Marks and lists vertices in breadth-first order from the centres, with random ties."""
        graph, incident, window = self.problem.graph, self.incident, vec[i64]()
        is_inside[HUB] = 1  # so that the search never passes it
        for centre in self._centres():
            if not is_inside[centre]:
                is_inside[centre], window = 1, append(window, centre)
        most, done = i64(size), i64(0)
        while done < len(window) < most:
            vertex = window[done]
            first, degree = incident.first[vertex], incident.size(vertex)
            offset = self.terrain.random.below(max(degree, 1))
            for index in range(degree):
                other = graph.across(incident.items[first + (index + offset) % degree], vertex)
                if not is_inside[other] and len(window) < most:
                    is_inside[other], window = 1, append(window, other)
            done += 1
        return window

    def _centres(self) -> vec[i64]:
        random, tour = self.terrain.random, self.tour
        centres = filled(1, HUB)
        for _ in range(CENTRES_DRAWN):
            if tour.is_visited[centres[0]]:
                centres[0] = 1 + random.below(self.problem.graph.size - 1)
        if not random.below(END_ODDS):
            centres = append(centres, tour.vertices[1 if random.below(2) else -2])
        return centres
