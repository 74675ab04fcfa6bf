"""Shrinks a directed graph with a hub by removing vertices that have one way in or one way out.

If v can only be entered from u, then u -> v -> w becomes an edge u -> w for each w. A circuit
leaves u once, so it uses at most one of these, and so passes v at most once. One way out is alike.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.graph import Graph, Part, filled, join
from clew.longest.problem import HUB
from clew.pacer import Pacer

MOST_MOVED: Final = 9  # edges; more are not worth moving, and moving them often would be quadratic

Links = list[dict[int, Part]]  # for each vertex, the heaviest edge to or from each neighbour


def bypass(graph: Graph, pacer: Pacer) -> Graph:
    """A smaller graph with the same best circuit."""
    if not _has_a_chain(graph):
        return graph
    outs: Links = [{} for _ in range(graph.size)]
    ins: Links = [{} for _ in range(graph.size)]
    for edge in range(len(graph.tails)):
        pacer.tick()
        _link(outs, ins, graph.tails[edge], graph.heads[edge], graph.parts[edge])
    pending = list(range(1, graph.size))
    while pending:
        pacer.tick()
        vertex = pending.pop()
        before, after = ins[vertex], outs[vertex]
        is_at_hub = vertex == HUB or HUB in before or HUB in after
        if is_at_hub or min(len(before), len(after)) != 1 or len(before) + len(after) > MOST_MOVED:
            continue
        ins[vertex], outs[vertex] = {}, {}
        for tail, entering in before.items():
            del outs[tail][vertex]
            for head, leaving in after.items():
                _link(outs, ins, tail, head, join(entering, leaving))
        for head in after:
            del ins[head][vertex]
        pending += [*before, *after]

    smaller = Graph(graph.size, True)
    for tail in range(graph.size):
        for head, part in outs[tail].items():
            pacer.tick()
            smaller.add(tail, head, part)
    kept = vec[i64]([v for v in range(graph.size) if v == HUB or ins[v] or outs[v]])
    return smaller.extract(kept, vec[i64](range(len(smaller.parts))), filled(graph.size, 0))


def _has_a_chain(graph: Graph) -> bool:
    """Whether any vertex might go. None can if the ends are free, for then all are at the hub."""
    ins, outs, is_at_hub = filled(graph.size, 0), filled(graph.size, 0), filled(graph.size, 0)
    for edge in range(len(graph.tails)):
        tail, head = graph.tails[edge], graph.heads[edge]
        outs[tail] += 1
        ins[head] += 1
        if min(tail, head) == HUB:
            is_at_hub[tail] = is_at_hub[head] = 1
    return any(min(ins[v], outs[v]) <= 1 and not is_at_hub[v] for v in range(graph.size))


def _link(outs: Links, ins: Links, tail: int, head: int, part: Part) -> None:
    rival = outs[tail].get(head)
    if tail != head and (rival is None or rival.weight < part.weight):
        outs[tail][head] = ins[head][tail] = part
