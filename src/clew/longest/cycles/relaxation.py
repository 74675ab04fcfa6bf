"""Bounds all the cycles that touch a *patch* of vertices, with one problem.

Such a cycle is an edge into the patch, which *closes* it, and a path between that edge's ends. The
relaxation lets the path start at one closing edge and end at another. It gains the heaviest closing
edge, less at each end half of what the best closing edge there falls short of that.
"""

from collections.abc import Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.decompose.search import problem_of, turns
from clew.longest.graph import NO_EDGE, Ends, Graph, Part, filled, heavier
from clew.longest.problem import Problem
from clew.pacer import Pacer

CLOSE_ENOUGH: Final = 4  # the overall bound is left once it can lose only 1 / this of its gap


def relaxed(graph: Graph, patch: vec[i64], floor: int | None, pacer: Pacer) -> tuple[Problem, int]:
    """A problem, and what to add to its weights to bound the cycles. Its answers are no cycles."""
    is_inside = filled(graph.size, 0)
    for vertex in patch:
        is_inside[vertex] = 1
    closing = [
        edge
        for edge in range(len(graph.tails))
        if is_inside[graph.heads[edge]] or (is_inside[graph.tails[edge]] and not graph.directed)
    ]
    heaviest = max([graph.parts[edge].weight for edge in closing])
    starts: Ends = [None] * graph.size
    ends: Ends = [None] * graph.size if graph.directed else starts
    for edge in closing:
        pacer.tick()
        half = Part(-((heaviest - graph.parts[edge].weight) >> 1), NO_EDGE)
        tail, head = graph.tails[edge], graph.heads[edge]
        starts[head], ends[tail] = heavier(starts[head], half), heavier(ends[tail], half)
    floor = None if floor is None else floor - heaviest
    return problem_of(graph, starts, ends, filled(graph.size, 0), floor, pacer), heaviest


@final
class OverallBound:
    """The relaxation with every vertex in its patch. Each block comes with a bound of its own."""

    def __init__(self, blocks: list[tuple[Graph, int]], pacer: Pacer) -> None:
        self._blocks = blocks
        self._pacer = pacer
        self._problem: Problem | None = None
        self._closing_weight = 0
        self._turns: Iterator[int] = iter(())
        self._work = 0

    def bound(self) -> int | None:
        """No cycle that is better than the best weighs more. None until it has had some work."""
        return None if self._problem is None else self._problem.bound + self._closing_weight

    def catch_up(self, owed: int, best: int | None) -> None:
        """Take turns until it has had this much work in all. `best` is the best cycle's weight."""
        while self._work < owed:
            problem = self._problem or self._set_up(best)
            may_fall = problem.bound - problem.best  # no lower than the relaxation's own answer
            gap = 0 if best is None else problem.bound + self._closing_weight - best
            if may_fall <= max(gap // CLOSE_ENOUGH, 0):
                return
            self._work += next(self._turns, owed)

    def _set_up(self, best: int | None) -> Problem:
        graph = _side_by_side(
            [block for block, bound in self._blocks if best is None or bound >= best]
        )
        problem, self._closing_weight = relaxed(
            graph, vec[i64](range(graph.size)), None, self._pacer
        )
        self._problem, self._turns = problem, turns(problem, self._pacer)
        return problem


def _side_by_side(graphs: list[Graph]) -> Graph:
    """One graph that holds all of these, with no vertex in common."""
    union = Graph(0, graphs[0].directed)
    for graph in graphs:
        for edge in range(len(graph.tails)):
            union.add(
                union.size + graph.tails[edge], union.size + graph.heads[edge], graph.parts[edge]
            )
        union.size += graph.size
    return union
