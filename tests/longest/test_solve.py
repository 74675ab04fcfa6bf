import math
import pickle
import random
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

import networkx as nx
import numpy
import pytest

from clew import Budget, InputError, Status, longest_cycle, longest_path, longest_trail
from clew.budget import Meter
from clew.graphs import parse
from clew.graphs.edge_list import from_edges
from clew.longest.running import solve
from tests.longest.methods import only
from tests.longest.oracle import weight_of
from tests.longest.questions import grid
from tests.support import DATA, ROOT, rows


@pytest.mark.parametrize("case", rows("graphs/index.tsv"), ids=lambda case: case["file"])
def test_known_graphs_in_any_order(case):
    lines = (DATA / "graphs" / case["file"]).read_text().splitlines()
    random.Random(0).shuffle(lines)
    graph = parse("\n".join(lines), directed=case["directed"] == "1")
    ends = [None if case[end] == "-" else case[end] for end in ("source", "target")]
    result, used = solve(graph, *ends, False, Meter())
    assert result.cost == weight_of(graph, result.path, used, *ends, False) == int(case["optimum"])


@pytest.mark.parametrize("kind", ["path", "directed", "trail"])
@pytest.mark.parametrize("weights", ["unit", "whole", "float", "nearly equal"])
def test_the_sweep_and_branch_and_cut_agree_beyond_brute_force(kind, weights):
    rng = random.Random(kind + weights)
    draw = {
        "unit": lambda: 1,
        "whole": lambda: rng.randint(-20, 100),
        "float": rng.random,
        "nearly equal": lambda: 10**17 + rng.randint(0, 99),
    }[weights]
    for _ in range(3):
        edges = grid(rng, 7 if kind == "trail" else 9, 0.15)
        if kind == "directed":
            edges += [(head, tail) for tail, head in edges if rng.random() < 0.8]
        graph = from_edges((), [(*edge, draw()) for edge in edges], kind == "directed")
        rules = rng.choice([None, 0]), rng.choice([None, max(graph.names)]), kind == "trail"
        found = []
        for method in "sweep", "branch and cut":
            with only(method):
                found.append(solve(graph, *rules, Meter()))
        assert len({weight_of(graph, result.path, used, *rules) for result, used in found}) == 1


