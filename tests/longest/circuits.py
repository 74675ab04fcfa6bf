"""Problems for testing one method at a time, and a check of circuits that knows no method."""

from collections import Counter
from itertools import islice

import networkx as nx

from clew.budget import Meter
from clew.graphs.edge_list import from_edges
from clew.longest import portfolio
from clew.longest.graph import NO_EDGE
from clew.longest.improve.splice import plain_preferences, splice
from clew.longest.problem import HUB, Problem
from clew.longest.running import solve
from clew.pacer import Pacer
from tests.longest.methods import substitute

KINDS = ["path", "directed", "trail"]


def pacer():
    return Pacer(Meter())


def problems_of(graph, source, target, trail):
    """Fresh copies of the problems that the engine makes and solves for a question."""
    found = []

    def note(problem, pacer):
        found.append(Problem(problem.graph, problem.required, problem.trail, None))
        return portfolio.solve_depth_first(problem, pacer)

    with substitute(note):
        solve(graph, source, target, trail, Meter())
    return found


def largest_problem(edges, kind, source=None, target=None):
    """The problem of a graph's largest block, with a first answer. Others are given up unsolved."""
    found = []

    def note(problem, pacer):
        found.append(Problem(problem.graph, problem.required, problem.trail, None))
        for each in problem, found[-1]:
            splice(each, plain_preferences(each), 0, pacer)
        problem.tighten(problem.best)
        return iter(())

    with substitute(note):
        solve(from_edges((), edges, kind == "directed"), source, target, kind == "trail", Meter())
    return max(found, key=lambda problem: len(problem.weights))


def copy_of(problem):
    return Problem(problem.graph, problem.required, problem.trail, None)


def finish(method, problem):
    for _ in method(problem, pacer()):
        pass
    return problem


def run_checked(turns, problem, count):
    """Take so many turns, and check each circuit that is offered as the best."""
    checked = None
    for _ in islice(turns, count):
        if problem.heaviest is not checked:
            check(problem, checked := problem.heaviest)
        if problem.is_solved():
            break


def check(problem, edges):
    graph = problem.graph
    pairs = [(graph.tails[edge], graph.heads[edge]) for edge in edges]
    used = (nx.MultiDiGraph if graph.directed else nx.MultiGraph)(pairs)
    degrees = Counter(vertex for pair in pairs for vertex in pair)
    assert len(set(edges)) == len(edges) >= (3 if graph.directed else 2)
    assert nx.is_eulerian(used)
    assert degrees[HUB] == 2
    assert problem.trail or set(degrees.values()) == {2}
    assert problem.required in (NO_EDGE, *edges)
