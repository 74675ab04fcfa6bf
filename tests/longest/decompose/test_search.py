"""The whole graph's turns beside hard sides, and drafts."""

import random
from contextlib import contextmanager

import networkx as nx
import pytest

from clew import Budget, Status, longest_path
from clew.longest import portfolio
from clew.longest.problem import Problem
from tests.longest.methods import dawdling, substitute
from tests.longest.oracle import check_proved, check_stopped
from tests.longest.questions import ROUNDS, WEIGHTS, random_question


@contextmanager
def never_solving(is_hard):
    """Circuits of this kind get no work done. Gives a list of the sizes of all that were begun."""
    begun = []

    def solve(problem, pacer):
        begun.append(problem.graph.size)
        while is_hard(problem):
            pacer.step()
            yield 10**4
        yield from portfolio.solve(problem, pacer)

    with substitute(solve):
        yield begun


@pytest.mark.both_modes
@pytest.mark.parametrize("kind", ["path", "directed", "trail", "directed trail"])
def test_whichever_finishes_first_is_right(kind):
    rng = random.Random(kind)
    stops = 0
    with dawdling(rng):
        for _ in range(8 * ROUNDS):
            question = random_question(rng, kind, WEIGHTS["signed"])
            check_proved(*question)
            check_proved(*question, budget=Budget(states=10**9))  # with drafts
            stops += check_stopped(rng, *question)
    assert stops > ROUNDS


def test_a_hard_side_does_not_hold_up_the_largest_block():
    graph = nx.disjoint_union(nx.grid_2d_graph(6, 6), nx.petersen_graph())
    graph.add_edge(0, 36)
    with never_solving(lambda problem: problem.graph.size < 20):
        assert longest_path(graph, budget=Budget(states=10**6)).cost == 45


def test_a_lesser_component_is_not_searched():
    graph = nx.disjoint_union(nx.petersen_graph(), nx.grid_2d_graph(6, 6))
    with never_solving(lambda problem: False) as begun:
        assert longest_path(graph).cost == 35
    assert begun == [37]


def test_the_bound_of_a_stopped_search_is_not_a_sum_over_components():
    graph = nx.disjoint_union_all([nx.petersen_graph()] * 3)
    with never_solving(lambda problem: True):
        result = longest_path(graph, budget=Budget(states=50))
    assert (result.status, result.bound) == (Status.STOPPED, 10)


def test_a_draft_carries_a_stopped_search_across_hard_blocks():
    graph = nx.disjoint_union_all([nx.petersen_graph()] * 4)
    graph.add_edges_from([(2, 10), (12, 20), (22, 30)])

    def never_proving(problem, pacer):
        """Finds the best way through a block, but nothing in the whole."""
        if problem.graph.size <= 11:
            twin = Problem(problem.graph, problem.required, False, None)
            list(portfolio.solve(twin, pacer))
            problem.offer(twin.chosen)
            problem.bound = problem.best + 1
        while True:
            pacer.step()
            yield 10**4

    expected = longest_path(graph).cost
    with substitute(never_proving):
        result = longest_path(graph, budget=Budget(states=20_000))
    assert (result.status, result.best_cost) == (Status.STOPPED, expected)
