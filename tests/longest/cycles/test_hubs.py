import networkx as nx

from clew.longest.cycles.hubs import best_hub
from clew.longest.graph import numbered


def hub_of(graph):
    tails, heads = map(list, zip(*graph.edges, strict=True))
    block = numbered(len(graph), False, tails, heads, [1] * len(tails))
    return best_hub(block, [2] * len(graph))


def test_a_long_block_gets_its_hub_in_the_middle():
    ladder = nx.ladder_graph(100)
    ladder.add_edges_from([(0, 2), (0, 3), (0, 4)])
    assert 45 <= hub_of(ladder) % 100 <= 55


def test_a_block_with_no_waist_gets_the_vertex_with_most_edges():
    graph = nx.gnm_random_graph(200, 1000, seed=0)
    assert graph.degree(hub_of(graph)) == max(degree for _, degree in graph.degree)
