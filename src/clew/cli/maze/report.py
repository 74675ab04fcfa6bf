"""What `clew maze judge` says of a batch, as text or JSON."""

import shlex
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from operator import attrgetter

from clew.cli.judging.options import rejection
from clew.cli.output import notice, print_json
from clew.contest import Case, Comparison, Failure, Record, Summary, compare
from clew.contest.judging.summary import EXAMPLES
from clew.maze.protocol.rules import SOLVER_MEMORY, SOLVER_TIME, step_budget
from clew.maze.verifying import transcript
from clew.text import plural, printable

SIGNIFICANCE = 0.05
MOST_CHANGES = 20  # mazes listed as gained, and as lost


def print_report(
    summary: Summary,
    before: list[Record],
    after: list[Record],
    left_out: list[str],
    is_interrupted: bool,
    args: Namespace,
) -> None:
    comparison = compare(before, after) if before else None
    if args.json:
        against = comparison and _comparison_fields(comparison)
        more = {"left_out": left_out, "interrupted": is_interrupted, "against": against}
        print_json(_summary_fields(summary, args) | more)
    else:
        lines = [*_summary_lines(summary, args)]
        lines += _comparison_lines(comparison, summary.runs, args) if comparison else []
        (notice if args.runs == "-" else print)("\n".join(lines))


def _summary_lines(summary: Summary, args: Namespace) -> Iterator[str]:
    digits = max(1, len(str(summary.runs)) - 2)
    rate, low, high = (
        f"{part:.{digits}%}" for part in (summary.accepted / summary.runs, *summary.pass_interval)
    )
    runs = plural(summary.runs, "run")
    yield f"{summary.accepted:,} of {runs} accepted: {rate} (95% confidence: {low} to {high})"
    if summary.gave_up:
        yield "gave up, since they all failed in the same way; --keep-going judges the rest"
    verdicts = summary.rejections.most_common()
    if len(summary.failures) > 1:
        yield "rejected: " + ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts)
    if (slowest := summary.most_cpu) and (largest := summary.most_memory):
        time = f"{slowest.cpu_seconds:.3f} s of {args.solver_time:g}"
        memory = f"{largest.megabytes:,.1f} MB of {args.solver_memory:,g}"
        yield f"worst CPU time: {time}, on {printable(_maze_words(slowest))}"
        yield f"worst memory: {memory}, on {printable(_maze_words(largest))}"
    if bands := summary.bands:
        yield f"mean steps: {summary.mean_steps:.1f}\n"
        row = "{:>7} {:>9} {:>8} {:>6} {:>6} {:>9} {:>11}".format
        yield row("size", "runs", "mean", "99%", "worst", "budget", "least spare")
        for first, last, count, mean, percentile, worst, spare in bands:
            budgets = _span(step_budget(first), step_budget(last))
            yield row(_span(first, last), count, f"{mean:.1f}", percentile, worst, budgets, spare)
    failures = _smallest_first(summary)
    for verdict, count in Counter(failure.verdict for failure in failures).items():
        examples = islice((run for run in failures if run.verdict is verdict), EXAMPLES)
        for detail, alike in groupby(examples, attrgetter("detail")):
            yield f"\n{rejection(verdict, detail)}"
            yield from (f"  {printable(_replay_command(failure, args))}" for failure in alike)
        if count > EXAMPLES:
            yield f"\n{verdict}: {count - EXAMPLES:,} more, which --runs and --json list"


def _smallest_first(summary: Summary) -> list[Failure]:
    return sorted(summary.failures, key=attrgetter("size"))


