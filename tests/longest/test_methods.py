"""Every method, forced in turn, against brute force."""

import random

import pytest

from tests.longest.oracle import check_proved, check_stopped
from tests.longest.questions import ROUNDS, WEIGHTS, random_question


@pytest.mark.both_modes
@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("kind", ["path", "directed", "trail"])
def test_agrees_with_brute_force(kind, method, weights):
    rng = random.Random(f"{kind} {method} {weights}")
    for _ in range(ROUNDS):
        graph, *rules = random_question(rng, kind, WEIGHTS[weights])
        check_proved(graph, *rules)


@pytest.mark.both_modes
@pytest.mark.parametrize("kind", ["path", "directed", "trail", "directed trail"])
def test_tiny_graphs_agree_with_brute_force(kind):
    rng = random.Random(kind)
    for draw in [*WEIGHTS.values()] * ROUNDS:
        question = random_question(rng, kind, draw)
        check_proved(*question)
        if draw is WEIGHTS["signed"]:
            check_stopped(rng, *question)


@pytest.mark.parametrize("kind", ["path", "directed", "trail"])
def test_a_stop_at_any_point_gives_a_real_path_and_a_true_bound(kind, method):
    rng = random.Random(f"{kind} {method}")
    questions = (random_question(rng, kind, WEIGHTS["signed"]) for _ in range(3 * ROUNDS))
    assert sum(check_stopped(rng, *question) for question in questions) > ROUNDS
