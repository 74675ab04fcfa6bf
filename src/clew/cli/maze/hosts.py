"""`clew maze interactor` and `clew maze export`: the problem on a contest system."""

import os
import re
import sys
from argparse import REMAINDER, Namespace

from clew.cli.arguments import Parser, whole
from clew.cli.output import Exit, notice
from clew.contest.hosting.hosts import HOSTS
from clew.text import plural, printable, quote

MOST_TESTS = 1000


def configure(parser: Parser) -> None:
    interactor = parser.command(
        "interactor",
        "be the judge's side of a run, for a contest system",
        _interact,
        "clew maze interactor --host kattis test.in test.ans feedback/",
    )
    _add_host(interactor)
    interactor.add_argument(
        "arguments", nargs=REMAINDER, metavar="ARG", help="as the host gives them"
    )

    export = parser.command(
        "export", "write files for a host that has no clew", None, "clew maze export solution"
    )
    export.command(
        "solution",
        "print the navigator as one Python file, to submit",
        _export_solution,
        "clew maze export solution > solution.py",
    )
    _add_host(
        export.command(
            "interactor",
            "print the interactor as one Python file",
            _export_interactor,
            "clew maze export interactor --host testlib > interactor.py",
        )
    )
    package = export.command(
        "package",
        "write a problem package in Kattis's legacy format",
        _export_package,
        "clew maze export package blindmaze",
    )
    package.add_argument("folder", metavar="DIR", help="a folder that is new or empty")
    package.add_argument(
        "--tests",
        type=whole(1, MOST_TESTS),
        default=60,
        metavar="N",
        help="how many secret tests (default: %(default)s)",
    )
    package.add_seed()


def _add_host(parser: Parser) -> None:
    parser.add_argument("--host", required=True, choices=HOSTS, help="whose conventions to follow")


def _interact(args: Namespace) -> int:
    from clew.contest.hosting.interactor import interact

    if sys.stdin.isatty():
        notice("waiting for a solver on stdin; type N, E, S or W on each line")
    return interact(args.host, args.arguments)


def _export_solution(args: Namespace) -> int:
    from clew.contest.hosting.export import solution

    print(solution(), end="")
    return Exit.OK


def _export_interactor(args: Namespace) -> int:
    from clew.contest.hosting.export import interactor

    print(interactor(args.host), end="")
    return Exit.OK


def _export_package(args: Namespace) -> int:
    from secrets import randbits

    from clew.contest.hosting.package import write_package

    seed = randbits(63) if args.seed is None else args.seed
    write_package(args.folder, args.tests, seed)
    notice(
        f"wrote the package to {printable(args.folder)}, with {plural(args.tests, 'secret test')}"
        f" from seed {seed}; whoever learns or guesses the seed can make them"
    )
    name = os.path.basename(os.path.realpath(args.folder))
    if not re.fullmatch("[a-z0-9]+", name):
        notice(
            f"problemtools rejects the name {quote(name)}; to use it, rename the folder with only"
            " the letters a to z and digits, as in blindmaze"
        )
    return Exit.OK
