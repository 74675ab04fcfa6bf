"""Tells a file's format from its first lines, and hands it to that format's reader."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import islice
from typing import Literal, NamedTuple

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, EdgeList, too_many_edges
from clew.graphs.reading.lines import contents
from clew.graphs.reading.options import OptionNeeded, Options, Remedy
from clew.text import lines_of

GRAPH_MEGABYTES = 64 * MOST_EDGES // 1_000_000
OPENING_LINES = 50


class Format(NamedTuple):
    """A format is known by the first `pattern` that a file's opening has, or else is a table."""

    module: str  # it has `read(lines, options)`, and is imported when needed
    title: str
    sign: str = ""  # the pattern needs this text: to compile every pattern would slow each start
    pattern: str = ""
    has_nodes: bool = False  # records that give the vertices attributes


TABLE = "table.edges"
DICTIONARY = r"""\A[^{\[<].*[\s,;|]\{(\}|['"].*['"]:)"""  # after the ends of the first edge
GRAPH_LIST = r'^(\w+\s+("[^"]*"|[^\s"]+)\s+)*graph\s*(#.*\s*)?\['
P_LINE = r"\Ap\s+[a-z]\S*[ \t]+\d+[ \t]+\d+$|^p\s+(edges?|col|sp)\s+\d"
FORMATS = {
    "edgelist": Format(TABLE, "lines of `u v [weight]`"),
    "csv": Format(TABLE, "CSV"),
    "tsv": Format(TABLE, "TSV"),
    "networkx": Format("attribute_list", "networkx's edge list", "{", DICTIONARY),
    "mtx": Format("matrix_market", "Matrix Market", "market", r"^%[% ]*matrixmarket"),
    "gml": Format("gml", "GML", "[", GRAPH_LIST, has_nodes=True),
    "graphml": Format("graphml", "GraphML", "<", r"^<([?!]|(\w+:)?graphml)", has_nodes=True),
    "pajek": Format("pajek", "Pajek", "*", r"^\*(vertices|network|arcs)"),
    "dimacs": Format("dimacs", "DIMACS", "p", P_LINE),
    "matrix": Format("table.matrix", "an adjacency matrix"),
    "adjacency": Format("adjacency", "an adjacency list"),
}


def parse(
    text: str,
    *,
    format: str | None = None,
    ends: Sequence[str | int] | None = None,
    weight: str | int | None = None,
    vertex_weight: str | None = None,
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
        text: a table of edges, or any other format that `clew longest` reads.
        format: names the format outright. An adjacency "matrix" or "adjacency" list needs it.
        ends: the two columns of a table that hold an edge's ends, by title or by number from 1.
        weight: the column or attribute to add up.
        vertex_weight: the vertices' attribute to add up, in GraphML or GML. With it, a vertex or an
            edge that has no weight counts 0.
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
        vertex_weight=vertex_weight and unicodedata.normalize("NFC", str(vertex_weight)),
        unweighted=unweighted,
        directed=directed,
        header=header,
        delimiter=delimiter,
        decimal=decimal,
        comments=comments,
    )
    _check(options)
    lines = lines_of(unicodedata.normalize("NFC", text))
    found = _format_of(lines, format)
    if vertex_weight is not None and not found.has_nodes:
        able = " or ".join(other.title for other in FORMATS.values() if other.has_nodes)
        raise InputError(f"this file's vertices have no attributes; for their weights, use {able}")
    if ends is not None and found.module != TABLE:
        problem = "only a table has columns to choose as the ends"
        raise OptionNeeded(problem, None, Remedy("if this is one", format="csv"))
    read: Callable[[list[str], Options], EdgeList]
    read = import_module(f"clew.graphs.reading.{found.module}").read
    edges: EdgeList | None = None
    if unweighted and directed is False:
        with suppress(InputError):  # any usable weights still tell which arcs are opposite
            edges = read(lines, options._replace(unweighted=False)).unweighted()
    edges = edges or read(lines, options)
    if len(edges.tails) > MOST_EDGES:
        raise too_many_edges()
    return edges._replace(is_indexed=True)


def _format_of(lines: list[str], name: str | None) -> Format:
    if name not in (None, "edgelist"):
        return FORMATS[name]
    # The first lines that are no comments, even to DIMACS; and then the very first, for a banner.
    uncommented = (line for _, line in contents(lines) if line[:2].rstrip() != "c")
    chosen = [*islice(uncommented, OPENING_LINES), *lines[:OPENING_LINES]]
    opening = "\n".join(line.strip()[:1000] for line in chosen).lower()
    for format in [FORMATS["networkx"]] if name else FORMATS.values():  # it is an edge list too
        if format.sign and format.sign in opening and re.search(format.pattern, opening, re.M):
            return format
    return FORMATS["edgelist"]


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
    if options.format is not None and options.format not in FORMATS:
        raise InputError(f"format must be one of {', '.join(FORMATS)}, not {options.format!r}")
    if options.decimal not in (None, ".", ","):
        raise InputError(f'decimal must be "." or ",", not {options.decimal!r}')
    mark = options.delimiter
    if mark is not None and not (isinstance(mark, str) and len(mark) == 1 and mark not in '"\r\n'):
        raise InputError(f"delimiter must be one character that can part columns, not {mark!r}")
    if options.unweighted and options.weight is not None:
        raise InputError("give either weight or unweighted=True, not both")
