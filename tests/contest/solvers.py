"""Small solvers, as commands."""

import sys

from clew import maze

GRID = maze.generate(10, 1)
MOVES = maze.solve(GRID).moves
WALK = f"for move in {MOVES!r}: print(move, flush=True); input()\n"


def solver(code, *words):
    slow_to_import = (name for name in ("subprocess", "threading") if name in code)
    prelude = f"import {', '.join(['os', 'sys', 'time', *slow_to_import])}"
    return [sys.executable, "-I", "-S", "-c", f"{prelude}\n{code}", *map(str, words)]
