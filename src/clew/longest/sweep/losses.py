"""How much of the dual bound each decision of a sweep gives up.

A decision about a link lowers the best that its two ends can still do in the dual decomposition.
That drop is its loss. A circuit's weight is the bound less all its losses, and none is negative. So
a state that has lost more than the gap to the best circuit known cannot win, and is dropped.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.dual_bound import (
    DIRECTED,
    NEVER,
    TRAIL,
    DualBound,
    Tally,
    extended,
    rest_value,
    tally_at,
)

IMPOSSIBLE: Final = 1 << 60  # the loss of a decision that breaks a rule

# What a vertex has used so far. Without directions, an odd number of edges counts as `ONE_IN`.
UNUSED: Final = 0
ONE_IN: Final = 1
ONE_OUT: Final = 2
FULL: Final = 3  # in a trail, an even number
USES: Final = 4

# The choices for a link: none of its edges, the one from its tail, or the one from its head.
SKIP: Final = 0
FORWARD: Final = 1
BACKWARD: Final = 2
CHOICES: Final = 3


@final
class Losses:
    """For the links in this order, and the shares as they are now."""

    def __init__(self, dual: DualBound, order: vec[i64]) -> None:
        self.dual = dual
        self.total, self._beyond = dual.look_ahead(order, 0.0)
        self._leaving, self._entering = dual.leaving[:], dual.entering[:]

    def bound(self, loss: i64) -> int:
        """The most that a circuit can weigh after this loss."""
        return self.dual.unscaled(self.total - int(loss))

    def affordable(self, weight: int) -> i64:
        """The greatest loss with which a circuit can still reach this weight."""
        return max(-1, min(self.total - self.dual.scaled(weight), IMPOSSIBLE // 2))

    def tabulate(self, half: i64, table: vec[i64]) -> None:
        """Put the loss of this half's vertex at `table[use * CHOICES + choice]`."""
        dual = self.dual
        vertex = dual.links.vertices[half]
        rule, rest = dual.rule_at(vertex), rest_value(vertex)
        leaving, entering = self._leaving[half], self._entering[half]
        after = tally_at(self._beyond, half)
        before = extended(rule, after, (leaving, entering), 0.0)
        is_required = dual.links.edges[half & ~1] == dual.problem.required
        leaves_by = FORWARD if rule != DIRECTED or half % 2 == 0 else BACKWARD
        for use in range(i64(USES)):
            best = _completion(rule, use, before, rest)
            skipped = NEVER if is_required else _completion(rule, use, after, rest)
            left = leaving + _completion(rule, _after_leaving(rule, use), after, rest)
            entered = entering + _completion(rule, _after_entering(use), after, rest)
            table[use * CHOICES + SKIP] = _loss(best, skipped)
            table[use * CHOICES + leaves_by] = _loss(best, left)
            table[use * CHOICES + FORWARD + BACKWARD - leaves_by] = _loss(best, entered)


def _loss(best: float, chosen: float) -> i64:
    return IMPOSSIBLE if chosen < 0.5 * NEVER else i64(best - chosen)


def _completion(rule: i64, use: i64, tally: Tally, rest: float) -> float:
    """The best that the halves of a tally can add to this use. A use of -1 broke a rule."""
    one_out, one_in, full = tally
    if use == UNUSED:
        return max(rest, full)
    if use == FULL:
        return full if rule == TRAIL else 0.0
    return one_out if use == ONE_IN else one_in if use == ONE_OUT else NEVER


def _after_leaving(rule: i64, use: i64) -> i64:
    if use == ONE_IN:
        return FULL
    if use == UNUSED or (use == FULL and rule == TRAIL):
        return ONE_OUT if rule == DIRECTED else ONE_IN
    return -1


def _after_entering(use: i64) -> i64:
    return ONE_IN if use == UNUSED else FULL if use == ONE_OUT else -1
