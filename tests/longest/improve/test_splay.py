import random

import pytest

from clew.longest.improve.splay import FACING_HEAD, FACING_HUB, LOOSE, SplayForest


def backwards(ports):
    return [port ^ 1 for port in reversed(ports)]


@pytest.mark.both_modes
@pytest.mark.parametrize("size", [3, 10, 60])
def test_it_agrees_with_plain_lists(size):
    """Each list holds the ports by which its vertices are entered."""
    rng, order = random.Random(size), SplayForest(size)
    path, cycles = [], []
    for _ in range(3000):
        port = rng.randrange(2, 2 * size)
        cycle = next((cycle for cycle in cycles if port in cycle or port ^ 1 in cycle), None)
        if cycle and path:
            assert order.locate(port) == LOOSE
            order.absorb(port)
            cycles.remove(cycle)
            cycle = cycle if port in cycle else backwards(cycle)
            path += cycle[cycle.index(port) :] + cycle[: cycle.index(port)]
        elif port ^ 1 in path:
            assert order.locate(port) == FACING_HEAD
            order.rotate()
            after = path.index(port ^ 1) + 1
            path[after:] = backwards(path[after:])
        elif port in path[1:]:
            assert order.locate(port) == FACING_HUB
            order.split()
            cycles.append(path[path.index(port) :])
            del path[path.index(port) :]
        elif port not in path:
            order.extend(port)
            path.append(port)
        elif len(path) > 1 and rng.random() < 0.5:
            order.retract(path.pop() ^ 1)
        else:
            order.reverse()
            path = backwards(path)
        assert order.path_length() == len(path)
