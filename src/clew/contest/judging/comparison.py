"""Two solvers on the same mazes, run by run.

Mazes differ far more than two versions of a solver do. Pairing the runs takes that out, so the
paired t interval is much narrower than one from the two means.
"""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from clew.contest.judging.records import Record
from clew.errors import InputError


class Comparison(NamedTuple):
    """How later runs differ from earlier ones.

    Attributes:
        pairs: on how many mazes both runs got out, in time or not. Only those count for steps.
        mean_difference: the later steps less the earlier, so below 0 is better; None without pairs.
        interval: its 95% confidence interval; None with fewer than two pairs.
        fewer: in how many pairs the later run took fewer steps.
        more: in how many it took more.
        gained: the earlier and the later run, on each maze where only the later was accepted.
        lost: the same where only the earlier was.
        p_value: the chance that equal solvers would split those two so unevenly (McNemar's test).
    """

    pairs: int
    mean_difference: float | None
    interval: tuple[float, float] | None
    fewer: int
    more: int
    gained: list[tuple[Record, Record]]
    lost: list[tuple[Record, Record]]
    p_value: float

    @property
    def steps_p_value(self) -> float:
        """The chance that equal solvers would split `fewer` and `more` so unevenly."""
        return _sign_test(self.fewer, self.more)


def compare(before: Iterable[Record], after: Iterable[Record]) -> Comparison:
    """Compare two batches, as `judge` passed them to `on_run`, as far as the shorter one goes.

    Raises:
        InputError: they were not judged on the same mazes in the same order.
    """
    runs = list(zip(before, after, strict=False))
    for number, (old, new) in enumerate(runs, 1):
        if (old.size, old.seed, old.file) != (new.size, new.seed, new.file):
            raise InputError(f"run {number} is on another maze in before than in after")
    changes = [new.steps - old.steps for old, new in runs if old.got_out and new.got_out]
    mean = sum(changes) / len(changes) if changes else None
    gained = [(old, new) for old, new in runs if new.accepted and not old.accepted]
    lost = [(old, new) for old, new in runs if old.accepted and not new.accepted]
    return Comparison(
        pairs=len(changes),
        mean_difference=mean,
        interval=None if mean is None or len(changes) < 2 else _t_interval(changes, mean),
        fewer=sum(change < 0 for change in changes),
        more=sum(change > 0 for change in changes),
        gained=gained,
        lost=lost,
        p_value=_sign_test(len(gained), len(lost)),
    )


def _sign_test(wins: int, losses: int) -> float:
    if wins == losses:
        return 1.0
    from scipy.special import bdtr  # type: ignore[import-untyped]

    return min(1.0, 2 * float(bdtr(min(wins, losses), wins + losses, 0.5)))


def _t_interval(sample: list[int], mean: float) -> tuple[float, float]:
    if not any(sample):  # the usual check of a change that should change nothing: spare the import
        return 0.0, 0.0
    from scipy.special import stdtrit

    freedom = len(sample) - 1
    variance = sum((value - mean) ** 2 for value in sample) / freedom
    half = float(stdtrit(freedom, 0.975)) * sqrt(variance / len(sample))
    return mean - half, mean + half
