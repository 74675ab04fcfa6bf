"""Many runs, here or on an executor.

Runs are added up in order, and all decisions to stop are taken there, so the result is the same
however the work is split.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from clew.checks import within
from clew.contest.judging.cases import Case, given_cases, random_cases
from clew.contest.judging.records import Record
from clew.contest.judging.runner import AnySolver, Limits, checked_limits, runner
from clew.contest.judging.summary import Failure, Summary
from clew.contest.process.dealing import LARGEST_COMMAND_CHUNK, in_order
from clew.maze import Maze, Navigator, Verdict
from clew.maze.protocol.rules import (
    MAX_SIZE,
    MIN_SIZE,
    MOST_RUNS,
    SOLVER_MEMORY,
    SOLVER_TIME,
    STEP_CAP,
    step_budget,
)
from clew.maze.verifying import leads_out

if TYPE_CHECKING:
    from concurrent.futures import Executor

ALL_SIZES = range(MIN_SIZE, MAX_SIZE + 1)
LARGEST_CLASS_CHUNK = 200
# A command is given up if so many runs from the first have one verdict, or one verdict at one step.
SAME_VERDICT_RUNS = 10
SAME_STEP_RUNS = 5


def judge(
    solver: AnySolver = Navigator,
    *,
    sizes: int | Iterable[int] = ALL_SIZES,
    count: int = 100,
    seed: int = 0,
    mazes: Mapping[str, Maze | str] | Iterable[Case | Maze | str] | None = None,
    executor: Executor | None = None,
    solver_time: float = SOLVER_TIME,
    solver_memory: float = SOLVER_MEMORY,
    fail_fast: bool = False,
    keep_going: bool = False,
    on_run: Callable[[Record], object] | None = None,
    on_progress: Callable[[Summary], object] | None = None,
) -> Summary:
    """Judge a solver on `count` random mazes, or on the given ones.

    Args:
        solver: a command, as a list of words or a string to split; or a class like `Navigator`,
            which runs in process and is not measured.
        sizes: a size, a range or list to draw from, or a tuple `(low, high)` with both included.
        count: how many random mazes.
        seed: which random mazes.
        mazes: mazes or their texts, in place of random ones. A record's `file` is the maze's key
            in a mapping, or its index in a list.
        executor: any `concurrent.futures.Executor` to divide the work among.
        solver_time: the CPU seconds that a command may use in each run.
        solver_memory: the resident megabytes that it may use, its children's included.
        fail_fast: stop at the first rejected run.
        keep_going: go on even with a command whose first runs all fail in the same way.
        on_run: called with the `Record` of each run, in order.
        on_progress: called with the summary so far, as it grows.

    Raises:
        InputError: the command cannot be started, or a maze's exit cannot be reached.
    """
    if mazes is None:
        count = within("the count", count, 1, MOST_RUNS)
        cases = random_cases(sizes, count, seed)
    else:
        given = given_cases(mazes)
        count, cases = len(given), iter(given)
    work = partial(_judge_each, solver, checked_limits(solver_time, solver_memory), fail_fast)
    largest_chunk = LARGEST_CLASS_CHUNK if callable(solver) else LARGEST_COMMAND_CHUNK
    may_give_up = not (keep_going or callable(solver))
    total = Summary()
    with closing(in_order(work, cases, executor, largest_chunk)) as outcomes:
        for record, failure in outcomes:
            total.add(record, failure)
            if on_run is not None:
                on_run(record)
            if on_progress is not None:
                on_progress(total)
            may_give_up &= not record.got_out  # one that gets out too late is only weak
            if may_give_up and total.runs <= min(SAME_VERDICT_RUNS, count - 1):
                total.gave_up = _fail_alike(total.failures)
            if total.gave_up or (fail_fast and failure):
                break
    return total


def _fail_alike(failures: list[Failure]) -> bool:
    is_same_step = len({failure.steps for failure in failures}) == 1
    is_same_verdict = len({failure.verdict for failure in failures}) == 1
    needed = SAME_STEP_RUNS if is_same_step else SAME_VERDICT_RUNS
    return is_same_verdict and len(failures) >= needed


def _judge_each(
    solver: AnySolver, limits: Limits, fail_fast: bool, cases: Iterable[Case]
) -> Iterator[tuple[Record, Failure | None]]:
    with runner(solver, limits) as run_on:
        for case in cases:
            (size, seed, file, _), maze = case, case.maze
            run = run_on(maze)
            is_cut_off = run.verdict is Verdict.OVER_BUDGET and not leads_out(maze, run.moves)
            steps, usage = (STEP_CAP if is_cut_off else run.steps), (run.cpu_seconds, run.megabytes)
            record = Record(size, seed, file, run.verdict, steps, step_budget(size), *usage)
            story = run.detail, run.moves, file, run.offending_line
            failure = None if run.accepted else Failure(size, seed, run.verdict, run.steps, *story)
            yield record, failure
            if fail_fast and failure:
                return
