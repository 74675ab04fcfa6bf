import random

import networkx as nx
import pytest

from clew.longest import portfolio
from clew.longest.dual_bound import DualBound
from tests.longest.circuits import KINDS, copy_of, finish, largest_problem, pacer, problems_of
from tests.longest.questions import ROUNDS, WEIGHTS, random_question


@pytest.mark.both_modes
@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("kind", KINDS)
def test_it_is_never_below_the_best_circuit(kind, weights):
    rng, tight = random.Random(kind + weights), 0
    for _ in range(ROUNDS):
        for problem in problems_of(*random_question(rng, kind, WEIGHTS[weights])):
            solved = finish(portfolio.solve_depth_first, copy_of(problem))
            DualBound(problem).tune_to(rng.choice([1, 2, 30]), pacer())
            assert problem.bound >= solved.best
            tight += problem.bound == solved.best
    assert tight or weights not in ("unit", "small", "signed")


def test_it_is_about_the_best_cover_by_cycles_of_a_directed_graph():
    graph = nx.gnm_random_graph(600, 1800, seed=1, directed=True)
    problem = largest_problem([(*edge, 1) for edge in graph.edges], "directed")
    matched = nx.bipartite.maximum_matching(
        nx.Graph((tail, ~head) for tail, head in graph.edges), {tail for tail, _ in graph.edges}
    )
    DualBound(problem).tune_to(100, pacer())
    assert problem.bound <= len(matched) // 2


def test_it_knows_that_a_directed_path_cannot_turn_back():
    """Two-way streets round a square allow a cover by pairs of any weight, but no such path."""
    square = [(0, 1, 100), (1, 2, 1), (2, 3, 100), (3, 0, 1)]
    problem = largest_problem(square + [(v, u, w + 1) for u, v, w in square], "directed")
    DualBound(problem).tune_to(100, pacer())
    assert 204 <= problem.bound <= 206


@pytest.mark.parametrize("ends", [(None, None), (1, None), (1, 2)], ids=["free", "from", "between"])
def test_even_the_first_bound_knows_that_a_path_has_fewer_edges_than_vertices(ends):
    graph = nx.convert_node_labels_to_integers(nx.grid_2d_graph(8, 8))  # its corners are chains
    edges = [(tail, head, 1) for tail, head in graph.edges]
    assert largest_problem(edges, "path", *ends).bound == 63
