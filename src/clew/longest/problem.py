"""The one form of the problem that every method solves.

A hub vertex is joined to each place where a path may start or end, by an edge that carries what the
path gains beyond there. A path is then a circuit that passes the hub exactly once, and the methods
need no cases for fixed and free ends.
"""

from collections.abc import Callable, Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, NOTHING, Ends, Graph, Part, join, walk_along
from clew.pacer import Pacer

HUB: Final = 0


@final
class Problem:
    """A problem, and what is known of its answer. The methods share it and improve it in turn.

    `required` is an edge at the hub that must be used, or NO_EDGE. In a directed graph a circuit
    has at least three edges: the gains before and after a single vertex might overlap.
    """

    def __init__(self, graph: Graph, required: i64, trail: bool, floor: int | None) -> None:
        self.graph = graph
        self.required = required
        self.trail = trail
        self.exits = graph.exits()
        self.weights = [part.weight for part in graph.parts]
        # Only circuits heavier than `best` are of interest. `chosen` is [] until one is found.
        self.best: int = sum([min(weight, 0) for weight in self.weights]) - 1
        if floor is not None:
            self.best = max(self.best, floor)
        self.chosen: list[int] = []
        # The heaviest circuit seen, of interest or not, for the inexact methods to start from.
        self.heaviest: list[int] = []
        self.heaviest_weight = 0
        self.suggested: list[int] = []  # edges that a linear program has lately used
        self.hopeful: list[int] | None = None  # no other edge is in a circuit above `best`
        self.gains = self._gains()
        self.bound: int = sum(self.gains) >> 1
        if not trail:
            self.bound = min(self.bound, self._path_bound())

    def is_solved(self) -> bool:
        return self.bound <= self.best

    def offer(self, edges: list[int]) -> None:
        weight = sum([self.weights[edge] for edge in edges])
        if weight > self.heaviest_weight or not self.heaviest:
            self.heaviest_weight, self.heaviest = weight, edges
        if weight > self.best:
            self.best, self.chosen = weight, edges

    def tighten(self, bound: int) -> None:
        """Learn that no circuit weighs more than the greater of `bound` and `best`."""
        self.bound = min(self.bound, max(bound, self.best))

    def tour(self) -> tuple[list[int], list[int]]:
        """The vertices and edges of the heaviest circuit, from the hub and any required edge."""
        vertices, edges = walk_along(self.graph, self.heaviest, HUB)
        return (vertices[::-1], edges[::-1]) if edges[-1] == self.required else (vertices, edges)

    def answer(self) -> Part | None:
        part = NOTHING
        for edge in self.chosen:
            part = join(part, self.graph.parts[edge])
        return part if self.chosen else None

    def _gains(self) -> list[int]:
        """The most that the edges used at each vertex can weigh. A circuit counts each twice."""
        graph = self.graph
        if not self.trail:
            firsts, seconds = self._two_heaviest(True)
            return [firsts[vertex] + seconds[vertex] for vertex in range(graph.size)]
        gains, at_hub = [0] * graph.size, [0, 0]
        for edge in range(len(self.weights)):
            weight = max(self.weights[edge], 0)
            gains[graph.tails[edge]] += weight
            gains[graph.heads[edge]] += weight
            if min(graph.tails[edge], graph.heads[edge]) == HUB and weight:
                at_hub.append(weight)
        gains[HUB] = sum(sorted(at_hub)[-2:])
        return gains

    def _path_bound(self) -> int:
        """As the gains' bound, but an edge at the hub counts whole, and takes the place of another.

        It is n - 1 for n vertices and weights of 1, and so proves a Hamiltonian path at once.
        """
        graph = self.graph
        firsts, seconds = self._two_heaviest(False)
        starting: list[int] = []
        ending: list[int] = []  # without directions, all of them
        for edge in range(len(self.weights)):
            tail, head = graph.tails[edge], graph.heads[edge]
            if min(tail, head) == HUB:
                is_start = graph.directed and tail == HUB
                displaced = firsts[head] if is_start else seconds[max(tail, head)]
                (starting if is_start else ending).append((self.weights[edge] << 1) - displaced)
        best = sorted(starting)[-1:] + sorted(ending)[-1 if graph.directed else -2 :]
        return (sum(firsts) + sum(seconds) + sum(best)) >> 1

    def _two_heaviest(self, at_hub_too: bool) -> tuple[list[int], list[int]]:
        """At each vertex the heaviest weight and the next, or in and out; but at least 0."""
        graph = self.graph
        firsts, seconds = [0] * graph.size, [0] * graph.size
        for edge in range(len(self.weights)):
            tail, head, weight = graph.tails[edge], graph.heads[edge], self.weights[edge]
            if min(tail, head) == HUB and not at_hub_too:
                continue
            if graph.directed:
                firsts[head], seconds[tail] = max(firsts[head], weight), max(seconds[tail], weight)
            else:
                _rank(firsts, seconds, tail, weight)
                _rank(firsts, seconds, head, weight)
        return firsts, seconds


def _rank(firsts: list[int], seconds: list[int], vertex: i64, weight: int) -> None:
    if weight > seconds[vertex]:
        firsts[vertex], seconds[vertex] = max(firsts[vertex], weight), min(firsts[vertex], weight)


# A method works on a circuit a turn at a time, and yields the work of each: see `portfolio`.
Method = Callable[[Problem, Pacer], Iterator[int]]


def with_hub(graph: Graph, starts: Ends, ends: Ends, reusable: vec[i64]) -> tuple[Graph, i64]:
    """The graph with vertex v as v + 1, and the hub. Also the edge that is required.

    If it is undirected, then there is one start, or one end, or `starts` and `ends` are alike.
    `reusable` marks the vertices at which a trail may both start and end.
    """
    closed = Graph(graph.size + 1, graph.directed)
    for edge in range(len(graph.tails)):
        closed.add(graph.tails[edge] + 1, graph.heads[edge] + 1, graph.parts[edge])
    anchor = NO_EDGE if graph.directed else sole(starts)
    if not graph.directed and anchor < 0 and sole(ends) >= 0:
        starts, ends, anchor = ends, starts, sole(ends)
    required: i64 = NO_EDGE
    for vertex in range(graph.size):
        start, end = starts[vertex], ends[vertex]
        if start is not None:
            required = len(closed.tails) if vertex == anchor else required
            closed.add(HUB, vertex + 1, start)
        if end is not None and (graph.directed or start is None or reusable[vertex]):
            closed.add(vertex + 1, HUB, end)
    return closed, required


def sole(ends: Ends) -> i64:
    """The one vertex that is not None, or -1."""
    found: i64 = -1
    for vertex in range(len(ends)):
        if ends[vertex] is not None:
            if found >= 0:
                return -1
            found = vertex
    return found
