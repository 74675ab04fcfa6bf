"""The options about the solver that `clew maze run` and `judge` share."""

import sys
from argparse import Namespace

from clew.cli.arguments import Parser
from clew.cli.files import check_outputs, save
from clew.cli.judging.options import add_solver_limits
from clew.errors import InputError
from clew.maze.protocol.rules import SOLVER_TIME


def add_solver_options(parser: Parser, transcript_of: str) -> None:
    add_solver_limits(parser, SOLVER_TIME)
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
        save(path, text.encode(errors="backslashreplace").decode())  # a name may not be UTF-8
