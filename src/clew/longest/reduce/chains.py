"""Shrinks an undirected graph with a hub by replacing each chain with one edge.

A chain is a run of vertices with two neighbours each. A circuit that does not end inside it takes
all of it or none. One that does can enter from the left, the right or both, or lie wholly within;
each way has one best place to stop, so the chain's other vertices need no edge to the hub.

Contracting can make parallel edges, of which a path needs only the heaviest, and so new chains.
"""

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.circuit import HUB
from clew.longest.graph import NO_EDGE, Graph, Groups, filled, join
from clew.pacer import Pacer


def contract(graph: Graph, required: i64, trail: bool, pacer: Pacer) -> tuple[Graph, i64]:
    """A smaller graph with the same best circuit, and where the required edge now is."""
    links: list[dict[int, int]] = [{} for _ in range(graph.size)]  # edge -> the vertex across it
    between: dict[int, int] = {}  # a pair of vertices -> the edge that joins them, for paths
    needless = _needless_ends(graph, required, pacer)
    work = Graph(graph.size, False)
    for edge in range(len(graph.tails)):
        tail, head = graph.tails[edge], graph.heads[edge]
        pacer.tick()
        work.add(tail, head, graph.parts[edge])
        if min(tail, head) != HUB or not needless[max(tail, head)]:
            _link(work, edge, links, between, trail)
    pending = list(range(1, graph.size))
    while pending:
        pacer.tick()
        vertex = pending.pop()
        if len(links[vertex]) != 2:
            continue
        (one, left), (other, right) = links[vertex].items()
        if min(left, right) == HUB or left == right:
            continue
        links[vertex].clear()
        del links[left][one], links[right][other]
        work.add(left, right, join(work.parts[one], work.parts[other]))
        _link(work, len(work.tails) - 1, links, between, trail)
        pending += [left, right]

    vertices, edges = filled(1, HUB), vec[i64]()
    moved: i64 = NO_EDGE
    for vertex in range(graph.size):
        pacer.tick()
        if links[vertex] and vertex != HUB:
            vertices = append(vertices, vertex)
        for kept, neighbour in links[vertex].items():
            if vertex < neighbour:
                moved = len(edges) if kept == required else moved
                edges = append(edges, kept)
    return work.extract(vertices, edges, filled(graph.size, 0)), moved


def _link(
    graph: Graph, edge: int, links: list[dict[int, int]], between: dict[int, int], trail: bool
) -> None:
    tail, head = graph.tails[edge], graph.heads[edge]
    if not trail:
        pair = min(tail, head) * graph.size + max(tail, head)
        rival = between.get(pair)
        if rival is not None:
            if graph.parts[rival].weight >= graph.parts[edge].weight:
                return
            del links[tail][rival], links[head][rival]
        between[pair] = edge
    links[tail][edge], links[head][edge] = head, tail


def _needless_ends(graph: Graph, required: i64, pacer: Pacer) -> vec[i64]:
    """1 for each vertex inside a chain at which no best circuit need go to the hub."""
    gains: list[int | None] = [None] * graph.size
    inner = vec[i64]()
    for edge in range(len(graph.tails)):
        if min(graph.tails[edge], graph.heads[edge]) == HUB:
            gains[graph.across(edge, HUB)] = graph.parts[edge].weight
        else:
            inner = append(inner, edge)
    pacer.check()
    body = graph.select(inner)
    incident = body.incident()
    is_inside, needless = filled(graph.size, 0), filled(graph.size, 0)
    for vertex in range(graph.size):
        is_inside[vertex] = 1 if incident.size(vertex) == 2 else 0
    if required != NO_EDGE:
        is_inside[graph.across(required, HUB)] = 0
    walked = filled(len(inner), 0)
    for vertex in range(graph.size):
        pacer.tick()
        for index in range(incident.first[vertex], incident.first[vertex + 1]):
            if not is_inside[vertex] and not walked[incident.items[index]]:
                stops = _follow(body, incident, vertex, incident.items[index], is_inside, walked)
                stops = [stop for stop in stops if gains[stop[0]] is not None]
                if len(stops) > 2:
                    for stop in stops:
                        needless[stop[0]] = 1
                    for best in _best_stops(stops, gains, required == NO_EDGE):
                        needless[best] = 0
    return needless


def _follow(
    graph: Graph, incident: Groups, vertex: i64, edge: i64, is_inside: vec[i64], walked: vec[i64]
) -> list[tuple[int, int]]:
    """The vertices inside the chain that starts with this edge, each with its distance."""
    stops: list[tuple[int, int]] = []
    distance = 0
    while True:
        walked[edge] = 1
        distance += graph.parts[edge].weight
        vertex = graph.across(edge, vertex)
        if not is_inside[vertex]:
            return stops
        stops.append((vertex, distance))
        first = incident.first[vertex]
        edge ^= incident.items[first] ^ incident.items[first + 1]


def _best_stops(stops: list[tuple[int, int]], gains: list[int | None], both: bool) -> list[int]:
    """Where to end when coming from the left or the right; with `both`, also the best two ends."""
    from_left = [((gains[vertex] or 0) + distance, vertex) for vertex, distance in stops]
    from_right = [((gains[vertex] or 0) - distance, vertex) for vertex, distance in stops]
    best = [max(from_left)[1], max(from_right)[1]]
    return (
        best + _best_pair(from_left, from_right) + _best_pair(from_right, from_left)
        if both
        else best
    )


def _best_pair(earlier: list[tuple[int, int]], later: list[tuple[int, int]]) -> list[int]:
    leader = earlier[0]
    most, pair = leader[0] + later[1][0], [leader[1], later[1][1]]
    for index in range(1, len(later)):
        if leader[0] + later[index][0] > most:
            most, pair = leader[0] + later[index][0], [leader[1], later[index][1]]
        if earlier[index][0] > leader[0]:
            leader = earlier[index]
    return pair
