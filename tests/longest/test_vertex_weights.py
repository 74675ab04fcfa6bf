import math
import random
from decimal import Decimal
from itertools import pairwise

import networkx as nx
import pytest

from clew import Budget, InputError, longest_cycle, longest_path, longest_trail
from clew.graphs import parse
from tests.longest.questions import ROUNDS

DAYS = {"dig": 3, "pour": 2, "order": 4, "build": 10}
BEFORE = [("dig", "pour"), ("pour", "build"), ("order", "build")]


def weight_of(graph, vertices, is_cycle=False):
    steps = pairwise([*vertices, vertices[0]] if is_cycle else vertices)
    on_edges = sum(graph.edges[step].get("weight", 0) for step in steps)
    return on_edges + sum(graph.nodes[vertex].get("days", 0) for vertex in vertices)


@pytest.mark.both_modes
@pytest.mark.parametrize("size", ["tiny", "any"])
@pytest.mark.parametrize("directed", [False, True], ids=["undirected", "directed"])
def test_agrees_with_brute_force(directed, size):
    rng = random.Random(directed)
    for _ in range(3 * ROUNDS):
        order = rng.randint(1, 12)
        graph = nx.gnm_random_graph(
            order, rng.randint(0, (3 + directed) * order // 2), rng, directed
        )
        for attributes in graph.edges.values():
            attributes.update(rng.choice([{}, {"weight": rng.randint(-5, 9)}]))
        for attributes in graph.nodes.values():
            attributes["days"] = rng.randint(-9, 9)
        source, target = (rng.choice([None, rng.randrange(order)]) for _ in range(2))
        starts, ends = ([*graph] if end is None else [end] for end in (source, target))
        paths = [path for start in starts for path in nx.all_simple_paths(graph, start, ends)]
        best = max((weight_of(graph, path) for path in paths), default=None)
        options = {"source": source, "target": target, "vertex_weight": "days"}
        result = longest_path(graph, **options)
        assert result.cost == best
        if result:
            assert result.path in paths
            assert weight_of(graph, result.path) == best
            stopped = longest_path(graph, **options, budget=Budget(states=result.expanded // 2))
            assert weight_of(graph, stopped.best_path) == stopped.best_cost <= best <= stopped.bound
        cycles = (weight_of(graph, cycle, True) for cycle in nx.simple_cycles(graph))
        assert longest_cycle(graph, vertex_weight="days").cost == max(cycles, default=None)


@pytest.mark.parametrize("days", [DAYS, DAYS.get], ids=["mapping", "function"])
@pytest.mark.parametrize(
    "tasks",
    [
        BEFORE,
        {"dig": ["pour"], "pour": ["build"], "order": ["build"]},
        nx.DiGraph(BEFORE),
        parse("dig pour\npour build\norder build"),
    ],
    ids=["list", "mapping", "networkx", "parsed"],
)
def test_an_edge_counts_nothing_unless_edges_are_counted(tasks, days):
    result = longest_path(tasks, vertex_weight=days, directed=True)
    assert (result.cost, result.path) == (15, ["dig", "pour", "build"])
    assert longest_path(tasks, vertex_weight=days, directed=True, weight=None).cost == 17


def test_a_key_on_no_edge_is_a_vertex():
    result = longest_path(BEFORE, vertex_weight=DAYS | {"wait": Decimal("20.5")}, directed=True)
    assert (result.cost, result.path, result.edges) == (Decimal("20.5"), ["wait"], [])
    assert longest_path([], vertex_weight=DAYS).path == ["build"]


def test_weights_on_the_vertices_are_not_ignored():
    graph = nx.path_graph(3)
    nx.set_node_attributes(graph, 5, "weight")
    for longest in longest_path, longest_cycle:
        with pytest.raises(InputError, match="pass vertex_weight='weight'"):
            longest(graph)
    assert longest_path(graph, weight=None).cost == 2
    nx.set_edge_attributes(graph, 7, "weight")
    assert longest_path(graph).cost == 14
    assert longest_path(graph, vertex_weight="weight").cost == 29


@pytest.mark.parametrize(
    ("longest", "graph", "days", "message"),
    [
        (longest_trail, BEFORE, DAYS, "pass a vertex twice"),
        (longest_path, BEFORE, {"dig": math.nan}, "'dig' has the weight nan"),
        (longest_path, BEFORE, {"dig": "3"}, "finite number"),
        (longest_path, BEFORE, "days", "must be a mapping"),
        (longest_path, nx.DiGraph(BEFORE), [3, 2, 4, 10], "must be a mapping"),
        (longest_path, nx.DiGraph(BEFORE), "days", "no vertex has the attribute 'days'"),
        (longest_path, parse("a b\nb c"), "days", r"parse\(vertex_weight='days'\)"),
    ],
)
def test_bad_input(longest, graph, days, message):
    with pytest.raises(InputError, match=message):
        longest(graph, vertex_weight=days)
