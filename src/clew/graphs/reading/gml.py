"""GML, read by networkx.

networkx would round the weights, read `1e-5` as 1, and refuse parallel edges unless the file
declares them. So it is given a text in which every value is a string, the graph is a directed
multigraph, and each edge has its index as its key.
"""

import re
from typing import Any

from networkx import NetworkXError, parse_gml

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, EdgeList, from_columns, too_many_edges
from clew.graphs.positions import positions_of
from clew.graphs.reading.options import Options, directed_as
from clew.graphs.reading.weighing import weigh_by_attribute
from clew.text import printable

# A key with its value or opening bracket, a closing bracket, or a comment.
TOKEN = re.compile(r'(?<!\w)(\w++)(\s*+)(\[|"[^"]*+"|[^\s\]"#]++)|\]|(?:#|%|//).*')
STATED_DIRECTION = "stated_direction"  # what the file's own `directed` is renamed to


def read(lines: list[str], options: Options) -> EdgeList:
    text, edge_lines = _prepared("\n".join(lines))
    try:
        graph: Any = parse_gml(text, label="id")
    except (
        NetworkXError,
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        raise InputError(printable(f"networkx cannot read this GML: {error}"[:300])) from None
    found = sorted(graph.edges(keys=True, data=True), key=lambda edge: edge[2])
    edges = from_columns(graph, [edge[0] for edge in found], [edge[1] for edge in found], False)
    labels = [data.get("label") for data in graph.nodes.values()]
    is_labelled = all(isinstance(label, str) for label in labels) and len({*labels}) == len(labels)
    edges = edges._replace(
        names=labels if is_labelled else list(map(str, graph)),
        lines=edge_lines,
        positions=positions_of(graph.nodes.values()),
    )
    default = graph.graph.get(STATED_DIRECTION, "0")
    one_way = [data.pop(STATED_DIRECTION, default) not in ("0", "false") for *_, data in found]
    edges = weigh_by_attribute(edges, [data for *_, data in found], options)
    return directed_as(edges, one_way, options.directed)


def _prepared(text: str) -> tuple[str, list[int]]:
    """The text for networkx, whose lines keep their numbers, and the line of each edge."""
    edge_lines: list[int] = []
    inside: list[str] = []  # the keys whose brackets are open
    line, counted_to = 1, 0

    def rewrite(token: re.Match[str]) -> str:
        nonlocal line, counted_to
        key, gap, value = token.groups()
        if key is None:
            if token[0] != "]":
                return ""
            del inside[-1:]
            return "]"
        if value != "[":
            key = {"directed": STATED_DIRECTION, "key": "stated_key"}.get(key, key)
            breaks = "\n" * token[0].count("\n")
            return '{} "{}"{}'.format(key, value.strip('"').replace("\n", " "), breaks)
        inside.append(key)
        if inside == ["graph"]:
            return f"graph{gap}[ directed 1 multigraph 1 "
        if inside != ["graph", "edge"]:
            return token[0]
        line += text.count("\n", counted_to, token.start())
        counted_to = token.start()
        edge_lines.append(line)
        if len(edge_lines) > MOST_EDGES:
            raise too_many_edges()
        return f"edge{gap}[ key {len(edge_lines)} "

    return TOKEN.sub(rewrite, text), edge_lines
