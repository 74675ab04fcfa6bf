"""The loop between a solver object and the referee."""

from typing import Any

from clew.maze.protocol.referee import Referee


def walk(solver: Any, referee: Referee) -> None:
    choose, observe = solver.choose, solver.observe
    while not referee.stopped:
        move = choose()
        reply = referee.step(move if isinstance(move, str) else repr(move))
        if reply == "end" or not reply:
            return
        observe(reply == "ok")
