"""Graphs as Python objects."""

import math
import random
from decimal import Decimal
from fractions import Fraction

import networkx as nx
import numpy
import pytest
from scipy import sparse

from clew import InputError, longest_path, longest_trail
from clew.budget import Meter
from clew.graphs.sources import edge_list

LINES = nx.MultiGraph([("a", "b", {"km": 2}), ("a", "b", {"km": 5}), ("b", "c", {"km": 1})])


def read(graph, weight="weight", directed=None, walk="path"):
    return edge_list(graph, weight, directed, walk, Meter())


@pytest.mark.parametrize(
    "graph",
    [LINES, LINES.adj, LINES.edges, nx.Graph(LINES).adj, list(LINES.edges(data=True))],
    ids=["graph", "multigraph's adj", "edge view", "adj", "list"],
)
def test_attributes(graph):
    assert longest_path(graph, weight="km").cost == 6
    assert longest_path(graph, weight=None).cost == longest_path(graph).cost == 2
    with pytest.raises(InputError, match="no edge has the attribute 'kms'; did you mean 'km'"):
        longest_path(graph, weight="kms")


def test_a_name_that_nothing_is_near():
    with pytest.raises(InputError, match="the choices are 'km'"):
        longest_path(LINES, weight="minutes")
    with pytest.raises(InputError, match="weight=None"):
        longest_path([(1, 2)], weight="minutes")


@pytest.mark.parametrize("graph", [LINES, LINES.adj], ids=["graph", "adj"])
def test_a_multigraph_keeps_its_parallel_edges_and_their_keys(graph):
    assert longest_trail(graph, weight="km").cost == 8
    assert read(graph, "km").labels(["c", "b", "a"], [2, 1]) == [("c", "b", 0), ("b", "a", 1)]


@pytest.mark.parametrize(
    "kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph], ids=lambda kind: kind.__name__
)
def test_a_function_weighs_as_in_networkx(kind):
    rng = random.Random(0)
    for _ in range(25):
        graph = kind((*rng.choices(range(5), k=2), {"km": rng.randint(0, 9)}) for _ in range(9))

        def uphill(u, v, data):
            km = data["km"] if "km" in data else min(edge["km"] for edge in data.values())
            return None if km == 7 or (km == 3 and u < v) else km * (1 + (u < v))

        def weight_of(path, graph=graph):
            try:
                only = graph.subgraph(path)
                steps = set(nx.utils.pairwise(path))
                return nx.dijkstra_path_length(
                    only, path[0], path[-1], lambda *e: uphill(*e) if e[:2] in steps else None
                )
            except nx.NetworkXNoPath:
                return 0

        paths = (path for u in graph for path in nx.all_simple_paths(graph, u, list(graph)))
        result = longest_path(graph, weight=uphill)
        assert result.cost == weight_of(result.path) == max(map(weight_of, paths))


def test_a_function_that_a_trail_cannot_follow_is_refused():
    assert longest_trail(nx.cycle_graph(4), weight=lambda u, v, _: u + v).cost == 12
    with pytest.raises(InputError, match="to_directed"):
        longest_trail(nx.cycle_graph(4), weight=lambda u, v, _: u)
    with pytest.raises(InputError, match="in an attribute"):
        longest_trail(LINES, weight=lambda *_: 1)


@pytest.mark.parametrize("code", "?bBhHiIlLefdg", ids=lambda code: numpy.dtype(code).name)
def test_any_numpy_type_beside_any_other(code):
    weight = numpy.dtype(code).type(100)
    chain = [(at, at + 1, weight) for at in range(30)]
    assert longest_path(chain).cost == 30 * int(weight)
    for other in Decimal("0.5"), Fraction(1, 2), 0.5, Decimal(100):
        assert longest_path([*chain, (30, 31, other)]).cost == 30 * int(weight) + other


