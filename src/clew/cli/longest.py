"""`clew longest`."""

import unicodedata
from argparse import BooleanOptionalAction, Namespace
from functools import partial

from clew.budget import Meter
from clew.cli.arguments import Parser
from clew.cli.files import load, save_picture
from clew.cli.output import (
    EXIT_FOR,
    Exit,
    notice,
    print_all,
    print_json,
    result_fields,
    why_no_answer,
)
from clew.cli.progress import ProgressBar, search_budget
from clew.graphs.reading import GRAPH_MEGABYTES, parse
from clew.longest.solving import solve
from clew.result import Status
from clew.text import numeral, printable

DELIMITERS = {"space": " ", "tab": "\t", "comma": ",", "semicolon": ";"}


def configure(parser: Parser) -> None:
    parser.example(
        "clew longest roads.csv --source Oslo --path",
        "clew longest edges.txt --directed --time-limit 10 --json",
    )
    parser.set_defaults(run=_solve)
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="lines of `u v [weight]`, or CSV or TSV")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--directed", action="store_true", help="edges lead only from u to v")
    kind.add_argument("--trail", action="store_true", help="vertices may repeat, but edges may not")
    add("--source", type=_name, metavar="U", help="where the path must start")
    add("--target", type=_name, metavar="V", help="where it must end")
    add("--path", action="store_true", help="also print its vertices, one on each line")
    parser.add_json()
    parser.add_picture()
    parser.add_limits()
    add = parser.add_argument_group("for a file that could be read in two ways").add_argument
    add("--header", action=BooleanOptionalAction, help="whether the first row is not an edge")
    add("--delimiter", choices=DELIMITERS, help="what stands between columns")
    add("--decimal", choices=[".", ","], metavar=".|,", help="the decimal mark")


def _name(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _solve(args: Namespace) -> int:
    delimiter = DELIMITERS.get(args.delimiter)
    read = partial(
        parse, directed=args.directed, header=args.header, delimiter=delimiter, decimal=args.decimal
    )
    with ProgressBar() as bar:
        meter = Meter(search_budget(args, bar))
        graph = load(args.file, read, GRAPH_MEGABYTES, meter)
        result, used = solve(graph, args.source, args.target, args.trail, meter)
    path = result.path
    if args.json:
        print_json(result_fields(result, "cost", "path", result.best_path))
    if result.status is not Status.OPTIMAL:
        notice(why_no_answer(result))
        if args.path and result.best_path and not args.json:
            notice("the best path so far:\n" + "\n".join(map(printable, result.best_path)))
        return EXIT_FOR[result.status]
    if not args.json:
        print(numeral(result.cost))
        print_all(f"{printable(name)}\n" for name in path if args.path)
    if args.picture:
        from clew.graphs.picture import draw, replay

        save_picture(
            args.picture, partial(draw, graph, path, used), partial(replay, graph, path, used)
        )
    return Exit.OK
