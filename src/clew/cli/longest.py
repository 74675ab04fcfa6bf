"""`clew longest`."""

import sys
from argparse import Namespace
from functools import partial
from itertools import pairwise
from math import ceil, inf
from typing import Any

from clew.budget import Meter
from clew.cli.arguments import Parser
from clew.cli.files import save_picture
from clew.cli.graph_file import (
    FILE_HELP,
    add_reading_options,
    graph_fields,
    graph_summary,
    load_graph,
    vertex_name,
)
from clew.cli.interrupts import Interruptible
from clew.cli.output import (
    EXIT_FOR,
    notice,
    print_all,
    print_json,
    result_fields,
    why_no_answer,
)
from clew.cli.progress import ProgressBar, search_budget
from clew.errors import Stopped
from clew.graphs import EdgeList
from clew.longest.running import solve, solve_cycle
from clew.result import Result, Status
from clew.text import numeral, printable


def configure(parser: Parser) -> None:
    parser.example(
        "clew longest roads.csv --source Oslo --path",
        "clew longest metro.csv --ends stop1,stop2 --weight minutes --trail --json",
        "clew longest streets.graphml --cycle --time-limit 10 --gap 1%",
    )
    parser.set_defaults(run=partial(_run, parser))
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        metavar="FILE",
        help=FILE_HELP,
    )
    add("--source", type=vertex_name, metavar="U", help="where the path must start")
    add("--target", type=vertex_name, metavar="V", help="where it must end")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--trail", action="store_true", help="vertices may repeat, but edges may not")
    kind.add_argument("--cycle", action="store_true", help="end at the first vertex")
    add("--through", type=vertex_name, metavar="V", help="a vertex that the cycle must pass")
    add("--path", action="store_true", help="also print its vertices, one on each line")
    parser.add_json()
    parser.add_picture()
    parser.add_limits()
    parser.add_gap()
    add_reading_options(parser)


def _run(parser: Parser, args: Namespace) -> int:
    if args.through is not None and not args.cycle:
        parser.error("--through needs --cycle; a path takes --source and --target")
    if args.cycle and (args.source, args.target) != (None, None):
        parser.error("a cycle has no ends; name a vertex on it with --through")
    graph, result, used = _read_and_solve(args)
    if args.json:
        print_json(_fields(graph, result, used))
    elif result:
        print(numeral(result.cost))
        print_all(f"{printable(name)}\n" for name in result.path if args.path)
    _explain(args, result)
    if args.picture and graph is not None and result.best_path:
        from clew.graphs.picture.sheet import picture_of

        show = partial(picture_of, graph, result, used)
        save_picture(args.picture, partial(show, is_replay=False), partial(show, is_replay=True))
    return EXIT_FOR[result.status]


def _read_and_solve(args: Namespace) -> tuple[EdgeList | None, Result[Any, Any], list[int]]:
    """The graph, unless a limit came first; the result; and the edges of its best path."""
    graph = None
    with ProgressBar() as bar:
        meter = Meter(search_budget(args, bar))
        try:
            graph = load_graph(args, meter)
            if sys.stderr.isatty():
                notice(graph_summary(graph))
            with Interruptible(meter.budget):
                if args.cycle:
                    return graph, *solve_cycle(graph, args.through, meter)
                return graph, *solve(graph, args.source, args.target, args.trail, meter)
        except Stopped as stop:
            return graph, meter.stopped(stop, [], None, None), []


def _fields(graph: EdgeList | None, result: Result[Any, Any], used: list[int]) -> dict[str, object]:
    fields = result_fields(result, "cost", "path", result.best_path) | {"edges": [], "lines": []}
    prefix = "best_" if result.status is Status.STOPPED else ""
    lines = graph.lines if graph is not None and graph.lines else ()
    fields[f"{prefix}edges"] = list(pairwise(result.best_path))
    fields[f"{prefix}lines"] = [lines[edge] for edge in used]
    if result.status is Status.STOPPED:
        fields["gap_percent"] = _gap_percent(result)
    return fields | {"graph": None if graph is None else graph_fields(graph)}


def _explain(args: Namespace, result: Result[Any, Any]) -> None:
    """What stderr has to add to the answer, or to say in its place."""
    if result:
        if args.source is not None and args.source == args.target and not args.trail:
            import shlex

            options = printable(f"--cycle --through {shlex.quote(args.source)}")
            notice(f"a path from a vertex to itself has no edges; for a round trip, use {options}")
        return
    gap = _gap_percent(result)
    notice(why_no_answer(result) + ("" if gap is None else f"; at most {gap:g}% below the optimum"))
    if args.path and result.best_path and not args.json:
        notice("the best path so far:\n" + "\n".join(map(printable, result.best_path)))


def _gap_percent(result: Result[Any, Any]) -> float | None:
    """The most by which the best path can fall short of the optimum, rounded up."""
    from fractions import Fraction

    best, bound = result.best_cost, result.bound
    if best is None or bound is None or best < 0 or not 0 < bound < inf:
        return None  # a percentage of the optimum means nothing
    return ceil(10_000 * (1 - Fraction(best) / Fraction(bound))) / 100
