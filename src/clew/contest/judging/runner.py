"""One run, by either kind of solver."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from numbers import Real
from typing import NamedTuple, TypeAlias

from clew.contest.judging.records import JudgedRun
from clew.contest.process import require_posix
from clew.errors import InputError
from clew.maze import Maze, Solver
from clew.maze.protocol.route import require_exit
from clew.maze.protocol.rules import SOLVER_MEMORY, SOLVER_TIME
from clew.maze.reading import as_maze
from clew.maze.solving import run_class

AnySolver: TypeAlias = str | os.PathLike[str] | Sequence[str] | Callable[[], Solver]


class Limits(NamedTuple):
    seconds: float
    megabytes: float


def run(
    solver: AnySolver,
    maze: Maze | str,
    *,
    solver_time: float = SOLVER_TIME,
    solver_memory: float = SOLVER_MEMORY,
    on_stderr: Callable[[bytes], object] | None = None,
) -> JudgedRun:
    """Judge one run.

    Args:
        solver: a command or a class, as for `judge`.
        maze: a `Maze`, or the text of a maze file.
        solver_time: the CPU seconds that a command may use.
        solver_memory: the resident megabytes that it may use, its children's included.
        on_stderr: called with what a command writes to its stderr, as it comes.

    Raises:
        InputError: the command cannot be started, or the maze's exit cannot be reached.
    """
    maze = as_maze(maze)
    require_exit(maze.size, maze.walls)
    with runner(solver, checked_limits(solver_time, solver_memory), on_stderr) as run_on:
        return run_on(maze)


def checked_limits(solver_time: float, solver_memory: float) -> Limits:
    for name, limit in ("solver_time", solver_time), ("solver_memory", solver_memory):
        if not (isinstance(limit, Real) and limit > 0):
            raise InputError(f"{name} must be a number above 0, not {limit!r}")
    return Limits(float(solver_time), float(solver_memory))


@contextmanager
def runner(
    solver: AnySolver, limits: Limits, on_stderr: Callable[[bytes], object] | None = None
) -> Iterator[Callable[[Maze], JudgedRun]]:
    """A function that judges the solver on a maze that has a way out."""
    if callable(solver):
        yield lambda maze: JudgedRun._make(run_class(solver, maze))
        return
    require_posix()
    from clew.contest.judging.conversation import Conversation
    from clew.contest.process.command import words_of
    from clew.contest.process.family import Family

    words = words_of(solver)
    with Family() as family:
        yield lambda maze: Conversation(maze, family, *limits, on_stderr).hold(words)
