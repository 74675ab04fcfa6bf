"""Bounds an undirected trail by a T-join, which often solves it.

By Euler's theorem, a set of edges is a trail from the hub back to it if its degrees are even and it
is connected. So the heaviest even edges are a bound, and their component with the hub is an answer.
Any other component is a *stray*. Further rounds add a bonus to the edges that lead out of each
stray, until the matching takes it in where that costs least. Those rounds prove nothing.
"""

from collections.abc import Iterator

from clew.longest.problem import HUB, Problem
from clew.longest.tjoin.even_edges import EvenEdges
from clew.pacer import Pacer

ROUNDS = 8  # by the last, a light stray's bonuses add up to its weight
ROUND_WORK = 10  # for each edge, beside the matching's


def relax_connection(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """Yields the work of each turn. It may end without having solved the problem."""
    graph, weights = problem.graph, problem.weights
    for _ in range(ROUNDS):
        even = EvenEdges(problem, weights, pacer)
        yield from even.turns()
        if not even.edges:
            problem.tighten(problem.best)
            return
        lowest = even.components()
        totals = [0] * graph.size  # of each component
        for edge in even.edges:
            totals[lowest[graph.tails[edge]]] += problem.weights[edge]
        problem.offer([edge for edge in even.edges if lowest[graph.tails[edge]] == HUB])
        if weights is problem.weights:
            problem.tighten(sum(totals))
        yield ROUND_WORK * len(weights)
        if max(totals[HUB + 1 :]) <= 0:
            return
        weights = _with_bonuses(problem, weights, lowest, totals)


def _with_bonuses(
    problem: Problem, weights: list[int], lowest: list[int], totals: list[int]
) -> list[int]:
    """The heaviest component has too many edges round it, so the hub's gets that bonus instead."""
    graph, most = problem.graph, max(problem.weights)  # more would only distort the matching
    bonuses = [min((max(total, 0) + ROUNDS - 1) // ROUNDS, most) for total in totals]
    heaviest = totals.index(max(totals))
    bonuses[HUB] = bonuses[heaviest]
    bonuses[heaviest] = 0
    raised = list(weights)
    for edge, (tail, head) in enumerate(zip(graph.tails, graph.heads, strict=True)):
        if lowest[tail] != lowest[head] and HUB not in (tail, head):
            raised[edge] += bonuses[lowest[tail]] + bonuses[lowest[head]]
    return raised
