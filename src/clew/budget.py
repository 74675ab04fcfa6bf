"""Limits on a search, and the meter that holds one search to them.

This module stays uncompiled: a compiled loop ignores Ctrl-C, and a call to `Meter.charge` is what
lets Python deliver it.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from time import monotonic, perf_counter
from typing import NamedTuple, TypeVar

from clew.errors import InputError, Stopped
from clew.result import Cost, Result, State, Status

Item = TypeVar("Item")
Standing = Callable[[], tuple[float | None, float | None]]  # the best cost so far, and the bound

MEGABYTE = 2**20
LONGEST_STRIDE = 4096  # states between two calls of `charge`
CHARGE_INTERVAL = 0.005  # seconds between them, at most, while states cost about the same
ITEMS_PER_CHARGE = 50_000  # in `paced`
PACED_INTERVAL = 0.2
MEMORY_INTERVAL = 0.01
PROGRESS_INTERVAL = 0.1
# Too brief to fill a machine. Shorter searches are spared the import of psutil.
DEFAULT_MEMORY_DELAY = 0.5
LARGE_ALLOCATION = 32 * MEGABYTE


class Progress(NamedTuple):
    """What a running search knows: the cost of its best solution, and one that none can beat.

    Either is None until it is known. `expanded` and `seconds` say what the search has used so far.
    """

    expanded: int
    seconds: float
    best_cost: float | None
    bound: float | None


class Budget:
    """Limits for each search that is given this budget. Past one, the status is `STOPPED`.

    Args:
        seconds: time on the clock.
        states: how many states may be expanded.
        megabytes: how much memory the search may add to the process. By default, half of what is
            free on the machine and in the process's control groups. `math.inf` lifts the limit.
        on_progress: called with a `Progress` about ten times a second. It may raise `Stopped`,
            which ends the search as a limit does.
        gap: stop once the best answer is proved to be within this fraction of the bound, such as
            0.01 for 1%. Under a heuristic, `shortest_path` and `cheapest_path` use it to search
            more greedily. Searches whose first answer is the best ignore it.
    """

    __slots__ = ("gap", "megabytes", "on_progress", "seconds", "states")

    def __init__(
        self,
        seconds: float | None = None,
        states: int | None = None,
        megabytes: float | None = None,
        on_progress: Callable[[Progress], object] | None = None,
        gap: float | None = None,
    ) -> None:
        limits = {"seconds": seconds, "states": states, "megabytes": megabytes, "gap": gap}
        for name, limit in limits.items():
            if limit is not None and not (hasattr(limit, "__float__") and limit >= 0):
                raise InputError(f"a budget's {name} must be a number from 0 up, not {limit!r}")
        self.seconds = None if seconds is None else float(seconds)
        self.states = states
        self.megabytes = None if megabytes is None else float(megabytes)
        self.on_progress = on_progress
        self.gap = None if gap is None else float(gap)

    def __repr__(self) -> str:
        limits = f"seconds={self.seconds}, states={self.states}, megabytes={self.megabytes}"
        return f"Budget({limits})" if self.gap is None else f"Budget({limits}, gap={self.gap})"


_DEFAULT = Budget()


class Meter:
    """One search's use of a budget.

    The search calls `charge` as it works. It catches `Stopped`, and ends with `optimal`,
    `impossible` or `stopped`. For progress reports it runs within `reporting`.
    """

    def __init__(self, budget: Budget | None = None) -> None:
        if budget is None:
            budget = _DEFAULT
        elif not isinstance(budget, Budget):
            raise InputError(f"budget must be a Budget, as in Budget(seconds=5), not {budget!r}")
        self.budget = budget
        self.expanded = 0
        self._standings: list[Standing] = [_nothing_known]  # the last is the running search's
        self._stride = 1
        self._ceiling: float | None = None  # resident bytes at which the search must stop
        if budget.megabytes is not None:
            self._ceiling = _resident_bytes() + budget.megabytes * MEGABYTE
        self._began = self._charged = now = perf_counter()
        self._next_progress = now + PROGRESS_INTERVAL
        self._next_memory = now + (DEFAULT_MEMORY_DELAY if self._ceiling is None else 0.0)

    @property
    def seconds(self) -> float:
        return perf_counter() - self._began

    def charge(self, states: int = 0) -> int:
        """Count `states` as expanded, and say how many more may be before the next call.

        Call it only when there is more work to do: it raises `Stopped` once a limit is used up.
        """
        self.expanded += states
        now = perf_counter()
        self._check(now)
        if states:
            self._stride = _next_stride(self._stride, now - self._charged)
        self._charged = now
        limit = self.budget.states
        if limit is None:
            return self._stride
        if self.expanded + 1 > limit:
            raise Stopped(f"the limit of {limit:,} states was reached")
        return int(min(self._stride, limit - self.expanded))

    def check(self) -> None:
        """Heed the limits on time and memory, and report progress."""
        self._check(perf_counter())

    def reporting(self, standing: Standing) -> "_Reporting":
        """Within this block, progress reports tell what `standing` gives.

        It refers to the search, which refers to this meter. Letting go of it at the end breaks
        that cycle, which would keep the search's memory until a full collection.
        """
        return _Reporting(self._standings, standing)

    def check_gap(self, best: float, bound: float) -> None:
        """Raise `Stopped` if the best answer is unproved, but as near its bound as was asked.

        Searches call it where either number changes, so the clock has no say in the result.
        """
        if best != bound and self.is_within_gap(best, bound):
            raise self.gap_reached()

    def gap_reached(self) -> Stopped:
        return Stopped(f"the best answer is within {100 * (self.budget.gap or 0):g}% of the bound")

    def is_within_gap(self, best: float, bound: float) -> bool:
        gap = self.budget.gap
        return gap is not None and bound != 0 and abs((best - bound) / bound) <= gap

    def paced(self, items: Iterable[Item]) -> Iterator[Item]:
        """The items, with the limits heeded now and then if they are very many, or slow to come.

        They pass in batches, which grow while they are quick, since reading the clock takes longer
        than most items do.
        """
        rest, size, uncharged = iter(items), 1, 0
        charged = before = monotonic()
        while batch := list(islice(rest, size)):
            yield from batch
            now, uncharged = monotonic(), uncharged + len(batch)
            size, before = _next_stride(size, now - before), now
            is_late = self.budget.seconds is not None and now - charged >= PACED_INTERVAL
            if is_late or uncharged >= ITEMS_PER_CHARGE:
                charged, uncharged = now, 0
                self.charge()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the clock, while waiting for input."""
        used = self.seconds
        yield
        self._began = perf_counter() - used

    def reserve(self, size: int) -> None:
        """Raise `Stopped` unless `size` more bytes fit. Call it before a table grows."""
        if self._ceiling is not None or size >= LARGE_ALLOCATION:
            self._check_memory(size)

    def optimal(self, path: list[State], cost: Cost) -> Result[State, Cost]:
        return Result(Status.OPTIMAL, path, cost, cost, self.expanded, self.seconds)

    def impossible(self, reason: str) -> Result[State, Cost]:
        return Result(Status.IMPOSSIBLE, [], None, None, self.expanded, self.seconds, reason)

    def stopped(
        self, stop: Stopped, path: list[State], cost: Cost | None, bound: Cost | float | None
    ) -> Result[State, Cost]:
        return Result(Status.STOPPED, path, cost, bound, self.expanded, self.seconds, str(stop))

    def _check(self, now: float) -> None:
        budget = self.budget
        if budget.seconds is not None and now - self._began >= budget.seconds:
            raise Stopped(f"the time limit of {budget.seconds:g} s was reached")
        if now >= self._next_memory:
            self._next_memory = now + MEMORY_INTERVAL
            self._check_memory(0)
        if budget.on_progress is not None and now >= self._next_progress:
            self._next_progress = now + PROGRESS_INTERVAL
            budget.on_progress(Progress(self.expanded, self.seconds, *self._standings[-1]()))

    def _check_memory(self, extra: int) -> None:
        resident = _resident_bytes()
        if self._ceiling is None:
            from clew.memory import free_bytes

            self._ceiling = resident + free_bytes() / 2
        if resident + extra > self._ceiling:
            limit = self.budget.megabytes
            amount = "half of the free memory" if limit is None else f"{limit:g} MB"
            raise Stopped(f"the memory limit of {amount} was reached")


class _Reporting:
    """A class, since `contextmanager` would add a tenth to the time of a tiny search."""

    def __init__(self, standings: list[Standing], standing: Standing) -> None:
        self._standings, self._standing = standings, standing

    def __enter__(self) -> None:
        self._standings.append(self._standing)

    def __exit__(self, *exception: object) -> None:
        self._standings.pop()


def _next_stride(stride: int, seconds: float) -> int:
    """How much work to do before looking again, if the last `stride` took so many seconds."""
    return min(2 * stride, LONGEST_STRIDE) if seconds < CHARGE_INTERVAL else stride // 4 + 1


def _nothing_known() -> tuple[None, None]:
    return None, None


def _resident_bytes() -> int:
    import psutil

    return psutil.Process().memory_info().rss
