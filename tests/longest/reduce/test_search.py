"""The whole graph's turns beside hard sides."""

import random
from unittest.mock import patch

import pytest

from clew.longest import portfolio
from tests.longest.oracle import check_proved, check_stopped
from tests.longest.problems import ROUNDS, WEIGHTS, random_problem


def dawdling(rng):
    """A solver that claims a random amount of work before it begins, so either side may win."""

    def solve(circuit, pacer):
        for _ in range(rng.randint(0, 2)):
            yield rng.choice([10**3, 10**5, 10**7])
        for _ in portfolio.solve(circuit, pacer):
            yield rng.choice([10**3, 10**5, 10**7])

    return patch("clew.longest.reduce.search.solve_circuit", solve)


@pytest.mark.both_modes
@pytest.mark.parametrize("kind", ["path", "directed", "trail"])
def test_whichever_finishes_first_is_right(kind):
    rng = random.Random(kind)
    stops = 0
    with dawdling(rng):
        for _ in range(8 * ROUNDS):
            problem = random_problem(rng, kind, WEIGHTS["signed"])
            check_proved(*problem)
            stops += check_stopped(rng, *problem)
    assert stops > ROUNDS
