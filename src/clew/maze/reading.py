"""Mazes from text."""

from clew.errors import InputError
from clew.maze.model import Maze
from clew.maze.protocol.notation import drawn_rows, read_walls


def parse(text: str) -> Maze:
    """Read a maze in the micromouse text format. Marks such as `S` and `G` are ignored.

    Raises:
        InputError: the text is not a maze. One whose exit is unreachable is still read.
    """
    return Maze(*read_walls(text))


def as_maze(maze: Maze | str) -> Maze:
    if not isinstance(maze, Maze | str):
        raise InputError(f"maze must be a Maze or the text of a maze file, not {maze!r}")
    return parse(maze) if isinstance(maze, str) else maze


def misleading_marks(text: str) -> list[str]:
    """A note for `S` if it marks another cell than the entrance's, and likewise for `G`."""
    rows = [row for _, row in drawn_rows(text)[1::2]]
    notes = []
    if "S" in "".join([*rows[:-1], rows[-1][4:]]).upper():
        notes.append("S is ignored; the entrance is always at the south-west corner")
    if "G" in "".join([rows[0][:-4], *rows[1:]]).upper():
        notes.append("G is ignored; the exit is always at the north-east corner")
    return notes
