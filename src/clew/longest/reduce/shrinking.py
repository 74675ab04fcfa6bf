"""Makes the smallest problem for a graph that has a hub."""

from typing import Final

from mypy_extensions import i64

from clew.longest.graph import Graph
from clew.longest.problem import Problem
from clew.longest.reduce.chains import contract
from clew.longest.reduce.directed_chains import bypass
from clew.pacer import Pacer

WORTH_SHRINKING: Final = 8  # vertices


def shrunk(graph: Graph, required: i64, trail: bool, floor: int | None, pacer: Pacer) -> Problem:
    """The problem of a graph that has a hub, with its chains made into edges."""
    if graph.size - 1 > WORTH_SHRINKING:
        if not graph.directed:
            graph, required = contract(graph, required, trail, pacer)
        elif not trail:
            graph = bypass(graph, pacer)
    pacer.check()
    return Problem(graph, required, trail, floor)
