"""Relaxation induced neighbourhood search: solve the small graph that the linear program points to.

That graph has the edges that the program's latest answers use, and those of the heaviest circuit
known. It is sparse, so it shrinks well and is soon solved, and it often holds a best circuit. This
is what works on networks with many small clusters, whose loose cycles mislead annealing.
"""

from collections.abc import Iterator

from clew.longest.problem import Method, Problem
from clew.longest.reduce.restriction import Restriction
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
        small, spent = Restriction(problem, edges, pacer), 0
        yield BUILDING_WORK * len(edges)
        for work in method(small.problem, pacer):
            spent += work
            small.pass_on()
            yield work
            if spent > allowance * len(edges):
                allowance += allowance // 2
                break
        small.pass_on()
