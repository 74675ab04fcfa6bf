"""What a batch of runs comes to. Its size grows only with the failures."""

from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from math import sqrt
from operator import attrgetter
from typing import NamedTuple

from clew.contest.judging.records import Record
from clew.maze import Verdict
from clew.maze.protocol.rules import MAX_SIZE, step_budget

EXPLAINED_FAILURES = 20
EXAMPLES = 3  # on the smallest mazes, of each verdict; they are explained however late they come
BAND = 20  # sizes in a row of the table
Z_95 = 1.959964

Tally = tuple[int, int, int]  # a size, a number of steps, and how many runs had those


class Failure(NamedTuple):
    """A rejected run, on `maze.generate(size, seed)` or on the maze from `file`.

    The first 20, and any that is among the three smallest so far with its verdict, keep their
    `detail`, their `moves` and any `offending_line`.
    """

    size: int
    seed: int | None
    verdict: Verdict
    steps: int
    detail: str = ""
    moves: str = ""
    file: str | None = None
    offending_line: str | None = None


class Band(NamedTuple):
    """The steps taken on the sizes from `low` to `high`. `spare` is the least left of a budget."""

    low: int
    high: int
    runs: int
    mean: float
    percentile_99: int
    worst: int
    spare: int


class Summary:
    """The outcome of `judge`.

    Figures about steps cover the runs that got out, within the budget or not, since the steps of a
    run that broke off say nothing of the strategy.

    Attributes:
        runs: how many were judged.
        failures: those that were rejected, in order.
        rejections: how many there are with each verdict.
        gave_up: whether the batch was cut short because its first runs all failed alike.
        most_cpu: the run that took the most CPU time; None for a class. It varies from one batch
            to the next, so comparing two summaries leaves it out.
        most_memory: the same for memory.
    """

    def __init__(self) -> None:  # importing `dataclasses` would add a tenth to every start
        self.runs = 0
        self.failures: list[Failure] = []
        self.rejections: Counter[Verdict] = Counter()
        self.gave_up = False
        self.most_cpu: Record | None = None
        self.most_memory: Record | None = None
        # For each size, how many accepted runs took each number of steps.
        self._counts: dict[int, array[int]] = {}
        self._late: list[Tally] = []  # the runs that got out over budget
        self._example_sizes: dict[Verdict, list[int]] = {}

    def __eq__(self, other: object) -> bool:
        outcome = attrgetter("runs", "failures", "gave_up", "_counts")
        return isinstance(other, Summary) and outcome(self) == outcome(other)

    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in vars(self).items() if name[0] != "_")
        return f"Summary({', '.join(shown)})"

    def add(self, run: Record, failure: Failure | None = None) -> None:
        """Count a run. A rejected one comes with its failure."""
        self.runs += 1
        if run.cpu_seconds is not None:
            self.most_cpu = max(self.most_cpu or run, run, key=attrgetter("cpu_seconds"))
            self.most_memory = max(self.most_memory or run, run, key=attrgetter("megabytes"))
        if failure is not None:
            self._add_failure(run, failure)
            return
        if run.size not in self._counts:
            self._counts[run.size] = array("I", [0]) * (run.budget + 1)
        self._counts[run.size][run.steps] += 1

    def _add_failure(self, run: Record, failure: Failure) -> None:
        self.rejections[run.verdict] += 1
        if run.got_out:
            self._late.append((run.size, run.steps, 1))
        sizes = self._example_sizes.get(run.verdict, [])
        if len(sizes) < EXAMPLES or run.size < sizes[-1]:
            self._example_sizes[run.verdict] = sorted([*sizes, run.size])[:EXAMPLES]
        elif len(self.failures) >= EXPLAINED_FAILURES:
            failure = failure._replace(detail="", moves="", offending_line=None)
        self.failures.append(failure)

    def tallies(self, sizes: range = range(MAX_SIZE + 1)) -> Iterator[Tally]:
        """Each size and number of steps that occurred, with how many runs had them."""
        for size in self._counts.keys() & sizes:
            yield from (
                (size, steps, runs) for steps, runs in enumerate(self._counts[size]) if runs
            )
        yield from (tally for tally in self._late if tally[0] in sizes)

    @property
    def accepted(self) -> int:
        """How many runs were accepted."""
        return self.runs - len(self.failures)

    @property
    def mean_steps(self) -> float | None:
        """The mean, or None if every run broke off."""
        runs = sum(runs for _, _, runs in self.tallies())
        return sum(steps * runs for _, steps, runs in self.tallies()) / runs if runs else None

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
        groups = (list(self.tallies(range(low, low + BAND))) for low in range(1, MAX_SIZE, BAND))
        return [_band(tallies) for tallies in groups if tallies]


def _band(tallies: list[Tally]) -> Band:
    ranked = sorted(tallies, key=lambda tally: tally[1])
    passed = list(accumulate(runs for _, _, runs in ranked))
    return Band(
        low=min(tallies)[0],
        high=max(tallies)[0],
        runs=passed[-1],
        mean=sum(steps * runs for _, steps, runs in tallies) / passed[-1],
        percentile_99=ranked[sum(100 * runs < 99 * passed[-1] for runs in passed)][1],
        worst=ranked[-1][1],
        spare=min(step_budget(size) - steps for size, steps, _ in tallies),
    )
