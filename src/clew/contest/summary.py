"""What a batch of runs comes to. Its size grows only with the failures."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from clew.maze import Run, Verdict
from clew.maze.rules import step_budget

EXPLAINED_FAILURES = 20
BAND = 20  # sizes in a row of the table
Z_95 = 1.959964


class Failure(NamedTuple):
    """A rejected run, on `maze.generate(size, seed)`. The first 20 keep `detail` and `moves`."""

    size: int
    seed: int
    verdict: Verdict
    steps: int
    detail: str = ""
    moves: str = ""


class Band(NamedTuple):
    """The steps taken on the sizes from `low` to `high`. `spare` is the least left of a budget."""

    low: int
    high: int
    runs: int
    mean: float
    percentile_99: int
    worst: int
    spare: int


@dataclass
class Summary:
    """The outcome of `judge`.

    `steps` counts runs by (size, steps). It holds those that were accepted or over budget, since
    the steps of a run that broke off say nothing of the strategy.
    """

    runs: int = 0
    failures: list[Failure] = field(default_factory=list)
    steps: Counter[tuple[int, int]] = field(default_factory=Counter, repr=False)

    def add(self, run: Run, seed: int) -> None:
        self.runs += 1
        if run.verdict in (Verdict.ACCEPTED, Verdict.OVER_BUDGET):
            self.steps[run.size, run.steps] += 1
        if not run.accepted:
            self._keep(Failure(run.size, seed, run.verdict, run.steps, run.detail, run.moves))

    def absorb(self, later: "Summary") -> None:
        self.runs += later.runs
        self.steps.update(later.steps)
        for failure in later.failures:
            self._keep(failure)

    def _keep(self, failure: Failure) -> None:
        explained = len(self.failures) < EXPLAINED_FAILURES
        self.failures.append(failure if explained else failure._replace(detail="", moves=""))

    @property
    def accepted(self) -> int:
        return self.runs - len(self.failures)

    @property
    def mean_steps(self) -> float | None:
        return _band(self.steps).mean if self.steps else None

    @property
    def pass_interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the rate of acceptance."""
        accepted, runs, z2 = self.accepted, self.runs, Z_95**2
        centre = (accepted + z2 / 2) / (runs + z2)
        half = Z_95 * sqrt(accepted * (runs - accepted) / runs + z2 / 4) / (runs + z2)
        return centre - half if accepted else 0.0, centre + half if self.failures else 1.0

    @property
    def bands(self) -> list[Band]:
        """The steps by size, in about ten rows."""
        groups: dict[int, Counter[tuple[int, int]]] = {}
        for (size, steps), runs in self.steps.items():
            groups.setdefault((size - 1) // BAND, Counter())[size, steps] = runs
        return [_band(groups[band]) for band in sorted(groups)]


def _band(counts: Counter[tuple[int, int]]) -> Band:
    runs = counts.total()
    ranked = sorted((steps, times) for (_, steps), times in counts.items())
    passed = accumulate(times for _, times in ranked)
    return Band(
        low=min(counts)[0],
        high=max(counts)[0],
        runs=runs,
        mean=sum(steps * times for steps, times in ranked) / runs,
        percentile_99=ranked[sum(100 * below < 99 * runs for below in passed)][0],
        worst=ranked[-1][0],
        spare=min(step_budget(size) - steps for size, steps in counts),
    )
