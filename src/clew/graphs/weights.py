"""Turns users' weights into whole numbers in the same proportions, so that all sums are exact."""

from math import fsum, inf, lcm, nextafter
from operator import index
from typing import Any

from clew.budget import Meter
from clew.errors import InputError
from clew.graphs.scaling import are_whole, common_factor, scaled

# A float this short was surely written as a decimal. Reading it as one keeps 0.1 + 0.2 tied with
# 0.3, where the binary values would send the search after differences of 1e-17.
TYPED_DIGITS = 12
LARGEST_EXACT_POWER_OF_TEN = 1e22
MOST_BITS = 4400  # more than any two floats differ by

Ratio = tuple[int, int]  # stands in for a Fraction, whose import would slow every start


def plain_weight(weight: Any) -> Any:
    """A finite real number as an int, float, Decimal or Fraction. None for anything else.

    NumPy's numbers become Python's, since they wrap round, and cannot be compared with a Decimal.
    """
    if type(weight) is not float:
        if hasattr(weight, "as_tuple"):  # a Decimal, whose import would slow every start
            is_usable = weight.is_finite() and abs(weight.adjusted()) < MOST_BITS // 4
            return weight if is_usable else None
        if getattr(weight, "ndim", None) == 0:
            weight = weight.item()
        if hasattr(weight, "__index__"):
            return None if getattr(weight, "ndim", 0) else index(weight)
        if not hasattr(weight, "as_integer_ratio"):
            return None
    if not -inf < weight < inf:
        return None
    if isinstance(weight, float) or hasattr(weight, "denominator"):
        return weight
    return float(weight) if float(weight) == weight else _exact_sum([weight])  # a long double


def whole_numbers(weights: list[Any], meter: Meter) -> tuple[list[int], Ratio]:
    """Whole weights, and the unit that they count."""
    wholes, denominator = (weights, 1) if are_whole(weights) else _as_fractions(weights, meter)
    factor = common_factor(wholes)
    return wholes if factor == 1 else [whole // factor for whole in wholes], (factor, denominator)


def _as_fractions(weights: list[Any], meter: Meter) -> tuple[list[int], int]:
    """Their numerators over one denominator. `scaled` is quick, but takes only everyday floats."""
    if decimals := scaled(weights, 10.0, LARGEST_EXACT_POWER_OF_TEN, 10.0**TYPED_DIGITS):
        return decimals
    floats = (weight for weight in meter.paced(weights) if isinstance(weight, float))
    is_typed = all(float(f"{weight:.{TYPED_DIGITS}g}") == weight for weight in floats)
    if not is_typed and (binary := scaled(weights, 2.0, 2.0**1000, inf)):
        return binary
    ratios = {
        weight: (_as_typed(weight) if is_typed else weight).as_integer_ratio()
        for weight in meter.paced(dict.fromkeys(meter.paced(weights)))
    }
    common = 1
    for denominator in {denominator for _, denominator in ratios.values()}:
        common = lcm(common, denominator)
        if common.bit_length() > MOST_BITS:
            raise InputError(f"the weights' common denominator has more than {MOST_BITS:,} bits")
    whole_of = {
        weight: top * (common // bottom) for weight, (top, bottom) in meter.paced(ratios.items())
    }
    return [whole_of[weight] for weight in meter.paced(weights)], common


def _as_typed(weight: Any) -> Any:
    if not isinstance(weight, float) or weight.is_integer():
        return weight
    import decimal

    return decimal.Decimal(str(weight))


def total(weights: list[Any]) -> Any:
    """The sum in the weights' own type: exact, or for floats the nearest float."""
    if are_whole(weights):
        return sum(weights)
    kinds = set(map(type, weights))
    if all(hasattr(kind, "denominator") for kind in kinds):
        return sum(weights)
    if all(kind is int or hasattr(kind, "as_tuple") for kind in kinds):
        from decimal import MAX_PREC, localcontext

        with localcontext(prec=MAX_PREC):
            return sum(weights)
    if kinds <= {float, int} and max(map(abs, weights)) < 2**53:  # any int is then a float
        return fsum(weights)
    return _nearest_float(*_exact_sum(weights).as_integer_ratio())


def _exact_sum(weights: list[Any]) -> Any:
    from fractions import Fraction

    return sum(Fraction(*weight.as_integer_ratio()) for weight in weights)


def upper_bound(whole: int, unit: Ratio) -> float:
    """A bound in the users' units, rounded up."""
    top, bottom = whole * unit[0], unit[1]
    if top % bottom == 0:
        return top // bottom
    nearest = _nearest_float(top, bottom)
    if abs(nearest) < inf:
        near_top, near_bottom = nearest.as_integer_ratio()
        if near_top * bottom >= top * near_bottom:
            return nearest
    return nextafter(nearest, inf)


def _nearest_float(top: int, bottom: int) -> float:
    try:
        return top / bottom
    except OverflowError:
        return inf if top > 0 else -inf