def test_deep_graphs_need_no_recursion():
    size = 20_000
    assert longest_path(nx.path_graph(size)).cost == size - 1
    assert longest_path(nx.path_graph(size, nx.DiGraph)).path == list(range(size))
    assert longest_path(nx.cycle_graph(size), source=0, target=2).cost == size - 2
    assert longest_path(nx.ladder_graph(size // 10)).cost == size // 5 - 1
    assert longest_trail(nx.lollipop_graph(3, size)).cost == size + 3


def test_networkx_graphs():
    graph = nx.MultiGraph([("a", "b", {"km": 2}), ("a", "b", {"km": 5}), ("b", "c"), ("c", "c")])
    assert longest_path(graph, weight="km", source="c").path == ["c", "b", "a"]
    assert longest_path(graph, weight="km").cost == 6
    assert longest_trail(graph, weight="km").cost == 9
    assert longest_path(graph, weight=lambda u, v, data: 10).cost == 20
    assert longest_path(nx.DiGraph([(1, 2), (3, 2)])).cost == 1
    assert longest_path(nx.DiGraph([(1, 2), (3, 2)]), directed=False).cost == 2


def test_mappings():
    assert longest_path({1: [2], 2: [1, 3], 3: [2]}).cost == 2
    assert longest_trail({1: [2], 2: [1, 3], 3: [2]}).cost == 2
    assert longest_path({1: [2], 3: [2]}, directed=True).cost == 1
    assert longest_path({"a": {"b": {"weight": 4}}}, directed=False).cost == 4
    assert longest_path({"a": {"b": -1}}, directed=True, target="b").path == ["b"]
    assert longest_path({}).status is Status.IMPOSSIBLE
    assert longest_path({1: [], 2: []}, source=1, target=2).status is Status.IMPOSSIBLE


@pytest.mark.parametrize(
    ("weights", "cost"),
    [
        ([0.1, 0.2], 0.1 + 0.2),
        ([Decimal("0.1"), Decimal("1e40")], Decimal(f"{10**40}.1")),
        ([Fraction(1, 3), 1], Fraction(4, 3)),
        ([numpy.int64(2**62), numpy.int64(2**62)], 2**63),
        ([numpy.float32(0.5), numpy.float64(0.1)], 0.6),
        ([1e308, 1e308], math.inf),
    ],
    ids=["floats", "decimals", "fractions", "NumPy integers", "NumPy floats", "overflow"],
)
def test_the_cost_has_the_weights_type(weights, cost):
    result = longest_path({0: {1: weights[0]}, 1: {2: weights[1]}}, directed=True)
    assert (result.cost, type(result.cost)) == (cost, type(cost))


@pytest.mark.parametrize(
    ("graph", "options", "message"),
    [
        ({1: {2: math.nan}}, {"directed": True}, "finite number"),
        ({1: {2: -math.inf}}, {"directed": True}, "finite number"),
        ({1: {2: "3"}}, {"directed": True}, "finite number"),
        ({1: [2]}, {}, "directed=True or directed=False"),
        ({1: {2: 1}, 2: {1: 2}}, {}, "same weight"),
        ({1: []}, {"source": 0}, "the source 0 is not a vertex"),
        ({"a": [("b", 2)], "b": []}, {"directed": True}, "not as pairs"),
    ],
    ids=lambda value: value if isinstance(value, str) else repr(value),
)
def test_bad_input(graph, options, message):
    with pytest.raises(InputError, match=message):
        longest_path(graph, **options)


def test_a_hard_graph_stops_with_a_path_a_bound_and_progress(ticking):
    ticking(0.001)
    graph, reports = nx.Graph(), []
    rng = random.Random(0)
    graph.add_weighted_edges_from((*edge, rng.randint(20, 600)) for edge in grid(rng, 40))
    result = longest_path(graph, budget=Budget(seconds=1, on_progress=reports.append))
    assert (result.status, result.path, result.cost) == (Status.STOPPED, [], None)
    assert result.best_cost == sum(
        graph.edges[edge]["weight"] for edge in pairwise(result.best_path)
    )
    assert reports[-1].best_cost <= result.best_cost < result.bound <= reports[-1].bound


def test_ctrl_c_at_any_moment_is_only_an_exception():
    """In a process of its own, since the fault that this looks for is an abort."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.longest.interrupt"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > 100


@pytest.mark.parametrize("kind", ["path", "directed", "trail"])
def test_a_stop_at_any_check_gives_a_real_path_and_a_true_bound(kind, ticking):
    rng = random.Random(1)
    edges = [(*rng.sample(range(90), 2), rng.randint(-5, 50)) for _ in range(260)]
    graph = nx.DiGraph() if kind == "directed" else nx.Graph()
    graph.add_weighted_edges_from(edges)
    longest = longest_trail if kind == "trail" else longest_path
    ticking(0.001)
    best = longest(graph, source=edges[0][0], budget=Budget(megabytes=math.inf))
    stops = 0
    for limit in numpy.linspace(0, best.seconds, 30):
        stop = longest(graph, source=edges[0][0], budget=Budget(limit, megabytes=math.inf))
        steps = list(pairwise(stop.best_path))
        assert stop.best_path[0] == edges[0][0]
        assert len(set(map(frozenset, steps))) == len(steps)
        assert kind == "trail" or len(set(stop.best_path)) == len(stop.best_path)
        assert sum(graph.edges[step]["weight"] for step in steps) == stop.best_cost
        assert stop.best_cost <= best.cost <= stop.bound
        stops += stop.status is Status.STOPPED
    assert stops > 10


@pytest.mark.parametrize("longest", [longest_path, longest_trail, longest_cycle])
def test_the_edges_are_named_as_the_graph_names_them(longest):
    listed = [("a", "b", 1), ("b", "a", 5), ("b", "c", 2), ("c", "a", 3)]
    result = longest(listed)
    steps = list(pairwise(result.path))
    assert [set(listed[index][:2]) for index in result.edges] == list(map(set, steps))
    assert sum(listed[index][2] for index in result.edges) == result.cost
    multigraph = nx.MultiGraph((u, v, f"line {w}", {"weight": w}) for u, v, w in listed)
    result = longest(multigraph)
    assert [edge[:2] for edge in result.edges] == list(pairwise(result.path))
    assert sum(multigraph.edges[edge]["weight"] for edge in result.edges) == result.cost
    result = longest(nx.Graph(multigraph))
    assert result.edges == list(pairwise(result.path)) == pickle.loads(pickle.dumps(result)).edges


def test_a_path_takes_two_way_streets_by_the_edges_that_lead_its_way():
    streets = [(1, 2, 5), (2, 1, 5), (2, 3, 1), (3, 2, 1), (3, 2, 7), (2, 3, 7)]
    assert longest_path(streets, source=1, directed=True).edges == [0, 5]
    assert longest_path(streets, source=3, directed=True).edges == [4, 1]


def test_a_stopped_search_has_only_best_edges():
    result = longest_path(nx.petersen_graph(), budget=Budget(states=0))
    assert result.edges == []
    assert result.best_edges == list(pairwise(result.best_path)) != []
