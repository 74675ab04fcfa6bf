"""Random walls that never split the maze.

A wall splits the maze exactly when its two posts are already joined by walls, the outer wall
included. So union-find over the posts stands in for a flood fill per wall.
"""

from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from clew.maze.protocol.rules import EAST, NORTH, SOUTH, WEST
from clew.splitmix import Random
from clew.union_find import singletons, unite


def random_walls(size: i64, seed: int) -> bytes:
    """The walls of each cell. Which seed gives which walls is a stored format."""
    random = Random(seed, size)
    walls = _outer_walls(size)
    joined = _posts(size)
    places = _places(size)
    for drawn in range(len(places) // 3):
        pick = drawn + random.below(len(places) - drawn)  # a Fisher-Yates shuffle, cut short
        place = i64(places[pick])
        places[pick] = places[drawn]
        x, y, is_east = (place >> 1) & 255, place >> 9, place & 1
        north_east = (y + 1) * (size + 1) + x + 1
        if unite(joined, north_east, north_east - 1 - is_east * size):
            cell = y * size + x
            if is_east:
                walls[cell] |= 1 << EAST
                walls[cell + 1] |= 1 << WEST
            else:
                walls[cell] |= 1 << NORTH
                walls[cell + size] |= 1 << SOUTH
    return bytes(walls)


def _outer_walls(size: i64) -> vec[u8]:
    walls = vec[u8]([0] * (size * size))
    for along in range(size):
        walls[along] |= 1 << SOUTH
        walls[along * size] |= 1 << WEST
        walls[along * size + size - 1] |= 1 << EAST
        walls[(size - 1) * size + along] |= 1 << NORTH
    return walls


def _posts(size: i64) -> vec[i32]:
    """The posts as disjoint sets, row by row. Those of the outer wall start as one."""
    row = size + 1
    parents = singletons(row * row)
    for along in range(row):
        parents[along] = parents[size * row + along] = 0
        parents[along * row] = parents[along * row + size] = 0
    return parents


def _places(size: i64) -> vec[i32]:
    """Every inner wall, cell by cell from the south-west: a cell's north one, then its east one."""
    places = vec[i32]([0] * (2 * size * (size - 1)))
    count: i64 = 0
    for y in range(size):
        for x in range(size):
            if y < size - 1:
                places[count] = i32((y << 9) | (x << 1))
                count += 1
            if x < size - 1:
                places[count] = i32((y << 9) | (x << 1) | 1)
                count += 1
    return places
