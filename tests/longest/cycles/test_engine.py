import random
from fractions import Fraction

import networkx as nx
import pytest

from clew import Budget, InputError, Status, longest_cycle
from clew.budget import Meter
from clew.longest.running import solve_cycle
from tests.longest.methods import dawdling
from tests.longest.oracle import brute_force, weight_of
from tests.longest.questions import ROUNDS, WEIGHTS, grid, random_graph

KINDS = {"undirected": "path", "directed": "directed"}


def best_cycle(graph, through):
    """By brute force: an edge, and the best path back along the others."""
    totals = []
    for edge, ends in enumerate(zip(graph.tails, graph.heads, strict=True)):
        tail, head = (graph.names[end] for end in ends)
        if through in (None, tail, head):
            others = graph.only([other for other in range(len(graph.tails)) if other != edge])
            if (back := brute_force(others, head, tail, False)) is not None:
                totals.append(back + Fraction(graph.weights[edge]))
    return max(totals, default=None)


def weight_of_cycle(graph, path, used, through):
    assert path[0] == path[-1]
    assert len(set(path)) == len(used) > 0
    return weight_of(graph, path, used, through, through, True)


def random_case(rng, kind, weights):
    graph = random_graph(rng, KINDS[kind], WEIGHTS[weights])
    if rng.random() < 0.5:  # else a loop or two parallel edges would often be the best
        pairs = {
            frozenset(ends): edge
            for edge, ends in enumerate(zip(graph.tails, graph.heads, strict=True))
        }
        graph = graph.only([edge for ends, edge in pairs.items() if len(ends) == 2])
    return graph, rng.choice([None, None, rng.choice(graph.names)])


@pytest.mark.both_modes
@pytest.mark.parametrize("weights", ["unit", "signed", "nearly equal", "far apart"])
@pytest.mark.parametrize("kind", KINDS)
def test_agrees_with_brute_force(kind, method, weights):
    rng = random.Random(f"{kind} {method} {weights}")
    for _ in range(ROUNDS):
        graph, through = random_case(rng, kind, weights)
        expected = best_cycle(graph, through)
        result, used = solve_cycle(graph, through, Meter())
        if expected is None:
            assert (result.status, result.path) == (Status.IMPOSSIBLE, [])
        else:
            assert weight_of_cycle(graph, result.path, used, through) == expected, tuple(graph)
            assert result.cost == result.bound == pytest.approx(expected, rel=1e-15)


@pytest.mark.parametrize("kind", KINDS)
def test_a_stop_at_any_point_gives_a_real_cycle_and_a_true_bound(kind, method):
    check_stops(random.Random(f"{kind} {method}"), kind)


@pytest.mark.parametrize("kind", KINDS)
def test_the_bound_that_a_long_search_prepares_is_true(kind):
    with dawdling(rng := random.Random(kind)):
        check_stops(rng, kind)


def check_stops(rng, kind):
    stops = 0
    for _ in range(4 * ROUNDS):
        graph, through = random_case(rng, kind, "signed")
        expected = best_cycle(graph, through)
        states = rng.randint(0, solve_cycle(graph, through, Meter())[0].expanded)
        result, used = solve_cycle(graph, through, Meter(Budget(states=states)))
        if result.status is Status.STOPPED and expected is not None:
            stops += 1
            assert weight_of_cycle(graph, result.best_path, used, through) == result.best_cost
            assert result.best_cost <= expected <= result.bound
    assert stops > ROUNDS


@pytest.mark.parametrize("weights", [(1, 1), (1, 50), (-30, 30), (-30, 5), (-30, -1)], ids=str)
@pytest.mark.parametrize("kind", KINDS)
def test_ruling_out_patches_loses_no_cycle(kind, weights):
    """On graphs that are large enough for patches, against a list of all their cycles."""
    rng = random.Random(f"{kind} {weights}")
    for _ in range(ROUNDS // 2):
        edges = grid(rng, 6, 0.22)
        if kind == "directed":
            edges = [way for edge in edges for way in (edge, edge[::-1]) if rng.random() < 0.7]
        graph = nx.DiGraph() if kind == "directed" else nx.Graph()
        graph.add_weighted_edges_from((*edge, rng.randint(*weights)) for edge in edges)
        totals = [
            nx.path_weight(graph, cycle + cycle[:1], "weight") for cycle in nx.simple_cycles(graph)
        ]
        assert longest_cycle(graph).cost == max(totals, default=None)


def test_known_circumferences():
    assert longest_cycle(nx.petersen_graph()).cost == 9
    assert longest_cycle(nx.tutte_graph()).cost == 45
    assert longest_cycle(nx.grid_2d_graph(9, 9)).cost == 80
    assert longest_cycle(nx.complete_bipartite_graph(4, 9)).cost == 8
    assert longest_cycle(nx.cycle_graph(30_000, nx.DiGraph)).path == [*range(30_000), 0]


def test_no_edge_is_used_twice():
    assert longest_cycle([(1, 2)]).reason == "the graph has no cycle"
    assert longest_cycle({1: [2], 2: [1]}).status is Status.IMPOSSIBLE
    assert longest_cycle({1: [2], 2: [1]}, directed=True).path == [1, 2, 1]
    assert sorted(longest_cycle([(1, 2, 3), (2, 1, 1), (1, 2, 4)]).edges) == [0, 2]
    assert longest_cycle([(1, 1, -2), (1, 2, 5)]).cost == -2
    assert longest_cycle([(1, 1), (1, 2)], through=2).reason == "no cycle passes 2"
    assert longest_cycle([]).status is Status.IMPOSSIBLE


def test_an_unknown_vertex_is_refused():
    with pytest.raises(InputError, match="3 is not a vertex"):
        longest_cycle([(1, 2)], through=3)
