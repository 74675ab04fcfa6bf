import random
import string
from collections import Counter

import networkx as nx
import pytest

from clew import Budget, Status, longest_path, longest_trail
from clew.graphs.edge_list import from_edges
from tests.longest.methods import DIRECTED_TRAIL_METHODS, substitute_for_directed_trails
from tests.longest.oracle import check_proved, check_stopped
from tests.longest.questions import ROUNDS, WEIGHTS, grid, random_question


@pytest.fixture(params=DIRECTED_TRAIL_METHODS)
def method(request):
    with substitute_for_directed_trails(DIRECTED_TRAIL_METHODS[request.param]):
        yield request.param


def islands(rng, draw):
    """Small cycles that are joined by single edges, so that the best flow is seldom connected."""
    count, edges = rng.randint(2, 5), []
    for island in range(count):
        ring = [(island, place) for place in range(rng.randint(1, 3))]
        edges += [(*ends, 5 + draw(rng)) for ends in zip(ring, ring[1:] + ring[:1], strict=True)]
    names = [edge[0] for edge in edges]
    edges += [(*rng.choices(names, k=2), draw(rng) - 4) for _ in range(rng.randint(count, 9))]
    return from_edges((), edges, True), *(rng.choice([None, rng.choice(names)]) for _ in "st"), True


PROBLEMS = {
    "random": lambda rng, draw: random_question(rng, "directed trail", draw),
    "islands": islands,
}


@pytest.mark.both_modes
@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("shape", PROBLEMS)
def test_agrees_with_brute_force(shape, method, weights):
    rng = random.Random(shape + method + weights)
    for _ in range(ROUNDS):
        check_proved(*PROBLEMS[shape](rng, WEIGHTS[weights]))


@pytest.mark.parametrize("shape", PROBLEMS)
def test_a_stop_at_any_point_gives_a_real_trail_and_a_true_bound(shape, method):
    rng = random.Random(shape)
    questions = (PROBLEMS[shape](rng, WEIGHTS["signed"]) for _ in range(5 * ROUNDS))
    assert sum(check_stopped(rng, *question) for question in questions) > ROUNDS


@pytest.mark.parametrize("weights", ["unit", "signed"])
def test_a_trail_in_one_way_streets_is_a_path_in_their_line_graph(method, weights):
    rng = random.Random(weights)
    for _ in range(5):
        streets = [(*rng.sample(ends, 2), WEIGHTS[weights](rng)) for ends in grid(rng, 7)]
        turns = [("start", index, street[2]) for index, street in enumerate(streets)]
        for index, (_, corner, _) in enumerate(streets):
            turns += [
                (index, i, street[2]) for i, street in enumerate(streets) if street[0] == corner
            ]
        expected = longest_path(turns, source="start", directed=True).cost
        assert longest_trail(streets, directed=True).cost == expected


@pytest.mark.parametrize("heaviest", [1, 20], ids=["unweighted", "weighted"])
def test_parallel_edges_are_not_searched(heaviest):
    rng = random.Random(heaviest)
    firsts, lasts = (
        rng.choices(string.ascii_lowercase, rng.sample(range(1, 99), 26), k=10_000) for _ in "fl"
    )
    words = [(*ends, rng.randint(1, heaviest)) for ends in zip(firsts, lasts, strict=True)]
    result = longest_trail(words, source="a", target="a", directed=True, budget=Budget(states=5000))
    circulation = nx.MultiDiGraph()
    for (first, last, weight), count in Counter(words).items():
        circulation.add_edge(first, last, weight=-weight, capacity=count)
    assert result.cost == -nx.network_simplex(circulation)[0]


def test_opposite_edges_are_two_edges():
    assert longest_trail(nx.path_graph(4).to_directed()).cost == 6
    assert longest_trail({1: [2], 2: [1]}, directed=True).path in ([1, 2, 1], [2, 1, 2])
    assert longest_trail({1: [2], 2: [1]}).cost == 1
    assert longest_trail([(1, 2)], source=2, target=1, directed=True).status is Status.IMPOSSIBLE


def pockets(count):
    """A one-way ring. Each step has a detour, which loses 2 but passes a loop of 3."""
    edges = []
    for at in range(count):
        onward, fork, pocket = (at + 1) % count, f"fork {at}", f"pocket {at}"
        edges += [(at, fork, 0), (fork, onward, 10)]
        edges += [(fork, pocket, 4), (pocket, pocket, 3), (pocket, onward, 4)]
    return edges


def test_strays_in_many_places_do_not_multiply():
    budget = Budget(states=100_000)
    result = longest_trail(pockets(60), source=0, target=0, directed=True, budget=budget)
    assert result.cost == 60 * 11


def test_a_stop_before_the_flow_is_balanced_keeps_most_of_the_streets():
    rng = random.Random(0)
    streets = [way for ends in grid(rng, 40) for way in (ends, ends[::-1]) if rng.random() < 0.85]
    result = longest_trail(streets, directed=True, budget=Budget(states=1))
    assert result.status is Status.STOPPED
    assert len(set(result.best_edges)) == result.best_cost > 0.7 * result.bound
