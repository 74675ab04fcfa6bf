"""Relaxation induced neighbourhood search: solve the small graph that the linear program points to.

That graph has the edges that the program's latest answers use, and those of the heaviest circuit
known. It is sparse, so it shrinks well and is soon solved, and it often holds a best circuit. This
is what works on networks with many small clusters, whose loose cycles mislead annealing.
"""

from collections.abc import Iterator
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.circuit import Circuit, Method
from clew.longest.graph import NO_EDGE, Graph, Part
from clew.longest.reduce.shrinking import shrunk
from clew.pacer import Pacer

FIRST_WORK: Final = 300  # allowed for each edge of the small graph; later tries get more
BUILDING_WORK: Final = 20
LARGEST_PART: Final = 0.7  # of the edges. So a search within a search is smaller, and they end
IDLE: Final = 10_000  # the work charged for a turn with nothing new to try


def follow_the_relaxation(circuit: Circuit, method: Method, pacer: Pacer) -> Iterator[int]:
    tried: list[int] = []
    allowance = FIRST_WORK
    while True:
        if circuit.suggested is tried or not circuit.suggested:
            yield IDLE
            continue
        tried = circuit.suggested
        edges = sorted({*tried, *circuit.heaviest})
        if float(len(edges)) > LARGEST_PART * float(len(circuit.weights)):
            continue
        small, spent = _restricted(circuit, edges, pacer), 0
        yield BUILDING_WORK * len(edges)
        offered = small.chosen
        for work in method(small, pacer):
            spent += work
            offered = _pass_on(small, offered, circuit)
            yield work
            if spent > allowance * len(edges):
                allowance += allowance // 2
                break
        _pass_on(small, offered, circuit)


def _restricted(circuit: Circuit, edges: list[int], pacer: Pacer) -> Circuit:
    """The problem on these edges alone. Its parts are numbered as the circuit's edges."""
    whole = circuit.graph
    graph, required = Graph(whole.size, whole.directed), i64(NO_EDGE)
    for edge in vec[i64](edges):
        required = len(graph.parts) if edge == circuit.required else required
        graph.add(whole.tails[edge], whole.heads[edge], Part(circuit.weights[edge], edge))
    return shrunk(graph, required, circuit.trail, circuit.best, pacer)


def _pass_on(small: Circuit, offered: list[int], circuit: Circuit) -> list[int]:
    """Offer the small problem's best circuit, unless it is the one already offered."""
    answer = None if small.chosen is offered else small.answer()
    if answer is not None:
        circuit.offer(answer.edges())
    return small.chosen
