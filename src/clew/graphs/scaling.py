"""The loops that make whole numbers of weights that are `int`s and `float`s."""

from math import floor, gcd
from typing import Any


def are_whole(weights: list[Any]) -> bool:
    for weight in weights:
        if type(weight) is not int:
            return False
    return True


def common_factor(wholes: list[Any]) -> Any:
    """Their greatest common divisor, or 1 if they are all 0."""
    factor: Any = 0
    for whole in wholes:
        factor = gcd(factor, whole)
        if factor == 1:
            break
    return factor or 1


def scaled(
    weights: list[Any], base: float, largest_scale: float, limit: float
) -> tuple[list[int], int] | None:
    """Whole numbers below `limit`, and the power of `base` over which they round to the weights.

    None if there are none, or if a weight is not a float nor an int that a float can hold.
    """
    scale = 1.0
    for weight in weights:
        if type(weight) is not float and not (type(weight) is int and abs(weight) < 2**53):
            return None
        value = _as_float(weight)
        while abs(value * scale) < limit and float(_nearest(value * scale)) / scale != value:
            scale *= base
            if scale > largest_scale:
                return None
    wholes: list[int] = []
    for weight in weights:
        value = _as_float(weight) * scale
        if abs(value) >= limit:
            return None
        wholes.append(_nearest(value))
    return wholes, int(scale)


def _as_float(weight: Any) -> float:
    return weight if isinstance(weight, float) else float(weight)


def _nearest(value: float) -> int:
    """As `round`, which is not compiled."""
    whole = floor(value)
    return whole + 1 if value - float(whole) > 0.5 else whole
