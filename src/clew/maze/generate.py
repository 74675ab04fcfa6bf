"""Random mazes, as the contest problem makes them."""

from clew.maze._generate import random_walls
from clew.maze.model import Maze
from clew.maze.rules import check_size


def generate(size: int, seed: int) -> Maze:
    """The maze with this size and seed. It is the same on every platform and in every release."""
    check_size(size)
    return Maze(size, random_walls(size, seed))
