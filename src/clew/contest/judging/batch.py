"""Many runs, here or on an executor.

A run's maze depends only on the batch's seed and the run's number, and runs are added up in order.
So the result is the same however the work is split.
"""

from __future__ import annotations

import os
import shlex
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from clew.checks import whole, within
from clew.contest.judging.summary import Summary
from clew.errors import InputError
from clew.maze import Maze, Navigator, Run, Solver, generate, solve
from clew.maze.generating import checked_size
from clew.maze.protocol.rules import MAX_SIZE, MIN_SIZE, MOST_RUNS, SOLVER_TIME
from clew.splitmix import Random

if TYPE_CHECKING:
    from concurrent.futures import Executor

AnySolver: TypeAlias = "str | os.PathLike[str] | Sequence[str] | Callable[[], Solver]"
_Outcome = list[tuple[Run, int]]  # runs, each with its maze's seed

ALL_SIZES = range(MIN_SIZE, MAX_SIZE + 1)
SHARES_AHEAD = 256  # enough to keep a cluster busy, and few enough to keep memory flat
LARGEST_SHARE = 200


class _Batch(NamedTuple):
    solver: AnySolver
    sizes: Sequence[int]
    seed: int
    solver_time: float
    fail_fast: bool


def run(solver: AnySolver, maze: Maze, *, solver_time: float = SOLVER_TIME) -> Run:
    """Judge one run. `solver` and `solver_time` are as for `judge`."""
    with _runner(solver, solver_time) as run_on:
        return run_on(maze)


def judge(
    solver: AnySolver = Navigator,
    *,
    sizes: int | Iterable[int] = ALL_SIZES,
    count: int = 100,
    seed: int = 0,
    executor: Executor | None = None,
    solver_time: float = SOLVER_TIME,
    fail_fast: bool = False,
    on_progress: Callable[[Summary], object] | None = None,
) -> Summary:
    """Judge a solver on `count` random mazes.

    Args:
        solver: a command, as a list of words or a string to split; or a class like `Navigator`,
            which runs in process and is not timed.
        sizes: a size, a range or list to draw from, or a tuple `(low, high)` with both included.
        executor: any `concurrent.futures.Executor` to share the work among.
        solver_time: the CPU seconds that a command may use in each run.
        fail_fast: stop at the first rejected run.
        on_progress: called with the summary so far, as it grows.
    """
    count, seed = within("the count", count, 1, MOST_RUNS), whole("the seed", seed)
    work = partial(_judge_share, _Batch(solver, _choices(sizes), seed, solver_time, fail_fast))
    step = min(count // 32 + 1, LARGEST_SHARE if callable(solver) else LARGEST_SHARE // 10)
    shares = (range(first, min(first + step, count)) for first in range(0, count, step))
    total = Summary()
    with closing(_in_order(work, shares, executor)) as outcomes:
        for outcome in outcomes:
            for one, maze_seed in outcome:
                total.add(one, maze_seed)
            if on_progress is not None:
                on_progress(total)
            if fail_fast and total.failures:
                break
    return total


def _choices(sizes: int | Iterable[int]) -> Sequence[int]:
    if isinstance(sizes, tuple) and len(sizes) == 2:
        sizes = range(checked_size(sizes[0]), checked_size(sizes[1]) + 1)
    choices = list(map(checked_size, sizes if isinstance(sizes, Iterable) else [sizes]))
    if not choices:
        raise InputError("there are no sizes to draw from")
    return choices


def _in_order(
    work: Callable[[range], _Outcome], shares: Iterator[range], executor: Executor | None
) -> Generator[_Outcome]:
    """Like `executor.map`, which would submit every share at once."""
    if executor is None:
        yield from map(work, shares)
        return
    pending = deque(executor.submit(work, share) for share in islice(shares, SHARES_AHEAD))
    try:
        while pending:
            yield pending[0].result()
            pending.popleft()
            pending.extend(executor.submit(work, share) for share in islice(shares, 1))
    finally:
        for future in pending:
            future.cancel()


def _judge_share(batch: _Batch, numbers: range) -> _Outcome:
    outcome: _Outcome = []
    with _runner(batch.solver, batch.solver_time) as run_on:
        for number in numbers:
            random = Random(batch.seed, number)
            size = batch.sizes[random.below(len(batch.sizes))]
            seed = random.word() >> 16  # short enough to type, and exact in any JSON reader
            one = run_on(generate(size, seed))
            outcome.append((one._replace(moves="", detail="") if one.accepted else one, seed))
            if batch.fail_fast and not one.accepted:
                break
    return outcome


@contextmanager
def _runner(solver: AnySolver, solver_time: float) -> Iterator[Callable[[Maze], Run]]:
    if callable(solver):
        yield partial(solve, solver=solver)
        return
    from clew.contest.judging.family import family
    from clew.contest.judging.process import run_command

    if isinstance(solver, os.PathLike):
        solver = [os.fspath(solver)]
    command = shlex.split(solver) if isinstance(solver, str) else list(solver)
    if not command:
        raise InputError("the solver's command is empty")
    if not solver_time > 0:
        raise InputError(f"the solver's time must be above 0, not {solver_time!r}")
    with family() as mark:
        environment = {**os.environ, mark: "1"}
        yield partial(run_command, command, solver_time=solver_time, environment=environment)
