"""The options about a solver's command and its workers."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from clew.cli.arguments import Parser, positive, whole
from clew.maze.protocol.rules import SOLVER_MEMORY
from clew.maze.protocol.verdict import Verdict

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_JOBS = 1024
LIMIT_OPTIONS: dict[str, str] = {
    Verdict.CPU_TIME_EXCEEDED: "--solver-time",
    Verdict.MEMORY_EXCEEDED: "--solver-memory",
}


def add_solver_limits(parser: Parser, seconds: float | None, shown: str = "%(default)g") -> None:
    """`seconds` is the default CPU time, and `shown` is what the help says of it."""
    parser.set_defaults(takes_solver=True)
    parser.add_argument(
        "--solver-time",
        type=positive,
        default=seconds,
        metavar="SECONDS",
        help=f"CPU time that the command may use in a run (default: {shown})",
    )
    parser.add_argument(
        "--solver-memory",
        type=positive,
        default=SOLVER_MEMORY,
        metavar="MB",
        help="resident memory that it may use, children included (default: %(default)g)",
    )


def add_jobs(parser: Parser) -> None:
    parser.add_argument(
        "--jobs", type=whole(1, MOST_JOBS), default=1, metavar="J", help="processes (default: 1)"
    )


def workers(jobs: int, runs: int) -> AbstractContextManager[Executor | None]:
    if jobs == 1:
        return nullcontext()
    from clew.contest.process.pool import process_pool

    return process_pool(min(jobs, runs))


def rejection(verdict: str, detail: str) -> str:
    """A verdict with its reason, the option that would change it, and any further lines."""
    reason, *more = detail.split("\n")
    see = f" (see {LIMIT_OPTIONS[verdict]})" if verdict in LIMIT_OPTIONS else ""
    return "\n  ".join([f"{verdict}: {reason}{see}", *more])
