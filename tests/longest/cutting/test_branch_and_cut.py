import random
import threading
from itertools import combinations, islice, pairwise, permutations
from math import dist
from unittest.mock import patch

import networkx as nx
import pytest

from clew import Budget, Stopped
from clew.budget import Meter
from clew.longest import portfolio
from clew.longest.cutting import relaxation
from clew.longest.cutting.branch_and_cut import BranchAndCut
from clew.longest.problem import Problem
from clew.pacer import Pacer
from tests.longest.circuits import (
    KINDS,
    check,
    copy_of,
    finish,
    largest_problem,
    pacer,
    problems_of,
)
from tests.longest.methods import only
from tests.longest.oracle import check_proved
from tests.longest.questions import ROUNDS, WEIGHTS, random_question


@pytest.mark.parametrize("weights", ["unit", "signed", "nearly equal"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_hopeful_edges_hold_a_best_circuit(kind, weights):
    rng, dropped = random.Random(kind + weights), 0
    for _ in range(2 * ROUNDS):
        for problem in problems_of(*random_question(rng, kind, WEIGHTS[weights])):
            solved = finish(portfolio.solve_depth_first, copy_of(problem))
            hard = Problem(problem.graph, problem.required, problem.trail, solved.best - 1)
            for _ in BranchAndCut(hard, pacer()).turns():
                if hard.best < solved.best and hard.hopeful is not None:
                    assert set(hard.hopeful) >= set(solved.chosen)
                    dropped += len(hard.weights) - len(hard.hopeful)
    assert dropped or kind == "trail"


@pytest.mark.parametrize("source", [None, 0], ids=["free", "from"])
def test_the_portfolio_starts_again_on_the_hopeful_edges_and_finds_the_same(source):
    rng = random.Random(1)
    towns = [(rng.randrange(1000), rng.randrange(1000)) for _ in range(60)]
    edges = [(u, v, round(dist(towns[u], towns[v]))) for u, v in combinations(range(60), 2)]
    problem = largest_problem(edges, "path", source)
    optimum = finish(portfolio.solve_by_branch_and_cut, copy_of(problem)).best
    with patch.object(portfolio, "Restriction", wraps=portfolio.Restriction) as restriction:
        finish(portfolio.solve, problem)
    check(problem, problem.chosen)
    assert restriction.called
    assert problem.best == problem.bound == optimum


@pytest.mark.parametrize("ends", [(None, None), (0, 1)], ids=["free", "between"])
@pytest.mark.parametrize("kind", ["path", "directed"])
def test_pricing_finds_edges_that_are_far_from_the_heaviest(kind, ends):
    """Each vertex's heaviest edges lead to the same few, yet every order weighs about the same."""
    size, rng = 90, random.Random(kind)
    hidden = [0, *rng.sample(range(2, size), size - 2), 1]
    bonus = set(pairwise(hidden))
    worth = [1000 * rng.randint(3, 90) for _ in range(size)]
    worth[0] = worth[1] = 1000
    pairs = (permutations if kind == "directed" else combinations)(hidden, 2)
    edges = [(u, v, worth[u] + worth[v] + ((u, v) in bonus)) for u, v in pairs]
    problem = largest_problem(edges, kind, *ends)
    search = BranchAndCut(problem, pacer())
    assert len(search.program.inactive()) > len(edges) / 2
    for _ in search.turns():
        pass
    assert problem.best == 2 * sum(worth) - 2000 + size - 1


@pytest.mark.parametrize("kind", KINDS)
def test_the_simplex_gives_the_same_in_a_thread(kind, monkeypatch):
    monkeypatch.setattr(relaxation, "QUICKLY_SOLVED", 0)
    rng = random.Random(kind)
    with only("branch and cut"):
        for _ in range(ROUNDS):
            check_proved(*random_question(rng, kind, WEIGHTS["signed"]))


def large_circuit():
    graph = nx.gnm_random_graph(2000, 6000, seed=1)
    return largest_problem([(*edge, 1) for edge in graph.edges], "path")


def test_a_long_simplex_takes_many_turns_and_the_same_each_time():
    first, second = (list(islice(BranchAndCut(large_circuit(), pacer()).turns(), 12)) for _ in "12")
    assert first == second
    assert max(first) < 500_000


def test_no_thread_outlives_a_simplex_that_is_stopped_or_given_up(ticking):
    problem, threads = large_circuit(), threading.active_count()
    turns = BranchAndCut(problem, pacer()).turns()
    next(turns)
    assert threading.active_count() == threads + 1
    del turns
    assert threading.active_count() == threads
    ticking(1)
    with pytest.raises(Stopped):
        for _ in BranchAndCut(problem, Pacer(Meter(Budget(12, megabytes=float("inf"))))).turns():
            pass
    assert threading.active_count() == threads
