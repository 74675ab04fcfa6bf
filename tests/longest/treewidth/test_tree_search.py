import random
from itertools import combinations

import networkx as nx
import pytest

from clew import Budget, Status, longest_cycle, longest_path
from clew.longest import portfolio
from tests.longest.circuits import check, copy_of, finish, largest_problem
from tests.longest.methods import only


def partial_k_tree(rng, size, width, kept):
    """Each new vertex is adjacent to most of a clique, so the treewidth is at most `width`."""
    cliques, edges = [tuple(range(width))], list(combinations(range(width), 2))
    for vertex in range(width, size):
        clique = rng.choice(cliques[-len(cliques) // 2 :])
        edges += [(other, vertex) for other in clique if rng.random() < kept]
        cliques.append((*rng.sample(clique, width - 1), vertex))
    return edges


@pytest.mark.parametrize("kind", ["path", "directed"])
def test_agrees_with_branch_and_cut_on_wide_bags(kind):
    rng = random.Random(kind)
    for _ in range(6):
        edges = partial_k_tree(rng, 30, 5, 0.7)
        if kind == "directed":
            edges = [way for edge in edges for way in (edge, edge[::-1]) if rng.random() < 0.6]
        edges = [(*edge, rng.randint(-20, 100)) for edge in edges]
        problem = largest_problem(edges, kind, rng.choice([None, edges[0][0]]))
        ours = finish(portfolio.solve_by_tree_decomposition, copy_of(problem))
        check(ours, ours.chosen)
        assert ours.best == ours.bound == finish(portfolio.solve_by_branch_and_cut, problem).best


def test_a_wide_graph_is_given_up_without_a_claim():
    problem = copy_of(largest_problem([(*edge, 1) for edge in combinations(range(14), 2)], "path"))
    bound = problem.bound
    finish(portfolio.solve_by_tree_decomposition, problem)
    assert (problem.chosen, problem.bound) == ([], bound)


def test_tables_keep_within_a_memory_limit():
    with only("tree or T-join"):
        result = longest_path(nx.complete_bipartite_graph(9, 14), budget=Budget(megabytes=5))
    assert "memory" in result.reason


@pytest.mark.parametrize("longest", [longest_path, longest_cycle])
def test_the_portfolio_proves_a_graph_that_branches(longest):
    rng = random.Random(0)
    edges = [(*edge, rng.randint(1, 100)) for edge in partial_k_tree(rng, 600, 3, 1)]
    assert longest(edges, budget=Budget(states=300_000)).status is Status.OPTIMAL
