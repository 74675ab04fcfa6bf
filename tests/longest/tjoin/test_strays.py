import random
from unittest.mock import patch

import pytest

from clew.longest import portfolio
from tests.longest.circuits import check, copy_of, finish, largest_problem
from tests.longest.questions import grid


@pytest.mark.parametrize("ends", [(None, None), (200, None), (200, 200)], ids=str)
def test_further_rounds_take_in_the_strays_and_leave_the_bound(ends):
    rng = random.Random(0)
    edges = [(*edge, rng.randint(1, 100)) for edge in grid(rng, 24, 0.25)]
    problem = largest_problem(edges, "trail", *ends)
    with patch("clew.longest.tjoin.search.ROUNDS", 1):
        once = finish(portfolio.bound_by_t_join, copy_of(problem))
    often = finish(portfolio.bound_by_t_join, copy_of(problem))
    check(often, often.chosen)
    assert once.best < often.best <= often.bound == once.bound
