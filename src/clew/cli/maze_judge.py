"""`clew maze judge`."""

from __future__ import annotations

from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING

from clew.cli.arguments import Parser, positive, whole
from clew.cli.files import save, save_picture
from clew.cli.output import Exit, print_json
from clew.cli.progress import ProgressBar
from clew.maze import Navigator, generate
from clew.maze.protocol.rules import MAX_SIZE, MIN_SIZE, MOST_RUNS, SOLVER_TIME, step_budget
from clew.maze.verifying import transcript
from clew.text import plural

if TYPE_CHECKING:
    from clew.contest import Failure, Summary

MOST_JOBS = 1024


def configure(parser: Parser) -> None:
    judge = parser.command(
        "judge",
        "judge many runs, by the built-in navigator or by the command after --",
        _judge,
        "clew maze judge --count 1000 --jobs 4 -- python3 solution.py",
    )
    judge.add_argument(
        "--sizes",
        type=_sizes,
        default=f"{MIN_SIZE}:{MAX_SIZE}",
        metavar="N|LOW:HIGH",
        help="the sizes to draw from (default: %(default)s)",
    )
    judge.add_argument(
        "--count", type=whole(1, MOST_RUNS), default=100, metavar="K", help="runs (default: 100)"
    )
    judge.add_seed(0)
    judge.add_argument(
        "--jobs", type=whole(1, MOST_JOBS), default=1, metavar="J", help="processes (default: 1)"
    )
    judge.add_argument("--fail-fast", action="store_true", help="stop at the first rejected run")
    add_run_options(judge)


def add_run_options(parser: Parser) -> None:
    parser.set_defaults(takes_solver=True)
    parser.add_argument(
        "--solver-time",
        type=positive,
        default=SOLVER_TIME,
        metavar="SECONDS",
        help="CPU time that the command may use in a run (default: 2)",
    )
    parser.add_output(
        "--transcript",
        help="write every command and reply to OUT (in a batch, those of the first failures)",
    )
    parser.add_json()
    parser.add_picture()


def _sizes(text: str) -> range:
    first, colon, last = text.partition(":")
    low, high = map(whole(MIN_SIZE, MAX_SIZE), (first, last if colon else first))
    if low > high:
        raise ArgumentTypeError(f"the lower size comes first, as in {high}:{low}")
    return range(low, high + 1)


def _judge(args: Namespace) -> int:
    summary = _run_batch(args)
    if args.json:
        print_json(_fields(summary, args))
    else:
        print("\n".join(_report(summary, args)))
    if args.transcript:
        runs = (
            f"# {_replay_command(failure, args)}\n"
            + transcript(generate(failure.size, failure.seed), failure.moves)
            for failure in summary.failures
            if failure.detail
        )
        save(args.transcript, "".join(runs))
    if args.picture:
        from clew.contest.judging.plot import draw

        save_picture(args.picture, lambda: draw(summary), lambda: draw(summary))
    return Exit.NO if summary.failures else Exit.OK


def _run_batch(args: Namespace) -> Summary:
    from clew.contest import judge

    with ExitStack() as stack:
        bar = stack.enter_context(ProgressBar(args.count))
        executor = None
        if args.jobs > 1:
            from clew.contest.judging.pool import process_pool

            executor = stack.enter_context(process_pool(min(args.jobs, args.count)))
        return judge(
            Navigator if args.solver is None else args.solver,
            sizes=args.sizes,
            count=args.count,
            seed=args.seed,
            executor=executor,
            solver_time=args.solver_time,
            fail_fast=args.fail_fast,
            on_progress=lambda so_far: bar.show(
                f"{so_far.runs:,} runs, {len(so_far.failures):,} rejected", so_far.runs
            ),
        )


def _fields(summary: Summary, args: Namespace) -> dict[str, object]:
    return {
        "runs": summary.runs,
        "accepted": summary.accepted,
        "pass_interval": summary.pass_interval,
        "mean_steps": summary.mean_steps,
        "by_size": [band._asdict() for band in summary.bands],
        "failures": [
            {name: value for name, value in failure._asdict().items() if name != "moves"}
            | {"replay": _replay_command(failure, args)}
            for failure in summary.failures
        ],
    }


def _report(summary: Summary, args: Namespace) -> Iterator[str]:
    digits = max(1, len(str(summary.runs)) - 2)
    rate, low, high = (
        f"{share:.{digits}%}" for share in (summary.accepted / summary.runs, *summary.pass_interval)
    )
    runs = plural(summary.runs, "run")
    yield f"{summary.accepted:,} of {runs} accepted: {rate} (95% confidence: {low} to {high})"
    if bands := summary.bands:
        yield f"mean steps: {summary.mean_steps:.1f}\n"
        row = "{:>7} {:>9} {:>8} {:>6} {:>6} {:>9} {:>11}".format
        yield row("size", "runs", "mean", "99%", "worst", "budget", "least spare")
        for first, last, count, mean, percentile, worst, spare in bands:
            budgets = _span(step_budget(first), step_budget(last))
            yield row(_span(first, last), count, f"{mean:.1f}", percentile, worst, budgets, spare)
    for failure in summary.failures:
        detail = failure.detail.replace("\n", "\n  ")
        yield f"\n{failure.verdict}: {detail or plural(failure.steps, 'step')}"
        yield f"  {_replay_command(failure, args)}"


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _replay_command(failure: Failure, args: Namespace) -> str:
    import shlex

    words = ["clew", "maze", "run", "--size", str(failure.size), "--seed", str(failure.seed)]
    if args.solver_time != SOLVER_TIME:
        words += ["--solver-time", str(args.solver_time)]
    return shlex.join(words if args.solver is None else [*words, "--", *args.solver])
