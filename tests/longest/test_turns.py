from collections import Counter
from itertools import islice

import pytest

from clew.longest.graph import NO_EDGE, numbered
from clew.longest.problem import Problem
from clew.longest.turns import Contender, take_turns


@pytest.fixture
def problem():
    return Problem(numbered(3, False, [0, 1, 2], [1, 2, 0], [10**30] * 3), NO_EDGE, False, 0)


def method(name, problem, log, narrowing=0):
    while True:
        log.append(name)
        problem.tighten(problem.bound - problem.bound * narrowing // 1000)
        yield 100


def test_a_method_that_makes_progress_gets_most_of_the_work_and_none_is_starved(problem):
    log = []
    contenders = [
        Contender(method("idle", problem, log), 0.1, 0),
        Contender(method("exact", problem, log), 0.3, 0),
        Contender(method("busy", problem, log, 20), 0.1, 0),
    ]
    assert sum(islice(take_turns(problem, contenders), 1400)) == 140_000
    assert Counter(log) == pytest.approx({"idle": 100, "exact": 300, "busy": 1000}, abs=20)


def test_a_late_method_waits_and_is_owed_nothing(problem):
    log = []
    contenders = [Contender(method(name, problem, log), 0.5, name) for name in (0, 1000)]
    list(islice(take_turns(problem, contenders), 30))
    assert log[:10] == [0] * 10
    assert 9 <= log[10:].count(1000) <= 11


def test_a_late_method_starts_at_once_when_the_others_have_ended(problem):
    contenders = [Contender(iter([1, 2]), 0.5, 0), Contender(iter([3]), 0.5, 1000)]
    assert list(take_turns(problem, contenders)) == [1, 2, 3]
