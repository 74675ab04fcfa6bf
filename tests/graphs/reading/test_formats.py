"""The formats that announce themselves, where their libraries alone would misread them."""

import pytest

from clew import InputError, longest_path
from clew.graphs import parse
from tests.graphs.reading.support import cases, edges, edges_in, edges_of

EXACT = "0.10000000000000000000000000000000001"
MATRIX = "%%MatrixMarket matrix "
KEY = '<key id="w" for="edge" attr.name="weight" attr.type="double"><default>7</default></key>'


def graphml(body, direction="undirected"):
    return f'<graphml>{KEY}<graph edgedefault="{direction}">\n{body}</graph></graphml>'


def gml(body):
    return f'Creator "x"\ngraph\n[ node [ id 1 label "a" ] node [ id 2 label "b" ]\n{body} ]'


# A file, its edges, whether they are directed, and their lines.
FILES = {
    "networkx: exact": (f"a b {{'x': [1], 'weight': {EXACT}}}", f"a|b|{EXACT}", False, [1]),
    "networkx: types": (
        "a b {'weight': Decimal('1.5'), 'x': nan}\n\nb c {'weight': np.int8(-2)}\nc d {}",
        "a|b|1.5 / b|c|-2 / c|d", False, [1, 3, 4],
    ),
    "networkx: a weight in a string": (
        """a b {'note': "'weight': 9}", 'on': True, 'weight': 2}""", "a|b|2", False, [1],
    ),
    "networkx: commas": ("New York,b,{'weight': 2, 'x': 1}", "New York|b|2", False, [1]),
    "networkx: a grid": ("(0, 0) (0, 1) {}", "(0, 0)|(0, 1)", False, [1]),
    "DIMACS: twice": ("c x\np edge 3 3\ne 1 2\ne 2 1\nn 1 9\ne 2 3", "1|2 / 2|3", False, [3, 6]),
    "DIMACS: counted twice": ("p edge 3 4\ne 1 2\ne 2 3", "1|2 / 2|3", False, [2, 3]),
    "DIMACS: counted once": ("p edge 2 1\ne 1 2\ne 2 1", "1|2", False, [2]),
    "DIMACS: a loop twice": ("p edge 2 4\ne 1 2\ne 2 1\ne 2 2\ne 2 2", "1|2 / 2|2", False, [2, 4]),
    "DIMACS: below many comments": ("c\nc x\n" * 60 + "p edge 2 1\ne 1 2", "1|2", False, [122]),
    "DIMACS: arcs": ("p sp 2 2\na 1 2 5\na 2 1 5", "1|2|5 / 2|1|5", True, [2, 3]),
    "DIMACS: PACE": ("p tw 3 2\n1 2\n2 3", "1|2 / 2|3", False, [2, 3]),
    "matrix: below a comment": (
        f"% roads\n{MATRIX}coordinate pattern general\n3 3 1\n2 1", "2|1", True, [4],
    ),
    "matrix: exact": (
        f"{MATRIX}coordinate real general\n% x\n\n2 2 2\n2 1 {EXACT}\n% y\n1 2 0",
        f"2|1|{EXACT} / 1|2|0", True, [5, 7],
    ),
    "matrix: skew": (
        f"{MATRIX}coordinate real skew-symmetric\n2 2 1\n2 1 {EXACT}",
        f"2|1|{EXACT} / 1|2|-{EXACT}", True, [3, 3],
    ),
    "matrix: by columns": (f"{MATRIX}array real general\n2 2\n0\n3\n0\n0", "2|1|3", True, [4]),
    "matrix: one per cent": (
        "%MatrixMarket matrix coordinate pattern symmetric\n2 2 2\n2 1\n2 2",
        "2|1 / 2|2", False, [3, 4],
    ),
    "GraphML: defaults and repeated ids": (
        graphml(
            f'<edge id="0" source="b" target="a"><data key="w"> {EXACT} </data></edge>\n'
            '<edge id="0" source="a" target="b"/>'
        ),
        f"b|a|{EXACT} / a|b|7", False, [2, 3],
    ),
    "GraphML: an edge's own direction": (
        graphml('<edge source="b" target="a" directed="true"/>'), "b|a|7", True, [2],
    ),
    "GraphML: nested": (
        graphml(
            '<node id="a"><graph edgedefault="undirected"><edge source="x" target="y"/></graph>'
            '</node>\n<edge source="y" target="a"/>'
        ),
        "x|y|7 / y|a|7", False, [2, 3],
    ),
    "GraphML: igraph's names": (
        '<graphml><key id="v" attr.name="name"/><graph><node id="n0"><data key="v">a</data></node>'
        '<node id="n1"><data key="v">b</data></node><edge source="n0" target="n1"/>'
        "</graph></graphml>",
        "a|b", False, [1],
    ),
    "GraphML: yEd's drawing": (
        graphml('<edge source="a" target="b"><data key="g"><y:Path>1</y:Path></data></edge>'),
        "a|b|7", False, [2],
    ),
    "GML: igraph's names": (
        'graph [ node [ id 0 name "&#321;" ] node [ id 1 name "b" ] edge [ source 0 target 1 ] ]',
        "Ł|b", False, [1],
    ),
    "GML: parallel edges": (
        gml(f"edge [ source 2 target 1 value 1e-5 ]\nedge\n[ source 1 target 2 value {EXACT} ]"),
        f"b|a|0.00001 / a|b|{EXACT}", False, [4, 5],
    ),
    "GML: repeated labels": (
        gml('directed 1 node [ id 3 label "a" ] edge [ source 3 target 1 label "edge [" ]'),
        "3|1", True, [4],
    ),
    "Pajek: an empty section": (
        '*Vertices 3\n1 "O\'Hare"\n*Arcs\n*Edges\n1 2 2.5 c Blue\n\n2 3 c Red',
        "O'Hare|2|2.5 / 2|3", False, [5, 7],
    ),
    "Pajek: lists": ("*Vertices 3\n*Arcslist\n1 2 3", "1|2 / 1|3", True, [3, 3]),
    "Pajek: repeated labels": ("*vertices 2\n1 x\n2 x\n*edges\n1 2", "1|2", False, [5]),
    "Pajek: two kinds": ("*Vertices 3 1\n*Matrix\n0.0 4", "1|3|4", False, [3]),
    "Pajek: zeros": ("*Vertices 2\n*Matrix\n0.0e+00 2e0\n-0 0,0", "1|2|2", True, [3]),
    "Pajek: a project": (
        "*Network x\n*Vertices 2\n*Arcs :1 \"likes\"\n1 2\n*Partition y\n*Vertices 2\n1\n1",
        "1|2", True, [4],
    ),
}  # fmt: skip
FAULTS = {
    "networkx: spaces": ("New York b {}", "line 1: .* should be two vertices"),
    "networkx: code": ("a b {'weight': f(1)}", "line 1: .* not a dictionary"),
    "networkx: no weight": ("a b {'weight': None}", "line 1: the weight"),
    "DIMACS: cut short": ("p edge 3 3\ne 1 2", "line 1: this line counts 3 edges"),
    "DIMACS: a stranger": ("p edge 3 1\ne 0 2", "line 2: .* not a vertex from 1 to 3"),
    "DIMACS: a lost weight": ("p sp 3 2\na 1 2 5\na 2 3", "line 3: this line has 3 columns"),
    "DIMACS: a formula": ("p cnf 2 1\n1 2 0", "line 1: a DIMACS graph"),
    "DIMACS: vast": (f"p edge {10**12} 0", "past the limit"),
    "matrix: cut short": (f"{MATRIX}coordinate real general\n2 2 2\n1 2 3", "line 2: .* 2 values"),
    "matrix: oblong": (f"{MATRIX}coordinate real general\n2 3 1\n1 2 3", "square"),
    "matrix: complex": (f"{MATRIX}coordinate complex general\n2 2 1\n1 2 3 4", "unweighted=True"),
    "matrix: a unit": (f"{MATRIX}coordinate real general\n2 2 1\n1 2 3km", "line 3: the weight"),
    "matrix: from 0": (f"{MATRIX}coordinate real general\n2 2 1\n0 1 3", "line 3: .* from 1 to 2"),
    "matrix: twice": (f"{MATRIX}coordinate real general\n2 2 2\n1 2 3\n1 2 4", "line 4: .* line 3"),
    "matrix: vast": (f"{MATRIX}array real general\n999999 999999\n1", "the file has 1"),
    "GraphML: cut short": (graphml("")[:-9], "line 2: this is not well-formed"),
    "GraphML: an entity in another file": (
        '<!DOCTYPE graphml [<!ENTITY x SYSTEM "part.xml">]>\n' + graphml("&x;"),
        "line 3: .* another file",
    ),
    "GraphML: an entity of an outside DTD": (
        '<!DOCTYPE graphml SYSTEM "graphml.dtd">\n' + graphml("&x;"),
        "line 3: .* another file",
    ),
    "GraphML: a graph in another file": (graphml('<locator href="x"/>'), "another file"),
    "GraphML: a weight in the tag": (
        graphml('<edge source="a" target="b" weight="5"/>'),
        "line 2: .* in its tag; use weight='weight'",
    ),
    "GML: cut short": (gml("edge [ source 1 target 2"), "every bracket closed"),
    "GML: two graphs": (gml("] graph ["), "line 4: a second graph"),
    "GML: two weights": (gml("edge [ source 1 target 2 weight 1 weight 2 ]"), "line 4: the weight"),
    "GraphML: two graphs": (graphml("</graph><graph>"), "line 2: a second graph"),
    "GraphML: a hyperedge": (graphml("<hyperedge/>"), "hyperedges"),
    "GML: a stranger": (gml("edge [ source 1 target 9 ]"), "line 4: .* target is not"),
    "Pajek: a stranger": ("*Vertices 2\n*Edges\n1 3", "line 3: .* not the number of a vertex"),
    "Pajek: no value": ("*Vertices 2\n*Edges\n1 2 NA", "line 3: the weight"),
    "Pajek: two networks": ("*Vertices 2\n*Edges\n1 2\n*Vertices 2", "line 4: a second network"),
}


