"""`clew maze interactor` and `clew maze export`: the problem on a contest system."""

from argparse import REMAINDER, Namespace

from clew.cli.arguments import Parser
from clew.cli.output import Exit, notice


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
        "clew maze export package blindmaze --seed 4711",
    )
    package.add_argument("folder", metavar="DIR", help="a folder that is new or empty")
    package.add_seed(0)


def _add_host(parser: Parser) -> None:
    hosts = ("testlib", "kattis", "plain")
    parser.add_argument("--host", required=True, choices=hosts, help="whose conventions to follow")


def _interact(args: Namespace) -> int:
    from clew.contest.hosting.interactor import interact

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
    from clew.contest.hosting.package import write_package

    write_package(args.folder, args.seed)
    notice(f"wrote the package to {args.folder}")
    return Exit.OK
