"""Sums and comparisons of users' costs and estimates, whatever their types.

Whole numbers, fractions and decimals are added as they are. A sum of floats is kept as the nearest
float and a *residue*, which is what that float leaves out. So errors do not grow with a plan's
length, and the order of its moves does not matter. Each float that a user gives may itself have
been rounded, which is what `compare` allows for.
"""

from functools import cache
from math import floor, inf, sqrt
from typing import Any, Final

from mypy_extensions import i64

from clew.errors import InputError

ZERO: Final[Any] = 0
INFINITY: Final[Any] = inf
# The fraction of itself by which a user's float may be off, after a few operations.
ROUNDING: Final = 8 * 2.0**-52
LAST_EXACT_FLOAT: Final = 2.0**53
# Below this, a float has so many bits to spare that rounding never amounts to a whole 1.
SMALL: Final = 2.0**28
# An estimate that is too high by less than this fraction of itself counts as rounded, not as wrong.
ESTIMATE_ERROR: Final = 1e-12


def pairs(state: Any, moves: Any) -> Any:
    """What `moves` gave, as (state, cost) pairs. It may be a mapping from state to cost."""
    if moves is None:  # as a table's `get` gives
        raise InputError(f"moves gives None for {state!r}; for a dead end, give [] or {{}}")
    return moves.items() if hasattr(moves, "items") else moves


def checked_move(state: Any, move: Any) -> tuple[Any, Any]:
    """The state that a move leads to, and its cost as a number that is safe to add."""
    if isinstance(move, tuple) and len(move) == 2:
        given = move[1]
        if type(given) is int and given >= 0:  # the usual cases, which take no call when compiled
            return move[0], move[1]
        if type(given) is float and given >= 0.0:
            return move[0], move[1]
    elif isinstance(move, list):
        move = tuple(move)
    if not isinstance(move, tuple) or len(move) != 2:
        raise InputError(f"a move is a pair (state, cost), but one from {state!r} is {move!r}")
    child, cost = move[0], _widened(move[1])
    if _is_in_order(ZERO, cost):
        return child, cost
    demand = "0 or more" if _is_in_order(cost, ZERO) else "a number"
    raise InputError(
        f"the move from {state!r} to {child!r} costs {cost!r}; a cost must be {demand}"
    )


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
    dtype: Any = None if getattr(number, "ndim", 0) else getattr(number, "dtype", None)
    kind = getattr(dtype, "kind", None)
    if kind == "i" or kind == "u" or kind == "b":
        return int(number)
    if kind == "f" and dtype.itemsize <= 8:
        return float(number)
    return complex(number) if kind == "c" else number


def _is_in_order(low: Any, high: Any) -> bool:
    try:
        return bool(low <= high)
    except (TypeError, ValueError, ArithmeticError):  # no real number, an array or a `Decimal` NaN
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


def add_floats(total: float, residue: float, cost: float) -> tuple[float, float]:
    """The sum of all three, as its nearest float and its residue. This is Knuth's two-sum."""
    rough = total + cost
    if rough == inf:
        return inf, 0.0
    of_cost = rough - total
    residue += (total - (rough - of_cost)) + (cost - of_cost)
    nearest = rough + residue
    return nearest, residue - (nearest - rough)


def as_float(number: Any) -> float:
    """`float(number)`, which takes no call for a float when compiled."""
    return number if type(number) is float else float(number)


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


def discounted(total: Any, cost: Any, estimate: Any, discount: float) -> Any:
    """A priority for a greedier search, given the `total` of a node's cost and estimate.

    It is never more than the total, so the bound stays true. At a goal it is the cost times
    `discount`, so the first plan is near the bound. This is Chen and Sturtevant's convex downward
    parabola. It is greediest near the goal, and so expands fewer states than a weighted estimate.
    """
    try:
        behind, ahead = as_float(cost), as_float(estimate)
    except (OverflowError, TypeError):  # beyond floats, the search is merely no greedier
        return total
    half = discount * (behind - ahead) / 2.0
    priority: Any = ahead + half + sqrt(half * half + discount * behind * ahead)
    return priority if is_lower(priority, total) else total


def surely_below(bound: Any) -> Any:
    """A bound that holds even if the estimate within it was rounded up."""
    is_rounded = isinstance(bound, float) and not _is_whole(bound)
    return bound * (1.0 - ESTIMATE_ERROR) if is_rounded else bound


def compare(one: Any, other: Any) -> i64:
    """-1 if `one` is lower, 1 if it is higher, and 0 if rounding could explain the difference."""
    if one is other:  # as equal small numbers are
        return 0
    if type(one) is int and type(other) is int:  # compiled, this takes no call
        return -1 if one < other else 1 if one > other else 0
    if not (_may_be_rounded(one) and _may_be_rounded(other)):
        return -1 if one < other else 1 if one > other else 0
    a: float = one
    b: float = other
    if a == b or (abs(a - b) <= ROUNDING * min(a, b) and not (_is_whole(a) and _is_whole(b))):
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
