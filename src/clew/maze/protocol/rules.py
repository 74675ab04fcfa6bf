"""The rules of the blind maze, as numbers and names. This module is portable."""

from __future__ import annotations

from typing import Final, Protocol

MIN_SIZE: Final = 10
MAX_SIZE: Final = 200
STEP_CAP: Final = 100_000
SOLVER_TIME: Final = 2.0  # CPU seconds for a run
SOLVER_MEMORY: Final = 1024  # resident megabytes
MOST_RUNS: Final = 10**9  # in a batch

# A direction is an index here. Its opposite is `direction ^ 2`, and its bit is `1 << direction`.
LETTERS: Final = "NESW"
NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3


def step_budget(size: int) -> int:
    """The most steps that an accepted run may take."""
    return 5 * size + 300


class Solver(Protocol):
    """Anything that plays as `Navigator` does."""

    def choose(self) -> str:
        """The next move: "N", "E", "S" or "W"."""

    def observe(self, moved: bool, /) -> None:
        """Learn the reply to the chosen move: True after `ok`, False after `no`."""


class NoExit(Exception):
    """The navigator has nothing left to try: the exit cannot be reached."""
