"""The blind maze: escape an unseen random maze within 5n + 300 steps.

>>> from clew import maze
>>> maze.solve(maze.generate(10, seed=1)).verdict.value
'accepted'
"""

from typing import TYPE_CHECKING

from clew.maze.generating import generate
from clew.maze.model import Cell, Maze
from clew.maze.navigator import Navigator
from clew.maze.protocol.rules import NoExit, Solver
from clew.maze.protocol.verdict import Run, Verdict
from clew.maze.reading import parse
from clew.maze.solving import solve
from clew.maze.verifying import verify
from clew.puzzle import offer_pictures

__all__ = [
    "Cell",
    "Maze",
    "Navigator",
    "NoExit",
    "Run",
    "Solver",
    "Verdict",
    "draw",
    "generate",
    "parse",
    "replay",
    "solve",
    "verify",
]

if TYPE_CHECKING:
    from clew.maze import picture as picture
    from clew.maze.picture import draw, replay
else:
    __getattr__ = offer_pictures(__name__, Maze)
