"""A maze."""

from typing import NamedTuple

from clew.maze.protocol.notation import write_walls
from clew.maze.protocol.route import shortest_way
from clew.maze.protocol.rules import step_budget

Cell = tuple[int, int]  # x grows east and y north, from (0, 0) in the south-west


class Maze(NamedTuple):
    """A square maze. `str` gives it as a maze file.

    `walls` has a byte per cell, row by row from the south, with a bit for each walled side: 1
    north, 2 east, 4 south, 8 west. The outer wall is whole here; its two openings are rules.
    """

    size: int
    walls: bytes

    @property
    def budget(self) -> int:
        """The most steps that an accepted run may take."""
        return step_budget(self.size)

    def shortest_route(self) -> list[Cell]:
        """The way from (0, -1) to beyond the exit for one who sees the walls, or [] if none."""
        size = self.size
        inside = [(cell % size, cell // size) for cell in shortest_way(size, self.walls)]
        return [(0, -1), *inside, (size - 1, size)] if inside else []

    def __str__(self) -> str:
        return write_walls(self.size, self.walls)

    def __repr__(self) -> str:
        return f"<Maze of {self.size} by {self.size} cells>"
