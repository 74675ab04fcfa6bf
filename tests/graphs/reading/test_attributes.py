"""The weights of vertices, and how they bear on those of edges."""

from decimal import Decimal

import networkx as nx
import pytest

from clew import InputError
from clew.graphs import parse


@pytest.fixture(params=[nx.generate_graphml, nx.generate_gml], ids=["GraphML", "GML"])
def written(request):
    def text_of(vertices, edges=({}, {})):
        graph = nx.DiGraph()
        graph.add_nodes_from(zip("abc", vertices, strict=True))
        graph.add_edges_from(zip("ab", "bc", edges, strict=True))
        return "\n".join(request.param(graph))

    return text_of


DAYS = {"days": 2}, {"days": 0.1}, {}


@pytest.mark.parametrize(
    ("edges", "options", "weights"),
    [
        (({}, {}), {}, [0, 0]),
        (({}, {}), {"unweighted": True}, [1, 1]),
        (({"weight": 4}, {}), {}, [4, 0]),
        (({}, {"lag": 3}), {"weight": "lag"}, [0, 3]),
    ],
)
def test_what_lacks_a_weight_counts_zero(written, edges, options, weights):
    graph = parse(written(DAYS, edges), vertex_weight="days", **options)
    assert (graph.vertex_weights, graph.weights) == ([2, Decimal("0.1"), 0], weights)


def test_other_attributes_of_vertices_are_no_weights(written):
    graph = parse(written(DAYS))
    assert (graph.vertex_weights, graph.weights) == (None, [1, 1])


@pytest.mark.parametrize(
    ("vertices", "options", "message"),
    [
        (DAYS, {"weight": "days"}, "vertex_weight='days'"),
        (({"weight": 2}, {}, {}), {}, "vertex_weight='weight' .* unweighted=True"),
        (DAYS, {"vertex_weight": "day"}, "no vertex has .* did you mean 'days'"),
        (({}, {"days": "many"}, {}), {"vertex_weight": "days"}, r'line \d+: .*"many".*mend it$'),
    ],
)
def test_refusals(written, vertices, options, message):
    with pytest.raises(InputError, match=message):
        parse(written(vertices), **options)


def test_the_edges_own_weight_comes_first(written):
    graph = parse(written([{"weight": 9}] * 3, ({"weight": 2}, {"weight": 3})))
    assert (graph.vertex_weights, graph.weights) == (None, [2, 3])


def test_a_default_and_a_vertex_that_only_an_edge_names():
    key = '<key id="days" for="node"><default>7</default></key>'
    text = f'<graphml>{key}<graph><edge source="x" target="a"/><node id="a"/></graph></graphml>'
    graph = parse(text, vertex_weight="days")
    assert (graph.names, graph.vertex_weights) == (["a", "x"], [7, 0])


def test_a_format_without_them():
    with pytest.raises(InputError, match="GML or GraphML"):
        parse("a b", vertex_weight="days")
