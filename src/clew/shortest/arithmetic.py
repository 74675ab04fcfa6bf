"""Sums and comparisons of users' costs and estimates, whatever their types.

Whole numbers, fractions and decimals are *exact*: they are added as they are, and only equal ones
tie. Floats are *rounded*: two tie if rounding alone could account for their difference.
"""

from functools import cache
from math import floor, inf
from typing import Any, Final

from mypy_extensions import i64

from clew.errors import InputError

ZERO: Final[Any] = 0
INFINITY: Final[Any] = inf
EPSILON: Final = 2.0**-52  # one addition errs by half of this share of its sum, at most
HEURISTIC_ROUNDINGS: Final = 8  # allowed for the arithmetic within a heuristic
LAST_EXACT_FLOAT: Final = 2.0**53
# Below this, a float has so many bits to spare that rounding never amounts to a whole 1.
SMALL: Final = 2.0**28
# An estimate that is too high by less than this share of itself counts as rounded, not as wrong.
ESTIMATE_ERROR: Final = 1e-12


def checked_move(state: Any, move: Any) -> tuple[Any, Any]:
    """The state that a move leads to, and its cost as a number that is safe to add."""
    if isinstance(move, tuple) and len(move) == 2:
        given = move[1]
        if type(given) is int and given >= 0:  # the usual case, which takes no call when compiled
            return move[0], move[1]
    elif isinstance(move, list):
        move = tuple(move)
    if not isinstance(move, tuple) or len(move) != 2:
        raise InputError(f"a move is a pair (state, cost), but one from {state!r} is {move!r}")
    child, cost = move[0], _widened(move[1])
    if not _is_in_order(ZERO, cost):
        raise InputError(
            f"the move from {state!r} to {child!r} costs {cost!r}; a cost must be 0 or more"
        )
    return child, cost


def checked_estimate(state: Any, estimate: Any) -> Any:
    """What a heuristic gave, as a number that is safe to add."""
    given = estimate
    if type(given) is int and given >= 0:
        return estimate
    estimate = _widened(estimate)
    if _is_in_order(ZERO, estimate):
        return estimate
    if _is_in_order(estimate, ZERO):
        return ZERO  # else a goal could be taken before a cheaper plan is finished
    raise InputError(f"the heuristic gives {estimate!r} for {state!r}; it must give a number")


def _widened(number: Any) -> Any:
    """Python's own number for one of NumPy's, whose sums wrap round or stall."""
    if type(number) is int or type(number) is float:
        return number
    dtype: Any = getattr(number, "dtype", None)
    kind = getattr(dtype, "kind", None)
    if kind == "i" or kind == "u" or kind == "b":
        return int(number)
    if kind == "f" and dtype.itemsize <= 8:
        return float(number)
    return complex(number) if kind == "c" else number


def _is_in_order(low: Any, high: Any) -> bool:
    try:
        return low <= high if type(low) is int and type(high) is int else bool(low <= high)
    except (TypeError, ArithmeticError):  # no real number, or a `Decimal` NaN
        return False


def is_infinite(number: Any) -> bool:
    if type(number) is float:
        return number == inf
    return type(number) is not int and bool(number == INFINITY)


def add(one: Any, other: Any) -> Any:
    """The sum. Python would round one of decimals, and refuse one of a decimal and a float."""
    if type(one) is int and type(other) is int:  # compiled, this takes no call
        return one + other
    try:
        total = one + other
    except TypeError:
        if isinstance(one, float) or isinstance(other, float):
            return float(one) + float(other)
        return _fraction(one) + _fraction(other)
    is_decimal = type(total) is not float and hasattr(total, "as_tuple")
    return _unrounded_decimals().add(one, other) if is_decimal else total


@cache
def _unrounded_decimals() -> Any:
    from decimal import MAX_PREC, Context

    return Context(prec=MAX_PREC)


def _fraction(number: Any) -> Any:
    from fractions import Fraction

    return Fraction(*number.as_integer_ratio())


def add_estimate(cost: Any, estimate: Any) -> Any:
    """The sum, in which a float estimate does not blur the differences between exact costs."""
    if not isinstance(estimate, float) or isinstance(cost, float):
        return add(cost, estimate)
    if _is_small_integer(cost) and estimate < SMALL:
        return cost + estimate
    if _is_whole(estimate):
        return cost + floor(estimate)
    surely = estimate * (1.0 - ESTIMATE_ERROR)
    return add(cost, floor(surely) if type(cost) is int else _fraction(surely))


def compare(one: Any, other: Any, additions: i64) -> i64:
    """-1, 0 or 1 as `one` is lower, tied or higher, if each is a sum of so many terms."""
    if type(one) is int and type(other) is int:  # compiled, this takes no call
        return -1 if one < other else 1 if one > other else 0
    if not (_may_be_rounded(one) and _may_be_rounded(other)):
        return -1 if one < other else 1 if one > other else 0
    a: float = one
    b: float = other
    rounding = min(a, b) * EPSILON * float(additions + HEURISTIC_ROUNDINGS)
    if a == b or (abs(a - b) <= rounding and not (_is_whole(a) and _is_whole(b))):
        return 0
    return -1 if a < b else 1


def is_lower(one: Any, other: Any) -> bool:
    """`one < other`, which takes no call for Python's own numbers when compiled."""
    if type(one) is int and type(other) is int:
        return one < other
    if type(one) is float and type(other) is float:
        return one < other
    return bool(one < other)


def _may_be_rounded(number: Any) -> bool:
    return isinstance(number, float) or _is_small_integer(number)


def _is_small_integer(number: Any) -> bool:
    return type(number) is int and number < int(SMALL)


def _is_whole(number: float) -> bool:
    """Whether the float holds a whole number, and is too small to have been rounded to one."""
    return number < LAST_EXACT_FLOAT and number == float(floor(number))
