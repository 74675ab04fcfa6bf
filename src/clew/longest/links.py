"""A problem's edges, with each directed edge and its reverse taken together.

A circuit never goes straight back, so it uses at most one of such a pair. Deciding both at once
makes a tighter bound, and halves the decisions on a map of two-way streets.

    link    an edge, with its reverse if the graph is directed and has one
    half    one end of a link: half 2k is the tail of link k, and half 2k + 1 is its head
"""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, Graph, filled


@final
class Links:
    def __init__(self, graph: Graph) -> None:
        reverse = reverses(graph)
        vertices, edges = vec[i64](), vec[i64]()
        for edge in range(len(reverse)):
            if reverse[edge] < edge:
                vertices = append(append(vertices, graph.tails[edge]), graph.heads[edge])
                edges = append(append(edges, edge), reverse[edge])
        self.count: i64 = len(edges) // 2
        self.vertices = vertices  # of each half
        self.edges = edges  # for each half, the edge that has its tail there, or NO_EDGE


def reverses(graph: Graph) -> vec[i64]:
    """For each directed edge, the one that it is paired with, or NO_EDGE."""
    reverse = filled(len(graph.tails), NO_EDGE)
    if not graph.directed:
        return reverse
    incident, arriving_from = graph.incident(), filled(graph.size, NO_EDGE)
    for vertex in range(graph.size):
        edges = incident.members(vertex)
        for edge in edges:
            if graph.heads[edge] == vertex:
                arriving_from[graph.tails[edge]] = edge
        for edge in edges:
            back = arriving_from[graph.heads[edge]]
            leads_back = graph.heads[edge] > vertex and back != NO_EDGE
            if leads_back and graph.heads[back] == vertex and reverse[back] == NO_EDGE:
                reverse[edge], reverse[back] = back, edge
    return reverse
