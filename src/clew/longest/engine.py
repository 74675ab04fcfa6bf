"""The longest path or trail in a numbered graph: reduces it, and knows what to say if stopped."""

from contextlib import suppress
from functools import partial
from math import inf
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.budget import Budget, Meter
from clew.longest import depth_first
from clew.longest.decompose.blocks import path_blocks, trail_blocks, without_loops
from clew.longest.decompose.rounds import Rounds, SolvedUndividedError
from clew.longest.decompose.search import Incumbent, Standing, problem_of
from clew.longest.decompose.strong_components import solve_directed
from clew.longest.graph import (
    NO_EDGE,
    NOTHING,
    Ends,
    Graph,
    Part,
    counting,
    filled,
    grouped,
    join,
    walk_along,
)
from clew.longest.problem import Problem, with_hub
from clew.longest.reduce.connectivity import components, reachable, simplified, vertices_of
from clew.pacer import Pacer

ANYWHERE: Final = -1
MOST_SALVAGED: Final = 200_000  # edges; a pass over more would delay a stop by too long
TINY_STEPS: Final = 3000  # of depth-first search: about what taking a tiny graph apart costs
tiny_graph = 24  # edges. A variable, so that tests can send tiny graphs to the other methods


@final
class Engine:
    """`source` and `target` are vertices or ANYWHERE. Only answers above `floor` are looked for.

    `end_gains` has what a path gains by starting at each vertex, and again by ending there.
    """

    def __init__(
        self,
        graph: Graph,
        source: i64,
        target: i64,
        trail: bool,
        pacer: Pacer,
        floor: int | None = None,
        end_gains: list[int] | None = None,
    ) -> None:
        self.graph = graph
        self.source = source
        self.target = target
        self.trail = trail
        self.pacer = pacer
        self.end_gains = end_gains
        self.found = Incumbent(floor)
        self.rounds: Rounds | None = None
        self.useful = graph  # without the edges that no answer can take
        # With ANYWHERE at both ends of an undirected graph, these two are one list.
        self.starts = self._ends(source)
        is_free = max(source, target) == ANYWHERE and not graph.directed
        self.ends = self.starts if is_free else self._ends(target)
        if source == target or min(source, target) == ANYWHERE:
            gain = self._gain(self._best_vertex())
            self.found.offer(join(gain, gain))

    def solve(self) -> Part | None:
        """The proved answer, or None if there is none. It may raise `Stopped`."""
        self.pacer.check()
        if self._is_one_vertex() or (len(self.graph.tails) <= tiny_graph and self._solve_tiny()):
            return self.found.best
        rounds = self._prepare()
        with suppress(SolvedUndividedError):
            if not self._go_round(rounds):
                self._rule_out_components()
                while not self._go_round(rounds):
                    pass
        return self.found.best

    def standing(self) -> Standing:
        """The best answer so far, and a weight that none exceeds if one is known."""
        return (self.found.best, None) if self.rounds is None else self.rounds.standing()

    def salvage(self) -> tuple[Part | None, int]:
        """After a stop, a good answer and a true bound, in linear time."""
        self.pacer = unlimited()
        if len(self.graph.tails) <= MOST_SALVAGED and not self._is_one_vertex():
            rounds = self.rounds or self._prepare()
            if not rounds.is_up_to_date():
                rounds.stop(self.pacer)
                self._go_round(rounds)
        best, bound = self.standing()
        return best, self._ceilings(filled(self.graph.size, 0))[0] if bound is None else bound

    def walk(self, answer: Part) -> tuple[list[int], list[int]]:
        """The vertices and edges of an answer, in order."""
        edges = [edge for edge in answer.edges() if edge >= 0]  # the others are placeholders
        if not edges:
            return [self._best_vertex()], []
        if self.source != ANYWHERE or self.target == ANYWHERE:
            return walk_along(self.graph, edges, self.source)
        vertices, edges = walk_along(self.graph.reversed(), edges, self.target)
        return vertices[::-1], edges[::-1]

    def _is_one_vertex(self) -> bool:
        return self.source == self.target != ANYWHERE and not self.trail

    def _best_vertex(self) -> i64:
        """For an answer that has no edges."""
        fixed = max(self.source, self.target)
        if fixed != ANYWHERE or self.end_gains is None:
            return max(fixed, 0)
        return self.end_gains.index(max(self.end_gains))

    def _gain(self, vertex: i64) -> Part:
        return NOTHING if self.end_gains is None else Part(self.end_gains[vertex], NO_EDGE)

    def _ends(self, fixed: i64) -> Ends:
        if fixed == ANYWHERE and self.end_gains is None:
            return [NOTHING] * self.graph.size
        if fixed == ANYWHERE:
            return [self._gain(vertex) for vertex in range(self.graph.size)]
        ends: Ends = [None] * self.graph.size
        ends[fixed] = self._gain(fixed)
        return ends

    def _solve_tiny(self) -> bool:
        """Try for a moment to solve the graph as it is."""
        reusable = filled(self.graph.size, i64(self.trail))
        closed, required = with_hub(self.graph, self.starts, self.ends, reusable)
        problem = Problem(closed, required, self.trail, self.found.floor)
        depth_first.search(problem, TINY_STEPS, self.pacer)
        self.found.offer(problem.answer())
        return problem.is_solved()

    def _prepare(self) -> Rounds:
        graph, fixed = self.graph, max(self.source, self.target)
        if not (self.trail and graph.directed):
            graph = without_loops(graph, self.trail)
        if fixed != ANYWHERE and graph.directed:
            graph = self._between_the_ends(graph)
        elif fixed != ANYWHERE:
            lowest = components(self.graph)
            for vertex in range(self.graph.size):
                if lowest[vertex] != lowest[fixed]:
                    self.starts[vertex] = self.ends[vertex] = None
        self.useful = graph
        undivided = partial(
            _undivided, graph, self.starts, self.ends, self.trail, self.found, self.pacer
        )
        self.rounds = rounds = Rounds(self.found, undivided, len(graph.tails), self.pacer)
        return rounds

    def _between_the_ends(self, graph: Graph) -> Graph:
        """The directed edges that lie on some way from the source to the target."""
        source, target = self.source, self.target
        after, before = reachable(graph, source), reachable(graph.reversed(), target)
        kept = vec[i64]()
        for edge in range(len(graph.tails)):
            self.pacer.tick()
            tail, head = graph.tails[edge], graph.heads[edge]
            if after[tail] and before[head] and (self.trail or (head != source and tail != target)):
                kept = append(kept, edge)
        return graph.select(kept)

    def _go_round(self, rounds: Rounds) -> bool:
        """Make one round, and say whether its answer is proved."""
        self.pacer.check()
        rounds.begin_round()
        graph = self.useful
        if graph.directed:
            solve_directed(graph, self.starts, self.ends, self.trail, rounds)
        else:
            blocks = trail_blocks(graph, rounds) if self.trail else path_blocks(graph, rounds)
            starts, ends = _padded(self.starts, self.ends, blocks.graph.size)
            blocks.solve((0, 0), starts, ends, self.found, True)
        return rounds.end_round()

    def _rule_out_components(self) -> None:
        """Let no way start or end in a component that cannot beat the best answer."""
        lowest = components(self.graph)
        ceilings = self._ceilings(lowest)
        for vertex in range(self.graph.size):
            if not self.found.is_beaten_by(ceilings[lowest[vertex]]):
                self.starts[vertex] = self.ends[vertex] = None

    def _ceilings(self, lowest: vec[i64]) -> list[int]:
        """At the `lowest` vertex of each component, a rough bound on its answers."""
        at_ends = 0 if self.end_gains is None else max(0, max(self.end_gains)) << 1
        ceilings = [at_ends] * self.graph.size
        for vertex, gain in enumerate(gains(self.graph, self.trail)):
            ceilings[lowest[vertex]] += gain
        return ceilings


