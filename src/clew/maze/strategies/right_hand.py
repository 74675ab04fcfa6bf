"""The wall follower. This module is portable."""

from __future__ import annotations

from clew.maze.protocol.rules import LETTERS, NORTH


class RightHand:
    """Keeps its right hand on the wall."""

    def __init__(self) -> None:
        self.facing = NORTH

    def choose(self) -> str:
        return LETTERS[self.facing]

    def observe(self, moved: bool) -> None:
        self.facing = (self.facing + (1 if moved else -1)) % 4
