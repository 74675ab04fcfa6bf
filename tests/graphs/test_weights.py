import random
from fractions import Fraction
from math import gcd, inf, nextafter

import pytest

from clew.budget import Meter
from clew.graphs.weights import upper_bound, whole_numbers


@pytest.mark.both_modes
@pytest.mark.parametrize("digits", [1, 3, 12, 13, 17])
@pytest.mark.parametrize("spread", [0, 4, 30, 300])
def test_floats_become_whole_as_typed_or_else_as_they_are(digits, spread):
    rng = random.Random(f"{digits} {spread}")
    for _ in range(20):
        sizes = [rng.uniform(-99, 99) * 10.0 ** rng.randint(-spread, spread) for _ in range(9)]
        weights = [float(f"{size:.{digits}g}") for size in sizes]
        weights.append(rng.choice([0.0, 7, 2**53 + 1]))
        wholes, unit = whole_numbers(weights, Meter())
        exact = [Fraction(str(w) if digits <= 12 and w % 1 else w) for w in weights]
        assert [whole * Fraction(*unit) for whole in wholes] == exact
        assert gcd(*wholes) == 1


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
