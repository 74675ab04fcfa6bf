"""The options that say how to read a graph's file, and the report of what was read."""

import os
import unicodedata
from argparse import ArgumentTypeError, BooleanOptionalAction, Namespace
from functools import partial
from typing import Any

from clew.budget import Meter
from clew.cli.arguments import Parser
from clew.cli.files import load, source_name
from clew.errors import InputError
from clew.graphs import EdgeList, parse
from clew.graphs.reading.formats import FORMATS, GRAPH_MEGABYTES
from clew.graphs.reading.options import OptionNeeded, Options
from clew.text import plural, quote

DELIMITERS = {"space": " ", "tab": "\t", "comma": ",", "semicolon": ";", "bar": "|"}
PLACEHOLDERS = {"ends": "FROM,TO", "weight": "NAME"}
FILE_HELP = ", ".join(format.title for format in FORMATS.values())
# Files of formats that clew does not read, some of whose lines could pass for edges.
FOREIGN_ENDINGS = """adjlist d6 dl dot g6 gdf gexf gv gw json leda lgl metis ods p2g s6 sif stp tgf
    tlp tntp tsp vna xgmml xls xlsx"""


def add_reading_options(parser: Parser) -> None:
    group = parser.add_argument_group(
        "reading the file",
        "If a file could be read in two ways, clew says which of these it needs.",
    )
    group.add_argument(
        "--format", type=str.lower, choices=FORMATS, metavar="NAME", help=", ".join(FORMATS)
    )
    group.add_argument(
        "--ends", type=_ends, metavar="FROM,TO", help="two columns, by title or by number from 1"
    )
    add = group.add_mutually_exclusive_group().add_argument
    add("--weight", metavar="NAME", help="the column or attribute to add up")
    add("--unweighted", action="store_true", help="every edge counts 1")
    group.add_argument(
        "--vertex-weight", metavar="NAME", help="the vertices' attribute to add up, as of tasks"
    )
    add = group.add_mutually_exclusive_group().add_argument
    add("--directed", action="store_true", default=None, help="edges lead only from u to v")
    add(
        "--undirected",
        action="store_false",
        default=None,
        dest="directed",
        help="edges lead both ways (the default, unless the format states a direction)",
    )
    add = group.add_argument
    add("--header", action=BooleanOptionalAction, help="whether the first row is not an edge")
    add("--delimiter", choices=DELIMITERS, help="what stands between columns")
    add("--decimal", choices=[".", ","], metavar=".|,", help="the decimal mark")
    add("--comments", action=BooleanOptionalAction, help="whether #, %% and // start comments")


def vertex_name(text: str) -> str:
    """A name as the reader spells it, however its accents were typed."""
    return unicodedata.normalize("NFC", text)


def load_graph(args: Namespace, meter: Meter) -> EdgeList:
    ending = os.path.splitext(args.file or "")[1].lower()
    if ending[1:] in FOREIGN_ENDINGS.split() and args.format is None and args.ends is None:
        cause = (
            f"clew does not read {ending} files; save the graph as CSV or GraphML,"
            " or use --ends FROM,TO if two of its columns are the ends, or --format NAME"
        )
        raise InputError(cause, source=source_name(args.file))
    return load(args.file, partial(read_graph, args), GRAPH_MEGABYTES, meter)


def read_graph(args: Namespace, text: str) -> EdgeList:
    options = {name: getattr(args, name) for name in Options._fields}
    options["delimiter"] = DELIMITERS.get(args.delimiter)
    try:
        return parse(text, **options)
    except OptionNeeded as error:
        raise InputError(error.worded(as_options), error.line) from None


def as_options(parameters: dict[str, Any]) -> str:
    """Parameters of `parse`, as they are typed in a shell."""
    import shlex

    words = []
    for name, value in parameters.items():
        if value is ...:
            words += [f"--{name}", PLACEHOLDERS[name]]
        elif isinstance(value, bool):
            words.append(f"--{'' if value else 'un' if name == 'directed' else 'no-'}{name}")
        elif name == "delimiter":
            words += ["--delimiter", *(word for word in DELIMITERS if DELIMITERS[word] == value)]
        else:
            words += [f"--{name.replace('_', '-')}", str(value)]
    return shlex.join(words)


def graph_fields(graph: EdgeList) -> dict[str, object]:
    return {
        "vertices": len(graph.names),
        "edges": len(graph.tails),
        "directed": graph.directed,
        "weight": graph.weight_name,
    }


def graph_summary(graph: EdgeList) -> str:
    kind = "" if graph.vertex_weights is None else "weighted "
    vertices = f"{len(graph.names):,} {kind}{'vertex' if len(graph.names) == 1 else 'vertices'}"
    edges = plural(len(graph.tails), "directed edge" if graph.directed else "undirected edge")
    name = graph.weight_name
    source = f"column {name}" if isinstance(name, int) else quote(name or "")
    weights = f"weighted by {source}" if name else f"each counting {max(graph.weights, default=1)}"
    return f"read {vertices} and {edges}, {weights}"


def _ends(text: str) -> list[str]:
    import csv

    ends = next(csv.reader([text.replace("\n", " ").replace("\r", " ")]), [])
    if len(ends) != 2 or not all(ends):
        raise ArgumentTypeError(f"expected two columns, as in from,to or 1,2, not {quote(text)}")
    return ends
