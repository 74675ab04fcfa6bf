"""Checks moves against the rules. It knows nothing of the navigator."""

from collections.abc import Iterator
from typing import NamedTuple

from clew.maze.model import Cell, Maze
from clew.maze.protocol.referee import FOREST, Referee
from clew.maze.protocol.verdict import Run
from clew.text import printable


class Try(NamedTuple):
    """A step of a run, blocked or not."""

    move: str
    reply: str
    cell: Cell  # where the walker is afterwards


def verify(maze: Maze, moves: str) -> Run:
    """The verdict on a string of moves, such as "NWNE" or "N W N E"."""
    referee = Referee(maze.size, maze.walls)
    referee.feed("".join(f"{move}\n" for move in moves if not move.isspace()).encode())
    return referee.conclude()


def leads_out(maze: Maze, moves: str) -> bool:
    return "end" in map(Referee(maze.size, maze.walls).step, moves)


def trace(maze: Maze, moves: str) -> Iterator[Try]:
    """What happened at each step of a run."""
    referee, size = Referee(maze.size, maze.walls), maze.size
    for move in moves:
        reply = referee.step(move)
        if referee.arrived:
            yield Try(move, reply, (size - 1, size))
        elif referee.cell == FOREST:
            yield Try(move, reply, (0, -1))
        else:
            yield Try(move, reply, (referee.cell % size, referee.cell // size))


def transcript(maze: Maze, moves: str, offending_line: str | None = None) -> str:
    """A run as a Kattis interaction: `>` before the solver's lines, `<` before the judge's."""
    steps = "".join(f">{step.move}\n<{step.reply}\n" for step in trace(maze, moves))
    return steps if offending_line is None else f"{steps}>{printable(offending_line)}\n"
