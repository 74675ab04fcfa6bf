"""Brute force, and checks of the engine's answers against it."""

from fractions import Fraction
from functools import cache

import pytest

from clew import Budget, Status
from clew.budget import Meter
from clew.longest.running import solve


def brute_force(edges, source, target, trail):
    """The best weight in an `EdgeList`, or None."""
    exits = [[] for _ in edges.names]
    for edge, (tail, head) in enumerate(zip(edges.tails, edges.heads, strict=True)):
        exits[tail].append((edge, head))
        if not edges.directed:
            exits[head].append((edge, tail))
    weights = [weight if isinstance(weight, int) else Fraction(weight) for weight in edges.weights]

    @cache
    def best_from(vertex, used):
        totals = [0] if target in (None, edges.names[vertex]) else []
        for edge, other in exits[vertex]:
            mark = 1 << (edge if trail else other)
            if not used & mark and (rest := best_from(other, used | mark)) is not None:
                totals.append(weights[edge] + rest)
        return max(totals, default=None)

    starts = [vertex for vertex, name in enumerate(edges.names) if source in (None, name)]
    totals = [best_from(vertex, 0 if trail else 1 << vertex) for vertex in starts]
    return max((total for total in totals if total is not None), default=None)


def weight_of(edges, path, used, source, target, trail):
    """The exact weight of a path, after checking it."""
    assert source in (None, path[0])
    assert target in (None, path[-1])
    assert len(set(used)) == len(used) == len(path) - 1
    assert trail or len(set(path)) == len(path)
    for index, edge in enumerate(used):
        ends = [edges.names[edges.tails[edge]], edges.names[edges.heads[edge]]]
        step = path[index : index + 2]
        assert step == ends or (step == ends[::-1] and not edges.directed)
    return sum(Fraction(edges.weights[edge]) for edge in used)


def check_proved(edges, *rules, budget=None):
    """That the engine agrees with brute force. The rules are the source, the target and `trail`."""
    expected = brute_force(edges, *rules)
    result, used = solve(edges, *rules, Meter(budget))
    if expected is None:
        assert result.status is Status.IMPOSSIBLE
    else:
        assert weight_of(edges, result.path, used, *rules) == expected, (tuple(edges), rules)
        assert result.cost == result.bound == pytest.approx(expected, rel=1e-15)


def check_stopped(rng, edges, *rules):
    """That a stop at a random point gives a real path and a true bound. Says if it did stop."""
    expected = brute_force(edges, *rules)
    states = rng.randint(0, solve(edges, *rules, Meter())[0].expanded)
    result, used = solve(edges, *rules, Meter(Budget(states=states)))
    if result.status is not Status.STOPPED or expected is None:
        return False
    assert (result.path, result.cost) == ([], None)
    assert weight_of(edges, result.best_path, used, *rules) == result.best_cost
    assert result.best_cost <= expected <= result.bound, (tuple(edges), rules, states)
    return True
