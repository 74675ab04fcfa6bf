"""What the explorer's score is made of. This module is portable."""

from __future__ import annotations

from typing import Any, final


@final
class Weights:
    """Costs and bonuses in steps, none negative. Some differ once the border is taken as given.

    All but the last are for an untried edge, which leads from a visited cell to a new one.
    """

    def __init__(self, table: dict[str, float], at_border: bool) -> None:
        self.table, self.at_border = table, at_border
        suffix = "_at_border" if at_border else ""
        self.progress = table["progress" + suffix]  # a bonus for each unit of the new cell's x + y
        self.off_diagonal = table["off_diagonal" + suffix]  # for each unit of its |x - y|
        self.detour = table["detour" + suffix]  # for each step of its detour
        self.rim = table["rim" + suffix]  # it lies just outside the box, or along the border
        self.walking = table["walking"]  # the edge does not start where the walker stands
        self.wall_ahead = table["wall_ahead"]  # a known wall north or east of the new cell
        self.visited_ahead = table["visited_ahead"]  # a visited cell north or east of it
        self.visited_diagonal = table["visited_diagonal"]  # a visited cell north-east of it
        self.second_chance = table["second_chance"]  # a bonus: the other way on is untried too
        self.backward = table["backward"]  # the edge leads south or west
        self.along_wall = table["along_wall"]  # a bonus: it does so along a wall that bars the way
        self.exit = table["exit"]  # a bonus: the edge is the exit, if the box is the maze
        self.border_odds = table["border_odds"]  # the odds at which the border is taken as given

    def __reduce__(self) -> tuple[Any, ...]:
        return Weights, (self.table, self.at_border)
