import random

import numpy
import pytest

from clew import InputError, bits, contest, elevator, hops, maze
from clew.splitmix import Random
from tests.support import clew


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


WITH_NUMBERS = {
    "maze.generate": lambda n: maze.generate(n(10), n(1)),
    "hops.generate": lambda n: hops.generate(n(4), n(40), seed=n(1), number=n(2)),
    "hops.solve": lambda n: hops.solve("1010000000000", piece=n(0)).path,
    "elevator.generate": lambda n: elevator.generate(n(5), n(1)),
    "pairs": lambda n: elevator.solve(elevator.Layout("ab", [(n(1), n(1))] * 2)).path,
    "floors": lambda n: elevator.solve(elevator.Layout("ab", [(1, 1)] * 2, n(5), n(3), n(1))).path,
    "one size": lambda n: contest.judge(sizes=n(12), count=n(3), seed=n(2)),
    "two sizes": lambda n: contest.judge(sizes=(n(10), n(20)), count=3),
}


@pytest.mark.both_modes
@pytest.mark.parametrize("job", WITH_NUMBERS.values(), ids=WITH_NUMBERS)
def test_numpys_integers_are_whole_numbers_and_fractions_are_not(job):
    assert repr(job(numpy.int64)) == repr(job(int))
    assert job(numpy.uint8) == job(int)
    with pytest.raises(InputError, match="must be a whole number"):
        job(lambda number: number + 0.5)
