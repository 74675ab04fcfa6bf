"""Many runs, here or on an executor.

The mazes are dealt out in *chunks*, each of which one worker judges. Runs are added up in order,
and all decisions to stop are taken there, so the result is the same however the work is split.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from itertools import chain, islice, repeat
from typing import TYPE_CHECKING

from clew.checks import within
from clew.contest.judging.cases import Case, given_cases, random_cases
from clew.contest.judging.records import Record
from clew.contest.judging.runner import AnySolver, Limits, checked_limits, runner
from clew.contest.judging.summary import Failure, Summary
from clew.maze import Maze, Navigator, Verdict
from clew.maze.protocol.rules import (
    MAX_SIZE,
    MIN_SIZE,
    MOST_RUNS,
    SOLVER_MEMORY,
    SOLVER_TIME,
    step_budget,
)
from clew.maze.verifying import trace

if TYPE_CHECKING:
    from concurrent.futures import Executor

_Outcome = tuple[Record, Failure | None]

ALL_SIZES = range(MIN_SIZE, MAX_SIZE + 1)
CHUNKS_AHEAD = 256  # enough to keep a cluster busy, and few enough to keep memory flat
LARGEST_CLASS_CHUNK = 200
LARGEST_COMMAND_CHUNK = 20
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
    work = partial(_judge_chunk, solver, checked_limits(solver_time, solver_memory), fail_fast)
    chunks = _chunks(cases, count, is_command=not callable(solver))
    may_give_up = not (keep_going or callable(solver))
    first_cases: list[Case] = []
    total = Summary()
    with closing(_in_order(work, chunks, executor)) as finished:
        for chunk, outcomes in finished:
            for record, failure in outcomes:
                total.add(record, failure)
                if on_run is not None:
                    on_run(record)
            if on_progress is not None:
                on_progress(total)
            if may_give_up and total.runs <= min(SAME_VERDICT_RUNS, count - 1):
                first_cases += chunk
                total.gave_up = not total.accepted and _fail_alike(first_cases, total.failures)
            if total.gave_up or (fail_fast and total.failures):
                break
    return total


def _chunks(cases: Iterator[Case], count: int, is_command: bool) -> Iterator[list[Case]]:
    """A command's first chunks have one maze each, so that giving up waits for no further run."""
    largest = LARGEST_COMMAND_CHUNK if is_command else LARGEST_CLASS_CHUNK
    first = [1] * SAME_VERDICT_RUNS if is_command else []
    for length in chain(first, repeat(min(count // 32 + 1, largest))):
        if not (chunk := list(islice(cases, length))):
            return
        yield chunk


def _fail_alike(cases: list[Case], failures: list[Failure]) -> bool:
    """Whether these runs show a broken solver. One that gets out too late is only a weak one."""
    is_same_step = len({failure.steps for failure in failures}) == 1
    if len(failures) < (SAME_STEP_RUNS if is_same_step else SAME_VERDICT_RUNS):
        return False
    verdicts = {failure.verdict for failure in failures}
    if verdicts != {Verdict.OVER_BUDGET}:
        return len(verdicts) == 1
    walks = (trace(case.maze, run.moves) for case, run in zip(cases, failures, strict=True))
    return all(step.reply != "end" for step in chain.from_iterable(walks))


def _in_order(
    work: Callable[[list[Case]], list[_Outcome]],
    chunks: Iterator[list[Case]],
    executor: Executor | None,
) -> Generator[tuple[list[Case], list[_Outcome]]]:
    """Each chunk with its outcomes. `executor.map` would submit every chunk at once."""
    if executor is None:
        yield from ((chunk, work(chunk)) for chunk in chunks)
        return
    submitted = ((chunk, executor.submit(work, chunk)) for chunk in chunks)
    pending = deque(islice(submitted, CHUNKS_AHEAD))
    try:
        while pending:
            chunk, future = pending[0]
            yield chunk, future.result()
            pending.popleft()
            pending.extend(islice(submitted, 1))
    finally:
        for _, future in pending:
            future.cancel()


def _judge_chunk(
    solver: AnySolver, limits: Limits, fail_fast: bool, cases: list[Case]
) -> list[_Outcome]:
    outcomes: list[_Outcome] = []
    with runner(solver, limits) as run_on:
        for case in cases:
            run = run_on(case.maze)
            size, seed, file, _ = case
            usage = run.cpu_seconds, run.megabytes
            record = Record(size, seed, file, run.verdict, run.steps, step_budget(size), *usage)
            story = run.detail, run.moves, file, run.offending_line
            failure = None if run.accepted else Failure(size, seed, run.verdict, run.steps, *story)
            outcomes.append((record, failure))
            if fail_fast and failure:
                break
    return outcomes
