"""The blind maze: escape an unseen random maze within 5n + 300 steps.

>>> from clew import maze
>>> maze.solve(maze.generate(10, seed=1)).verdict.value
'accepted'
"""

from clew.maze.generate import generate
from clew.maze.model import Maze
from clew.maze.navigator import Navigator
from clew.maze.parse import parse
from clew.maze.rules import NoExit
from clew.maze.solve import Solver, solve
from clew.maze.verdict import Run, Verdict
from clew.maze.verify import verify

__all__ = [
    "Maze",
    "Navigator",
    "NoExit",
    "Run",
    "Solver",
    "Verdict",
    "generate",
    "parse",
    "solve",
    "verify",
]
