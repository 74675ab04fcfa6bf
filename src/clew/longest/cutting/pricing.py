"""Column pricing: a dense graph's program starts with a few edges, and gains those that help."""

from clew.longest.graph import filled
from clew.longest.problem import HUB, Problem
from clew.pacer import Pacer

DENSE = 40  # edges for each vertex
FIRST_EDGES = 4  # at each vertex


def first_columns(problem: Problem, columns: int, pacer: Pacer) -> list[int]:
    """All of them, or in a dense graph each vertex's heaviest edges and the best circuit's."""
    graph, weights = problem.graph, problem.weights
    if problem.trail or len(weights) <= DENSE * graph.size:
        return list(range(columns))
    is_active, incident = filled(len(weights), 0), graph.incident()
    for vertex in range(graph.size):
        pacer.tick()
        edges: list[int] = list(incident.members(vertex))
        if vertex != HUB:
            edges = sorted(edges, key=weights.__getitem__, reverse=True)[:FIRST_EDGES]
        for edge in edges:
            is_active[edge] = 1
    for edge in problem.chosen:
        is_active[edge] = 1
    return [column for column in range(columns) if column >= len(weights) or is_active[column]]


def entering(inactive: list[int], reduced_costs: list[int], most: int) -> list[int]:
    """The inactive columns that would raise the value most, in order."""
    helpful = [column for column in inactive if reduced_costs[column] > 0]
    return sorted(sorted(helpful, key=reduced_costs.__getitem__, reverse=True)[:most])
