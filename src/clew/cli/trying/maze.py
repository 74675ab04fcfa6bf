"""The maze, as its walker knows it."""

import re

from clew import maze
from clew.cli.colours import FAINT, STRIKING, painted
from clew.errors import InputError
from clew.maze.protocol.referee import FOREST, Referee
from clew.maze.protocol.route import signposts
from clew.maze.protocol.rules import LETTERS, NORTH
from clew.text import plural, quote

WAYS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
SIGHT_ACROSS, SIGHT_UP = 9, 4  # the cells shown on each side of the walker, to fit 80 by 24
WALKER, UNTRIED = "@", "?"


class MazeGame:
    """The map has a cell at each even x and y, and its sides and posts round it."""

    instructions = (
        f"You, {WALKER}, stand just south of a maze whose exit is in the north-east. A side that"
        f' you have not tried is {UNTRIED}. Type any of the letters n, e, s and w, as in "nne".'
        " Each is a step, even into a wall."
    )

    def __init__(self, hidden: maze.Maze) -> None:
        self._maze = hidden
        self.restart()

    def restart(self) -> None:
        self._referee = Referee(self._maze.size, self._maze.walls)
        self._map: dict[tuple[int, int], str] = {}
        self._blocked: list[str] = []  # the steps of the last line that were
        self._steps = 0
        self._enter(0, 0)

    def move(self, line: str) -> None:
        letters = re.sub(r"[\s,]", "", line).upper()
        if not set(letters) <= WAYS.keys():
            raise InputError(f"{quote(line)} is not a move; use the letters n, e, s and w")
        self._blocked = []
        for letter in letters:
            if not self.is_finished():
                self._step(letter)

    def _step(self, letter: str) -> None:
        (x, y), (east, north) = self._walker, WAYS[letter]
        self._steps += 1
        if self._referee.step(letter) == "no":
            self._map[x + east, y + north] = "|" if east else "---"
            self._blocked.append(letter)
        else:
            self._map[x, y] = self._map[x + east, y + north] = " "
            self._enter(x + 2 * east, y + 2 * north)

    def _enter(self, x: int, y: int) -> None:
        self._walker = x, y
        for east in -1, 0, 1:
            for north in -1, 0, 1:
                self._map.setdefault((x + east, y + north), "+" if east and north else UNTRIED)
        self._map[x, y] = WALKER

    def position(self) -> str:
        x, y = self._walker
        across, up = 2 * SIGHT_ACROSS + 1, 2 * SIGHT_UP + 1
        columns = range(max(x - across, -1), x + across + 1)
        rows = (
            "".join(self._map.get((at, row), "").center(1 if at % 2 else 3) for at in columns)
            for row in range(y + up, y - up - 1, -1)
        )
        drawing = "\n".join(f" {row.rstrip()}" for row in rows if row.strip())
        walls = f" A wall blocked {' '.join(self._blocked)}." if self._blocked else ""
        count = f"{plural(self._steps, 'step')} so far.{walls}"
        return f"{painted(drawing, {WALKER: STRIKING, UNTRIED: FAINT})}\n{count}"

    def hint(self) -> str:
        cell = self._referee.cell
        way = NORTH if cell == FOREST else signposts(self._maze.size, self._maze.walls)[cell]
        return f"{LETTERS[way].lower()} is on a shortest way out"

    def is_finished(self) -> bool:
        return self._referee.arrived

    def comparison(self) -> str:
        outcome = "Out in" if self.is_finished() else "Still inside after"
        return (
            f"{outcome} {plural(self._steps, 'step')}, with {self._maze.budget:,} allowed. clew's"
            f" navigator takes {maze.solve(self._maze).steps:,}, and one who sees the walls"
            f" {len(self._maze.shortest_route()) - 1:,}."
        )
