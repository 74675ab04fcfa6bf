"""The longest cycle in a numbered graph.

The cycles through one vertex of a block are the circuits that have that vertex as their hub. So
solve those, delete the hub, and go on with the blocks that remain, the most promising first. Chains
are contracted each time, and `hubs` says which vertex goes next.

That alone might take a search for each vertex. But the first cycle is the best or nearly, and what
is left only has to be ruled out. If the relaxation of a patch of vertices cannot beat the best
cycle, they are all deleted at once. Patches grow while this works, and shrink when it fails.
"""

from heapq import heappop, heappush
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.cycles.blocks import (
    best_short_cycle,
    contracted,
    cyclic_blocks,
    has_many_chains,
    without,
)
from clew.longest.cycles.hubs import best_hub, patch_at_hub, with_hub_at
from clew.longest.cycles.relaxation import OverallBound, relaxed
from clew.longest.decompose.search import (
    Incumbent,
    check_gap,
    find_quickly,
    turns,
)
from clew.longest.engine import ANYWHERE, MOST_SALVAGED, gains, unlimited
from clew.longest.graph import NO_EDGE, Graph, Part, filled, heavier, walk_along
from clew.longest.problem import HUB, Problem
from clew.longest.reduce.connectivity import simplified
from clew.longest.reduce.shrinking import shrunk
from clew.pacer import Pacer

GROWTH: Final = 4  # of a patch, after each success
LONG_SEARCH: Final = 4_000_000  # work, after which a stop is likely enough to prepare for
SEARCH_RATIO: Final = 2  # a long search gets this many times the work of the bound for a stop


@final
class _Block:
    """A block, and a bound on its cycles. Each edge counts towards the gains of both its ends."""

    def __init__(self, graph: Graph, bound: int | None, patch: i64) -> None:
        self.graph = graph
        self.gains = Problem(graph, NO_EDGE, False, None).gains
        self.bound: int = sum(self.gains) >> 1
        if bound is not None:
            self.bound = min(self.bound, bound)
        self.patch = patch  # how many vertices to try to rule out next


