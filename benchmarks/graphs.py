"""Random graphs of the kinds in tests/data/graphs. Each function gives weighted edges."""

from itertools import combinations
from math import dist

import networkx as nx


def junctions(rng, side):
    """A full grid with long corridors, as in Advent of Code 2023, day 23."""
    return _numbered(nx.grid_2d_graph(side, side), lambda *_: rng.randint(20, 600))


def maze(rng, side, blocked):
    """The largest open area of a grid with this share of its cells blocked."""
    grid = nx.grid_2d_graph(side, side)
    grid.remove_nodes_from([cell for cell in list(grid) if rng.random() < blocked])
    return _numbered(_largest_part(grid), lambda *_: 1)


def sparse(rng, vertices, edges, heaviest, directed=False):
    graph = nx.gnm_random_graph(vertices, edges, rng.getrandbits(32), directed)
    return _numbered(_largest_part(graph), lambda *_: rng.randint(1, heaviest))


def roads(rng, towns, one_way=None):
    """A spanning tree of towns and the shortest other roads, 1.5 a town in all."""
    places = sorted((rng.uniform(0, 10_000), rng.uniform(0, 10_000)) for _ in range(towns))
    pairs = sorted(combinations(places, 2), key=lambda pair: dist(*pair))[: 12 * towns]
    near = nx.Graph((one, other, {"weight": dist(one, other)}) for one, other in pairs)
    graph = nx.minimum_spanning_tree(near)
    for one, other in pairs:
        if (
            graph.number_of_edges() < 1.5 * towns
            and max(graph.degree[one], graph.degree[other]) < 4
        ):
            graph.add_edge(one, other)
    if one_way is not None:
        closed = [rng.choice([edge, edge[::-1]]) for edge in graph.edges if rng.random() < one_way]
        graph = graph.to_directed()
        graph.remove_edges_from(closed)
    return _numbered(_largest_part(graph), lambda *ends: round(dist(*ends)) + 1)


def chain(rng, vertices):
    return [(vertex, vertex + 1, rng.randint(1, 9)) for vertex in range(vertices - 1)]


def ladder(rng, vertices):
    return _numbered(nx.grid_2d_graph(vertices // 2, 2), lambda *_: rng.randint(1, 9))


def _largest_part(graph):
    parts = nx.strongly_connected_components if graph.is_directed() else nx.connected_components
    return graph.subgraph(max(parts(graph), key=len))


def _numbered(graph, weigh):
    """Vertices count from 0 in sorted order, so the first and the last are far apart."""
    number = {vertex: index for index, vertex in enumerate(sorted(graph))}
    return [(number[one], number[other], weigh(one, other)) for one, other in sorted(graph.edges)]
