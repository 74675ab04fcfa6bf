"""A problem on some of its edges alone."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, Graph, Part
from clew.longest.problem import Problem
from clew.longest.reduce.shrinking import shrunk
from clew.pacer import Pacer


@final
class Restriction:
    """`problem` asks for a circuit of these edges that beats the best of `whole`."""

    def __init__(self, whole: Problem, edges: list[int], pacer: Pacer) -> None:
        graph, required = Graph(whole.graph.size, whole.graph.directed), i64(NO_EDGE)
        for edge in vec[i64](edges):
            required = len(graph.parts) if edge == whole.required else required
            part = Part(whole.weights[edge], edge)
            graph.add(whole.graph.tails[edge], whole.graph.heads[edge], part)
        self.whole = whole
        self.problem = shrunk(graph, required, whole.trail, whole.best, pacer)

    def pass_on(self) -> None:
        """Offer `whole` the best circuit so far."""
        answer = self.problem.answer() if self.problem.best > self.whole.best else None
        if answer is not None:
            self.whole.offer(answer.edges())
