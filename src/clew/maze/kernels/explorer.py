"""Frontier-based exploration: try the edge that promises the most progress for the least walking.

- The *frontier* is the untried edges from visited cells to new ones.
- The *front* is the diagonal through the visited cell with the greatest x + y.
- The *box* is the smallest maze that is still possible. Walls met along its north and east sides
  are evidence that it is the real *border*, and once that is likely the border is taken as given.
- A cell's *detour* is the fewest steps south or west on any way from it to the front through cells
  not yet visited. It is what keeps the navigator out of traps. A cell with no such way is *cut
  off*: it is ringed by visited cells, so it cannot hide the exit.

This module is portable.
"""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING, Any, Final, final

from clew.maze.kernels.weights import Weights
from clew.maze.protocol.route import offset
from clew.maze.protocol.rules import EAST, LETTERS, MAX_SIZE, MIN_SIZE, NORTH, SOUTH, WEST, NoExit

if TYPE_CHECKING:
    from mypy_extensions import i64

ROW: Final = 256  # a cell is y * ROW + x
CELLS: Final = ROW * (MAX_SIZE + 2)
OPEN: Final = 1  # what is known of a cell's side is one of these, shifted by its direction
WALL: Final = 16
WALL_DENSITY: Final = 0.325  # a third, less the walls that would have split the maze
CUT_OFF: Final = 255  # as a detour
LOST_AFTER: Final = 2000  # steps, after which the maze is not of the expected kind
CERTAIN_EXIT: Final = 50.0
NEVER: Final = 1e9  # as a score


def _has(sides: i64, direction: i64, kind: i64) -> bool:
    """Whether the side in this direction is known to be of this kind: OPEN, WALL or either."""
    return ((sides >> direction) & kind) != 0


