"""Mazes from text."""

from clew.maze.model import Maze
from clew.maze.protocol.notation import read_walls


def parse(text: str) -> Maze:
    """Read a maze in the micromouse text format. Marks such as `S` and `G` are ignored."""
    return Maze(*read_walls(text))


def marks_a_goal(text: str) -> bool:
    """Whether a cell holds a `G`, which a reader might take for the exit."""
    return any("G" in line.upper() for line in text.splitlines() if line.strip()[:1] == "|")
