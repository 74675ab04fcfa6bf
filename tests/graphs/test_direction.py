"""Directions are dropped and imposed alike, wherever the graph comes from."""

import random
from collections import Counter
from decimal import Decimal

import networkx as nx
import pytest
from scipy import sparse

from clew import InputError, longest_cycle, longest_path, longest_trail
from clew.budget import Meter
from clew.graphs import parse
from clew.graphs.sources import edge_list

MTX = "%%MatrixMarket matrix "
THERE, BACK = 565.9319626968206, 565.9319626968205


def files(arcs):
    """Each format that states directions, for arcs among the vertices 1 to 3."""
    graph = nx.MultiDiGraph()
    graph.add_weighted_edges_from(arcs)
    rows = "".join(f"{u} {v} {w}\n" for u, v, w in arcs)
    yield "\n".join(nx.generate_graphml(graph))
    yield "\n".join(nx.generate_gml(graph))
    yield f"*Vertices 3\n*Arcs\n{rows}"
    yield f"p sp 3 {len(arcs)}\n" + "".join(f"a {row}\n" for row in rows.splitlines())
    yield "Source,Target,Type,Weight\n" + "".join(f"{u},{v},Directed,{w}\n" for u, v, w in arcs)
    if len({arc[:2] for arc in arcs}) == len(arcs):
        yield f"{MTX}coordinate real general\n3 3 {len(arcs)}\n{rows}"
        cells = {(u, v): w for u, v, w in arcs}
        column_wise = (cells.get((u, v), 0) for v in (1, 2, 3) for u in (1, 2, 3))
        yield f"{MTX}array real general\n3 3\n" + "\n".join(map(str, column_wise))


def objects(arcs):
    graph = nx.MultiDiGraph()
    graph.add_weighted_edges_from(arcs)
    yield from (graph, graph.adj)
    if len({arc[:2] for arc in arcs}) == len(arcs):
        yield from (nx.DiGraph(graph), nx.DiGraph(graph).adj)
        tails, heads, weights = zip(*arcs, strict=True)
        yield sparse.coo_array((weights, (tails, heads)), shape=(4, 4))


def undirected(graph, weight="weight"):
    return edge_list(graph, weight, False, "trail", Meter())


@pytest.mark.parametrize(
    ("arcs", "weights"),
    [
        pytest.param([(1, 2, 5), (2, 1, 5), (2, 3, 4)], [4, 5], id="a two-way street"),
        pytest.param([(1, 2, BACK), (2, 1, THERE)], [THERE], id="rounding"),
        pytest.param([(1, 2, 2), (2, 1, 1.5)], [1.5, 2], id="two streets"),
        pytest.param([(1, 2, 10**12), (2, 1, 10**12 + 1)], [1e12, 1e12 + 1], id="whole numbers"),
        pytest.param([(1, 2, 5), (1, 2, 5), (2, 1, 5)], [5, 5], id="parallel arcs"),
        pytest.param([(1, 2, 5), (1, 2, 7), (2, 1, 7), (2, 1, 5)], [5, 7], id="keys that differ"),
        pytest.param([(1, 1, THERE), (1, 1, BACK), (1, 1, 3)], [3, THERE], id="loops"),
    ],
)
def test_dropping(arcs, weights):
    graphs = [*objects(arcs), *map(parse, files(arcs))]
    graphs += [parse(text, directed=False) for text in files(arcs)]
    for graph in graphs:
        assert sorted(map(float, undirected(graph).weights)) == weights
        assert undirected(graph, weight=None).weights == [1] * len(weights)
    for text in files(arcs):
        assert parse(text, directed=False, unweighted=True).weights == [1] * len(weights)


@pytest.mark.parametrize(
    ("text", "format", "arcs"),
    [
        (f"{MTX}coordinate real symmetric\n3 3 3\n2 1 1\n3 1 1\n3 3 1", None, "12 21 13 31 33"),
        (f"{MTX}array real symmetric\n2 2\n0\n1\n1", None, "12 21 22"),
        ("0 1\n1 0", "matrix", "12 21"),
        ("1: 2 3\n2: 1", "adjacency", "12 21 13"),
        ("p edge 3 5\ne 1 2\ne 2 1\ne 3 2\ne 2 2\ne 2 2", None, "12 21 32 22 22"),
        ("*Vertices 3\n*Edges\n2 1\n2 3", None, "21 23"),
        ("a b\nb a\nb c", None, "ab ba bc"),
    ],
)
def test_imposing_before_or_after_parsing(text, format, arcs):
    after = edge_list(parse(text, format=format), "weight", True, "trail", Meter())
    for graph in after, parse(text, format=format, directed=True):
        ends = zip(graph.tails, graph.heads, strict=True)
        assert Counter(graph.names[u] + graph.names[v] for u, v in ends) == Counter(arcs.split())


def test_imposing_on_networkx_goes_both_ways():
    for weight in "weight", lambda *_: 1:
        assert longest_trail(nx.path_graph(3), weight=weight, directed=True).cost == 4


def test_a_two_way_street_is_no_cycle():
    streets = nx.MultiDiGraph([("a", "b", {"length": THERE}), ("b", "a", {"length": BACK})])
    for weight in "length", lambda u, v, edges: edges[0]["length"]:
        assert not longest_cycle(streets, weight=weight, directed=False)
    assert longest_cycle({"a": {"b": THERE}, "b": {"a": Decimal(str(BACK))}}).best_path == []


def test_edges_keep_their_indexes_in_the_parsed_file():
    graph = parse("p sp 3 3\na 1 2 5\na 2 1 5\na 3 2 4")
    assert longest_path(graph, source="1", directed=False).edges == [0, 2]
    graph = parse(f"{MTX}coordinate real symmetric\n3 3 2\n2 1 1\n3 1 1")
    assert longest_path(graph, source="2", directed=True).edges == [0, 1]


def test_a_multigraph_comes_back_from_its_arcs():
    rng = random.Random(0)
    graph = nx.MultiGraph((*rng.sample(range(4), 2), {"weight": rng.random()}) for _ in range(40))
    arcs = graph.to_directed()
    for *_, attributes in arcs.edges(data=True):
        attributes["weight"] *= 1 + rng.uniform(-1e-13, 1e-13)
    assert sorted(undirected(arcs).weights) == pytest.approx(sorted(undirected(graph).weights))


def test_a_mapping_whose_ends_disagree_needs_to_be_told():
    with pytest.raises(InputError, match="different weights"):
        longest_trail({1: {2: 1}, 2: {1: 2}})
    assert longest_trail(nx.MultiGraph([(1, 1), (1, 1)]).adj).cost == 2
