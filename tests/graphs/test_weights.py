import random
from fractions import Fraction
from math import inf, nextafter

from clew.graphs.weights import upper_bound


def test_a_bound_is_the_least_float_that_is_not_too_low():
    rng = random.Random(0)
    for _ in range(500):
        whole, unit = rng.randint(-(10**20), 10**20), (rng.randint(1, 9), rng.randint(1, 64))
        exact, bound = whole * Fraction(*unit), upper_bound(whole, unit)
        assert bound == exact or nextafter(bound, -inf) < exact < bound


def test_a_bound_past_the_floats():
    assert upper_bound(10**400, (1, 3)) == inf
    assert upper_bound(-(10**400), (1, 3)) == nextafter(-inf, 0)
    assert upper_bound(10**400, (1, 2)) == 5 * 10**399
