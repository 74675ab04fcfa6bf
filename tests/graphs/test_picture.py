from fractions import Fraction
from itertools import combinations, pairwise

import networkx
import numpy
import pytest

from clew import Status
from clew.graphs.picture import draw, excerpt, replay
from clew.graphs.picture.excerpt import excerpt_of
from clew.graphs.picture.figure import figure_of
from clew.graphs.picture.route import edges_along
from tests.drawing.samples import SMALL_GRAPHS, from_networkx, placed_texts, texts, walked


def figure(graph, result):
    used = edges_along(graph, result.best_path, [])
    return figure_of(graph, excerpt_of(graph, result.best_path, used), False)


@pytest.mark.parametrize("name", SMALL_GRAPHS)
def test_no_two_edges_merge_and_none_runs_through_a_vertex(name):
    graph, *answer = SMALL_GRAPHS[name]()
    drawn = figure(graph, *answer)
    assert len(drawn.curves) == len(graph.tails)
    for one, other in combinations(drawn.curves, 2):
        if {one.start, one.end} == {other.start, other.end}:
            assert abs(one.at(0.5) - other.at(0.5)) > 10
    for curve in drawn.curves:
        line = curve.at(numpy.linspace(0, 1, 200))
        passed = set(drawn.points) - {curve.start, curve.end}
        assert min(abs(line - point).min() for point in passed) > drawn.radius


def test_the_unused_bridge_is_drawn_as_one():
    arguments = SMALL_GRAPHS["Königsberg"]()
    *used, unused = figure(*arguments).edges
    assert (sorted(used), unused) == ([0, 1, 2, 3, 4, 5], 6)
    assert {"the trail", "other edges"} <= draw(*arguments).legend.keys()


def test_every_weight_lies_nearest_its_own_edge():
    drawn = figure(*SMALL_GRAPHS["crossing weights"]())
    lines = [curve.at(numpy.linspace(0, 1, 200)) for curve in drawn.curves]
    assert len(drawn.weights) == 6
    for edge, (at, words) in drawn.weights.items():
        assert words == str(drawn.edges[edge] + 1)
        gaps = [abs(line - at).min() for line in lines]
        assert gaps.pop(edge) + 5 < min(gaps)


PLACES = [(0, 0), (4, 0), (4, 2), (1, 3)]


@pytest.mark.parametrize(
    "names",
    [PLACES, [f"{x},{y}" for x, y in PLACES], list(map(str, PLACES)), "abcd"],
    ids=["tuples", "text", "text in brackets", "attributes"],
)
def test_positions_are_kept_with_y_upwards(names):
    given = dict(zip(names, PLACES, strict=True)) if names == "abcd" else None
    points = figure(*walked(list(pairwise(names)), names, positions=given)).points
    scale = (points[1] - points[0]).real / 4
    expected = [scale * complex(x, -y) for x, y in PLACES]
    assert [point - points[0] for point in points] == pytest.approx(expected)


SHAPES = {
    "chain of 1,000": lambda: networkx.path_graph(1001),
    "ring": lambda: networkx.cycle_graph(200),
    "ladder": lambda: networkx.ladder_graph(60),
    "star": lambda: networkx.star_graph(150),
    "all joined": lambda: networkx.complete_graph(160),
    "many pieces": lambda: networkx.disjoint_union_all([networkx.cycle_graph(3)] * 120),
    "cube named by triples": lambda: networkx.hypercube_graph(3),
    "one loop": lambda: networkx.Graph([(1, 1)]),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_any_shape_fits_a_screen_with_its_vertices_apart(shape):
    drawn = figure(*from_networkx(SHAPES[shape]()))
    size = drawn.high - drawn.low
    assert max(size.real, size.imag) < 1600
    points = numpy.array(drawn.points)
    assert (abs(points - points[:, None]) < 8).sum() == len(points)


def test_the_true_end_is_named_when_the_path_is_cut_short(monkeypatch):
    monkeypatch.setattr(excerpt, "MOST_VERTICES", 200)
    arguments = from_networkx(networkx.path_graph(1500))
    assert {"start: 0", "end: 1499, 1,299 steps later"} <= set(texts(draw(*arguments)))
    picture = replay(*arguments)
    assert picture.timeline.captions[-1].endswith("It ends at 1499, 1,299 steps later.")
    assert "1,299 of the path's steps" in picture.notes[-1]


def test_the_ends_of_a_long_path_are_named_where_they_are():
    names = [(x, y if x % 2 else 29 - y) for x in range(41) for y in range(30)]
    labels = dict(placed_texts(draw(*walked(list(pairwise(names)), names))))
    way = labels["end: (40, 0)"] - labels["start: (0, 29)"]
    assert min(way.real, way.imag) > 700


def test_a_stopped_search_draws_its_best_path_and_says_that_it_is_unproved():
    arguments = walked("a b 2, b c 3", "a b", status=Status.STOPPED)
    for picture in draw(*arguments), replay(*arguments):
        assert picture.title == "Weight 2, over 1 edge (unproved)"
        assert picture.alert.endswith("time ran out. The longest is at most 7.")


@pytest.mark.parametrize(
    ("path", "note"),
    [
        ("a", "A path from a to a"),
        ("a b c", "A path from a to c"),
        ("a b c a", "A cycle through a"),
        ("a a", "A cycle through a"),
        ("a a b", "A trail from a to b"),
    ],
    ids=["vertex", "path", "cycle", "loop", "trail"],
)
def test_a_walk_is_called_what_it_is(path, note):
    assert draw(*walked("a b, b c, c a, a a", path)).notes[0].startswith(note)


def test_a_long_weight_is_rounded_and_marked():
    arguments = walked([("a", "b", Fraction(1, 3)), ("b", "c", 10**30)], "ab")
    assert {"≈0.33333", "≈1.0000e+30"} <= set(texts(draw(*arguments)))
