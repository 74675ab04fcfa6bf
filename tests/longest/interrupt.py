"""Interrupts each method at many moments, on weights that need big integers. Prints how often."""

import random
import signal
import time

from clew.budget import Meter
from clew.graphs.edge_list import from_edges
from clew.longest.portfolio import BRANCH_AND_CUT, DEPTH_FIRST, FRONTIER
from clew.longest.solving import solve


def interruptions(graph, method, rng):
    def cost():
        return solve(graph, None, None, False, Meter(), method)[0].cost

    expected, count = cost(), 0
    for _ in range(150):
        try:
            signal.setitimer(signal.ITIMER_REAL, rng.uniform(1e-5, 0.004))
            while signal.getitimer(signal.ITIMER_REAL)[0]:
                assert cost() == expected
            time.sleep(0.01)  # in case the signal is still on its way
        except KeyboardInterrupt:
            count += 1
    assert cost() == expected
    return count


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    rng = random.Random(0)
    edges = [(*rng.sample(range(14), 2), rng.getrandbits(4000)) for _ in range(28)]
    graph = from_edges((), edges, False)
    print(sum(interruptions(graph, way, rng) for way in (DEPTH_FIRST, FRONTIER, BRANCH_AND_CUT)))
