"""Acyclic graphs, trees and tiny graphs, beside what people would otherwise use."""

import random
from functools import partial
from math import isclose

import networkx as nx
import numpy
import rustworkx

from benchmarks import graphs
from benchmarks.baselines import everyday_graphs as plain
from benchmarks.harness import Row, call, check, each, growth
from clew import Budget, longest_path

TINY_MUSTS = {5: 0.5, 8: 2, 12: 2}
TINY_COUNT = 300


def measure(quick, seed):
    longest_path([(1, 2)])  # imports are left out
    rng = random.Random(seed)
    yield from _acyclic(seed, rng)
    edges = plain.tree(200_000, seed)
    sweeps = partial(plain.by_two_sweeps, edges)
    yield _race("tree of 200,000", partial(_cost, edges), "two sweeps in Python", sweeps, 2)
    for size, must in TINY_MUSTS.items():
        yield _tiny(size, must, rng)
    yield _chain_of_blocks(1 if quick else 5, rng)
    yield _largest(1_000_000 if quick else 10_000_000, seed)


def _cost(graph, **options):
    return longest_path(graph, **options).cost


def _race(job, ours, peer, theirs, must=None):
    timing, peer_timing = call(ours, 5), call(theirs, 3)
    check(isclose(timing.output, peer_timing.output), job)
    return Row(job, "Python", timing, peer, peer_timing.seconds, must)


def _acyclic(seed, rng):
    edges = plain.tasks(100_000, seed)
    for job, listed, must in (
        ("100,000 tasks", edges, 1),
        (
            "the same, in hundredths",
            [(u, v, rng.randint(1, 9999) / 100) for u, v, _ in edges],
            None,
        ),
        ("the same, in full floats", [(u, v, rng.uniform(1, 99)) for u, v, _ in edges], None),
    ):
        ours = partial(_cost, listed, directed=True)
        yield _race(job, ours, "rustworkx", partial(plain.by_rustworkx, listed), must)
    named = [(f"task {u}", f"task {v}", weight) for u, v, weight in edges]
    ours = partial(_cost, named, directed=True)
    yield _race("the same, with names", ours, "rustworkx", partial(_by_rustworkx_with_names, named))
    graph = nx.DiGraph()
    graph.add_weighted_edges_from(edges)
    theirs = partial(nx.dag_longest_path_length, graph)
    yield _race("the same, as a DiGraph", partial(_cost, graph), "networkx", theirs)


def _by_rustworkx_with_names(edges):
    graph, numbers = rustworkx.PyDiGraph(), {}
    number = numbers.setdefault
    graph.extend_from_weighted_edge_list(
        [(number(u, len(numbers)), number(v, len(numbers)), weight) for u, v, weight in edges]
    )
    return rustworkx.dag_weighted_longest_path_length(graph, lambda u, v, weight: weight)


def _tiny(size, must, rng):
    many = [plain.tiny(size, rng.random()) for _ in range(TINY_COUNT)]
    ours = call(lambda: [longest_path(edges).cost for edges in many], 9)
    theirs = call(lambda: [plain.by_depth_first(edges) for edges in many], 9)
    check(ours.output == theirs.output, f"{size} vertices")
    timing, peer = each(ours, TINY_COUNT), each(theirs, TINY_COUNT).seconds
    return Row(f"{size} vertices", "Python", timing, "depth-first search in Python", peer, must)


def _chain_of_blocks(seconds, rng):
    side, edges = 24, []
    for first in range(0, 10 * side * side, side * side):
        edges += [(first + u, first + v, weight) for u, v, weight in graphs.junctions(rng, side)]
        edges += [(first - 1, first, 1)] * bool(first)

    def fraction_of_bound():
        result = longest_path(edges, budget=Budget(seconds))
        return result.best_cost / result.bound

    timing = call(fraction_of_bound)
    job = f"ten hard blocks in a row, stopped after {seconds} s"
    return Row(job, "Python", timing, note=f"{1 - timing.output:.2%} below its bound")


def _largest(count, seed):
    """Tasks as before, but drawn by NumPy, which takes a second where they would take a minute."""
    rng, timings = numpy.random.default_rng(seed), []
    for size in count // 10, count:
        tails = rng.integers(size // 3, size=size)
        columns = tails, tails + rng.integers(1, 1001, size), rng.integers(1, 101, size)
        edges = list(zip(*(column.tolist() for column in columns), strict=True))
        timings.append(call(partial(_cost, edges, directed=True), 2))
    return Row(f"{count:,} edges among tasks", "Python", timings[1], note=growth(*timings))
