"""What networkx, SciPy and `csv` write is read back as the same graph, or is refused."""

import csv
import io
import json
import random
import warnings
from collections import Counter
from decimal import Decimal
from functools import partial

import networkx as nx
import pytest
from networkx.readwrite.p2g import write_p2g
from scipy import sparse
from scipy.io import hb_write, mmwrite

from clew import InputError
from clew.graphs import parse
from tests.graphs.reading.support import cases, edges_of

ROUNDS = 60
NAMES = [
    lambda at, rng: at,
    lambda at, rng: at + 1,
    lambda at, rng: "abcdefgh"[at],
    lambda at, rng: f"node{at}",
    lambda at, rng: divmod(at, 3),
    lambda at, rng: ["Oslo", "Łódź", "São Paulo", "Doe, J", "O'Hare", "東京", "a;b", "x-y"][at],
]
WEIGHTS = [
    lambda rng: 1,
    lambda rng: rng.randint(-9, 9) or 10**20,
    lambda rng: round(rng.uniform(1, 99), 3),
    lambda rng: rng.random() * 10.0 ** rng.randint(-9, 20),
]


def random_graph(rng, kinds):
    graph = rng.choice(kinds)()
    name, weight = rng.choice(NAMES), rng.choice(WEIGHTS)
    names = [name(at, rng) for at in range(rng.randint(2, 8))]
    more = rng.choice([{}, {"colour": "dark red", "year": 1999}])
    for _ in range(rng.randint(1, 12)):
        graph.add_edge(*rng.choices(names, k=2), weight=weight(rng), **more)
    return graph


def counted(edges, directed):
    named = ((str(tail), str(head), Decimal(str(weight))) for tail, head, weight in edges)
    return Counter((*(ends if directed else sorted(ends)), weight) for *ends, weight in named)


def reads_back(text, edges, directed, states_direction):
    """Whether the text is read. If it is, it must be as these edges."""
    try:
        graph = parse(text, directed=None if states_direction else directed)
    except InputError:
        return False
    assert graph.directed == directed, text
    assert counted(edges_of(graph), directed) == counted(edges, directed), text
    return True


def saved(write, **options):
    def text_of(graph):
        write(graph, file := io.BytesIO(), **options)
        return file.getvalue().decode()

    return text_of


def as_json(convert):
    return lambda graph: json.dumps(convert(graph), indent=len(graph) % 2 or None)


def numbered(write):
    return lambda graph: write(nx.convert_node_labels_to_integers(nx.Graph(graph)))


EDGE_LIST = partial(saved, nx.write_edgelist)
# A writer; what it keeps of "weights" and "direction"; and the least share that clew must read.
NETWORKX = {
    "edge list": (EDGE_LIST(), "weights", 0.8),
    "edge list with commas": (EDGE_LIST(delimiter=","), "weights", 0.5),
    "edge list with tabs": (EDGE_LIST(delimiter="\t"), "weights", 1),
    "bare edge list": (EDGE_LIST(data=False), "", 0.7),
    "edge list with columns": (EDGE_LIST(data=["weight", "year"]), "weights", 0.3),
    "weighted edge list": (saved(nx.write_weighted_edgelist), "weights", 0.7),
    "weighted CSV": (saved(nx.write_weighted_edgelist, delimiter=","), "weights", 0.5),
    "weighted TSV": (saved(nx.write_weighted_edgelist, delimiter="\t"), "weights", 0.9),
    "GraphML": (saved(nx.write_graphml), "weights direction", 1),
    "GraphML on a line": (saved(nx.write_graphml, prettyprint=False), "weights direction", 1),
    "GML": (saved(nx.write_gml), "weights direction", 1),
    "Pajek": (saved(nx.write_pajek), "weights direction", 1),
    "adjacency list": (saved(nx.write_adjlist), "", 0),
    "long adjacency list": (saved(nx.write_multiline_adjlist), "weights", 0),
    "GEXF": (saved(nx.write_gexf), "weights direction", 0),
    "graph6": (numbered(saved(nx.write_graph6)), "", 0),
    "sparse6": (numbered(saved(nx.write_sparse6, header=False)), "", 0),
    "p2g": (saved(write_p2g), "", 0),
    "drawn as text": (lambda graph: "\n".join(nx.generate_network_text(graph)), "", 0),
    "LaTeX": (numbered(nx.to_latex), "", 0),
    "node-link JSON": (as_json(partial(nx.node_link_data, edges="edges")), "weights", 0),
    "adjacency JSON": (as_json(nx.adjacency_data), "weights", 0),
    "Cytoscape JSON": (as_json(nx.cytoscape_data), "weights", 0),
}


