import math
import random
import time

import numpy
import pytest

from clew import (
    Budget,
    InputError,
    Status,
    Stopped,
    shortest_path,
)
from clew.budget import Meter


def endless(budget, successors=lambda n: [n + 1]):
    return shortest_path(0, successors, lambda n: False, budget=budget)


@pytest.mark.parametrize("states", [0, 1, 7, 10_000])
def test_a_limit_on_states_is_exact(states):
    result = endless(Budget(states=states))
    assert (result.status, result.expanded) == (Status.STOPPED, states)


def test_a_time_limit_is_heeded_when_callbacks_turn_slow():
    def successors(n):
        if n >= 50_000:
            time.sleep(0.1)
        return [n + 1]

    assert endless(Budget(seconds=0), successors).expanded == 0
    assert endless(Budget(seconds=0.3), successors).expanded < 50_010


def test_waiting_for_input_uses_none_of_the_time(ticking):
    ticking(1)
    meter = Meter(Budget(seconds=10))
    with meter.paused():
        while meter.seconds < 100:
            pass
    meter.charge()
    assert 0 < meter.seconds < 10


def test_a_memory_limit_stops_a_search():
    result = endless(Budget(megabytes=20, states=50_000), lambda _: [random.randbytes(10**4)])
    assert "memory limit of 20 MB" in result.reason


@pytest.mark.both_modes
@pytest.mark.parametrize("moves", [1, 3, 5000])
def test_progress_is_up_to_date_even_in_the_middle_of_a_state(moves, ticking):
    ticking(0.004)  # quick enough that many states pass between two readings
    reports = []
    result = endless(Budget(seconds=1, on_progress=reports.append), lambda n: [n + 1] * moves)
    assert len(reports) > 5
    assert [report.bound - report.expanded for report in reports] == [1] * len(reports)
    assert result.bound == result.expanded + 1


@pytest.mark.parametrize("states", [1, 2, 50])
def test_the_last_state_allowed_is_finished_however_many_moves_it_has(states):
    result = endless(Budget(states=states), lambda n: [n + 1] * 5000)
    assert (result.expanded, result.bound) == (states, states + 1)


@pytest.mark.parametrize("limit", [-1, math.nan, "5"])
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(InputError, match="seconds"):
        Budget(seconds=limit)


def test_a_budget_takes_numpys_numbers():
    budget = Budget(numpy.float32(600), numpy.int64(7), numpy.int16(500))
    assert endless(budget).expanded == 7


def test_items_that_are_slow_to_come_are_paced():
    def items():
        for item in range(100):
            time.sleep(0.02)
            yield item
        pytest.fail("the limit passed long ago")

    with pytest.raises(Stopped, match="time limit"):
        list(Meter(Budget(seconds=0.01)).paced(items()))
    assert list(Meter().paced(range(60_000))) == list(range(60_000))
