import math
import random
import time

import numpy
import pytest

from clew import Budget, InputError, Status, bits, contest, elevator, hops, maze, shortest_path
from clew.budget import Meter
from clew.splitmix import Random
from clew.text import decode, quote, tidy
from tests.support import clew


def endless(budget, successors=lambda n: [n + 1]):
    return shortest_path(0, successors, lambda n: False, budget=budget)


@pytest.mark.both_modes
def test_the_kernels_run_in_the_expected_mode(request):
    mode = "interpreted" if request.config.getoption("--interpreted") else "compiled"
    assert clew("--version").stdout.endswith(f"({mode})\n")


@pytest.mark.both_modes
def test_the_generator_is_splitmix64():
    rng = Random(1234567)
    assert [rng.word() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]
    assert Random(-1).word() == Random(2**64 - 1).word() != Random(-1, stream=1).word()


@pytest.mark.both_modes
def test_bit_helpers():
    rng = random.Random(0)
    for word in [1, 2**62, 2**63 - 1, *(rng.getrandbits(63) | 2**40 for _ in range(200))]:
        assert bits.count(word) == word.bit_count()
        assert bits.lowest(word) == (word & -word).bit_length() - 1
        assert bits.mix(word) == ((word ^ word >> 29) * 0x9E3779B97F4A7C15 % 2**64) >> 1


@pytest.mark.parametrize("states", [0, 1, 7, 10_000])
def test_a_limit_on_states_is_exact(states):
    result = endless(Budget(states=states))
    assert (result.status, result.expanded) == (Status.STOPPED, states)


def test_a_time_limit_is_heeded_when_callbacks_turn_slow():
    def successors(n):
        if n >= 50_000:
            time.sleep(0.3)
        return [n + 1]

    assert endless(Budget(seconds=0), successors).expanded == 0
    assert endless(Budget(seconds=1), successors).expanded < 50_010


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


WITH_NUMBERS = [
    lambda n: maze.generate(n(10), n(1)),
    lambda n: hops.generate(n(4), n(40), seed=n(1), number=n(2)),
    lambda n: hops.solve("1010000000000", piece=n(0)).path,
    lambda n: elevator.generate(n(5), n(1)),
    lambda n: elevator.solve(elevator.Layout("ab", [(n(1), n(1))] * 2)).path,
    lambda n: elevator.solve(elevator.Layout("ab", [(1, 1)] * 2, n(5), n(3), n(1))).path,
    lambda n: contest.judge(sizes=n(12), count=n(3), seed=n(2)),
    lambda n: contest.judge(sizes=(n(10), n(20)), count=3),
]


@pytest.mark.both_modes
@pytest.mark.parametrize("job", WITH_NUMBERS, ids=range(len(WITH_NUMBERS)))
def test_numpys_integers_are_whole_numbers_and_fractions_are_not(job):
    assert repr(job(numpy.int64)) == repr(job(int))
    assert job(numpy.uint8) == job(int)
    with pytest.raises(InputError, match="must be a whole number"):
        job(lambda number: number + 0.5)


def test_a_budget_takes_numpys_numbers():
    budget = Budget(numpy.float32(600), numpy.int64(7), numpy.int16(500))
    assert endless(budget).expanded == 7


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1250"])
def test_other_encodings_are_refused(encoding):
    with pytest.raises(InputError, match="UTF-8"):
        decode("a b\nŁódź c\n".encode(encoding))


def test_words():
    assert quote("a\x1b[0m") == '"a\\x1b[0m"'
    assert [str(tidy(x)) for x in (8.0, 9.5, 1e300, 10**20)] == [
        "8",
        "9.5",
        "1e+300",
        "1" + "0" * 20,
    ]
