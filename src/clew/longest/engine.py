"""The longest path or trail in a numbered graph: reduces it, and knows what to say if stopped.

A *ceiling* is a bound that takes one pass over the edges. The component with the highest is
searched first, since its answer nearly always rules out the others.
"""

from contextlib import suppress
from math import inf
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.budget import Budget, Meter
from clew.longest.decompose.blocks import path_blocks, trail_blocks, without_loops
from clew.longest.decompose.search import Incumbent, Search, WholeSolvedError, problem_of
from clew.longest.decompose.strong_components import solve_directed
from clew.longest.flow.peeling import offer_a_trail
from clew.longest.graph import NOTHING, Ends, Graph, Part, filled, grouped, walk_along
from clew.longest.improve.splice import splice
from clew.longest.problem import Problem
from clew.longest.reduce.connectivity import components, reachable, simplified, vertices_of
from clew.pacer import Pacer

ANYWHERE: Final = -1
MOST_SALVAGED: Final = 200_000  # edges; a pass over more would delay a stop by too long


@final
class Engine:
    """`source` and `target` are vertices or ANYWHERE. Only answers above `floor` are looked for."""

    def __init__(
        self,
        graph: Graph,
        source: i64,
        target: i64,
        trail: bool,
        pacer: Pacer,
        floor: int | None = None,
    ) -> None:
        self.graph = graph
        self.source = source
        self.target = target
        self.trail = trail
        self.pacer = pacer
        self.found = Incumbent(floor)
        if source == target or min(source, target) == ANYWHERE:
            self.found.offer(NOTHING)
        # What is left to search, each with its ceiling; the first is in hand. None until known.
        self.pieces: list[tuple[Graph, int]] | None = None
        self.search: Search | None = None

    def solve(self) -> Part | None:
        """The proved answer, or None if there is none. It may raise `Stopped`."""
        self.pacer.check()
        self.pieces = pieces = self._pieces()
        while pieces:
            ceiling = pieces[0][1]
            if self.found.is_beaten_by(ceiling):
                self.search = search = self._search()
                with suppress(WholeSolvedError):
                    self._take_apart(search)
                self.found.offer(search.standing(ceiling)[0])
            self.search = None
            del pieces[0]
        return self.found.best

    def standing(self) -> tuple[Part | None, int | None]:
        """The best answer so far, and a weight that none exceeds if one is known."""
        if not self.pieces or self.search is None:
            return self.found.best, None
        best, bound = self.search.standing(self.pieces[0][1])
        others = [ceiling for _, ceiling in self.pieces[1:]]
        return best, max([bound, *others, bound if best is None else best.weight])

    def salvage(self) -> tuple[Part | None, int]:
        """After a stop, a good answer and a true bound, in linear time."""
        self.pacer = unlimited()
        is_huge = len(self.graph.tails) > MOST_SALVAGED
        if self.pieces is None:
            self.pieces = [] if is_huge else self._pieces()
            if self.pieces:
                self.search = self._search()
        search = self.search
        if search is not None and not is_huge and not search.has_a_circuit():
            whole = search.whole.problem or self._whole()
            search.whole.problem = whole
            find_quickly(whole, self.pacer)
        best, bound = self.standing()
        return best, sum(gains(self.graph, self.trail)) if bound is None else bound

    def walk(self, answer: Part) -> tuple[list[int], list[int]]:
        """The vertices and edges of an answer, in order."""
        if self.source != ANYWHERE or self.target == ANYWHERE:
            return walk_along(self.graph, answer.edges(), self.source)
        vertices, edges = walk_along(self.graph.reversed(), answer.edges(), self.target)
        return vertices[::-1], edges[::-1]

    def _pieces(self) -> list[tuple[Graph, int]]:
        """The most promising component, and then all the others as one graph."""
        graph, fixed = self._useful_edges(), max(self.source, self.target)
        self.pacer.check()
        lowest, ceilings = components(graph), [0] * graph.size
        for vertex, gain in enumerate(gains(graph, self.trail)):
            ceilings[lowest[vertex]] += gain
        self.pacer.check()
        first: i64 = ceilings.index(max(ceilings)) if fixed == ANYWHERE else lowest[fixed]
        if any(end != ANYWHERE and lowest[end] != first for end in (self.source, self.target)):
            return []
        inside, outside = vec[i64](), vec[i64]()
        for edge in range(len(graph.tails)):
            if lowest[graph.tails[edge]] == first:
                inside = append(inside, edge)
            else:
                outside = append(outside, edge)
        pieces = [(graph.select(inside) if len(outside) else graph, ceilings.pop(first))]
        if len(outside) and fixed == ANYWHERE:
            pieces.append((graph.select(outside), max(ceilings)))
        return [piece for piece in pieces if piece[0].parts]

    def _useful_edges(self) -> Graph:
        graph, source, target = self.graph, self.source, self.target
        if not self.trail:
            if source == target != ANYWHERE:  # the path is that one vertex
                return Graph(graph.size, False)
            graph = simplified(graph)
        if not graph.directed:
            return without_loops(graph) if self.trail else graph
        if max(source, target) == ANYWHERE:
            return graph
        after, before = reachable(graph, source), reachable(graph.reversed(), target)
        kept = vec[i64]()
        for edge in range(len(graph.tails)):
            self.pacer.tick()
            tail, head = graph.tails[edge], graph.heads[edge]
            if after[tail] and before[head] and (self.trail or (head != source and tail != target)):
                kept = append(kept, edge)
        return graph.select(kept)

    def _in_hand(self) -> Graph:
        assert self.pieces
        return self.pieces[0][0]

    def _search(self) -> Search:
        edges = len(self._in_hand().tails)
        return Search(self.found, self._take_apart, self._whole, edges, self.pacer)

    def _take_apart(self, search: Search) -> None:
        self.pacer.check()
        graph = self._in_hand()
        if graph.directed:
            starts, ends = self._both_ends(graph)
            solve_directed(graph, starts, ends, self.trail, search)
        else:
            blocks = trail_blocks(graph, search) if self.trail else path_blocks(graph, search)
            starts, ends = self._both_ends(blocks.graph)
            blocks.solve(starts, ends, self.found, True)

    def _whole(self) -> Problem:
        """One problem for the piece in hand, without the vertices of the others."""
        graph = self._in_hand()
        edges = vec[i64](range(len(graph.tails)))
        vertices = vertices_of(graph, grouped(1, filled(len(edges), 0))).items
        starts, ends = self._both_ends(graph)
        return problem_of(
            graph.extract(vertices, edges, filled(graph.size, 0)),
            [starts[vertex] for vertex in vertices],
            [ends[vertex] for vertex in vertices],
            filled(len(vertices), 1 if self.trail else 0),
            None,
            self.pacer,
        )

    def _both_ends(self, graph: Graph) -> tuple[Ends, Ends]:
        starts = self._ends(graph.size, self.source)
        is_free = max(self.source, self.target) == ANYWHERE and not graph.directed
        return starts, starts if is_free else self._ends(graph.size, self.target)

    def _ends(self, size: i64, fixed: i64) -> Ends:
        """Vertices beyond the user's own are never ends."""
        ends: Ends = [None] * size
        if fixed == ANYWHERE:
            ends[: self.graph.size] = [NOTHING] * self.graph.size
        else:
            ends[fixed] = NOTHING
        return ends


def gains(graph: Graph, trail: bool) -> list[int]:
    """For each vertex, the most that a path, cycle or trail can gain by arriving at it."""
    most = [0] * graph.size
    for edge in range(len(graph.tails)):
        tail, head, weight = graph.tails[edge], graph.heads[edge], graph.parts[edge].weight
        if trail:  # it may arrive by every edge, which is counted at one end only
            most[head] += max(weight, 0)
        else:
            most[head] = max(most[head], weight)
            if not graph.directed:
                most[tail] = max(most[tail], weight)
    return most


def find_quickly(problem: Problem, pacer: Pacer) -> None:
    """Offer the problem an answer in linear time."""
    if problem.trail and problem.graph.directed:
        offer_a_trail(problem, pacer)
    else:
        splice(problem, [0.0] * len(problem.weights), 0, pacer)


def unlimited() -> Pacer:
    """For the work that follows a stop."""
    return Pacer(Meter(Budget(megabytes=inf)))
