"""Mazes that the generator would never make."""

import random

from clew.maze import Maze

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def with_passages(size, is_open):
    """`is_open(one, other)` is asked about neighbouring cells, the lesser first."""

    def sides(x, y):
        for direction, (dx, dy) in enumerate(STEPS):
            other = x + dx, y + dy
            if not (0 <= min(other) <= max(other) < size and is_open(*sorted([(x, y), other]))):
                yield 1 << direction

    return Maze(size, bytes(sum(sides(x, y)) for y in range(size) for x in range(size)))


def empty(size):
    return with_passages(size, lambda *_: True)


def sealed(size):
    return with_passages(size, lambda one, other: other != (size - 1, size - 1))


def perfect(size, seed=0):
    rng, passages, seen, trail = random.Random(seed), set(), {(0, 0)}, [(0, 0)]
    while trail:
        x, y = trail[-1]
        cells = [(x + dx, y + dy) for dx, dy in STEPS]
        if fresh := [c for c in cells if c not in seen and 0 <= min(c) <= max(c) < size]:
            trail.append(rng.choice(fresh))
            seen.add(trail[-1])
            passages.add(tuple(sorted(trail[-2:])))
        else:
            trail.pop()
    return with_passages(size, lambda *cells: cells in passages)


def rings(size):
    """Nested corners round the exit, with doors at alternate ends: a spiral's worth of walking."""

    def is_open(one, other):
        ring, next_ring = min(one), min(other)
        return ring == next_ring or one[ring % 2] == size - 1

    return with_passages(size, is_open)


def scattered(size, density, seed):
    """Walls anywhere, so that cells and perhaps the exit are unreachable."""
    return with_passages(size, lambda *cells: random.Random(f"{seed}{cells}").random() > density)
