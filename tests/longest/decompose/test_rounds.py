"""Work is shared among hard blocks, and what is known of them is summed."""

import random
from contextlib import contextmanager

import networkx as nx
import pytest

from clew import Budget, Status, longest_path
from clew.graphs.edge_list import from_edges
from clew.longest import depth_first, portfolio
from clew.longest.problem import Problem
from tests.longest.methods import dawdling, substitute, substitute_for_directed_trails
from tests.longest.oracle import check_proved, check_stopped
from tests.longest.questions import ROUNDS, WEIGHTS, random_question


@contextmanager
def never_solving(is_hard):
    """Circuits of this kind get no work done. Gives a list of the sizes of all that were begun."""
    begun = []

    def solve(problem, pacer):
        begun.append(problem.graph.size)
        while is_hard(problem):
            pacer.step()
            yield 10**4
        yield from portfolio.solve(problem, pacer)

    with substitute(solve):
        yield begun


@pytest.mark.both_modes
@pytest.mark.parametrize("kind", ["path", "directed", "trail", "directed trail"])
def test_whichever_finishes_first_is_right(kind):
    rng = random.Random(kind)
    stops = 0
    with dawdling(rng):
        for _ in range(8 * ROUNDS):
            question = random_question(rng, kind, WEIGHTS["signed"])
            check_proved(*question)
            stops += check_stopped(rng, *question)
    assert stops > ROUNDS


def test_a_hard_block_does_not_hold_up_the_largest_block():
    graph = nx.disjoint_union(nx.grid_2d_graph(6, 6), nx.petersen_graph())
    graph.add_edge(0, 36)
    with never_solving(lambda problem: problem.graph.size < 20):
        assert longest_path(graph, budget=Budget(states=10**6)).cost == 45


def test_a_lesser_component_does_not_hold_up_the_proof():
    graph = nx.disjoint_union_all([nx.petersen_graph(), nx.petersen_graph(), nx.path_graph(30)])
    graph.add_edge(0, 10)
    with never_solving(lambda problem: True):
        assert longest_path(graph, budget=Budget(states=10**6)).cost == 29


def test_the_bound_of_a_stopped_search_is_not_a_sum_over_components():
    graph = nx.disjoint_union_all([nx.petersen_graph()] * 3)
    with never_solving(lambda problem: True):
        result = longest_path(graph, budget=Budget(states=50))
    assert (result.status, result.bound) == (Status.STOPPED, 9)


def test_a_stopped_search_joins_the_routes_of_hard_blocks_and_sums_their_bounds():
    graph = nx.disjoint_union_all([nx.petersen_graph()] * 4)
    graph.add_edges_from([(2, 10), (12, 20), (22, 30)])
    nx.set_edge_attributes(
        graph, {edge: 100 + sum(edge) ** 2 % 97 for edge in graph.edges}, "weight"
    )

    def never_proving(problem, pacer):
        """Comes within 1 of the best way through a block, but does nothing for the whole graph."""
        if problem.graph.size <= 11:
            twin = Problem(problem.graph, problem.required, False, None)
            list(portfolio.solve(twin, pacer))
            problem.offer(twin.chosen)
            problem.tighten(twin.best + 1)
        while True:
            pacer.step()
            yield 10**4

    expected = longest_path(graph).cost
    with substitute(never_proving):
        result = longest_path(graph, budget=Budget(states=20_000))
    assert (result.status, result.best_cost) == (Status.STOPPED, expected)
    assert expected < result.bound <= expected + 4


def blocks_in_a_tree(rng, count, directed):
    """Rings with chords, each sharing a vertex with those before, or led to by some edges."""
    size, edges = 1, []
    for _ in range(count):
        is_apart = rng.random() < 0.5
        ring = [*range(size, size + 3), size + 3 if is_apart else rng.randrange(size)]
        edges += [*zip(ring, ring[1:] + ring[:1], strict=True), rng.sample(ring, 2)]
        if is_apart:
            edges += [(rng.randrange(size), rng.choice(ring)) for _ in range(3 if directed else 1)]
        size += 3 + is_apart
    return from_edges((), [(*ends, rng.randint(-3, 30)) for ends in edges], directed)


@pytest.mark.both_modes
@pytest.mark.parametrize("kind", ["path", "directed", "trail", "directed trail"])
def test_answers_and_bounds_that_improve_slowly(kind):
    """The gains of each block keep changing under its search."""
    rng = random.Random(kind)

    def creeping(problem, pacer):
        twin = Problem(problem.graph, problem.required, problem.trail, None)
        is_undivided = problem.graph.size > 9
        while is_undivided and rng.random() < 0.999:
            yield 10**7
        depth_first.search(twin, 10**6, pacer)
        for steps in range(0, 12, rng.randint(1, 6)):
            depth_first.search(problem, steps, pacer)
            problem.tighten(twin.best + rng.randint(0, 12 - steps))
            yield rng.choice([10**5, 10**6])
        depth_first.search(problem, 10**6, pacer)

    stops = 0
    with substitute(creeping), substitute_for_directed_trails(creeping):
        for _ in range(ROUNDS):
            graph = blocks_in_a_tree(rng, 3 if kind == "trail" else 4, "directed" in kind)
            rules = rng.choice([None, 0]), rng.choice([None, max(graph.names)]), "trail" in kind
            check_proved(graph, *rules)
            stops += check_stopped(rng, graph, *rules) + check_stopped(rng, graph, *rules)
    assert stops > ROUNDS // 2
