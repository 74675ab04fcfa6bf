"""Random mazes, as the contest problem makes them."""

from clew.checks import whole, within
from clew.maze.kernels.walls import random_walls
from clew.maze.model import Maze
from clew.maze.protocol.rules import MAX_SIZE, MIN_SIZE


def generate(size: int, seed: int) -> Maze:
    """The maze with this size and seed. It is the same on every platform and in every release."""
    size = checked_size(size)
    return Maze(size, random_walls(size, whole("the seed", seed)))


def checked_size(size: int) -> int:
    return within("a maze's size", size, MIN_SIZE, MAX_SIZE)
