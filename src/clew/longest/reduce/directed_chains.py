"""Shrinks a directed graph with a hub by removing vertices that have one way in or one way out.

If v can only be entered from u, then u -> v -> w becomes an edge u -> w for each w. A circuit
leaves u once, so it uses at most one of these, and so passes v at most once. One way out is alike.
"""

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.circuit import HUB
from clew.longest.graph import Graph, Part, filled, join
from clew.pacer import Pacer

Links = list[dict[int, Part]]  # for each vertex, the heaviest edge to or from each neighbour


def bypass(graph: Graph, pacer: Pacer) -> Graph:
    """A smaller graph with the same best circuit."""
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
        if is_at_hub or min(len(before), len(after)) != 1 or len(before) + len(after) > 9:
            continue  # many edges are not worth moving, and moving them often would be quadratic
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


def _link(outs: Links, ins: Links, tail: int, head: int, part: Part) -> None:
    rival = outs[tail].get(head)
    if tail != head and (rival is None or rival.weight < part.weight):
        outs[tail][head] = ins[head][tail] = part