@pytest.mark.parametrize(("text", "right", "directed", "lines"), **cases(FILES))
def test_files(text, right, directed, lines):
    graph = parse(text)
    assert (edges_of(graph), graph.directed, graph.lines) == (edges(right), directed, lines)
    assert set(parse(text, unweighted=True).weights) == {1}


@pytest.mark.parametrize(("text", "message"), **cases(FAULTS))
def test_faults(text, message):
    with pytest.raises(InputError, match=message):
        parse(text)


def test_overruling_the_direction():
    street = "p sp 2 2\na 1 2 5\na 2 1 5"
    assert edges_in(street, directed=False) == edges("1|2|5")
    assert edges_in(graphml('<edge source="b" target="a"/>'), directed=True) == edges("b|a|7")
    symmetric = f"{MATRIX}coordinate pattern symmetric\n2 2 1\n2 1"
    assert edges_in(symmetric, directed=True) == edges("2|1 / 1|2")


@pytest.mark.parametrize(
    "body",
    [
        "array complex general\n2 2\n0 0\n0 1.5\n0.0 0e0\n0 0",
        "coordinate complex hermitian\n2 2 1\n2 1 0 1",
    ],
)
def test_a_complex_matrix_without_weights(body):
    assert edges_in(MATRIX + body, unweighted=True) == edges("2|1")


