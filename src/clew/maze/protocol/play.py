"""The solver's side of the protocol, on stdin and stdout. This module is portable."""

from __future__ import annotations

import os
import sys

from clew.errors import InputError
from clew.maze.kernels.frontier import Explorer
from clew.maze.kernels.weights import WEIGHTS
from clew.text import quote


def play() -> None:
    """Play until `end`."""
    explorer = Explorer(WEIGHTS)
    while True:
        os.write(1, f"{explorer.choose()}\n".encode())
        line = sys.stdin.buffer.readline(256).decode("utf-8-sig", "replace")
        reply = line.strip().lower()
        if reply == "end":
            return
        if reply not in ("ok", "no"):
            found = quote(line.strip()) if line else "the end of the input"
            raise InputError(f"expected ok, no or end, not {found}", explorer.steps + 1, "stdin")
        explorer.observe(reply == "ok")
