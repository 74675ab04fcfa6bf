import random

import pytest

from clew.longest import portfolio
from clew.longest.graph import NO_EDGE
from clew.longest.problem import Problem
from clew.longest.reduce.restriction import Restriction
from tests.longest.circuits import KINDS, check, copy_of, finish, largest_problem, pacer
from tests.longest.questions import ROUNDS, grid


@pytest.mark.parametrize("kind", KINDS)
def test_any_edges_that_hold_a_best_circuit_give_its_weight(kind):
    """They have new chains, dead ends and separate parts, which shrinking must allow for."""
    rng = random.Random(kind)
    for _ in range(ROUNDS):
        pairs = grid(rng, 4)
        pairs += [pair[::-1] for pair in pairs if kind == "directed"]
        edges = [(*pair, rng.randint(-9, 20)) for pair in pairs]
        problem = largest_problem(edges, kind, rng.choice([None, 5]), rng.choice([None, 6]))
        solved = finish(portfolio.solve_by_sweep, copy_of(problem))
        whole = Problem(problem.graph, problem.required, problem.trail, solved.best - 1)
        others = rng.sample(range(len(whole.weights)), len(whole.weights) // 4)
        kept = sorted({*solved.chosen, *others, whole.required} - {NO_EDGE})
        rest = Restriction(whole, kept, pacer())
        finish(portfolio.solve, rest.problem)
        rest.pass_on()
        check(whole, whole.chosen)
        assert whole.best == solved.best
