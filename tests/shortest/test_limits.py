"""Every search heeds its limits within one state, however slow or large that state's moves are."""

import random
import time
from itertools import count

import pytest

from clew import Budget, Stopped
from tests.shortest.problems import SEARCHES

pytestmark = pytest.mark.both_modes


def why_stopped(name, successors, budget):
    try:
        return SEARCHES[name](successors, budget).reason
    except Stopped as stop:
        return str(stop)


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("child", [lambda n: n, lambda n: 0], ids=["new states", "old states"])
def test_successors_that_are_slow_to_come(name, child):
    def successors(state):
        for n in range(1, 20):
            time.sleep(0.01)
            yield child(n)
        pytest.fail("the limit passed long ago")

    assert "time limit" in why_stopped(name, successors, Budget(seconds=0.05))


@pytest.mark.parametrize("name", SEARCHES)
def test_endless_moves_from_one_state(name):
    assert "time limit" in why_stopped(name, count, Budget(seconds=0.02))


@pytest.mark.parametrize("name", SEARCHES)
def test_large_successors(name):
    def successors(state):
        yield from (random.randbytes(2**20) for _ in range(300))
        pytest.fail("the limit passed long ago")

    assert "memory limit" in why_stopped(name, successors, Budget(megabytes=5))
