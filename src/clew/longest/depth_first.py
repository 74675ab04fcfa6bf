"""Branch and bound for small problems, where it is done before other methods have set up.

Half of a circuit's weight belongs to each end of each edge. So what remains to be won is at most
half of the gains of the vertices that are still free; for a trail, the positive edges still unused.
"""

from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, filled
from clew.longest.problem import HUB, Problem
from clew.pacer import Pacer


def search(problem: Problem, most_steps: i64, pacer: Pacer) -> None:
    """Solve the problem, or improve it for this many steps and give up."""
    graph, exits, weights, gains = problem.graph, problem.exits, problem.weights, problem.gains
    trail, required = problem.trail, problem.required
    used, visited = filled(len(weights), 0), filled(graph.size, 0)
    # For each depth: the edge that led there, where its next exit is, and twice its bound.
    via, cursor = filled(len(weights) + 1, NO_EDGE), filled(len(weights) + 1, exits.first[HUB])
    bounds = [0] * (len(weights) + 1)
    bounds[0] = sum(gains)
    vertex: i64 = HUB
    depth: i64 = 0
    weight = 0  # of the edges so far
    while most_steps > 0:
        if cursor[depth] == exits.first[vertex + 1] or bounds[depth] <= (problem.best << 1) + 1:
            if depth == 0:
                problem.tighten(problem.best)
                return
            used[via[depth]] = visited[vertex] = 0
            vertex = graph.across(via[depth], vertex)
            weight -= weights[via[depth]]
            depth -= 1
            continue
        edge = exits.items[cursor[depth]]
        cursor[depth] += 1
        other = graph.across(edge, vertex)
        if used[edge] or (visited[other] and not trail):
            continue
        if depth == 0 and required != NO_EDGE and edge != required:
            continue
        if depth == 0 and via[1] != NO_EDGE and _is_as_good(problem, via[1], edge):
            continue
        if other == HUB:
            if weight + weights[edge] > problem.best and (depth > 1 or not graph.directed):
                problem.offer([*via[1 : depth + 1], edge])
            continue
        most_steps -= 1
        pacer.step()
        if trail:
            change = min(weights[edge], 0) << 1
        elif depth == 0:
            change = 0
        else:  # this vertex now has both of its edges
            change = weights[via[depth]] + weights[edge] - gains[vertex]
        weight += weights[edge]
        depth += 1
        bounds[depth] = bounds[depth - 1] + change
        via[depth], cursor[depth], vertex = edge, exits.first[other], other
        used[edge] = visited[other] = 1


def _is_as_good(problem: Problem, tried: i64, edge: i64) -> bool:
    """Whether one edge from the hub can take the place of another, as for a trail's two ends."""
    is_parallel = problem.graph.across(tried, HUB) == problem.graph.across(edge, HUB)
    return is_parallel and problem.weights[tried] >= problem.weights[edge]