@final
class Explorer:
    def __init__(self, weights: dict[str, float]) -> None:
        self.inner_weights, self.border_weights = Weights(weights, False), Weights(weights, True)
        self.weights = self.inner_weights
        self.most_bonus = max(weights["second_chance"], weights["along_wall"])
        self.known = bytearray(CELLS)
        self.visited = bytearray(CELLS)
        self.least_detour = bytearray(CELLS)  # visiting cells never shortens a detour
        self.marks = bytearray(CELLS)  # scratch for `_plan`
        self.flooded = bytearray(CELLS)  # scratch for `detour`
        self.here: i64 = -ROW
        self.steps: i64 = 0
        self.front: i64 = 0  # the greatest x + y visited
        self.size: i64 = MIN_SIZE  # the smallest that is still possible
        self.north_reach: i64 = 0  # the greatest x visited in the box's top row
        self.east_reach: i64 = 0
        self.odds_of_larger = 0.0  # that the maze is larger than the box
        self.at_border = False
        self._set_odds(float(MAX_SIZE - MIN_SIZE))
        self.route: list[int] = [NORTH]  # the next moves, last first

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled, a class cannot be made without the arguments of its `__init__`."""
        return Explorer, (self.weights.table,), self.__getstate__()

    def choose(self) -> str:
        while not self.route:
            self._plan()
        return LETTERS[self.route[-1]]

    def observe(self, moved: bool) -> None:
        if not self.route:
            raise RuntimeError("call choose() before each observe()")
        direction: i64 = self.route.pop()
        here, there = self.here, self.here + offset(direction, ROW)
        self.steps += 1
        if here >= 0:
            self._learn_size(here & 255, here >> 8, direction, moved)
            side: i64 = OPEN if moved else WALL
            self.known[here] = self.known[here] | (side << direction)
            self.known[there] = self.known[there] | (side << (direction ^ 2))
        if moved:
            self._enter(there)
        else:
            self.route.clear()

    def _enter(self, cell: i64) -> None:
        x, y = cell & 255, cell >> 8
        self.here = cell
        self.visited[cell] = 1
        self.front = max(self.front, x + y)
        if y == self.size - 1:
            self.north_reach = max(self.north_reach, x)
        if x == self.size - 1:
            self.east_reach = max(self.east_reach, y)
        outer = (WALL << WEST if x == 0 else 0) | (WALL << SOUTH if y == 0 else 0)
        self.known[cell] = self.known[cell] | outer

    def _learn_size(self, x: i64, y: i64, direction: i64, moved: bool) -> None:
        last = self.size - 1
        if (direction == NORTH and y == last) or (direction == EAST and x == last):
            if moved or (direction == NORTH and x == last):  # the corner was not the exit
                self._grow()
            else:
                self._set_odds(self.odds_of_larger * WALL_DENSITY)

    def _grow(self) -> None:
        if self.size == MAX_SIZE:
            raise NoExit("it cannot be reached in any maze of up to 200 by 200 cells")
        self.size += 1
        self.north_reach = self.east_reach = 0
        if self.at_border:  # detours were measured within the box
            self.least_detour = bytearray(CELLS)
        self._set_odds(float(MAX_SIZE - self.size))

    def _set_odds(self, odds_of_larger: float) -> None:
        self.odds_of_larger = odds_of_larger
        self.at_border = odds_of_larger * self.inner_weights.border_odds < 1.0
        self.weights = self.border_weights if self.at_border else self.inner_weights

    def _plan(self) -> None:
        """Search breadth first over the visited cells, until no farther edge can score best.

        An untried edge between two visited cells may be a short cut. It counts as two steps.
        """
        if self.here < 0:
            raise NoExit("the entrance is blocked")
        known, marks = self.known, self.marks
        is_lost = self.steps > LOST_AFTER  # then the nearest edge is taken: it is sure and quick
        floor = 0.0 if is_lost else self._lowest_score()
        best, distance = NEVER, 0.0
        choice: i64 = -1
        ring: list[int] = [4 * self.here]  # 4 * cell + the direction that leads to it
        next_ring: list[int] = []
        later_ring: list[int] = []
        reached: list[int] = []
        while (ring or next_ring) and distance + floor < best:
            while ring:
                entry: i64 = ring.pop()
                cell = entry >> 2
                if marks[cell]:
                    continue
                marks[cell] = 1 + (entry & 3)
                reached.append(cell)
                sides: i64 = known[cell]
                direction: i64 = -1
                while direction < WEST:
                    direction += 1
                    there = cell + offset(direction, ROW)
                    if _has(sides, direction, WALL) or marks[there]:
                        continue
                    if _has(sides, direction, OPEN):
                        next_ring.append(4 * there + direction)
                    elif self.visited[there]:
                        later_ring.append(4 * there + direction)
                    else:
                        score = 0.0 if is_lost else self._score(cell, direction, best - distance)
                        if distance + score < best:
                            best, choice = distance + score, 4 * cell + direction
            ring, next_ring, later_ring = next_ring, later_ring, ring
            distance += 1.0
        self._route_to(choice)
        for seen in reached:
            marks[seen] = 0

    def _route_to(self, choice: i64) -> None:
        if choice >= 0:
            self.route.append(choice & 3)
            cell = choice >> 2
            while cell != self.here:
                self.route.append(self.marks[cell] - 1)
                cell -= offset(self.marks[cell] - 1, ROW)
        elif self.at_border and self.steps <= LOST_AFTER:
            self._grow()  # the box's corner is cut off, so any exit lies beyond it
        else:
            raise NoExit("every cell that might lead to one has been tried")

    def _lowest_score(self) -> float:
        bonus = self.most_bonus
        if self.visited[(self.size - 1) * (ROW + 1)]:
            bonus += CERTAIN_EXIT
        return -self.weights.progress * float(self.front + 1) - bonus

    def _score(self, cell: i64, direction: i64, to_beat: float) -> float:
        """Lower is better. Any score that is not below `to_beat` may be given as NEVER."""
        weights, size, there = self.weights, self.size, cell + offset(direction, ROW)
        x, y = there & 255, there >> 8
        score = -weights.progress * float(x + y)
        if x == size - 1 and y == size:
            if self.at_border:
                return score - CERTAIN_EXIT
            score -= weights.exit / (1.0 + self.odds_of_larger)
        elif max(x, y) == size:
            if self.at_border:
                return NEVER
            score += weights.rim / (1.0 + self.odds_of_larger)
        elif self.at_border and max(x, y) == size - 1 and x != y:
            score += weights.rim
        score += weights.off_diagonal * sqrt(float((x - y) * (x - y)) + 0.2)
        score += self._surroundings(cell, direction)
        if cell != self.here:
            score += weights.walking
        if score >= to_beat:
            return NEVER
        detour = self.detour(there, (to_beat - score) / weights.detour)
        return NEVER if detour == CUT_OFF else score + weights.detour * float(detour)

    def _surroundings(self, cell: i64, direction: i64) -> float:
        weights, there = self.weights, cell + offset(direction, ROW)
        sides: i64 = self.known[cell]
        score = weights.visited_diagonal if self.visited[there + ROW + 1] else 0.0
        if direction >= SOUTH:
            is_along_wall = _has(sides, direction ^ 3, WALL)  # east of a step south, or north
            return score + weights.backward - (weights.along_wall if is_along_wall else 0.0)
        score += self._obstacle(there, NORTH) + self._obstacle(there, EAST)
        beside = cell + offset(direction ^ 1, ROW)
        is_border = self.at_border and max(beside & 255, beside >> 8) == self.size
        if not _has(sides, direction ^ 1, OPEN | WALL) and not is_border:
            score -= weights.second_chance  # if this edge is blocked, the other way on is at hand
        return score

    def _obstacle(self, cell: i64, direction: i64) -> float:
        if _has(self.known[cell], direction, WALL):
            return self.weights.wall_ahead
        return self.weights.visited_ahead if self.visited[cell + offset(direction, ROW)] else 0.0

    def detour(self, start: i64, most: float) -> i64:
        """The detour of an unvisited cell; or CUT_OFF, also if it is more than `most`.

        It is a 0-1 breadth-first search, in which steps north and east are free.
        """
        least, flooded = self.least_detour, self.flooded
        if (start & 255) + (start >> 8) >= self.front:
            return 0
        if float(least[start]) > most:
            return CUT_OFF
        stack: list[int] = [start]
        touched: list[int] = []
        detour: i64 = 0
        is_found = False
        while stack and not is_found and float(detour) <= most:
            later: list[int] = []
            is_found = self._flood(stack, later, touched, min(detour + 1, CUT_OFF - 1))
            if not is_found:
                stack = later
                detour = min(detour + 1, CUT_OFF - 1) if later else CUT_OFF
        for cell in touched:  # what remains from each, so that the next flood can stop sooner
            rest: i64 = CUT_OFF if detour == CUT_OFF else detour + 1 - flooded[cell]
            if rest > least[cell]:
                least[cell] = rest
            flooded[cell] = 0
        return detour if is_found else CUT_OFF

    def _flood(self, stack: list[int], later: list[int], touched: list[int], mark: i64) -> bool:
        """Spread north and east, and say if that reaches the front. Steps back go to `later`."""
        last = self.size - 1 if self.at_border else self.size
        while stack:
            cell: i64 = stack.pop()
            if self.flooded[cell] or self.visited[cell]:
                continue
            x, y = cell & 255, cell >> 8
            if x + y >= self.front or max(x, y) == self.size:
                return True
            # The visited cells run from the entrance to the border, and shut off all behind them.
            is_behind = (y == last and x < self.north_reach) or (x == last and y < self.east_reach)
            if is_behind or self.least_detour[cell] == CUT_OFF:
                later.clear()
                return False
            self.flooded[cell] = mark
            touched.append(cell)
            if x < last:
                stack.append(cell + 1)
            if y < last:
                stack.append(cell + ROW)
            if x:
                later.append(cell - 1)
            if y:
                later.append(cell - ROW)
        return False