@final
class CycleEngine:
    """Like `Engine`, for cycles. `through` is a vertex that they must pass, or ANYWHERE."""

    def __init__(self, graph: Graph, through: i64, pacer: Pacer) -> None:
        self.graph = graph
        self.through = through
        self.pacer = pacer
        self.found = Incumbent(None)
        self.is_started = False
        self.open: list[tuple[int, int, _Block]] = []  # the highest bound first
        self.made = 0
        self.in_hand: _Block | None = None
        self.problem: Problem | None = None  # through the hub of the block in hand
        self.work = 0
        self.overall = OverallBound([], pacer)  # for a search that is stopped

    def solve(self) -> Part | None:
        """The proved answer, or None if there is none. It may raise `Stopped`."""
        self._start()
        while self.open and self.found.is_beaten_by(-self.open[0][0]):
            block = self._take()
            self.pacer.step()
            if block.patch > 1 and self.found.floor is not None:
                self._try_patch(block)
            else:
                problem = self._through_hub(block)
                for work in turns(problem, self.pacer):
                    self._count(work)
                self.found.offer(problem.answer())
            self.in_hand = self.problem = None
        return self.found.best

    def standing(self) -> tuple[Part | None, int | None]:
        """The best cycle so far, and a weight that none exceeds if one is known."""
        best, bounds = self.found.best, [-entry[0] for entry in self.open[:1]]
        if not self.is_started:
            return best, None
        if self.problem is not None:
            best = heavier(best, self.problem.answer())
            bounds.append(self.problem.bound)
        elif self.in_hand is not None:
            bounds.append(self.in_hand.bound)
        if (overall := self.overall.bound()) is not None:
            bounds = [min(bound, overall) for bound in bounds]
        return best, max(bounds if best is None else [*bounds, best.weight], default=None)

    def salvage(self) -> tuple[Part | None, int]:
        """After a stop, a good cycle and a true bound, in linear time."""
        if len(self.graph.tails) <= MOST_SALVAGED:
            self.pacer = unlimited()
            if not self.is_started:
                self._start()
            if self.in_hand is None and self.open:
                self._take()
            if self.in_hand is not None:
                problem = self.problem or self._through_hub(self.in_hand)
                if not problem.chosen:
                    find_quickly(problem, self.pacer)
        best, bound = self.standing()
        return best, sum(gains(self.graph, False)) if bound is None else bound

    def walk(self, answer: Part) -> tuple[list[int], list[int]]:
        """The vertices and edges of a cycle in order, from `through` or else its lowest vertex."""
        edges, graph = sorted(answer.edges()), self.graph  # so that no method decides the direction
        lowest = min([min(graph.tails[edge], graph.heads[edge]) for edge in edges])
        return walk_along(graph, edges, lowest if self.through == ANYWHERE else self.through)

    def _start(self) -> None:
        self.pacer.check()
        blocks = [_Block(graph, None, 1) for graph in self._blocks(self._simplified(self.graph))]
        for block in blocks:
            self._push(block)
        self.overall = OverallBound([(block.graph, block.bound) for block in blocks], self.pacer)
        self.is_started = True

    def _simplified(self, graph: Graph) -> Graph:
        """The short cycles are offered before they are lost."""
        self.found.offer(best_short_cycle(graph, self.through, self.pacer))
        return simplified(graph)

    def _blocks(self, graph: Graph) -> list[Graph]:
        """The blocks of a simplified graph, with few chains unless their hub is fixed."""
        pending, blocks = cyclic_blocks(graph, self.through, self.pacer), []
        while pending:
            block = pending.pop()
            if self.through == ANYWHERE and has_many_chains(block):
                smaller = self._simplified(contracted(block, self.pacer))
                pending += cyclic_blocks(smaller, ANYWHERE, self.pacer)
            else:
                blocks.append(block)
        return blocks

    def _push(self, block: _Block) -> None:
        self.pacer.tick()
        if self.found.is_beaten_by(block.bound):
            self.made += 1
            heappush(self.open, (-block.bound, self.made, block))

    def _take(self) -> _Block:
        """Take the most promising block in hand, and give it a hub."""
        self.in_hand = block = heappop(self.open)[2]
        if self.through == ANYWHERE:
            block.graph = with_hub_at(block.graph, best_hub(block.graph, block.gains))
        return block

    def _push_rest(self, block: _Block, done: vec[i64]) -> None:
        for graph in self._blocks(without(block.graph, done)):
            self._push(_Block(graph, block.bound, GROWTH * len(done)))

    def _through_hub(self, block: _Block) -> Problem:
        """Set up the cycles through a block's hub, and queue the others."""
        if self.through == ANYWHERE:
            self._push_rest(block, filled(1, HUB))
        problem = shrunk(block.graph, NO_EDGE, False, self.found.floor, self.pacer)
        problem.tighten(block.bound)
        self.problem = problem
        return problem

    def _try_patch(self, block: _Block) -> None:
        patch = patch_at_hub(block.graph, block.patch)
        problem, _ = relaxed(block.graph, patch, self.found.floor, self.pacer)
        for work in turns(problem, self.pacer):
            self._count(work)
            if problem.chosen:
                self._push(_Block(block.graph, block.bound, len(patch) // (GROWTH * GROWTH)))
                return
        self._push_rest(block, patch)

    def _count(self, work: int) -> None:
        self.work += work
        budget, problem = self.pacer.meter.budget, self.problem
        expects_a_stop = (budget.seconds, budget.states, budget.gap) != (None, None, None)
        if self.through == ANYWHERE and expects_a_stop:
            best = problem.best if problem is not None and problem.chosen else self.found.floor
            self.overall.catch_up((self.work - LONG_SEARCH) // SEARCH_RATIO, best)
        if budget.gap is not None:
            check_gap(self.standing(), self.pacer)