def _comparison_lines(comparison: Comparison, runs: int, args: Namespace) -> Iterator[str]:
    """Each line ends with the conclusion of its own test."""
    yield f"\nagainst {printable(args.against)}:"
    pairs, mean, interval, fewer, more, gained, lost, p_value = comparison
    if mean is not None:
        spread = " (95% confidence: {:+.1f} to {:+.1f})".format(*interval) if interval else ""
        line = f"  mean difference in steps: {mean:+.1f}{spread}, on {plural(pairs, 'maze')}"
        split = f"  fewer steps on {fewer:,}, more on {more:,}"
        if fewer or more:
            low, high = interval or (0, 0)
            yield f"{line}: {_finding(mean < 0, is_clear=not low <= 0 <= high)}"
            yield f"{split}: {_finding(fewer > more, comparison.steps_p_value <= SIGNIFICANCE)}"
        else:
            yield from (line, f"{split}: no difference")
    if unpaired := runs - pairs:
        yield f"  no steps to compare on {plural(unpaired, 'maze')}: one run or both broke off"
    split = f"  gained {plural(len(gained), 'maze')}, lost {len(lost):,}"
    finding = _finding(len(gained) > len(lost), p_value <= SIGNIFICANCE)
    yield f"{split}: {finding}" if gained or lost else split
    for word, changes in ("gained", gained), ("lost", lost):
        for before, after in changes[:MOST_CHANGES]:
            maze = printable(_maze_words(after))
            yield f"    {word} {maze}: {_outcome(before)}, now {_outcome(after)}"
        if len(changes) > MOST_CHANGES:
            yield f"    {word} {len(changes) - MOST_CHANGES:,} more, which --json lists"


def _finding(is_better: bool, is_clear: bool) -> str:
    if not is_clear:
        return "that may be chance"
    return "better" if is_better else "worse"


def _outcome(run: Record) -> str:
    return f"{run.verdict} in {plural(run.steps, 'step')}" if run.got_out else run.verdict


def _summary_fields(summary: Summary, args: Namespace) -> dict[str, object]:
    return {
        "runs": summary.runs,
        "accepted": summary.accepted,
        "rejections": dict(summary.rejections.most_common()),
        "gave_up": summary.gave_up,
        "pass_interval": summary.pass_interval,
        "mean_steps": summary.mean_steps,
        "worst_cpu_seconds": summary.most_cpu and summary.most_cpu.cpu_seconds,
        "worst_megabytes": summary.most_memory and summary.most_memory.megabytes,
        "by_size": [band._asdict() for band in summary.bands],
        "failures": [
            _maze_fields(failure)
            | {"verdict": failure.verdict, "steps": failure.steps, "detail": failure.detail}
            | {"replay": _replay_command(failure, args)}
            for failure in _smallest_first(summary)
        ],
    }


def _comparison_fields(comparison: Comparison) -> dict[str, object]:
    def listed(changes: list[tuple[Record, Record]]) -> list[dict[str, object]]:
        return [
            _maze_fields(after)
            | {"verdict": after.verdict, "steps": after.steps}
            | {"verdict_before": before.verdict, "steps_before": before.steps}
            for before, after in changes
        ]

    changes = {"gained": listed(comparison.gained), "lost": listed(comparison.lost)}
    return comparison._asdict() | changes | {"steps_p_value": comparison.steps_p_value}


def transcripts(summary: Summary, cases: list[Case] | None, args: Namespace) -> str:
    """Those of the failures that are explained, each under the command that replays it."""
    from_file = {case.file: case for case in cases or () if case.file}
    parts = []
    for failure in filter(attrgetter("detail"), _smallest_first(summary)):
        case = from_file[failure.file] if failure.file else Case(failure.size, failure.seed)
        parts.append(f"# {printable(_replay_command(failure, args))}\n")
        parts.append(transcript(case.maze, failure.moves, failure.offending_line))
    return "".join(parts)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _maze_fields(run: Record | Failure) -> dict[str, object]:
    return {"size": run.size, "seed": run.seed, "file": run.file}


def _maze_words(run: Record | Failure) -> str:
    """The run's maze, as `clew maze run` takes it."""
    return shlex.quote(run.file) if run.file else f"--size {run.size} --seed {run.seed}"


def _replay_command(failure: Failure, args: Namespace) -> str:
    command = f"clew maze run {_maze_words(failure)}"
    if args.solver_time != SOLVER_TIME:
        command += f" --solver-time {args.solver_time}"
    if args.solver_memory != SOLVER_MEMORY:
        command += f" --solver-memory {args.solver_memory}"
    return command if args.solver is None else f"{command} -- {shlex.join(args.solver)}"
