"""Measure 4 litres with jugs of 3 and 5, in every shortest way."""

import clew

SMALL, LARGE = 3, 5


def pours(state):
    small, large = state
    right, left = min(small, LARGE - large), min(large, SMALL - small)
    filled, emptied = [(SMALL, large), (small, LARGE)], [(0, large), (small, 0)]
    return [*filled, *emptied, (small - right, large + right), (small + left, large - left)]


for plan in clew.all_shortest_paths((0, 0), pours, lambda state: 4 in state):
    print(*plan)  # (0, 0) (0, 5) (3, 2) (0, 2) (2, 0) (2, 5) (3, 4)
