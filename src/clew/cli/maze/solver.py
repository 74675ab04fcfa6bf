"""The options about the solver that `clew maze run` and `judge` share."""

import sys
from argparse import Namespace

from clew.cli.arguments import Parser, positive
from clew.cli.files import check_outputs, save
from clew.errors import InputError
from clew.maze import Verdict
from clew.maze.protocol.rules import SOLVER_MEMORY, SOLVER_TIME

LIMIT_OPTIONS = {
    Verdict.CPU_TIME_EXCEEDED: "--solver-time",
    Verdict.MEMORY_EXCEEDED: "--solver-memory",
}


def add_solver_options(parser: Parser, transcript_of: str) -> None:
    parser.set_defaults(takes_solver=True)
    parser.add_argument(
        "--solver-time",
        type=positive,
        default=SOLVER_TIME,
        metavar="SECONDS",
        help="CPU time that the command may use in a run (default: %(default)g)",
    )
    parser.add_argument(
        "--solver-memory",
        type=positive,
        default=SOLVER_MEMORY,
        metavar="MB",
        help="resident memory that it may use, children included (default: %(default)g)",
    )
    parser.add_output(
        "--transcript", help=f"write the commands and replies of {transcript_of}; - is stdout"
    )
    parser.add_json()
    parser.add_picture()


def check_run_outputs(args: Namespace) -> None:
    """Add to `check_outputs` what is particular to a solver's command, and to `-`."""
    printers = [option for name, option in args.outputs.items() if getattr(args, name) == "-"]
    if len(printers) + args.json > 1:
        other = "--json" if args.json else f"{printers[1]} -"
        raise InputError(f"{printers[0]} - and {other} both need stdout; name a file in place of -")
    if args.solver:
        from clew.contest.process.command import files_of

        check_outputs(args, files_of(args.solver))


def write(path: str, text: str) -> None:
    if path == "-":
        sys.stdout.write(text)
    else:
        save(path, text)


def rejection(verdict: Verdict, detail: str) -> str:
    """A verdict with its reason, the option that would change it, and any further lines."""
    reason, *more = detail.split("\n")
    see = f" (see {LIMIT_OPTIONS[verdict]})" if verdict in LIMIT_OPTIONS else ""
    return "\n  ".join([f"{verdict}: {reason}{see}", *more])
