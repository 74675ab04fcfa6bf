import random

import networkx as nx
import pytest

from clew.longest.graph import numbered
from clew.longest.reduce.connectivity import blocks, components, reachable, strong_components

pytestmark = pytest.mark.both_modes


def graphs(directed):
    """Pairs of networkx's graph and clew's."""
    rng = random.Random(directed)
    for size in range(1, 60):
        theirs = nx.gnm_random_graph(size, rng.randint(0, 2 * size), rng, directed)
        tails, heads = ([edge[end] for edge in theirs.edges] for end in (0, 1))
        yield theirs, numbered(size, directed, tails, heads, [1] * len(tails))


def classes(labels):
    return {frozenset(v for v, label in enumerate(labels) if label == one) for one in labels}


def test_components():
    for theirs, ours in graphs(False):
        assert classes(list(components(ours))) == set(
            map(frozenset, nx.connected_components(theirs))
        )


def test_reachable():
    for theirs, ours in graphs(True):
        assert {v for v, mark in enumerate(reachable(ours, 0)) if mark} == {
            0,
            *nx.descendants(theirs, 0),
        }


def test_strong_components_are_numbered_against_the_edges():
    for theirs, ours in graphs(True):
        labels, count = strong_components(ours)
        assert classes(list(labels)) == set(
            map(frozenset, nx.strongly_connected_components(theirs))
        )
        assert set(labels) == set(range(count))
        assert all(labels[tail] >= labels[head] for tail, head in theirs.edges)


def test_blocks():
    for theirs, ours in graphs(False):
        edges, found = list(theirs.edges), blocks(ours)
        members = (found.members(block) for block in range(len(found.first) - 1))
        vertices = [sorted({end for edge in block for end in edges[edge]}) for block in members]
        assert sorted(vertices) == sorted(map(sorted, nx.biconnected_components(theirs)))
