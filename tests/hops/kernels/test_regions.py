"""The bitboard's shifts and the regions' bounds, on every size of star."""

import random

import pytest

from clew import hops
from clew.hops.kernels.regions import RegionSolver
from clew.hops.star import DIRECTIONS, MAX_TIP, star

TIPS = pytest.mark.parametrize("tip", range(1, MAX_TIP + 1), ids="tip {}".format)


def longest_by_trying_all(shape, digits, movers):
    pieces = {place for place, digit in zip(shape.places, digits, strict=True) if digit != "0"}
    free = set(shape.places) - pieces

    def longest(q, r):
        best = 0
        for a, b in DIRECTIONS:
            if (q + a, r + b) in pieces and (landing := (q + 2 * a, r + 2 * b)) in free:
                free.remove(landing)
                best = max(best, 1 + longest(*landing))
                free.add(landing)
        return best

    starts = [place for place in pieces if digits[shape.hole_at[place]] in movers]
    return max((longest(*place) for place in starts), default=0)


@pytest.mark.both_modes
@TIPS
def test_agrees_with_trying_every_move(tip):
    shape, rng, solver, proved = star(tip), random.Random(tip), RegionSolver(star(tip)), 0
    for _ in range(tries := 20 + 200 // tip**2):
        density = rng.choice([0.02, 0.06, 0.15, 0.25, 0.35, 0.5, 0.7, 0.9])
        digits = [rng.choice("129") if rng.random() < density else "0" for _ in shape.places]
        digits[rng.randrange(1, len(digits))], digits[0] = "2", "0"
        digits = "".join(digits)
        for colour, movers in (0, "129"), (2, "2"):
            expected = longest_by_trying_all(shape, digits, movers)
            assert solver.board.load(digits.encode(), 0, colour)
            if solver.solve(False):
                assert solver.hops == expected
            if solver.solve(True):
                move = list(solver.move[: solver.hops + 1]) if expected else []
                assert (solver.hops, hops.verify(digits, move)) == (expected, None)
                assert not move or digits[move[0]] in movers
                proved += 1
    assert proved >= 2 * tries - 2


@TIPS
def test_every_single_hop_is_found_and_no_other(tip):
    shape, solver = star(tip), RegionSolver(star(tip))
    for start, (q, r) in enumerate(shape.places):
        for a, b in DIRECTIONS:
            if (over := shape.hole_at.get((q + a, r + b))) is not None:
                digits = bytearray(b"0" * len(shape.places))
                digits[start], digits[over] = b"21"
                assert solver.board.load(bytes(digits), 0, 2)
                assert solver.solve(True)
                landing = shape.hole_at.get((q + 2 * a, r + 2 * b))
                assert solver.hops == (landing is not None)
                assert not solver.hops or list(solver.move[:2]) == [start, landing]
