"""Checks on the numbers that callers pass. Compiled code takes only Python's own integers."""

from operator import index
from typing import SupportsIndex

from clew.errors import InputError


def whole(what: str, value: SupportsIndex) -> int:
    """The value as an `int`. Other libraries' integers, such as NumPy's, are fine."""
    try:
        return index(value)
    except TypeError:
        raise InputError(f"{what} must be a whole number, not {value!r}") from None


def within(what: str, value: SupportsIndex, low: int, high: int) -> int:
    if not (hasattr(value, "__index__") and low <= index(value) <= high):
        raise InputError(f"{what} must be a whole number from {low:,} to {high:,}, not {value!r}")
    return index(value)
