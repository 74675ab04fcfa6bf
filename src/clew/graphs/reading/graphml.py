"""GraphML, read by networkx.

networkx would round the weights, merge edges whose ids are the same, and skip nested graphs. So it
is given a tree in which every value is text and each edge's id is its index, and the edges that it
returns are counted.
"""

import warnings
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from networkx import NetworkXError
from networkx.readwrite.graphml import GraphMLReader

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, EdgeList, from_columns, too_many_edges
from clew.graphs.positions import positions_of
from clew.graphs.reading.options import Options, directed_as
from clew.graphs.reading.weighing import weigh_by_attribute
from clew.text import printable

GRAPHML = f"{{{GraphMLReader.NS_GRAPHML}}}"


def read(lines: list[str], options: Options) -> EdgeList:
    document = _Document(lines)
    graphs = document.root.findall(f"{GRAPHML}graph")
    if len(graphs) != 1:
        raise InputError(f"this GraphML file holds {len(graphs)} graphs, and clew reads one")
    reader: Any = GraphMLReader(force_multigraph=True)
    try:
        with warnings.catch_warnings(action="ignore"):  # about ports, which leave edges as they are
            graph = reader.make_graph(graphs[0], *reader.find_graphml_keys(document.root))
    except (NetworkXError, AttributeError, RecursionError, TypeError) as error:
        raise InputError(printable(f"networkx cannot read this GraphML: {error}"[:300])) from None
    found = sorted(graph.edges(keys=True, data=True), key=lambda edge: edge[2])
    if len(found) != len(document.lines):
        raise InputError("some edges lie in a graph within a vertex; move them to the outer graph")
    edges = from_columns(graph, [edge[0] for edge in found], [edge[1] for edge in found], False)
    edges = edges._replace(lines=document.lines, positions=positions_of(graph.nodes.values()))
    defaults = document.defaults()
    edges = weigh_by_attribute(edges, [defaults | data for *_, data in found], options)
    return directed_as(edges, document.one_way, options.directed)


class _Document:
    """The XML tree, made ready for networkx, with each edge's line and direction."""

    def __init__(self, lines: list[str]) -> None:
        self.lines: list[int] = []
        self.one_way: list[bool] = []
        self._is_directed: list[bool] = []  # of each graph that is open
        self._builder = TreeBuilder()
        self._parser = parser = expat.ParserCreate(namespace_separator="}")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._builder.data
        text = "\n".join(lines)
        xml = text.lstrip()  # nothing may stand before its declaration
        self._lines_above = text.count("\n", 0, len(text) - len(xml))
        try:
            parser.Parse(xml, True)
        except expat.ExpatError as error:
            cause = f"this is not well-formed XML: {expat.ErrorString(error.code)}"
            raise InputError(cause, error.lineno + self._lines_above) from None
        self.root: Element = self._builder.close()

    def defaults(self) -> dict[str, str]:
        """The attributes of an edge that does not give its own."""
        return {
            key.attrib["attr.name"]: default.text or ""
            for key in self.root.iterfind(f"{GRAPHML}key")
            if key.get("for", "all") in ("edge", "all")
            for default in key.iterfind(f"{GRAPHML}default")
        }

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, line = _tag(name), self._parser.CurrentLineNumber + self._lines_above
        if tag == f"{GRAPHML}key":
            attributes["attr.type"] = "string"
            attributes.setdefault("attr.name", attributes.get("id", ""))
        elif tag == f"{GRAPHML}graph":
            self._is_directed.append(attributes.get("edgedefault") == "directed")
            attributes["edgedefault"] = "directed"  # so that each edge's ends stay in order
        elif tag == f"{GRAPHML}node" and "id" not in attributes:
            raise InputError("this node has no id", line)
        elif tag == f"{GRAPHML}edge":
            if not (self._is_directed and "source" in attributes and "target" in attributes):
                raise InputError("an edge needs a source, a target and a graph to lie in", line)
            own = attributes.pop("directed", None)
            self.one_way.append(self._is_directed[-1] if own is None else own in ("true", "1"))
            attributes["id"] = str(len(self.lines))
            self.lines.append(line)
            if len(self.lines) > MOST_EDGES:
                raise too_many_edges()
        self._builder.start(tag, attributes)

    def _end(self, name: str) -> None:
        if (tag := _tag(name)) == f"{GRAPHML}graph":
            self._is_directed.pop()
        self._builder.end(tag)


def _tag(name: str) -> str:
    """The name as ElementTree spells it. Many files leave out GraphML's namespace, or vary it."""
    space, _, local = name.rpartition("}")
    return GRAPHML + local if not space or "graphdrawing.org" in space else f"{{{name}"
