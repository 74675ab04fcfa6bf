"""Ways through a maze whose walls are known. This module is portable."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from clew.errors import InputError
from clew.maze.protocol.rules import EAST, NORTH, SOUTH, WEST

if TYPE_CHECKING:
    from mypy_extensions import i64

UNREACHED: Final = 255


def offset(direction: i64, row: i64) -> i64:
    """What a step adds to a cell's index, where cells are numbered in rows of this length."""
    stride = row
    if direction & EAST:  # compiled, a conditional expression would box the literal
        stride = 1
    return -stride if direction & SOUTH else stride


def is_walled(sides: i64, direction: i64) -> bool:
    """Whether a cell, given as its byte of `Maze.walls`, has a wall in this direction."""
    return ((sides >> direction) & 1) != 0


def signposts(size: i64, walls: bytes) -> bytearray:
    """For each cell, the direction in which a shortest way out begins, or `UNREACHED`.

    It is a breadth-first search from the exit.
    """
    signs = bytearray([UNREACHED]) * (size * size)
    signs[size * size - 1] = NORTH
    queue: list[int] = [size * size - 1]
    for entry in queue:
        cell: i64 = entry
        sides: i64 = walls[cell]
        direction: i64 = NORTH
        while direction <= WEST:
            neighbour = cell + offset(direction, size)
            if not is_walled(sides, direction) and signs[neighbour] == UNREACHED:
                signs[neighbour] = direction ^ 2
                queue.append(neighbour)
            direction += 1
    return signs


def shortest_way(size: int, walls: bytes) -> list[int]:
    """The cells from the entrance's to the exit's, as indexes of `walls`; [] if there is no way."""
    signs = signposts(size, walls)
    if signs[0] == UNREACHED:
        return []
    way = [0]
    while way[-1] != size * size - 1:
        way.append(way[-1] + offset(signs[way[-1]], size))
    return way


def require_exit(size: int, walls: bytes) -> None:
    """Refuse a maze that no solver could leave."""
    if signposts(size, walls)[0] == UNREACHED:
        raise InputError(
            "the exit cannot be reached; open a way from the south-west cell to the north-east one"
        )