def _padded(starts: Ends, ends: Ends, size: i64) -> tuple[Ends, Ends]:
    """For a graph that has gained vertices, which are never ends."""
    extra: Ends = [None] * (size - len(starts))
    padded = starts + extra
    return padded, padded if starts is ends else ends + extra


def _undivided(
    graph: Graph, starts: Ends, ends: Ends, trail: bool, found: Incumbent, pacer: Pacer
) -> Problem:
    """One problem for the graph, without the vertices that have no edge."""
    graph = graph if trail else simplified(graph)
    starts, ends = _padded(starts, ends, graph.size)
    edges = counting(len(graph.tails))
    vertices = vertices_of(graph, grouped(1, filled(len(edges), 0))).items
    return problem_of(
        graph.extract(vertices, edges, filled(graph.size, 0)),
        [starts[vertex] for vertex in vertices],
        [ends[vertex] for vertex in vertices],
        filled(len(vertices), i64(trail)),
        found.floor,
        pacer,
    )


def gains(graph: Graph, trail: bool) -> list[int]:
    """For each vertex, the most that a path, cycle or trail can gain by arriving at it."""
    most = [0] * graph.size
    for edge in range(len(graph.tails)):
        tail, head, weight = graph.tails[edge], graph.heads[edge], graph.weight(edge)
        if trail:  # it may arrive by every edge, which is counted at one end only
            most[head] += max(weight, 0)
        else:
            most[head] = max(most[head], weight)
            if not graph.directed:
                most[tail] = max(most[tail], weight)
    return most


def unlimited() -> Pacer:
    """For the work that follows a stop."""
    return Pacer(Meter(Budget(megabytes=inf)))
