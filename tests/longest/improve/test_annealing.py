import random

import networkx as nx
import pytest

from clew.longest import portfolio
from clew.longest.dual_bound import DualBound
from clew.longest.improve.cooling import anneal
from tests.longest.circuits import KINDS, copy_of, finish, largest_problem, pacer, run_checked
from tests.longest.questions import WEIGHTS

ENDS = {"free": (None, None), "from": (0, None), "to": (None, 1), "between": (0, 1)}


def well_connected(rng, size, kind, draw):
    graph = nx.gnm_random_graph(
        size, (4 if kind == "directed" else 2) * size, rng, kind == "directed"
    )
    nx.add_cycle(graph, rng.sample(range(size), size))
    return [(*edge, draw(rng)) for edge in graph.edges]


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("weights", ["unit", "small", "signed"])
@pytest.mark.parametrize("kind", KINDS)
def test_it_comes_near_the_optimum(kind, weights, ends):
    edges = well_connected(random.Random(1), 80, kind, WEIGHTS[weights])
    problem = largest_problem(edges, kind, *ENDS[ends])
    optimum = finish(portfolio.solve_by_branch_and_cut, copy_of(problem)).best
    run_checked(anneal(DualBound(problem), pacer()), problem, 150)
    assert (0.85 if weights == "signed" else 0.96) * optimum <= problem.best <= optimum


@pytest.mark.both_modes
@pytest.mark.parametrize("weights", ["float", "nearly equal", "last bits"])
@pytest.mark.parametrize("kind", KINDS)
def test_it_offers_only_circuits_whatever_the_weights(kind, weights):
    problem = largest_problem(well_connected(random.Random(2), 30, kind, WEIGHTS[weights]), kind)
    first = problem.best
    run_checked(anneal(DualBound(problem), pacer()), problem, 15)
    assert problem.best > first


@pytest.mark.parametrize(
    "graph",
    [
        nx.random_regular_graph(3, 2000, 1),
        nx.hypercube_graph(10),
        nx.triangular_lattice_graph(30, 60),
    ],
    ids=["cubic", "hypercube", "triangles"],
)
def test_it_finds_a_hamiltonian_path(graph):
    problem = largest_problem([(*edge, 1) for edge in graph.edges], "path")
    run_checked(anneal(DualBound(problem), pacer()), problem, 2000)
    assert problem.best == len(graph) - 1
