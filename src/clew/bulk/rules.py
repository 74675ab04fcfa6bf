"""Calls a user's functions, and checks what they give.

Each function gets an array of its own, which it may change or keep.
"""

from collections.abc import Callable, Iterable, Iterator
from reprlib import repr as short_repr
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from clew.checks import within
from clew.errors import InputError
from clew.shortest.arguments import states_of

States = NDArray[np.int64]
Rule = Callable[[States], ArrayLike | Iterable[ArrayLike]]

LAST_STATE = 2**63 - 1
WHAT_A_STATE_IS = "a state must be a whole number from 0 to 2**63 - 1"


def starts(start: Any) -> States:
    if isinstance(start, (list, set, range)) or getattr(start, "ndim", 0) > 0:
        raise InputError(f"{WHAT_A_STATE_IS}; for several starts, pass clew.any_of(starts)")
    return np.array([within("a start", state, 0, LAST_STATE) for state in states_of(start)], "i8")


def successors_of(states: States, successors: Rule) -> States:
    return _checked(successors(states.copy()))


def first_goal(states: States, is_goal: Rule) -> int | None:
    if not len(states):
        return None
    verdicts = np.asarray(is_goal(states.copy()))
    if verdicts.shape != states.shape:
        raise InputError(
            "is_goal must give a truth value for each state, as `states == goal` does, but for "
            f"an array of shape {states.shape} it gives one of shape {verdicts.shape}"
        )
    goals = verdicts.nonzero()[0]
    return int(states[goals[0]]) if len(goals) else None


def _checked(given: Any) -> States:
    """The states as one flat array. They may come in several, which may differ in length."""
    if isinstance(given, (Iterator, set)):
        given = list(given)
    if isinstance(given, (list, tuple)) and given and not np.isscalar(given[0]):
        return np.concatenate([_checked(part) for part in given])
    states = given.compressed() if hasattr(given, "compressed") else np.asarray(given).ravel()
    if not len(states):
        return np.empty(0, np.int64)
    if states.dtype == object and all(isinstance(state, (int, np.integer)) for state in states):
        states = np.frompyfunc(int, 1, 1)(states)
    elif states.dtype.kind not in "iu":
        advice = "; floats come from /, and from mixing int64 with uint64" * (states.dtype == float)
        example = short_repr(states[:1].tolist()[0])
        raise InputError(
            f"successors gives {states.dtype} such as {example}, but {WHAT_A_STATE_IS}{advice}"
        )
    if (lowest := states.min()) < 0:
        raise InputError(
            f"successors gives {lowest}, but {WHAT_A_STATE_IS}; "
            "leave out moves that cannot be made, and look for a sum that overflows"
        )
    if states.dtype.kind != "i" and (highest := states.max()) > LAST_STATE:
        raise InputError(f"successors gives {highest}, but {WHAT_A_STATE_IS}")
    return states.astype(np.int64, copy=False)
