"""A maze and a run through it, as a picture or a replay."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from clew.drawing import Canvas, Layer
from clew.drawing.canvas import MARGIN
from clew.drawing.palette import BLUE, FAINT, GREEN, INK, MUTED, ORANGE, PANEL, PAPER, RED
from clew.maze.model import Cell, Maze
from clew.maze.protocol.rules import EAST, NORTH
from clew.maze.protocol.verdict import Run
from clew.maze.verifying import Try, trace
from clew.text import plural

LONGEST_REPLAY = 3500  # steps, which keeps the page under 2 MB
START = (0, -1)
OUTCOMES = {"ok": "moved", "no": "blocked", "end": "out"}

# A unit stroke, east or north from a point. Posts and cell centres both lie on whole coordinates.
Stroke = tuple[int, int, bool]


def draw(maze: Maze, run: Run | None = None) -> Canvas:
    """The walls and, for a run, its route, the walls it hit and the shortest route."""
    sheet = _Sheet(maze, run)
    sheet.walls(sheet.posts, INK if run is None or maze.size <= 40 else MUTED)
    if run is not None:
        steps = list(trace(maze, run.moves))
        shortest = sheet.shortest_route(sheet.centres)
        walked = _route([START, *(step.cell for step in steps)])
        bumped = [_bump(step) for step in steps if step.reply == "no"]
        _strokes(sheet.centres, walked, BLUE, sheet.route_width)
        _strokes(sheet.posts, bumped, RED, sheet.bump_width)
        sheet.legend([(BLUE, "route"), (RED, plural(len(bumped), "bump")), (ORANGE, shortest)])
        sheet.walker(sheet.centres, steps[-1].cell if steps else START)
    return sheet.canvas


def replay(maze: Maze, run: Run) -> Canvas:
    """What the walker knew at each step, with a switch that reveals the rest."""
    sheet = _Sheet(maze, run)
    canvas = sheet.canvas
    canvas.switch = "Reveal the maze"
    sheet.walls(sheet.posts.secret(), FAINT if maze.size > 40 else MUTED)
    shortest = sheet.shortest_route(sheet.centres.secret())
    sheet.legend([(BLUE, "walked"), (RED, "known wall"), (ORANGE, f"{shortest} (revealed)")])
    trail, walkers = sheet.centres.group(), sheet.centres.group()
    here = START
    sheet.walker(walkers.during(0, 0), here)
    canvas.captions = ["The walker stands in the forest, and knows no wall."]
    for number, step in enumerate(trace(maze, run.moves[:LONGEST_REPLAY]), 1):
        if step.reply == "no":
            _strokes(sheet.posts.during(number), [_bump(step)], RED, sheet.bump_width)
        else:
            _strokes(trail.during(number), _route([here, step.cell]), BLUE, sheet.route_width)
        here = step.cell
        sheet.walker(walkers.during(number, number), here)
        late = ", over budget" if number > maze.budget else ""
        canvas.captions.append(f"Step {number}{late}: {step.move}, {OUTCOMES[step.reply]}, {here}.")
    if run.steps > LONGEST_REPLAY:
        left_out = f"The last {plural(run.steps - LONGEST_REPLAY, 'step')} are left out."
        canvas.captions[0] += f" {left_out}"
        canvas.captions[-1] += f" {left_out}"
    canvas.captions[-1] += f" Verdict: {run.verdict}; {run.detail}."
    return canvas


class _Sheet:
    """A canvas with two layers in the maze's own coordinates: posts, and the centres of cells."""

    def __init__(self, maze: Maze, run: Run | None) -> None:
        self.maze = maze
        size = maze.size
        self.cell = cell = max(5.5, 520 / size)  # pixels
        rim = max(cell, 14)  # room for the walker, outside either opening
        title = f"{size} × {size} maze"
        if run is not None:
            title += f": {run.verdict}, {run.steps:,} steps of {maze.budget:,}"
        south = Canvas.TOP + rim + size * cell
        self.canvas = Canvas(2 * MARGIN + size * cell, south + rim + (40 if run else 10), title)
        self.posts = self.canvas.group(transform=f"matrix({cell} 0 0 {-cell} {MARGIN} {south})")
        self.posts.add("rect", width=size, height=size, fill=PANEL)
        self.centres = self.canvas.group(
            transform=f"matrix({cell} 0 0 {-cell} {MARGIN + cell / 2} {south - cell / 2})"
        )
        self.route_width = max(0.14, 2.4 / cell)
        self.bump_width = max(0.13, 2 / cell)
        beside = max(cell, 20) + 4
        self.canvas.text((MARGIN + beside, south + rim / 2 + 2), "entrance", 12, MUTED)
        exit_at = (MARGIN + size * cell - beside, Canvas.TOP + rim / 2 - 2)
        self.canvas.text(exit_at, "exit", 12, MUTED, "end")

    def walls(self, layer: Layer, colour: str) -> None:
        _strokes(layer, _walls(self.maze), colour, max(0.05, 0.6 / self.cell))

    def shortest_route(self, layer: Layer) -> str:
        """Draw it, and return its entry for the legend."""
        route = self.maze.shortest_route()
        _strokes(layer, _route(route), ORANGE, max(0.4, 4.5 / self.cell), opacity=0.65)
        return f"shortest route, {len(route) - 1:,} steps" if route else "no route exists"

    def walker(self, layer: Layer, cell: Cell) -> None:
        radius = max(0.27, 6 / self.cell)
        layer.circle(cell, radius, fill=GREEN, stroke=PAPER, stroke_width=radius / 4)

    def legend(self, entries: list[tuple[str, str]]) -> None:
        self.canvas.legend((MARGIN, self.canvas.height - 22), entries)


def _walls(maze: Maze) -> Iterator[Stroke]:
    size = maze.size
    for along in range(size):
        yield 0, along, False
        if along:
            yield along, 0, True
    for cell, sides in enumerate(maze.walls):
        y, x = divmod(cell, size)
        if sides >> NORTH & 1 and cell != size * size - 1:
            yield x, y + 1, True
        if sides >> EAST & 1:
            yield x + 1, y, False


def _route(cells: list[Cell]) -> Iterator[Stroke]:
    for one, other in pairwise(cells):
        if one != other:
            yield *min(one, other), one[1] == other[1]


def _bump(step: Try) -> Stroke:
    x, y = step.cell
    return x + (step.move == "E"), y + (step.move == "N"), step.move in "NS"


def _strokes(
    layer: Layer, strokes: Iterable[Stroke], colour: str, width: float, **more: float
) -> None:
    """One path for them all, with strokes that continue each other joined."""
    drawn = set(strokes)
    runs = []
    for x, y, eastward in sorted(drawn):
        dx, dy = (1, 0) if eastward else (0, 1)
        if (x - dx, y - dy, eastward) not in drawn:
            length = 1
            while (x + length * dx, y + length * dy, eastward) in drawn:
                length += 1
            runs.append(f"M{x} {y}{'h' if eastward else 'v'}{length}")
    layer.add("path", d="".join(runs), fill="none", stroke=colour, stroke_width=width, **more)
