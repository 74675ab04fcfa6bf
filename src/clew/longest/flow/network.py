"""The heaviest flow through a problem's graph, by successive shortest paths.

    bundle      all the edges from one vertex to another. A flow of k takes its k heaviest, so it is
                one whole number, and the order of parallel edges is never searched
    source      the hub, as the tail of edges; it supplies one unit
    sink        the hub, as their head; it takes that unit back
    surplus     what has arrived at a vertex and not left. A *deficit* is a negative surplus
    potential   a price on each vertex's surplus
    loss        what one unit more, or less, in a bundle costs at those prices: its reduced cost

The flow starts with every edge that gains. Then each surplus is sent to a deficit along the way of
least loss, which Dijkstra's algorithm finds since no loss is ever negative. For the same reason the
flow's weight plus the price of all surpluses bounds every balanced flow, at every moment.
"""

from heapq import heappop, heappush
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.graph import NOTHING, Graph, Groups, filled, grouped, times
from clew.longest.problem import HUB, Problem
from clew.pacer import Pacer

NOWHERE: Final = -1
SETUP_WORK: Final = 5  # for each edge


@final
class Network:
    """A flow that can be balanced again, cheaply, after the limits on some bundles have changed."""

    def __init__(self, problem: Problem, pacer: Pacer) -> None:
        graph, size = problem.graph, problem.graph.size + 1
        self.pacer = pacer
        self.sink: i64 = graph.size
        self.bundles = Graph(size, True)
        self.edges = self._bundle(problem)  # of each bundle, heaviest first
        self.weights = [problem.weights[edge] for edge in self.edges.items]
        self.incident = self.bundles.incident()
        count = len(self.bundles.tails)
        self.flow, self.least, self.most = filled(count, 0), filled(count, 0), filled(count, 0)
        self.surplus = filled(size, 0)
        self.surplus[HUB], self.surplus[self.sink] = 1, -1
        self.unbalanced: list[int] = [HUB]  # every vertex with a surplus, and perhaps others
        self.potential = [0] * size
        for edge in range(len(graph.tails)):  # so that no edge at the hub gains at first
            if graph.tails[edge] == HUB:
                self.potential[HUB] = max(self.potential[HUB], problem.weights[edge])
            elif graph.heads[edge] == HUB:
                self.potential[self.sink] = min(self.potential[self.sink], -problem.weights[edge])
        self.bound: int = self.potential[HUB] - self.potential[self.sink]
        self.work: i64 = SETUP_WORK * len(graph.tails)
        # Dijkstra's algorithm. A vertex's entries count only if it has the present `stamp`.
        self.stamp: i64 = 0
        self.reached, self.settled, self.via = filled(size, 0), filled(size, 0), filled(size, 0)
        self.distance = [0] * size
        self.queue = filled(size, 0)  # the settled vertices, in order
        self.queued: i64 = 0
        for bundle in range(count):
            self.limit(bundle, 0, self.edges.size(bundle))

    def _bundle(self, problem: Problem) -> Groups:
        graph, bundles = problem.graph, self.bundles
        by_weight = sorted(range(len(graph.tails)), key=problem.weights.__getitem__, reverse=True)
        self.pacer.check()
        owners, latest = filled(len(graph.tails), 0), filled(bundles.size, NOWHERE)
        for edge in grouped(graph.size, graph.tails).items:
            self.pacer.tick()
            tail, head = graph.tails[edge], graph.heads[edge] or self.sink
            if latest[head] == NOWHERE or bundles.tails[latest[head]] != tail:
                latest[head] = len(bundles.tails)
                bundles.add(tail, head, NOTHING)
            owners[edge] = latest[head]
        return Groups(
            len(bundles.tails), vec[i64]([owners[e] for e in by_weight]), vec[i64](by_weight)
        )

    def loss(self, bundle: i64, change: i64) -> int:
        """Of changing a bundle's flow by 1 or -1."""
        bundles, next_edge = self.bundles, self.edges.first[bundle] + self.flow[bundle]
        rise = self.potential[bundles.heads[bundle]] - self.potential[bundles.tails[bundle]]
        return -self.weights[next_edge] - rise if change > 0 else self.weights[next_edge - 1] + rise

    def has_room(self, bundle: i64, change: i64) -> bool:
        flow = self.flow[bundle]
        return flow < self.most[bundle] if change > 0 else flow > self.least[bundle]

    def limit(self, bundle: i64, least: i64, most: i64) -> None:
        """Keep a bundle's flow within these limits, and where neither change to it would gain."""
        self.least[bundle], self.most[bundle] = least, most
        while self.flow[bundle] < least or (self.has_room(bundle, 1) and self.loss(bundle, 1) < 0):
            self._change(bundle, 1)
        while self.flow[bundle] > most or (self.has_room(bundle, -1) and self.loss(bundle, -1) < 0):
            self._change(bundle, -1)

    def _change(self, bundle: i64, change: i64) -> None:
        self.pacer.tick()
        tail, head = self.bundles.tails[bundle], self.bundles.heads[bundle]
        self.bound -= self.loss(bundle, change)
        self.flow[bundle] += change
        self.surplus[tail] -= change
        self.surplus[head] += change
        gainer = head if change > 0 else tail
        if self.surplus[gainer] == 1:
            self.unbalanced.append(gainer)

    def is_balanced(self) -> bool:
        while self.unbalanced and self.surplus[self.unbalanced[-1]] <= 0:
            self.unbalanced.pop()
        return not self.unbalanced

    def augment(self, floor: int) -> bool:
        """Send on some of a surplus. False if no balanced flow can weigh more than `floor`."""
        origin: i64 = self.unbalanced[-1]
        goal = self._nearest_deficit(origin, self.bound - floor)
        if goal == NOWHERE:
            return False
        for index in range(self.queued):  # make the way there cost nothing
            vertex = self.queue[index]
            fall = self.distance[goal] - self.distance[vertex]
            if fall:
                self.potential[vertex] -= fall
                if self.surplus[vertex]:
                    self.bound -= times(fall, self.surplus[vertex])
        is_free = True
        while is_free and self.surplus[origin] > 0 > self.surplus[goal]:
            vertex = goal
            while vertex != origin:
                bundle = self.via[vertex]
                change: i64 = 1 if self.bundles.heads[bundle] == vertex else -1
                self._change(bundle, change)
                is_free = (
                    is_free and self.has_room(bundle, change) and not self.loss(bundle, change)
                )
                vertex = self.bundles.across(bundle, vertex)
        return self.bound > floor

    def _nearest_deficit(self, origin: i64, too_far: int) -> i64:
        """Dijkstra's algorithm. Most steps lose nothing, and those skip the heap."""
        bundles, incident, distance = self.bundles, self.incident, self.distance
        self.stamp += 1
        self.queued, distance[origin] = 0, 0
        self._settle(origin)
        heap: list[tuple[int, int]] = []
        done: i64 = 0
        while done < self.queued or heap:
            if done == self.queued:
                vertex: i64 = heappop(heap)[1]
                if self.settled[vertex] != self.stamp and self._settle(vertex):
                    return vertex
                continue
            vertex = self.queue[done]
            done += 1
            self.pacer.tick()
            self.work += incident.size(vertex)
            for index in range(incident.first[vertex], incident.first[vertex + 1]):
                bundle = incident.items[index]
                other = bundles.across(bundle, vertex)
                change: i64 = 1 if bundles.tails[bundle] == vertex else -1
                if self.settled[other] == self.stamp or not self.has_room(bundle, change):
                    continue
                loss = self.loss(bundle, change)
                length = distance[vertex] + loss
                if length < (distance[other] if self.reached[other] == self.stamp else too_far):
                    self.reached[other], self.via[other] = self.stamp, bundle
                    distance[other] = length
                    if loss:
                        heappush(heap, (length, other))
                    elif self._settle(other):
                        return other
        return NOWHERE

    def _settle(self, vertex: i64) -> bool:
        """Say whether it has a deficit."""
        self.settled[vertex], self.queue[self.queued] = self.stamp, vertex
        self.queued += 1
        return self.surplus[vertex] < 0