def test_a_mistyped_attribute():
    with pytest.raises(InputError, match="did you mean 'length'"):
        parse("a b {'length': 2}", weight="lenght")


def test_a_vertex_without_edges_is_kept():
    assert longest_path(parse("p edge 3 1\ne 1 2"), source="3").path == ["3"]


PLACED = {
    "GraphML": '<graphml><key id="x"/><key id="y"/><graph>{}</graph></graphml>'.format(
        "".join(
            f'<node id="{x}"><data key="x">{x}</data><data key="y">-2</data></node>' for x in (0, 1)
        )
    ),
    "yEd": graphml(
        "".join(f'<node id="{x}"><data><y:Geometry x="{x}" y="-2"/></data></node>' for x in (0, 1))
    ),
    "GML": "graph [ node [ id 0 graphics [ x 0 y 2 ] ] node [ id 1 graphics [ x 1.0 y 2 ] ] ]",
    "Pajek": "*Vertices 2\n1 a 0 2\n2 b 1 2 ellipse",
}


@pytest.mark.parametrize("text", **cases(PLACED))
def test_positions(text):
    assert parse(text).positions == [(0, -2), (1, -2)]


def test_the_limit_on_edges(most_edges):
    with pytest.raises(InputError, match="limit of 1,000 edges"):
        parse("a b\n" * (most_edges + 20))


OPENINGS = {
    "a comment after a value": 'Creator "x" # by hand',
    "another language's comment": "// roads\n% in km",
    "a list": "meta [ year 1999 ]",
    "a long line": f'Creator "{"x" * 2000}"',
}


@pytest.mark.parametrize("opening", OPENINGS.values(), ids=OPENINGS)
def test_gml_is_known_below_any_opening(opening):
    assert edges_in(f"{opening}\n{gml('edge [ source 1 target 2 ]')}") == edges("a|b")
