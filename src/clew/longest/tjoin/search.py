"""Bounds an undirected trail by a T-join, which often solves it.

By Euler's theorem, a set of edges is a trail from the hub back to it if its degrees are even and it
is connected. So the heaviest even edges are a bound, and their component with the hub is an answer.
"""

from collections.abc import Iterator

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.problem import HUB, Problem
from clew.longest.reduce.connectivity import components
from clew.longest.tjoin.even_edges import EvenEdges
from clew.pacer import Pacer


def relax_connection(problem: Problem, pacer: Pacer) -> Iterator[int]:
    """Yields the work of each turn. It may end without having solved the problem."""
    graph, even = problem.graph, EvenEdges(problem, problem.weights, pacer)
    yield from even.turns()
    if not even.edges:
        problem.tighten(problem.best)
        return
    lowest = components(graph.select(vec[i64](even.edges)))
    problem.offer([edge for edge in even.edges if lowest[graph.tails[edge]] == HUB])
    problem.tighten(sum([problem.weights[edge] for edge in even.edges]))
    yield len(even.edges)
