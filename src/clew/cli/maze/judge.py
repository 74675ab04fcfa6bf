"""`clew maze judge`."""

from __future__ import annotations

import os
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from clew.cli.arguments import Parser, whole
from clew.cli.files import load, save_picture, source_name
from clew.cli.judging.options import add_jobs, workers
from clew.cli.maze.solver import add_solver_options, check_run_outputs, write
from clew.cli.output import Exit, notice
from clew.cli.progress import ProgressBar
from clew.errors import InputError
from clew.maze import Navigator
from clew.maze.protocol.rules import MAX_SIZE, MIN_SIZE, MOST_RUNS
from clew.text import plural, printable

if TYPE_CHECKING:
    from clew.contest import Case, Record, Summary

RANDOM_DEFAULTS = {"sizes": range(MIN_SIZE, MAX_SIZE + 1), "count": 100, "seed": 0}


def configure(parser: Parser) -> None:
    judge = parser.command(
        "judge",
        "judge many runs, by the built-in navigator or by the command after --",
        _judge,
        "clew maze judge --count 1000 --jobs 4 --runs old.csv -- python3 solution.py",
        "clew maze judge --against old.csv -- python3 better.py",
        "clew maze judge mazes/ -- ./solution",
    )
    judge.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="maze files, or folders of .in and .txt files, in place of random mazes",
    )
    judge.add_argument(
        "--sizes",
        type=_sizes,
        metavar="LIST",
        help=f"sizes and ranges to draw from, as in 10,50:60,200 (default: {MIN_SIZE}:{MAX_SIZE})",
    )
    judge.add_argument("--count", type=whole(1, MOST_RUNS), metavar="K", help="runs (default: 100)")
    judge.add_seed()
    add_jobs(judge)
    ending = judge.add_mutually_exclusive_group()
    ending.add_argument("--fail-fast", action="store_true", help="stop at the first rejected run")
    ending.add_argument(
        "--keep-going", action="store_true", help="go on even if the first runs all fail alike"
    )
    judge.add_output("--runs", metavar="OUT.csv", help="write a row for each run; - is stdout")
    judge.add_argument(
        "--against", metavar="RUNS.csv", help="judge the mazes of an earlier --runs, and compare"
    )
    add_solver_options(judge, transcript_of="the first and the smallest failures")


def _sizes(text: str) -> list[int]:
    sizes: set[int] = set()
    for part in text.split(","):
        first, colon, last = part.partition(":")
        if "-" in part.strip()[1:]:
            raise ArgumentTypeError("a range is written with a colon, as in 50:60")
        low, high = map(whole(MIN_SIZE, MAX_SIZE), (first, last if colon else first))
        if low > high:
            raise ArgumentTypeError(f"the lower size comes first, as in {high}:{low}")
        sizes.update(range(low, high + 1))
    return sorted(sizes)


def _judge(args: Namespace) -> int:
    from clew.cli.maze.report import print_report, transcripts
    from clew.contest.judging.records import write_records

    check_run_outputs(args)
    cases, left_out, before = _chosen_mazes(args)
    after: list[Record] = []
    summary, is_interrupted = _run_batch(args, cases, after.append if args.runs or before else None)
    try:  # a reader that leaves stdout must not cost the files, nor a full disk the report
        if args.runs == "-":  # a file's name could act on the terminal
            shown = (run._replace(file=run.file and printable(run.file)) for run in after)
            write(args.runs, write_records(shown))
        elif args.runs:
            write(args.runs, write_records(after))
        if args.transcript:
            write(args.transcript, transcripts(summary, cases, args))
    finally:
        print_report(summary, before, after, left_out, is_interrupted, args)
    if args.picture:
        from clew.contest.judging.plot import draw

        save_picture(args.picture, lambda: draw(summary), lambda: draw(summary))
    if is_interrupted:
        raise KeyboardInterrupt
    if left_out:
        notice(f"left out as bad input: {plural(len(left_out), 'file')}, named above")
        return Exit.BAD_INPUT
    return Exit.NO if summary.failures else Exit.OK


def _chosen_mazes(args: Namespace) -> tuple[list[Case] | None, list[str], list[Record]]:
    """The mazes, or None for random ones; the files left out; and the runs of `--against`."""
    from clew.cli.maze.files import cases_in_paths, cases_of_records
    from clew.contest.judging.cases import random_cases
    from clew.contest.judging.records import RUNS_MEGABYTES, read_records

    random_options = [f"--{name}" for name in RANDOM_DEFAULTS if getattr(args, name) is not None]
    if args.paths and random_options:
        raise InputError(f"{random_options[0]} is for random mazes; leave out either it or PATH")
    before = [] if args.against is None else load(args.against, read_records, RUNS_MEGABYTES)
    cases, left_out = cases_in_paths(args) if args.paths else (None, [])
    defaults = RANDOM_DEFAULTS | ({"count": len(before)} if before else {})
    vars(args).update({name: value for name, value in defaults.items() if vars(args)[name] is None})
    if not before:
        return cases, left_out, before
    if args.paths or random_options:  # as when the earlier command is repeated, with --against
        chosen = cases or random_cases(args.sizes, min(args.count, len(before) + 1), args.seed)
        if _identities(chosen) != _identities(before):
            raise InputError(
                f"it has other mazes than those chosen; leave out"
                f" {' and '.join(random_options) or 'PATH'}, and --against judges its own",
                source=source_name(args.against),
            )
    if cases is None:
        return cases_of_records(args, before), left_out, before
    renamed = [run._replace(file=case.file) for run, case in zip(before, cases, strict=True)]
    return cases, left_out, renamed


def _identities(mazes: Iterable[Case | Record]) -> list[object]:
    return [(maze.size, maze.seed, maze.file and os.path.realpath(maze.file)) for maze in mazes]


def _run_batch(
    args: Namespace, cases: list[Case] | None, on_run: Callable[[Record], None] | None
) -> tuple[Summary, bool]:
    """The summary, and whether Ctrl-C has cut it short."""
    from clew.contest import judge

    count = args.count if cases is None else len(cases)
    so_far: Summary | None = None

    def note_progress(summary: Summary) -> None:
        nonlocal so_far
        so_far = summary
        bar.show(f"{summary.runs:,} runs, {len(summary.failures):,} rejected", summary.runs)

    try:
        with ProgressBar(count) as bar, workers(args.jobs, count) as executor:
            summary = judge(
                Navigator if args.solver is None else args.solver,
                sizes=args.sizes,
                count=count,
                seed=args.seed,
                mazes=cases,
                executor=executor,
                solver_time=args.solver_time,
                solver_memory=args.solver_memory,
                fail_fast=args.fail_fast,
                keep_going=args.keep_going,
                on_run=on_run,
                on_progress=note_progress,
            )
    except KeyboardInterrupt:
        if so_far is None:
            raise
        return so_far, True
    return summary, False
