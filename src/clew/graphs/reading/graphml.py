"""GraphML, in one pass of expat. The vertices and edges of nested graphs belong to the whole.

networkx's reader cannot serve: it rounds weights, merges edges whose ids are the same, skips nested
graphs, and knows no line numbers.
"""

from xml.parsers import expat

from clew.errors import InputError
from clew.graphs.edge_list import MOST_EDGES, EdgeList, from_columns, too_many_edges
from clew.graphs.positions import positions_of
from clew.graphs.reading.attributes import distinct_names, weigh
from clew.graphs.reading.numbers import is_number
from clew.graphs.reading.options import OptionNeeded, Options, Remedy, directed_as
from clew.text import quote

# An edge's XML attributes, by the specification. Any others are some program's own.
STANDARD = {"id", "source", "target", "directed", "sourceport", "targetport"}
UNREAD = {"hyperedge": "hyperedges", "locator": "another file", "include": "another file"}

Values = dict[str, str]


def read(lines: list[str], options: Options) -> EdgeList:
    document = _Document("\n".join(lines))
    vertices = _with_defaults(list(document.vertices.values()), document.defaults["node"])
    edges = from_columns(document.vertices, document.tails, document.heads, False)
    edges = edges._replace(lines=document.edge_lines)
    if len(vertices) == len(edges.names):
        is_igraph = all(name == f"n{at}" for at, name in enumerate(edges.names))
        names = distinct_names(vertices, "name") if is_igraph else None
        edges = edges._replace(names=names or edges.names, positions=positions_of(vertices))
    of_edges = _with_defaults(document.edges, document.defaults["edge"])
    edges = weigh(edges, of_edges, options, vertices, document.vertex_lines)
    if options.weight is None and (line := document.unofficial.get(str(edges.weight_name))):
        name = str(edges.weight_name)
        problem = f"GraphML keeps weights in <data>, but this edge has {quote(name)} in its tag"
        remedies = Remedy("to add it up", weight=name), Remedy(unweighted=True)
        raise OptionNeeded(problem, line, *remedies)
    return directed_as(edges, document.one_way, options.directed)


def _with_defaults(attributes: list[Values], defaults: Values) -> list[Values]:
    return [defaults | values for values in attributes] if defaults else attributes


class _Document:
    def __init__(self, text: str) -> None:
        self.vertices: dict[str, Values] = {}
        self.vertex_lines: list[int] = []
        self.tails: list[str] = []
        self.heads: list[str] = []
        self.edges: list[Values] = []
        self.edge_lines: list[int] = []
        self.one_way: list[bool] = []
        self.defaults: dict[str, Values] = {"node": {}, "edge": {}}
        self.unofficial: dict[str, int] = {}  # the first line of each number in an edge's tag
        self._titles: Values = {}  # by the id of their key
        self._open: list[tuple[str, Values, Values]] = []  # tag, XML attributes, owner's values
        self._is_directed: list[bool] = []  # of each graph that is open
        self._has_graph = False
        self._has_extension = False  # whether the open <data> holds XML, and so no value
        self._text: list[str] = []

        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text.append
        parser.ExternalEntityRefHandler = parser.SkippedEntityHandler = self._refuse_entity
        xml = text.lstrip()  # nothing may stand before its declaration
        self._lines_above = text.count("\n", 0, len(text) - len(xml))
        try:
            parser.Parse(xml, True)
        except expat.ExpatError as error:
            cause = f"this is not well-formed XML: {expat.ErrorString(error.code)}"
            raise InputError(cause, error.lineno + self._lines_above) from None
        if not self._has_graph:
            raise InputError("this XML holds no GraphML <graph>")

    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._lines_above

    def _refuse_entity(self, *_: object) -> int:
        raise InputError("this entity's text is in another file; put it in its place", self._line())

    def _start(self, name: str, stated: Values) -> None:
        tag = name.rpartition(":")[2]  # many files leave out GraphML's namespace, or vary it
        parent, _, values = self._open[-1] if self._open else ("", {}, {})
        if not parent and tag != "graphml":
            cause = f"this XML starts with {quote(name)}, and so is not GraphML; save it as that"
            raise InputError(cause, self._line())
        if parent in ("data", "default", "extension"):
            if tag == "Geometry":  # yEd's
                values.update((axis, stated[axis]) for axis in "xy" if axis in stated)
            elif tag == "EdgeLabel":
                self._text.clear()
            tag, self._has_extension = "extension", True
        elif tag in ("data", "default"):
            self._text.clear()
            self._has_extension = False
        elif tag == "edge":
            values = self._add_edge(stated)
        elif tag == "node":
            if "id" not in stated:
                raise InputError("this node has no id", self._line())
            if stated["id"] not in self.vertices:
                self.vertex_lines.append(self._line())
            values = self.vertices.setdefault(stated["id"], {})
        elif tag == "key":
            self._titles[stated.get("id", "")] = stated.get("attr.name", stated.get("id", ""))
        elif tag == "graph":
            if self._has_graph and not self._is_directed:
                cause = "a second graph starts here; save each in a file of its own"
                raise InputError(cause, self._line())
            self._has_graph, values = True, {}
            self._is_directed.append(stated.get("edgedefault") == "directed")
        elif tag in UNREAD:
            raise InputError(
                f"this graph needs {UNREAD[tag]}, which clew cannot read", self._line()
            )
        elif tag == "port":
            values = {}
        self._open.append((tag, stated, values))

    def _add_edge(self, stated: Values) -> Values:
        line = self._line()
        if not (self._is_directed and "source" in stated and "target" in stated):
            raise InputError("an edge needs a source, a target and a graph to lie in", line)
        if len(self.edges) == MOST_EDGES:
            raise too_many_edges()
        values = {}
        for name, value in stated.items():
            if name not in STANDARD and is_number(value):
                values[name] = value
                self.unofficial.setdefault(name, line)
        own = stated.get("directed") or stated.get("isDirect")  # as Graph Online spells it
        self.one_way.append(self._is_directed[-1] if own is None else own in ("true", "1"))
        self.tails.append(stated["source"])
        self.heads.append(stated["target"])
        self.edge_lines.append(line)
        self.edges.append(values)
        return values

    def _end(self, name: str) -> None:
        tag, stated, values = self._open.pop()
        if tag == "data":
            if not self._has_extension:
                key = stated.get("key", "")
                values[self._titles.get(key, key)] = "".join(self._text).strip()
        elif tag == "default":
            key_stated = self._open[-1][1]
            for owner, defaults in self.defaults.items():
                if key_stated.get("for", "all") in (owner, "all") and "id" in key_stated:
                    defaults[self._titles.get(key_stated["id"], "")] = "".join(self._text).strip()
        elif tag == "graph":
            self._is_directed.pop()
        elif tag == "extension" and name.endswith("EdgeLabel"):  # yEd's
            values.setdefault("label", "".join(self._text).strip())
        if tag != "extension":
            self._text.clear()
