"""One run in this process."""

from collections.abc import Callable

from clew.maze.kernels.walk import walk
from clew.maze.model import Maze
from clew.maze.navigator import Navigator
from clew.maze.protocol.referee import Referee
from clew.maze.protocol.route import require_exit
from clew.maze.protocol.rules import NoExit, Solver
from clew.maze.protocol.verdict import Run, Verdict
from clew.maze.reading import as_maze


def solve(maze: Maze | str, solver: Callable[[], Solver] = Navigator) -> Run:
    """Send a new `solver()` through the maze, blind, and judge its run.

    Args:
        maze: a `Maze`, or the text of a maze file.
        solver: a class like `Navigator`.

    Raises:
        InputError: the text is not a maze, or the exit cannot be reached.
    """
    maze = as_maze(maze)
    # The navigator's own escape proves that there is a way out, and spares the search for one.
    if solver is Navigator and (run := run_class(solver, maze)).accepted:
        return run
    require_exit(maze.size, maze.walls)
    return run if solver is Navigator else run_class(solver, maze)


def run_class(solver: Callable[[], Solver], maze: Maze) -> Run:
    """As `solve`, for a maze that is known to have a way out."""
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
