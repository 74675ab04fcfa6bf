"""Interrupts each method at many moments, on weights that need big integers. Prints how often."""

import random
import signal
import time

from clew.budget import Meter
from clew.graphs.edge_list import from_edges
from clew.longest.running import solve
from tests.longest.methods import only


def interruptions(graph, rng):
    def cost():
        return solve(graph, None, None, False, Meter())[0].cost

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
    count = 0
    for method in "depth first", "sweep", "tree or T-join", "branch and cut":
        with only(method):
            count += interruptions(graph, rng)
    print(count)
