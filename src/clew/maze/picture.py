"""A maze and a run through it, as a picture or a replay.

A *post* is a corner of a cell, and a *bump* is a move into a wall. Walls join posts, and routes
join the centres of cells; both are made of *strokes* one cell long.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from clew.drawing.palette import (
    BLUE,
    FAINT,
    GREEN,
    GREY,
    INK,
    MUTED,
    ORANGE,
    PANEL,
    PAPER,
    PURPLE,
    RED,
)
from clew.drawing.picture import Picture, check_model, line_mark
from clew.drawing.shapes import Layer, Point, pair, shortened
from clew.errors import InputError
from clew.maze.model import Cell, Maze
from clew.maze.protocol.rules import EAST, NORTH
from clew.maze.protocol.verdict import Run
from clew.maze.verifying import Try, trace
from clew.text import plural

LONGEST_REPLAY = 15_000  # steps, which keeps the page under 2 MB
READABLE_CELL = 20  # pixels; a replay opens no farther out
SHORTEST_LOOPING = 20  # steps; fewer may repeat by chance
START = (0, -1)
OUTCOMES = {"ok": "moved", "no": "blocked", "end": "out"}

Stroke = tuple[int, int, bool]  # from this post or centre: east if true, else north


def draw(maze: Maze, run: Run | None = None) -> Picture:
    """The walls and, for a run, its route, the walls that it hit and the shortest route.

    Args:
        maze: the maze.
        run: what `solve` or `verify` returned for it.
    """
    sheet = _Sheet(maze, run)
    scene = sheet.picture.scene
    sheet.walls(scene, INK if run is None or maze.size <= 40 else GREY)
    if run is not None:
        tries = list(trace(maze, run.moves))
        cells = [START, *(tried.cell for tried in tries)]
        bumps = [_wall_hit(tried) for tried in tries if tried.reply == "no"]
        sheet.shortest_route(scene, "")
        sheet.route_pen("route").paths(sheet.lines(_route(cells), sheet.cell // 2))
        if bumps:
            sheet.bump_pen(plural(len(bumps), "bump")).paths(sheet.lines(bumps, 0))
        sheet.walker(scene.at(sheet.centre(cells[-1])), "where it ended", sheet.cell < 12)
        if len(tries) > maze.budget:
            sheet.budget_flag(scene, cells[maze.budget])
        sheet.note_loop(tries)
    return sheet.picture


def replay(maze: Maze, run: Run) -> Picture:
    """What the walker knew at each step, with a switch that reveals the rest.

    Args:
        maze: the maze.
        run: what `solve` or `verify` returned for it.
    """
    if not run.moves:
        return draw(maze, run)
    sheet = _Sheet(maze, run)
    picture, timeline = sheet.picture, sheet.picture.timeline
    picture.switch, picture.least_zoom = "Reveal the maze", READABLE_CELL / sheet.cell
    if left_out := len(run.moves[LONGEST_REPLAY:]):
        picture.notes.append(f"The last {plural(left_out, 'step')} are left out.")

    tries = list(trace(maze, run.moves))
    before_loop = sheet.note_loop(tries)
    del tries[LONGEST_REPLAY:]
    timeline.add_step("The walker stands in the forest, and knows no wall.", sheet.centre(START))
    for number, (move, reply, cell) in enumerate(tries, 1):
        remark = ", over budget" if number > maze.budget else ""
        remark += ", looping" if number > before_loop else ""
        verdict = f" Verdict: {run.verdict}." if number == run.steps else ""
        caption = f"Step {number}{remark}: {move}, {OUTCOMES[reply]}, {cell}.{verdict}"
        timeline.add_step(caption, sheet.centre(cell))

    sheet.grid()
    secrets = picture.scene.secret()
    sheet.walls(secrets, MUTED)
    sheet.shortest_route(secrets, " (when revealed)")
    cells = [START, *(tried.cell for tried in tries)]
    walked = sheet.subpaths((_route(step) for step in pairwise(cells)), sheet.cell // 2)
    timeline.grow(sheet.route_pen("walked"), walked)
    hit = sheet.subpaths(([_wall_hit(tried)] if tried.reply == "no" else [] for tried in tries), 0)
    if any(hit):
        timeline.grow(sheet.bump_pen("known wall"), hit)
    sheet.walker(timeline.marker(picture.scene), "walker", False)
    if len(tries) > maze.budget:
        sheet.budget_flag(timeline.during(picture.scene, maze.budget), cells[maze.budget])
    return picture


class _Sheet:
    """The picture, with the maze's floor on it. Whatever is drawn enters the legend."""

    def __init__(self, maze: Maze, run: Run | None) -> None:
        check_model(maze, Maze)
        self.maze, size = maze, maze.size
        # An even number of pixels keeps every coordinate whole, and so the file small.
        self.cell = cell = 2 * round(max(280 / size, min(6, 600 / size)))
        self.side = side = size * cell
        # The words at the openings keep their size, so a maze that is shown smaller needs more rim.
        rim = max(cell, side // 20)
        self.west, self.south = side // 40, rim + side
        title = f"{size} × {size} maze"
        if run is not None:
            if run.size != size:
                raise InputError(f"this run is on a maze of size {run.size}, not {size}")
            title += f": {run.verdict}, {plural(run.steps, 'step')} of {maze.budget:,}"
        self.picture = picture = Picture(side + 2 * self.west, side + 2 * rim, title)
        if run is not None and not run.accepted:
            picture.alert = _alert(run)
        picture.scene.add("rect", x=self.west, y=rim, width=side, height=side, fill=PANEL)
        entrance = picture.scene.pin((self.west + cell, self.south))
        entrance.text((12, 12), "entrance", 14, MUTED, "start")
        picture.scene.pin((self.west + side - cell, rim)).text((-12, -12), "exit", 14, MUTED, "end")

    def centre(self, cell: Cell) -> Point:
        return self._point(*cell, self.cell // 2)

    def grid(self) -> None:
        size, side = self.maze.size, self.side
        lines = (
            f"M{pair(self._point(0, n, 0))}h{side}M{pair(self._point(n, 0, 0))}v{-side}"
            for n in range(1, size)
        )
        self.picture.scene.pen(FAINT, 0.035 * self.cell).path("".join(lines))

    def walls(self, layer: Layer, colour: str) -> None:
        layer.pen(colour, 0.07 * self.cell, 0.7).paths(self.lines(_walls(self.maze), 0))

    def shortest_route(self, layer: Layer, remark: str) -> None:
        route = self.maze.shortest_route()
        if not route:
            self.picture.notes.append("No route leads to the exit.")
            return
        pen = layer.pen(ORANGE, 0.42 * self.cell, 4.5, opacity=0.6)
        pen.paths(self.lines(_route(route), self.cell // 2))
        meaning = f"shortest route, {len(route) - 1:,} steps{remark}"
        self.picture.legend[meaning] = line_mark(ORANGE, 8, opacity=0.6)

    def route_pen(self, meaning: str) -> Layer:
        self.picture.legend[meaning] = line_mark(BLUE, 3.5)
        return self.picture.scene.pen(BLUE, 0.15 * self.cell, 2)

    def bump_pen(self, meaning: str) -> Layer:
        self.picture.legend[meaning] = line_mark(RED, 3.5)
        return self.picture.scene.pen(RED, 0.14 * self.cell, 1.6)

    def walker(self, layer: Layer, meaning: str, is_far: bool) -> None:
        """A dot within its cell, which hides no wall. From afar, an open ring points it out."""
        layer.circle((0, 0), 0.3 * self.cell, fill=GREEN, stroke=PAPER, stroke_width=self.cell / 16)
        ring = layer if is_far else layer.from_afar()
        ring.pin().ring((0, 0), 10, GREEN, 2)
        self.picture.legend[meaning] = lambda mark: mark.circle((0, 0), 6, fill=GREEN)

    def budget_flag(self, layer: Layer, cell: Cell) -> None:
        is_east, is_south = 2 * cell[0] >= self.maze.size, 2 * cell[1] < self.maze.size
        layer.flag(self.centre(cell), "the budget ran out", PURPLE, is_east, is_south)

    def note_loop(self, tries: list[Try]) -> int:
        """Say so if the run ends in a loop. Return the number of steps before that."""
        length, period = _repeating_end(tries)
        if length < SHORTEST_LOOPING:
            return len(tries)
        first = len(tries) - length
        moves = shortened("".join(tried.move for tried in tries[first : first + period]), 20)
        self.picture.notes.append(
            f"It loops: from step {first + 1:,} on, it repeats {plural(period, 'step')}, {moves}."
        )
        return first

    def lines(self, strokes: Iterable[Stroke], inset: int) -> list[str]:
        """Strokes as subpaths of a path, joined if they continue each other. Centres are inset."""
        cell, (west, south), lines = self.cell, self._point(0, 0, inset), []
        drawn = set(strokes)
        for x, y, is_east in drawn:
            dx, dy = (1, 0) if is_east else (0, 1)
            if (x - dx, y - dy, is_east) not in drawn:
                cells = 1
                while (x + cells * dx, y + cells * dy, is_east) in drawn:
                    cells += 1
                way = "h" if is_east else "v-"
                lines.append(f"M{west + x * cell} {south - y * cell}{way}{cells * cell}")
        return sorted(lines)  # so that each path is compact, and is skipped when out of view

    def subpaths(self, steps: Iterable[Iterable[Stroke]], inset: int) -> list[str]:
        """For each step, a path of those of its strokes that no earlier step has."""
        drawn: set[Stroke] = set()
        subpaths = []
        for strokes in map(set, steps):
            subpaths.append("".join(self.lines(strokes - drawn, inset)))
            drawn |= strokes
        return subpaths

    def _point(self, x: int, y: int, inset: int) -> Point:
        return self.west + x * self.cell + inset, self.south - y * self.cell - inset


def _alert(run: Run) -> str:
    """The reason, with the error from the solver's stderr, which a small screen would cut off."""
    reason, *excerpt = run.detail.split("\n")
    # The last line, but for a stack that is indented below it, as in Java. The first is a title.
    lines = [line for line in reversed(excerpt[1:]) if line.strip(". ")]
    error = min(lines, key=lambda line: len(line) - len(line.lstrip()), default="").strip()
    said = f'; it said "{shortened(error, 200)}"' if error else ""
    return "\n".join([f"{run.verdict}: {reason}{said}", *excerpt])


def _repeating_end(tries: list[Try]) -> tuple[int, int]:
    """The length and the period of the longest ending that holds its period at least twice.

    This is Knuth, Morris and Pratt's table, backwards: a text whose longest border (a start that
    is also its end) has b of its n items has the period n − b.
    """
    backwards, borders, found = tries[::-1], [0], (0, 0)
    for length, tried in enumerate(backwards[1:], 2):
        border = borders[-1]
        while border and backwards[border] != tried:
            border = borders[border - 1]
        if backwards[border] == tried:
            border += 1
        borders.append(border)
        if 2 * border >= length:
            found = length, length - border
    return found


def _walls(maze: Maze) -> Iterator[Stroke]:
    size = maze.size
    for along in range(size):
        yield 0, along, False
        if along:
            yield along, 0, True
    for cell, sides in enumerate(maze.walls):
        y, x = divmod(cell, size)
        if sides & (1 << NORTH) and cell != size * size - 1:
            yield x, y + 1, True
        if sides & (1 << EAST):
            yield x + 1, y, False


def _route(cells: Iterable[Cell]) -> Iterator[Stroke]:
    for one, other in pairwise(cells):
        if one != other:
            yield *min(one, other), one[1] == other[1]


def _wall_hit(bump: Try) -> Stroke:
    x, y = bump.cell
    walls = {"N": (x, y + 1, True), "E": (x + 1, y, False), "S": (x, y, True), "W": (x, y, False)}
    return walls[bump.move]
