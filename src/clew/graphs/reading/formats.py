"""Tells a file's format from its first lines, and hands it to that format's reader."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import islice
from typing import Literal

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, EdgeList, too_many_edges
from clew.graphs.reading.lines import contents
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.text import lines_of

GRAPH_MEGABYTES = 64
OPENING_LINES = 50

Format = Literal[
    "edgelist", "csv", "tsv", "networkx", "mtx", "dimacs", "graphml", "gml", "pajek", "matrix",
    "adjacency",
]  # fmt: skip
# The module here whose `read(lines, options)` reads each format. It is imported when needed.
READERS = {
    "edgelist": "table.edges",
    "csv": "table.edges",
    "tsv": "table.edges",
    "networkx": "attribute_list",
    "mtx": "matrix_market",
    "dimacs": "dimacs",
    "graphml": "graphml",
    "gml": "gml",
    "pajek": "pajek",
    "matrix": "table.matrix",
    "adjacency": "adjacency",
}
# The formats that clew does not read, some of whose lines could pass for edges: how each may begin
# and what it then has, in lower case and without white space.
FOREIGN = {
    "DOT": (("graph", "digraph", "strict", "/*"), "{"),
    "JSON or Python": (('{"', "{'", '["', "['", "[{", "[[", "[("), ""),
    "XML other than GraphML": (("<?xml", "<!", "<gexf", "<html", "<svg"), ""),
    "TSPLIB": (("name:", "type:", "comment:"), "_section"),
    "UCINET's DL": (("dln=", "dlnr="), ""),
    "TNTP": (("<numberof",), ""),
    "LEDA": (("leda.graph",), ""),
    "GDF": (("nodedef>",), ""),
    "VNA": (("*nodedata", "*tiedata"), ""),
    "SteinLib's STP": (("33d32945", "sectiongraph", "sectioncomment"), "nodes"),
    "graph6": ((">>graph6<<", ">>sparse6<<"), ""),
}


def parse(
    text: str,
    *,
    format: Format | None = None,
    ends: Sequence[str | int] | None = None,
    weight: str | int | None = None,
    unweighted: bool = False,
    directed: bool | None = None,
    header: bool | None = None,
    delimiter: str | None = None,
    decimal: Literal[".", ","] | None = None,
    comments: bool | None = None,
) -> EdgeList:
    """Read the text of a graph file. The result can be given to `longest_path` as the graph.

    An option is needed only where the text could be read in two ways, and the error then names it.

    Args:
        text: an edge list, CSV or TSV, networkx's edge list, Matrix Market, DIMACS, GraphML, GML or
            Pajek.
        format: names the format outright. An adjacency "matrix" or "adjacency" list needs it.
        ends: the two columns of a table that hold an edge's ends, by title or by number from 1.
        weight: the column or attribute to add up.
        unweighted: count every edge as 1.
        directed: overrules the file. One that does not state its direction is undirected.
        header: whether a table's first row is something other than an edge.
        delimiter: the character between a table's columns; " " for any white space.
        decimal: the decimal mark.
        comments: whether a table's lines that start with `#`, `%` or `//` are comments.

    Returns:
        The graph. Its vertices are strings, and its weights are exact: `int` or `Decimal`.

    Raises:
        InputError: if no format accounts for every line, or more than one reading does.

    >>> parse("from,to,km\\nOslo,Bergen,463\\nBergen,Voss,106.5")
    EdgeList(vertices=3, edges=2, directed=False, weight_name='km')
    """
    if not isinstance(text, str):
        raise InputError(f"parse takes a file's text, not a {type(text).__name__}")
    options = Options(
        format=format,
        ends=_ends(ends),
        weight=_column(weight),
        unweighted=unweighted,
        directed=directed,
        header=header,
        delimiter=delimiter,
        decimal=decimal,
        comments=comments,
    )
    _check(options)
    lines = lines_of(unicodedata.normalize("NFC", text))
    reader = READERS[_format_of(lines, options)]
    if ends is not None and reader != READERS["edgelist"]:
        problem = "only a table has columns to choose as the ends"
        raise OptionNeeded(problem, None, Remedy("if this is one", format="csv"))
    read: Callable[[list[str], Options], EdgeList]
    read = import_module(f"clew.graphs.reading.{reader}").read
    edges: EdgeList | None = None
    if unweighted and directed is False:
        with suppress(InputError):  # any usable weights still tell which arcs are opposite
            edges = read(lines, options._replace(unweighted=False)).unweighted()
    edges = edges or read(lines, options)
    if len(edges.tails) > MOST_EDGES:
        raise too_many_edges()
    return edges._replace(is_indexed=True)


def _format_of(lines: list[str], options: Options) -> str:
    """Plain tests come before each pattern, since compiling them all would slow every start."""
    opening = [(number, line[:1000]) for number, line in islice(contents(lines), OPENING_LINES)]
    start = "\n".join(line for _, line in opening)
    squeezed = "".join(start.lower().split())
    has_attributes = "{" in start and re.match(r"""[^{\[<].*[\s,;|]\{(\}|['"].*['"]:)""", start)
    if has_attributes and options.format in (None, "edgelist"):
        return "networkx"
    if options.format is not None:
        return options.format
    banner = next(filter(str.strip, lines), "").strip()
    if banner.startswith("%") and banner.lstrip("% ").lower().startswith("matrixmarket"):
        return "mtx"
    if any(line.startswith("%%MatrixMarket") for line in lines[:OPENING_LINES]):
        return "mtx"
    is_xml = start.startswith("<") or "\n<?xml" in start or "\n<graphml" in start
    if is_xml and any("<graphml" in line or ":graphml" in line for line in lines):
        return "graphml"
    if "graph[" in squeezed and re.match(r'(\w+\s+("[^"]*"|[^\s"]+)\s+)*graph\s*\[', start):
        return "gml"
    for name, (beginnings, sign) in FOREIGN.items():
        if squeezed.startswith(beginnings) and sign in squeezed:
            raise InputError(
                f"this looks like {name}, which clew does not read; save the graph as GraphML,"
                ' or with an edge on each line, as in "a b 2.5"',
                opening[0][0],
            )
    if "[" in start and re.search(r"(?im)^graph\s*(#.*\s*)?\[", start):  # DOT has such lines too
        return "gml"
    if any(line.lower().startswith(("*vertices", "*network", "*arcs")) for _, line in opening):
        return "pajek"
    uncommented = (line.split() for _, line in contents(lines) if line.split(None, 1)[0] != "c")
    match next(uncommented, None):
        case ["p", kind, vertices, edges] if kind[0].isalpha() and (vertices + edges).isdecimal():
            return "dimacs"
    for _, line in opening:  # a spoilt `p` line, which that reader will explain
        match line.lower().split():
            case ["p", "edge" | "edges" | "col" | "sp", count, *_] if count.isdecimal():
                return "dimacs"
    return "edgelist"


def _ends(ends: Sequence[str | int] | None) -> tuple[str | int, str | int] | None:
    if ends is None:
        return None
    pair = ends.split(",") if isinstance(ends, str) else ends
    if isinstance(pair, Sequence) and len(pair) == 2:
        tail, head = map(_column, pair)
        if tail is not None and head is not None:
            return tail, head
    raise InputError(f'ends must be two columns, as in ("from", "to") or (1, 2), not {ends!r}')


def _column(name: str | int | None) -> str | int | None:
    """A title as the text has it, or a number."""
    if name is None:
        return None
    title = unicodedata.normalize("NFC", str(name)).strip()
    return int(title) if title.isdecimal() and len(title) < 10 else title


def _check(options: Options) -> None:
    if options.format is not None and options.format not in READERS:
        raise InputError(f"format must be one of {', '.join(READERS)}, not {options.format!r}")
    if options.decimal not in (None, ".", ","):
        raise InputError(f'decimal must be "." or ",", not {options.decimal!r}')
    mark = options.delimiter
    if mark is not None and not (isinstance(mark, str) and len(mark) == 1 and mark not in '"\r\n'):
        raise InputError(f"delimiter must be one character that can part columns, not {mark!r}")
    if options.unweighted and options.weight is not None:
        raise InputError("give either weight or unweighted=True, not both")
