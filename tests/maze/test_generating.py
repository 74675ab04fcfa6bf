from hashlib import sha256

import pytest

from clew import InputError, maze
from clew.splitmix import Random
from tests.maze.shapes import STEPS, with_passages

pytestmark = pytest.mark.both_modes


def by_flood_fill(size, seed):
    """The rules, to the letter."""
    places = [
        ((x, y), other)
        for y in range(size)
        for x in range(size)
        for other in ((x, y + 1), (x + 1, y))
        if max(other) < size
    ]
    random, walls = Random(seed, size), set()
    for drawn in range(len(places) // 3):
        pick = drawn + random.below(len(places) - drawn)
        places[drawn], places[pick] = places[pick], places[drawn]
        walls.add(places[drawn])
        reached, pending = {(0, 0)}, [(0, 0)]
        while pending:
            x, y = pending.pop()
            for cell in ((x + dx, y + dy) for dx, dy in STEPS):
                is_inside = 0 <= min(cell) <= max(cell) < size
                if is_inside and cell not in reached and tuple(sorted([(x, y), cell])) not in walls:
                    reached.add(cell)
                    pending.append(cell)
        if len(reached) < size * size:
            walls.remove(places[drawn])
    return with_passages(size, lambda *cells: cells not in walls)


@pytest.mark.parametrize(("size", "seed"), [(10, 0), (10, 1), (11, -5), (17, 2**63)])
def test_agrees_with_a_flood_fill(size, seed):
    assert maze.generate(size, seed) == by_flood_fill(size, seed)


def test_seeds_never_change():
    text = "".join(
        str(maze.generate(size, seed)) for size, seed in [(10, 1), (57, 8), (200, 2**40)]
    )
    assert sha256(text.encode()).hexdigest()[:16] == "96e5f95cf9f327a0"


@pytest.mark.parametrize("size", [9, 201, 10.5, -10])
def test_a_bad_size_is_refused(size):
    with pytest.raises(InputError, match="10 to 200"):
        maze.generate(size, 1)
