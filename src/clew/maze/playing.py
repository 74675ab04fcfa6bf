"""The solver's side of the protocol, on stdin and stdout. This module is portable."""

from __future__ import annotations

import os
import sys

from clew.errors import InputError
from clew.maze.protocol.rules import Solver
from clew.text import quote


def play(solver: Solver, most_steps: int = sys.maxsize) -> None:
    """Write the solver's moves, and tell it the replies, until `end` or `most_steps`."""
    for step in range(1, most_steps + 1):
        os.write(1, f"{solver.choose()}\n".encode())
        line = sys.stdin.buffer.readline(256).decode("utf-8-sig", "replace")
        reply = line.strip().lower()
        if reply == "end":
            return
        if reply not in ("ok", "no"):
            found = quote(line.strip()) if line else "the end of the input"
            raise InputError(f"expected ok, no or end, not {found}", step, "stdin")
        solver.observe(reply == "ok")
