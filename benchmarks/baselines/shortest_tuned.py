"""The 15-puzzle, and A* for it as an expert writes it with `heapq`."""

from heapq import heappop, heappush
from operator import getitem

from benchmarks.baselines.shortest_peers import Puzzle

SOLVED = (*range(1, 16), 0)


def _distance(one, other):
    return abs(one // 4 - other // 4) + abs(one % 4 - other % 4)


ADJACENT = [[other for other in range(16) if _distance(at, other) == 1] for at in range(16)]
AWAY = [[_distance(at, tile - 1) if tile else 0 for tile in range(16)] for at in range(16)]


def slides(tiles):
    gap = tiles.index(0)
    found = []
    for other in ADJACENT[gap]:
        moved = list(tiles)
        moved[gap], moved[other] = moved[other], 0
        found.append(tuple(moved))
    return found


def manhattan(tiles):
    return sum(map(getitem, AWAY, tiles))


def fifteen_puzzle(rng, scrambles):
    """The end of a random walk that never undoes its last slide. Its optimum is not known."""
    before, tiles = None, SOLVED
    for _ in range(scrambles):
        before, tiles = tiles, rng.choice([other for other in slides(tiles) if other != before])
    return Puzzle(tiles, slides, SOLVED.__eq__, None, manhattan)


def solve_tuned(puzzle):
    """For unit costs. Of equal totals it takes the lowest estimate, and of those the newest."""
    successors, is_goal, heuristic = puzzle.successors, puzzle.goal, puzzle.heuristic
    best, order = {puzzle.start: 0}, 0
    heap = [(0, 0, 0, 0, puzzle.start, None)]
    while heap:
        entry = heappop(heap)
        _, _, _, cost, state, _ = entry
        if cost > best[state]:
            continue
        if is_goal(state):
            plan = []
            while entry:
                plan.append(entry[4])
                entry = entry[5]
            return plan[::-1]
        cost += 1
        for child in successors(state):
            if cost < best.get(child, 1000):
                best[child] = cost
                estimate = heuristic(child)
                order -= 1
                heappush(heap, (cost + estimate, estimate, order, cost, child, entry))
    return None
