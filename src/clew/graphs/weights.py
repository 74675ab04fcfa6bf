"""Turns users' weights into whole numbers in the same proportions, so that all sums are exact."""

from decimal import MAX_PREC, Decimal, localcontext
from fractions import Fraction
from math import fsum, gcd, inf, lcm, nextafter
from operator import index
from typing import Any

from clew.budget import Meter
from clew.errors import InputError
from clew.text import tidy

# A float this short was surely written as a decimal. Reading it as one keeps 0.1 + 0.2 tied with
# 0.3, where the binary values would send the search after differences of 1e-17.
TYPED_DIGITS = 12
MOST_BITS = 4400  # more than any two floats differ by


def is_number(weight: Any) -> bool:
    """Whether this is a finite real number: an int, float, Decimal or Fraction, or numpy's."""
    if isinstance(weight, Decimal):
        return weight.is_finite() and abs(weight.adjusted()) < MOST_BITS // 4
    is_real = hasattr(weight, "as_integer_ratio") or hasattr(weight, "__index__")
    return is_real and bool(-inf < weight < inf)


def whole_numbers(weights: list[Any], meter: Meter) -> tuple[list[int], Fraction]:
    """Whole weights, and the unit that they count."""
    distinct = list(dict.fromkeys(meter.paced(weights)))
    floats = (weight for weight in meter.paced(distinct) if isinstance(weight, float))
    is_typed = all(float(f"{weight:.{TYPED_DIGITS}g}") == weight for weight in floats)
    ratios = [_ratio(_as_typed(weight) if is_typed else weight) for weight in meter.paced(distinct)]
    common = 1
    for denominator in {denominator for _, denominator in ratios}:
        common = lcm(common, denominator)
        if common.bit_length() > MOST_BITS:
            raise InputError(f"the weights' common denominator has more than {MOST_BITS:,} bits")
    wholes = [top * (common // bottom) for top, bottom in meter.paced(ratios)]
    factor = gcd(*wholes) or 1
    whole_of = {
        weight: whole // factor for weight, whole in meter.paced(zip(distinct, wholes, strict=True))
    }
    return [whole_of[weight] for weight in meter.paced(weights)], Fraction(factor, common)


def _as_typed(weight: Any) -> Any:
    is_fractional = isinstance(weight, float) and not weight.is_integer()
    return Decimal(str(weight)) if is_fractional else weight


def _ratio(number: Any) -> tuple[int, int]:
    return (index(number), 1) if hasattr(number, "__index__") else number.as_integer_ratio()


def total(weights: list[Any]) -> Any:
    """The sum in the weights' own type: exact, or for floats the nearest float."""
    kinds = set(map(type, weights))
    if all(hasattr(kind, "__index__") for kind in kinds):
        return sum(map(index, weights))
    if kinds == {float} and max(map(abs, weights)) < 1e300:
        return fsum(weights)
    exact = sum(Fraction(*_ratio(weight)) for weight in weights)
    if kinds <= {int, Fraction}:
        return exact
    if kinds <= {int, Decimal}:
        with localcontext(prec=MAX_PREC):
            return sum(weights)
    return _nearest_float(Fraction(exact))


def upper_bound(whole: int, unit: Fraction) -> float:
    """A bound in the users' units, rounded up."""
    exact = whole * unit
    if exact.denominator == 1:
        return exact.numerator
    nearest = _nearest_float(exact)
    return nearest if nearest >= exact else nextafter(nearest, inf)


def _nearest_float(exact: Fraction) -> float:
    try:
        return float(exact)
    except OverflowError:
        return inf if exact > 0 else -inf


def spelt(weight: Any) -> str:
    """A weight in all its digits, and no more."""
    if not isinstance(weight, Decimal):
        return str(tidy(weight))
    digits = f"{weight:f}"
    return (digits.rstrip("0").rstrip(".") if "." in digits else digits) if weight else "0"
