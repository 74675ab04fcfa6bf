"""Relaxation induced neighbourhood search: solve the small graph that the linear program points to.

That graph has the edges that the program's latest answers use, and those of the heaviest circuit
known. It is sparse, so it shrinks well and is soon solved, and it often holds a best circuit. This
is what works on networks with many small clusters, whose loose cycles mislead annealing.
"""

from collections.abc import Iterator

from clew.longest.graph import NO_EDGE, Graph, Part
from clew.longest.problem import Method, Problem
from clew.longest.reduce.shrinking import shrunk
from clew.pacer import Pacer

FIRST_WORK = 300  # allowed for each edge of the small graph; later tries get more
BUILDING_WORK = 20
LARGEST_PART = 0.7  # of the edges. So a search within a search is smaller, and they end
IDLE = 10_000  # the work charged for a turn with nothing new to try


def follow_the_relaxation(problem: Problem, method: Method, pacer: Pacer) -> Iterator[int]:
    tried: list[int] = []
    allowance = FIRST_WORK
    while True:
        if problem.suggested is tried or not problem.suggested:
            yield IDLE
            continue
        tried = problem.suggested
        edges = sorted({*tried, *problem.heaviest})
        if len(edges) > LARGEST_PART * len(problem.weights):
            continue
        small, spent = _restricted(problem, edges, pacer), 0
        yield BUILDING_WORK * len(edges)
        offered = small.chosen
        for work in method(small, pacer):
            spent += work
            offered = _pass_on(small, offered, problem)
            yield work
            if spent > allowance * len(edges):
                allowance += allowance // 2
                break
        _pass_on(small, offered, problem)


def _restricted(problem: Problem, edges: list[int], pacer: Pacer) -> Problem:
    """The problem on these edges alone. Its parts are numbered as the whole one's edges."""
    whole = problem.graph
    graph, required = Graph(whole.size, whole.directed), NO_EDGE
    for edge in edges:
        required = len(graph.parts) if edge == problem.required else required
        graph.add(whole.tails[edge], whole.heads[edge], Part(problem.weights[edge], edge))
    return shrunk(graph, required, problem.trail, problem.best, pacer)


def _pass_on(small: Problem, offered: list[int], problem: Problem) -> list[int]:
    """Offer the small problem's best circuit, unless it is the one already offered."""
    answer = None if small.chosen is offered else small.answer()
    if answer is not None:
        problem.offer(answer.edges())
    return small.chosen
