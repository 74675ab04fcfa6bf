"""Every method, forced in turn, against brute force."""

import os
import random

import pytest

from clew import Budget, Status
from clew.budget import Meter
from clew.graphs.edge_list import from_edges
from clew.longest.solving import solve
from tests.longest.methods import METHODS, only
from tests.longest.oracle import brute_force, weight_of

ROUNDS = int(os.environ.get("CLEW_TEST_ROUNDS", "40"))
WEIGHTS = {
    "unit": lambda rng: 1,
    "small": lambda rng: rng.randint(0, 9),
    "signed": lambda rng: rng.randint(-9, 9),
    "float": lambda rng: rng.uniform(-1, 3),
    "nearly equal": lambda rng: 10**18 + rng.randint(0, 9),
    "last bits": lambda rng: 1 + rng.randint(1, 9) * 2**-52,
    "far apart": lambda rng: rng.uniform(-1, 3) * rng.choice([1e-300, 1e-9, 1, 1e280]),
}


@pytest.fixture(params=METHODS)
def method(request):
    with only(request.param):
        yield request.param


def random_problem(rng, kind, draw):
    """Loops, parallel edges, chains, cut vertices and separate parts all occur."""
    size = rng.randint(1, 10)
    count = rng.randint(
        0, {"path": 2 * size + 2, "directed": 3 * size, "trail": min(2 * size, 11)}[kind]
    )
    edges = []
    for _ in range(count):
        length = rng.choice([0] * 7 + [1, 5])
        chain = [rng.randrange(size), *(f"{len(edges)}.{i}" for i in range(length))]
        edges += zip(chain, [*chain[1:], rng.randrange(size)], strict=True)
    graph = from_edges(range(size), [(*ends, draw(rng)) for ends in edges], kind == "directed")
    source, target = (rng.choice([None, rng.choice(graph.names)]) for _ in range(2))
    return graph, source, target, kind == "trail"


@pytest.mark.both_modes
@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("kind", ["path", "directed", "trail"])
def test_agrees_with_brute_force(kind, method, weights):
    rng = random.Random(f"{kind} {method} {weights}")
    for _ in range(ROUNDS):
        graph, *rules = random_problem(rng, kind, WEIGHTS[weights])
        expected = brute_force(graph, *rules)
        result, used = solve(graph, *rules, Meter())
        if expected is None:
            assert result.status is Status.IMPOSSIBLE
        else:
            assert weight_of(graph, result.path, used, *rules) == expected, (graph, rules)
            assert result.cost == result.bound == pytest.approx(expected, rel=1e-15)


@pytest.mark.parametrize("kind", ["path", "directed", "trail"])
def test_a_stop_at_any_point_gives_a_real_path_and_a_true_bound(kind, method):
    rng = random.Random(f"{kind} {method}")
    stops = 0
    for _ in range(3 * ROUNDS):
        graph, *rules = random_problem(rng, kind, WEIGHTS["signed"])
        expected = brute_force(graph, *rules)
        states = rng.randint(0, solve(graph, *rules, Meter())[0].expanded)
        result, used = solve(graph, *rules, Meter(Budget(states=states)))
        if result.status is Status.STOPPED and expected is not None:
            stops += 1
            assert (result.path, result.cost) == ([], None)
            assert weight_of(graph, result.best_path, used, *rules) == result.best_cost
            assert result.best_cost <= expected <= result.bound
    assert stops > ROUNDS
