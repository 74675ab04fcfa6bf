"""Linear-time ways to take a graph apart. None recurses, since depth follows the input."""

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, Graph, filled
from clew.union_find import roots, singletons, unite


def reachable(graph: Graph, origin: i64) -> vec[i64]:
    """1 for each vertex that a path from `origin` can reach. From -1, any can be."""
    if origin < 0:
        return filled(graph.size, 1)
    exits, seen, queue = graph.exits(), filled(graph.size, 0), filled(graph.size, origin)
    seen[origin] = 1
    done: i64 = 0
    count: i64 = 1
    while done < count:
        vertex = queue[done]
        done += 1
        for index in range(exits.first[vertex], exits.first[vertex + 1]):
            other = graph.across(exits.items[index], vertex)
            if not seen[other]:
                seen[other] = 1
                queue[count] = other
                count += 1
    return seen


def low_links(graph: Graph, strong: bool) -> tuple[vec[i64], i64]:
    """Tarjan's search. It returns a number for each vertex or edge, and how many numbers there are.

    With `strong`, vertices are numbered by strong component, and no edge leads to a higher number.
    Otherwise edges are numbered by block, ignoring direction; there must be no self-loops.
    """
    exits = graph.exits() if strong else graph.incident()
    label = filled(graph.size if strong else len(graph.tails), -1)
    rank, low, via = filled(graph.size, 0), filled(graph.size, 0), filled(graph.size, NO_EDGE)
    cursor, unlabelled = exits.first[:], filled(len(label), 0)
    waiting: i64 = 0
    ranked: i64 = 0
    count: i64 = 0
    for root in range(graph.size):
        vertex = -1 if rank[root] else root
        while vertex >= 0:
            if not rank[vertex]:
                ranked += 1
                rank[vertex] = low[vertex] = ranked
                if strong or vertex != root:
                    unlabelled[waiting] = vertex if strong else via[vertex]
                    waiting += 1
            if cursor[vertex] < exits.first[vertex + 1]:
                edge = exits.items[cursor[vertex]]
                cursor[vertex] += 1
                other = graph.across(edge, vertex)
                if not rank[other]:
                    via[other], vertex = edge, other
                elif strong:
                    if label[other] < 0:
                        low[vertex] = min(low[vertex], rank[other])
                elif edge != via[vertex] and rank[other] < rank[vertex]:
                    low[vertex] = min(low[vertex], rank[other])
                    unlabelled[waiting] = edge
                    waiting += 1
                continue
            parent = -1 if vertex == root else graph.across(via[vertex], vertex)
            if strong:
                is_complete = low[vertex] == rank[vertex]
            else:
                is_complete = parent >= 0 and low[vertex] >= rank[parent]
            if is_complete:
                opener = vertex if strong else via[vertex]
                while label[opener] < 0:
                    waiting -= 1
                    label[unlabelled[waiting]] = count
                count += 1
            if parent >= 0:
                low[parent] = min(low[parent], low[vertex])
            vertex = parent
    return label, count


def components(graph: Graph) -> vec[i64]:
    """For each vertex, the lowest vertex that it is connected to."""
    parent = singletons(graph.size)
    for edge in range(len(graph.tails)):
        unite(parent, graph.tails[edge], graph.heads[edge])
    return roots(parent)


def simplified(graph: Graph) -> Graph:
    """Without what no longest path needs: self-loops, and the lighter of parallel edges."""
    exits = graph.exits()
    heaviest, kept = filled(graph.size, NO_EDGE), vec[i64]()
    for vertex in range(graph.size):
        first, last = exits.first[vertex], exits.first[vertex + 1]
        for index in range(first, last):
            edge = exits.items[index]
            other = graph.across(edge, vertex)
            rival = heaviest[other]
            if rival == NO_EDGE or graph.parts[edge].weight > graph.parts[rival].weight:
                heaviest[other] = edge
        for index in range(first, last):
            other = graph.across(exits.items[index], vertex)
            wanted = other != vertex if graph.directed else other > vertex
            if wanted and heaviest[other] != NO_EDGE:
                kept = append(kept, heaviest[other])
            heaviest[other] = NO_EDGE
    return graph if len(kept) == len(graph.tails) else graph.select(kept)