@pytest.mark.parametrize(("write", "keeps", "share"), **cases(NETWORKX))
def test_networkx(write, keeps, share):
    rng, read = random.Random(0), 0
    for _ in range(ROUNDS):
        graph = random_graph(rng, [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
        graph = nx.relabel_nodes(graph, str)
        with warnings.catch_warnings(action="ignore"):  # Pajek's writer leaves out the year
            text = write(graph)
        edges = graph.edges(data="weight" if "weights" in keeps else "none", default=1)
        read += reads_back(text, edges, graph.is_directed(), "direction" in keeps)
    assert read >= share * ROUNDS


@pytest.mark.parametrize("layout", ["coordinate", "array", "pattern"])
@pytest.mark.parametrize("symmetry", ["general", "symmetric", "skew-symmetric"])
def test_scipy(layout, symmetry):
    rng = random.Random(0)
    for _ in range(ROUNDS // 3):
        graph = random_graph(rng, [nx.DiGraph])
        matrix = nx.to_numpy_array(graph)
        if symmetry != "general":
            lower = sparse.tril(matrix, -1).toarray()
            matrix = lower + (lower.T if symmetry == "symmetric" else -lower.T)
        field = "pattern" if layout == "pattern" and symmetry != "skew-symmetric" else None
        stored = matrix if layout == "array" else sparse.coo_array(matrix)
        mmwrite(file := io.BytesIO(), stored, field=field, symmetry=symmetry)
        edges = [
            (row + 1, column + 1, 1 if field and matrix.any() else matrix[row, column])
            for row, column in zip(*matrix.nonzero(), strict=True)
            if symmetry != "symmetric" or row > column
        ]
        assert reads_back(file.getvalue().decode(), edges, symmetry != "symmetric", True)


def test_scipys_harwell_boeing_is_refused():
    rng = random.Random(0)
    for _ in range(ROUNDS):
        matrix = nx.to_scipy_sparse_array(random_graph(rng, [nx.DiGraph]), dtype=float)
        hb_write(file := io.StringIO(), sparse.csc_array(matrix))
        with pytest.raises(InputError):
            parse(file.getvalue())


@pytest.mark.parametrize("delimiter", ",;\t| ", ids=["comma", "semicolon", "tab", "bar", "space"])
@pytest.mark.parametrize("has_header", [True, False], ids=["header", "no header"])
def test_csv(delimiter, has_header):
    rng, read = random.Random(0), 0
    for _ in range(4 * ROUNDS):
        graph = random_graph(rng, [nx.MultiGraph])
        if rng.random() < 0.3:  # between spaces, a name with a comma would simply be CSV
            letters = "abŁ東 \"'#:-" + ",;|" * (delimiter != " ")
            names = {name: f"x{''.join(rng.choices(letters, k=3))}x" for name in graph}
            graph = nx.relabel_nodes(graph, names)
        width = rng.choice([2, 3])
        edges = list(graph.edges(data="weight" if width == 3 else "none", default=1))
        edges.append(edges[0])  # a first edge that touches no other would be the titles
        rows = [("From", "To", "Weight")] * has_header + edges
        quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC])
        dialect = rng.choice(csv.list_dialects())
        writer = csv.writer(file := io.StringIO(), dialect, delimiter=delimiter, quoting=quoting)
        writer.writerows(row[:width] for row in rows)
        read += reads_back(file.getvalue(), edges, False, True)
    assert read >= (0.9 if has_header else 0.8) * 4 * ROUNDS
