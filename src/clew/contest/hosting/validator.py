"""Checks that a test is a maze that the statement allows. This module is portable."""

from __future__ import annotations

import sys

from clew.contest.hosting.hosts import KATTIS
from clew.errors import InputError
from clew.maze.protocol.notation import MAZE_MEGABYTES, read_walls, write_walls
from clew.maze.protocol.route import UNREACHED, is_walled, signposts
from clew.maze.protocol.rules import EAST, NORTH
from clew.text import decode


def validate() -> int:
    """Check the test on stdin, and return the exit code."""
    try:
        _check_test(sys.stdin.buffer.read(MAZE_MEGABYTES << 20))
    except InputError as error:
        print(error, file=sys.stderr)
        return KATTIS.wrong
    return KATTIS.accepted


def _check_test(data: bytes) -> None:
    size, walls = read_walls(decode(data))
    if data != f"{write_walls(size, walls)}\n".encode():
        raise InputError("the maze is not written exactly as `clew maze generate` writes one")
    inner = sum(is_walled(sides, NORTH) + is_walled(sides, EAST) for sides in walls) - 2 * size
    most = 2 * size * (size - 1) // 3
    if inner > most:
        raise InputError(f"the maze has {inner:,} inner walls, and its size allows {most:,}")
    cut_off = signposts(size, walls).find(UNREACHED)
    if cut_off >= 0:
        raise InputError(f"cell ({cut_off % size}, {cut_off // size}) is cut off from the exit")
