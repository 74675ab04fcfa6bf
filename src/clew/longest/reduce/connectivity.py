"""Linear-time ways to take a graph apart. None recurses, since depth follows the input.

    component          vertices that are connected, if directions are ignored
    strong component   vertices that can all reach each other
    cut vertex         one whose removal splits its component
    block              a largest subgraph with no cut vertex of its own: a biconnected component

The last three come from Tarjan's depth-first searches. In those, a vertex's *rank* says when it was
first seen, and its *low link* is the lowest rank to which an edge leads back from it or below it.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, Graph, Groups, filled, grouped
from clew.union_find import roots, singletons, unite

UNSEEN: Final = -1


def breadth_first(neighbours: Groups, origins: vec[i64]) -> tuple[vec[i64], vec[i64]]:
    """Search from each origin in turn. Returns the vertices as they were seen, and their parents.

    An origin is its own parent, unless an earlier one reached it. An unreached vertex has UNSEEN.
    """
    parent, order = filled(len(neighbours.first) - 1, UNSEEN), vec[i64]()
    done: i64 = 0
    for origin in origins:
        if parent[origin] == UNSEEN:
            parent[origin], order = origin, append(order, origin)
        while done < len(order):
            vertex = order[done]
            done += 1
            for index in range(neighbours.first[vertex], neighbours.first[vertex + 1]):
                other = neighbours.items[index]
                if parent[other] == UNSEEN:
                    parent[other], order = vertex, append(order, other)
    return order, parent


def reachable(graph: Graph, origin: i64) -> vec[i64]:
    """1 for each vertex that `origin` can reach in a directed graph. From -1, any can be."""
    if origin < 0:
        return filled(graph.size, 1)
    marks = filled(graph.size, 0)
    order, _ = breadth_first(Groups(graph.size, graph.tails, graph.heads), filled(1, origin))
    for vertex in order:
        marks[vertex] = 1
    return marks


def components(graph: Graph) -> vec[i64]:
    """For each vertex, the lowest vertex that it is connected to."""
    parent = singletons(graph.size)
    for edge in range(len(graph.tails)):
        unite(parent, graph.tails[edge], graph.heads[edge])
    return roots(parent)


def strong_components(graph: Graph) -> tuple[vec[i64], i64]:
    """Each vertex's strong component, and how many there are. No edge leads to a higher one."""
    exits = Groups(graph.size, graph.tails, graph.heads)
    label, parent = filled(graph.size, UNSEEN), filled(graph.size, UNSEEN)
    rank, low, cursor = filled(graph.size, 0), filled(graph.size, 0), exits.first[:]
    stack = filled(graph.size, 0)  # vertices that are seen, but have no component yet
    height: i64 = 0
    seen: i64 = 0
    count: i64 = 0
    for root in range(graph.size):
        if rank[root]:
            continue
        vertex: i64 = root
        while vertex != UNSEEN:
            if not rank[vertex]:
                seen += 1
                rank[vertex] = low[vertex] = seen
                stack[height] = vertex
                height += 1
            if cursor[vertex] < exits.first[vertex + 1]:
                head = exits.items[cursor[vertex]]
                if not rank[head]:  # the edge is looked at again on the way back
                    parent[head], vertex = vertex, head
                    continue
                if label[head] == UNSEEN:
                    low[vertex] = min(low[vertex], low[head])
                cursor[vertex] += 1
                continue
            if low[vertex] == rank[vertex]:
                height = _pop_through(vertex, stack, height, label, count)
                count += 1
            vertex = parent[vertex]
    return label, count


def blocks(graph: Graph) -> Groups:
    """The edges of each block. Directions are ignored, and there must be no loops."""
    incident = graph.incident()
    label, via = filled(len(graph.tails), UNSEEN), filled(graph.size, NO_EDGE)
    rank, low, cursor = filled(graph.size, 0), filled(graph.size, 0), incident.first[:]
    stack = filled(len(graph.tails), 0)  # edges that are seen, but have no block yet
    height: i64 = 0
    seen: i64 = 0
    count: i64 = 0
    for root in range(graph.size):
        vertex = root
        while vertex != root or cursor[root] < incident.first[root + 1]:
            if not rank[vertex]:
                seen += 1
                rank[vertex] = low[vertex] = seen
            if cursor[vertex] == incident.first[vertex + 1]:
                parent = graph.across(via[vertex], vertex)
                if low[vertex] >= rank[parent]:  # nothing below leads back past the parent
                    height = _pop_through(via[vertex], stack, height, label, count)
                    count += 1
                low[parent], vertex = min(low[parent], low[vertex]), parent
                continue
            edge = incident.items[cursor[vertex]]
            cursor[vertex] += 1
            other = graph.across(edge, vertex)
            if edge != via[vertex] and rank[other] < rank[vertex]:
                stack[height] = edge
                height += 1
                if rank[other]:
                    low[vertex] = min(low[vertex], rank[other])
                else:
                    via[other], vertex = edge, other
    return grouped(count, label)


def _pop_through(last: i64, stack: vec[i64], height: i64, label: vec[i64], number: i64) -> i64:
    """Give this number to all on the stack from the top down to `last`. Returns the new height."""
    while label[last] == UNSEEN:
        height -= 1
        label[stack[height]] = number
    return height


def vertices_of(graph: Graph, edges: Groups) -> Groups:
    """For each group of edges, the vertices that they touch, in order of appearance."""
    count = len(edges.first) - 1
    latest, groups, vertices = filled(graph.size, UNSEEN), vec[i64](), vec[i64]()
    for group in range(count):
        for index in range(2 * edges.first[group], 2 * edges.first[group + 1]):
            edge = edges.items[index // 2]
            vertex = graph.heads[edge] if index % 2 else graph.tails[edge]
            if latest[vertex] != group:
                latest[vertex] = group
                groups, vertices = append(groups, group), append(vertices, vertex)
    return Groups(count, groups, vertices)


def simplified(graph: Graph) -> Graph:
    """Without what no longest path needs: loops, and the lighter of parallel edges."""
    exits = graph.exits()
    heaviest, kept = filled(graph.size, NO_EDGE), vec[i64]()
    for vertex in range(graph.size):
        first, last = exits.first[vertex], exits.first[vertex + 1]
        for index in range(first, last):
            edge = exits.items[index]
            other = graph.across(edge, vertex)
            rival = heaviest[other]
            if rival == NO_EDGE or graph.weight(edge) > graph.weight(rival):
                heaviest[other] = edge
        for index in range(first, last):
            other = graph.across(exits.items[index], vertex)
            wanted = other != vertex if graph.directed else other > vertex
            if wanted and heaviest[other] != NO_EDGE:
                kept = append(kept, heaviest[other])
            heaviest[other] = NO_EDGE
    return graph if len(kept) == len(graph.tails) else graph.select(kept)
