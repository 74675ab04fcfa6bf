"""A plain depth-first search. This module is portable."""

from __future__ import annotations

from clew.maze.protocol.rules import EAST, LETTERS, NORTH, SOUTH, WEST, NoExit

MOVES = ((0, 1), (1, 0), (0, -1), (-1, 0))  # by direction


class DepthFirst:
    """It first tries north or east, whichever lags behind."""

    def __init__(self) -> None:
        self.here = (0, -1)
        self.visited = {self.here}
        self.tried: set[tuple[tuple[int, int], int]] = set()
        self.trail: list[int] = []
        self.direction = NORTH

    def choose(self) -> str:
        x, y = self.here
        for direction in (EAST, NORTH, SOUTH, WEST) if x < y else (NORTH, EAST, WEST, SOUTH):
            is_new = self._beyond(direction) not in self.visited
            if is_new and (self.here, direction) not in self.tried:
                self.direction = direction
                break
        else:
            if len(self.trail) <= 1:  # no way back is left but the entrance, which has closed
                raise NoExit("every cell within reach has been tried")
            self.direction = self.trail.pop() ^ 2
        return LETTERS[self.direction]

    def observe(self, moved: bool) -> None:
        self.tried.add((self.here, self.direction))
        if moved:
            self.here = self._beyond(self.direction)
            if self.here not in self.visited:
                self.visited.add(self.here)
                self.trail.append(self.direction)

    def _beyond(self, direction: int) -> tuple[int, int]:
        return self.here[0] + MOVES[direction][0], self.here[1] + MOVES[direction][1]
