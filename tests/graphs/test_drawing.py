"""`clew.graphs.draw` and `replay`, on what the longest routes take and return."""

import pickle
import subprocess
import sys

import networkx
import pytest
from scipy.sparse import csr_array

from clew import Budget, InputError, graphs, longest_cycle, longest_path, longest_trail
from tests.drawing.samples import texts

ROADS = [(0, 1, 20), (1, 2, 30), (2, 0, 0.1), (2, 3, 50)]


def network(kind, edges=ROADS, weight="weight"):
    graph = kind()
    graph.add_weighted_edges_from(edges, weight)
    return graph


def by_length(tail, head, attributes):
    return 2 * attributes["length"]


SOURCES = {
    "list": (ROADS, {}),
    "directed list": (ROADS, {"directed": True}),
    "mapping": ({0: {1: 20}, 1: {2: 30}, 2: {0: 0.1, 3: 50}}, {"directed": False}),
    "networkx": (network(networkx.Graph), {}),
    "counted": (network(networkx.DiGraph), {"weight": None}),
    "attribute": (network(networkx.MultiDiGraph, weight="length"), {"weight": "length"}),
    "function": (network(networkx.Graph, weight="length"), {"weight": by_length}),
    "two-way": (network(networkx.Graph).to_directed(), {"directed": False}),
    "matrix": (csr_array([[0, 20, 0], [0, 0, 30], [0.1, 0, 0]]), {}),
    "file": (graphs.parse("a b 20\nb c 30\nc a 0.1\nc d 50"), {}),
}


@pytest.mark.parametrize("solve", [longest_path, longest_trail, longest_cycle])
@pytest.mark.parametrize("source", SOURCES)
def test_a_result_is_drawn_with_the_weights_that_it_was_found_with(source, solve):
    graph, options = SOURCES[source]
    result = solve(graph, **options)
    cost = f"{float(result.cost):g}"
    assert graphs.draw(graph, result).title == f"Weight {cost}, over {len(result.edges)} edges"
    assert graphs.replay(graph, result).timeline.captions[-1].endswith(f"; {cost} in all.")


def test_of_parallel_edges_those_that_were_taken_are_shown():
    graph = network(networkx.MultiGraph, [("a", "b", 2), ("a", "b", 9), ("a", "b", 5)])
    trail = longest_trail(graph)
    captions = graphs.replay(graph, trail).timeline.captions[1:]
    for caption, edge in zip(captions, trail.edges, strict=True):
        assert f"weight {graph.edges[edge]['weight']};" in caption
    assert {"2", "9", "5"} <= set(texts(graphs.draw(graph, trail)))


@pytest.mark.parametrize(("solve", "cost"), [(longest_path, 15), (longest_cycle, 7)])
def test_vertex_weights_are_shown_and_added_up(solve, cost):
    graph = [("a", "b"), ("b", "c"), ("c", "a"), ("c", "d")]
    result = solve(graph, vertex_weight={"a": 1, "b": 2, "c": 4, "d": 8})
    shown = texts(graphs.draw(graph, result))
    assert {"a: 1", "d: 8"} <= set(shown) and "0" not in shown
    assert graphs.replay(graph, result).timeline.captions[-1].endswith(f"; {cost} in all.")


def test_without_a_path_the_graph_is_drawn_alone_with_the_reason():
    chain = [("a", "b"), ("b", "c")]
    impossible = graphs.replay(chain, longest_cycle(chain))
    assert impossible.alert == "No solution: the graph has no cycle."
    for picture in impossible, graphs.draw(chain):
        assert (picture.title, picture.legend) == ("3 vertices and 2 edges", {})
        assert {"a", "b", "c"} <= set(texts(picture))
    assert "An empty graph" in graphs.draw([], longest_path([])).svg()


def test_a_stopped_search_is_drawn_as_unproved():
    graph = networkx.random_regular_graph(3, 200, seed=1)
    networkx.set_edge_attributes(graph, {edge: sum(edge) for edge in graph.edges}, "weight")
    assert (
        "the search stopped"
        in graphs.draw(graph, longest_path(graph, budget=Budget(states=500))).alert
    )


def test_a_route_of_ones_own_takes_the_heaviest_edges():
    graph = network(networkx.MultiGraph, [(0, 1, 2), (0, 1, 9), (1, 2, 5)], "length")
    assert graphs.draw(graph, [0, 1, 2], weight="length").title == "Weight 14, over 2 edges"


@pytest.mark.parametrize(
    ("graph", "answer", "cause"),
    [
        (ROADS, [0, 7], "7, which is not a vertex"),
        (ROADS, [0, 3], "no unused edge that leads from 0 to 3"),
        (ROADS, [0, 1, 0], "no unused edge that leads from 1 to 0"),
        (
            [edge[:2] for edge in ROADS],
            longest_path(ROADS),
            "weighs 100, but in this graph its path weighs 3",
        ),
    ],
    ids=["vertex", "edge", "edge twice", "weights"],
)
def test_another_graphs_route_is_refused(graph, answer, cause):
    with pytest.raises(InputError, match=cause):
        graphs.draw(graph, answer)


def test_a_result_pickles_even_if_its_weight_does_not():
    graph = network(networkx.Graph, weight="length")
    named, unnamed = (
        pickle.loads(pickle.dumps(longest_path(graph, weight=weight)))
        for weight in (by_length, lambda *edge: by_length(*edge))
    )
    with pytest.raises(InputError, match="pass the graph and the weights"):
        graphs.draw(graph, unnamed)
    assert graphs.draw(graph, unnamed, weight=by_length).svg() == graphs.draw(graph, named).svg()


def test_pictures_are_imported_when_first_used():
    script = "import sys, clew.graphs; assert 'clew.drawing' not in sys.modules; clew.graphs.draw"
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)
