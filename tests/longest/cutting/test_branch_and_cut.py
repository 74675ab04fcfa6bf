import random
import threading
from itertools import combinations, islice, pairwise, permutations

import networkx as nx
import pytest

from clew import Budget, Stopped
from clew.budget import Meter
from clew.longest.cutting import relaxation
from clew.longest.cutting.branch_and_cut import BranchAndCut
from clew.pacer import Pacer
from tests.longest.circuits import (
    KINDS,
    largest_problem,
    pacer,
)
from tests.longest.methods import only
from tests.longest.oracle import check_proved
from tests.longest.questions import ROUNDS, WEIGHTS, random_question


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