@pytest.mark.both_modes
def test_equal_names_are_one_vertex_whatever_their_type():
    graph = read([(1, 2), (2.0, -1), (numpy.int64(3), True), (3, 10**30), (-1.0, 1)])
    assert graph.names == [1, 2, -1, 3, 10**30]
    assert (list(graph.tails), list(graph.heads)) == ([0, 1, 3, 3, 2], [1, 2, 0, 4, 0])


def test_many_small_names_are_numbered_in_their_order(monkeypatch):
    monkeypatch.setattr("clew.graphs.edge_list.CACHED_VERTICES", 2)
    graph = read([(5, 2), (2, 0), (4, 5)])
    assert graph.names == [0, 2, 4, 5]
    assert (list(graph.tails), list(graph.heads)) == ([3, 1, 2], [1, 0, 3])
    assert read([(3, 2), (2, "a")]).names == [3, 2, "a"]


def test_lists_of_edges():
    assert longest_path([(1, 2), (3, 2)]).cost == 2
    assert longest_path([[1, 2], [3, 2]], directed=True).cost == 1
    assert longest_trail(zip("ab", "ba", [2, 3], strict=True)).cost == 5
    assert longest_path(numpy.array([[0, 1, 4], [1, 2, 5]])).cost == 9
    assert read([(1, 2), (3, 2)]).labels([3, 2, 1], [1, 0]) == [1, 0]


@pytest.mark.parametrize("form", ["coo", "csr", "csc", "lil", "dok", "dia", "bsr"])
def test_sparse_matrices(form):
    one_way = sparse.coo_array(([200, 200], ([0, 2], [1, 1])), shape=(4, 4), dtype="uint8")
    assert longest_path(one_way.asformat(form)).cost == 200
    assert longest_path(one_way.asformat(form), directed=False).cost == 400
    assert longest_trail((one_way + one_way.T).asformat(form)).cost == 400
    assert longest_path(one_way.asformat(form), source=3).path == [3]


def test_a_matrix_has_the_entries_that_scipy_sees():
    matrix = sparse.coo_matrix(([1, 2, 0], ([0, 0, 1], [1, 1, 2])), shape=(3, 3))
    assert read(matrix).weights == [3, 0]
    assert matrix.nnz == 3


@pytest.mark.parametrize(
    ("graph", "message"),
    [
        pytest.param(["ab", "bc"], "edge 0 must be", id="strings"),
        pytest.param([{"from": 1, "to": 2}], "edge 0 must be", id="records"),
        pytest.param([(1, 2), (1, 2, 3, 4)], "edge 1 must be", id="four items"),
        pytest.param([([1], 2)], "must be hashable", id="unhashable"),
        pytest.param([(1, 2, "3")], "finite number", id="text"),
        pytest.param([(1, 2, numpy.float32(math.nan))], "finite number", id="nan"),
        pytest.param([(1, 2, numpy.ones(2))], "finite number", id="array as a weight"),
        pytest.param(numpy.ones((3, 3)), "a matrix or a list of edges", id="square array"),
        pytest.param(sparse.csr_array((2, 3)), "must be square", id="oblong matrix"),
        pytest.param("roads.csv", "clew.graphs.parse", id="file name"),
    ],
)
def test_what_is_no_graph(graph, message):
    with pytest.raises(InputError, match=message):
        longest_path(graph)


@pytest.mark.parametrize(
    "place",
    [
        pytest.param(lambda at: {"x": str(at), "y": "2"}, id="x and y as text"),
        pytest.param(lambda at: {"pos": numpy.array([at, 2])}, id="pos"),
        pytest.param(lambda at: {"pos": f"{at},2!"}, id="Graphviz"),
        pytest.param(lambda at: {"graphics": {"x": at, "y": -2}}, id="GML"),
    ],
)
def test_positions(place):
    graph = nx.Graph()
    graph.add_nodes_from((at, place(at)) for at in range(2))
    assert read(graph).positions == [(0, 2), (1, 2)]
    graph.add_node("nowhere")
    assert read(graph).positions is None
