"""Seeded random graphs for the tests of the longest-path engine."""

import os

import networkx as nx

from clew.graphs.edge_list import from_edges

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


def random_graph(rng, kind, draw):
    """Loops, parallel edges, chains, cut vertices and separate parts all occur."""
    size = rng.randint(1, 10)
    most = {
        "path": 2 * size + 2,
        "directed": 3 * size,
        "trail": min(2 * size, 11),
        "directed trail": min(3 * size, 15),
    }[kind]
    edges = []
    for _ in range(rng.randint(0, most)):
        length = rng.choice([0] * 7 + [1, 5])
        chain = [rng.randrange(size), *(f"{len(edges)}.{i}" for i in range(length))]
        edges += zip(chain, [*chain[1:], rng.randrange(size)], strict=True)
    return from_edges(range(size), [(*ends, draw(rng)) for ends in edges], "directed" in kind)


def random_question(rng, kind, draw):
    """A graph, a source, a target, and whether to look for a trail."""
    graph = random_graph(rng, kind, draw)
    source, target = (rng.choice([None, rng.choice(graph.names)]) for _ in range(2))
    return graph, source, target, "trail" in kind


def grid(rng, side, blocked=0.0):
    """The edges of a square grid's largest open area, with its cells numbered in order."""
    cells = nx.grid_2d_graph(side, side)
    cells.remove_nodes_from([cell for cell in list(cells) if rng.random() < blocked])
    area = cells.subgraph(max(nx.connected_components(cells), key=len))
    return sorted(nx.convert_node_labels_to_integers(area, ordering="sorted").edges)
