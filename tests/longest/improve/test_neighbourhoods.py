"""The two searches that solve a small part of the graph exactly."""

import random
from itertools import islice

import pytest

from clew.longest import portfolio
from clew.longest.improve.rins import follow_the_relaxation
from clew.longest.improve.splice import plain_preferences, splice
from clew.longest.improve.windows import WindowSearch
from tests.longest.circuits import (
    KINDS,
    check,
    copy_of,
    finish,
    largest_problem,
    pacer,
    problems_of,
    run_checked,
)
from tests.longest.questions import ROUNDS, WEIGHTS, grid, random_question


def streets(rng, side, kind, draw):
    pairs = grid(rng, side, 0.12)
    if kind == "directed":
        pairs += [(head, tail) for tail, head in pairs if rng.random() < 0.85]
    return [(*pair, draw(rng)) for pair in pairs]


@pytest.mark.parametrize("ends", ["free", "from", "between"])
@pytest.mark.parametrize("weights", ["unit", "small"])
@pytest.mark.parametrize("kind", KINDS)
def test_windows_come_near_the_optimum(kind, weights, ends):
    edges = streets(random.Random(3), 10, kind, WEIGHTS[weights])
    source, target = {"free": (None, None), "from": (5, None), "between": (5, 70)}[ends]
    problem = largest_problem(edges, kind, source, target)
    optimum = finish(portfolio.solve, copy_of(problem)).best
    run_checked(WindowSearch(problem, pacer()).turns(), problem, 25)
    assert 0.95 * optimum <= problem.best <= optimum


@pytest.mark.both_modes
@pytest.mark.parametrize("weights", ["signed", "nearly equal"])
@pytest.mark.parametrize("kind", KINDS)
def test_windows_offer_only_circuits(kind, weights):
    problem = largest_problem(streets(random.Random(4), 6, kind, WEIGHTS[weights]), kind, 3)
    first = problem.best
    run_checked(WindowSearch(problem, pacer()).turns(), problem, 6)
    assert problem.best > first


@pytest.mark.parametrize("kind", KINDS)
def test_every_tour_is_a_circuit_through_shakes_and_new_starts(kind):
    rng = random.Random(kind)
    for _ in range(ROUNDS):
        for problem in problems_of(*random_question(rng, kind, WEIGHTS["signed"])):
            optimum = finish(portfolio.solve_depth_first, copy_of(problem)).best
            splice(problem, plain_preferences(problem), 0, pacer())
            if not problem.heaviest:
                continue
            problem.suggested = [edge for edge in range(len(problem.weights)) if rng.random() < 0.7]
            windows = WindowSearch(problem, pacer())
            for _ in islice(windows.turns(), 40):
                check(problem, list(windows.tour.edges))
            assert problem.best <= optimum


@pytest.mark.parametrize("source", [None, 3], ids=["free", "from"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_best_circuit_among_the_suggested_edges_is_found(kind, source):
    rng = random.Random(5)
    pairs = {tuple(rng.sample(range(40), 2)) for _ in range(90 if kind == "trail" else 300)}
    edges = [(*pair, rng.randint(-60 if kind == "trail" else 1, 50)) for pair in sorted(pairs)]
    problem = largest_problem(edges, kind, source)
    solved = finish(portfolio.solve_by_branch_and_cut, copy_of(problem))
    turns = follow_the_relaxation(problem, portfolio.solve, pacer())
    next(turns)
    problem.suggested = solved.chosen
    run_checked(turns, problem, 300)
    assert problem.best == solved.best
