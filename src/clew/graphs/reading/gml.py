"""GML: nested lists of keys and values, as in `graph [ node [ id 1 ] edge [ source 1 … ] ]`.

networkx's reader cannot serve: it rounds weights, reads `1e-5` as 1, refuses parallel edges unless
the file declares them, and knows no line numbers.
"""

import re
from html import unescape
from typing import Any

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, EdgeList, from_columns, too_many_edges
from clew.graphs.positions import positions_of
from clew.graphs.reading.attributes import distinct_names, weigh
from clew.graphs.reading.options import Options, directed_as
from clew.text import quote

COMMENT = r"(?:\#|%|//).*"
TOKEN = re.compile(
    rf"""(?x) (?: \s++ | {COMMENT} )*+
    (?: (?P<key> \w++ ) (?: \s++ | {COMMENT} )*+
        (?: (?P<open> \[ ) | "(?P<text> [^"]*+ )" | (?P<word> [^\s\]"\#]++ ) )
      | (?P<close> \] ) | (?P<stray> \S++ ) | \Z )"""
)
ENTITY = re.compile(r"&#?\w+;")

Values = dict[str, Any]
Listed = tuple[list[Values], list[int]]  # the graph's nodes or edges, and their lines


def read(lines: list[str], options: Options) -> EdgeList:
    graph, (vertices, vertex_lines), (links, link_lines) = _parsed("\n".join(lines))
    ids: dict[str, None] = {}
    for vertex, line in zip(vertices, vertex_lines, strict=True):
        if not isinstance(name := vertex.get("id"), str) or name in ids:
            raise InputError("a node needs an id of its own", line)
        ids[name] = None
    tails: list[str] = []
    heads: list[str] = []
    for link, line in zip(links, link_lines, strict=True):
        for end, names in ("source", tails), ("target", heads):
            if not isinstance(name := link.pop(end, None), str) or name not in ids:
                raise InputError(f"this edge's {end} is not the id of a node", line)
            names.append(name)
    edges = from_columns(ids, tails, heads, False)._replace(
        names=distinct_names(vertices, "label", "name") or list(ids),
        lines=link_lines,
        positions=positions_of(vertices),
    )
    default = graph.get("directed", "0")
    one_way = [link.pop("directed", default) not in ("0", "false") for link in links]
    edges = weigh(edges, links, options, vertices, vertex_lines)
    return directed_as(edges, one_way, options.directed)


def _parsed(text: str) -> tuple[Values, Listed, Listed]:
    """The graph's own values, its nodes and its edges."""
    top: Values = {}
    open_lists = [top]
    found: dict[str, Listed] = {"node": ([], []), "edge": ([], [])}
    line, counted_to = 1, 0

    def line_of(token: re.Match[str], part: str) -> int:
        nonlocal line, counted_to
        line += text.count("\n", counted_to, token.start(part))
        counted_to = token.start(part)
        return line

    for token in TOKEN.finditer(text):
        kind, key, values = token.lastgroup, token["key"], open_lists[-1]
        if kind in ("word", "text"):
            value = token[kind]
            if "&" in value:
                value = ENTITY.sub(lambda entity: unescape(entity[0]), value)
            # A key that is repeated has several values, which make neither a name nor a weight.
            values[key] = ["...", value] if key in values else value.replace("\n", " ")
        elif kind == "open":
            open_lists.append({})
            if key in found and values is top.get("graph"):
                lists, lines = found[key]
                lists.append(open_lists[-1])
                lines.append(line_of(token, "key"))
                if key == "edge" and len(lists) > MOST_EDGES:
                    raise too_many_edges()
            elif key == "graph" and values is top and key in top:
                cause = "a second graph starts here; save each in a file of its own"
                raise InputError(cause, line_of(token, "key"))
            else:
                values[key] = open_lists[-1]
        elif kind == "close" and values is not top:
            open_lists.pop()
        elif kind is not None:
            cause = f"GML has a key and its value here, and not {quote(token[kind])}"
            raise InputError(cause, line_of(token, kind))
    if len(open_lists) > 1 or not isinstance(top.get("graph"), dict):
        raise InputError('GML needs a list "graph [ ... ]", with every bracket closed')
    return top["graph"], found["node"], found["edge"]
