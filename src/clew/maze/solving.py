"""One run in this process."""

from collections.abc import Callable
from typing import Protocol

from clew.maze.kernels.walk import walk
from clew.maze.model import Maze
from clew.maze.navigator import Navigator
from clew.maze.protocol.referee import Referee
from clew.maze.protocol.rules import NoExit
from clew.maze.protocol.verdict import Run, Verdict


class Solver(Protocol):
    """Anything that plays as `Navigator` does."""

    def choose(self) -> str: ...

    def observe(self, moved: bool, /) -> None: ...


def solve(maze: Maze, solver: Callable[[], Solver] = Navigator) -> Run:
    """Send a new `solver()` through the maze, blind, and judge its run."""
    referee = Referee(maze.size, maze.walls)
    try:
        walk(solver(), referee)
    except NoExit as error:
        referee.reject(Verdict.LEFT_EARLY, f"it found no exit: {error}")
    except Exception as error:
        if solver is Navigator:
            raise  # a fault in clew, not a verdict
        referee.reject(Verdict.CRASHED, f"it raised {error!r}")
    return referee.conclude()
