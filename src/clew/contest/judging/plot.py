"""A batch as a picture: steps against size, with the budget and the failures."""

from collections.abc import Iterable

from clew.contest.judging.summary import Summary
from clew.drawing import Canvas
from clew.drawing.canvas import MARGIN, Point
from clew.drawing.palette import BLUE, FAINT, INK, MUTED, RED
from clew.maze.protocol.rules import step_budget
from clew.text import plural

WIDTH, HEIGHT = 760, 500
LEFT, RIGHT, TOP, BOTTOM = 76, WIDTH - 30, Canvas.TOP + 12, HEIGHT - 84


def draw(summary: Summary) -> Canvas:
    title = f"{summary.accepted:,} of {plural(summary.runs, 'run')} accepted"
    canvas = Canvas(WIDTH, HEIGHT, title)
    failed = {(failure.size, failure.steps) for failure in summary.failures}
    passed = {(size, steps) for size, steps, _ in summary.tallies()} - failed
    low, high = min(passed | failed)[0] - 2, max(passed | failed)[0] + 2
    worst = max(steps for _, steps in passed | failed)
    # A run of 100,000 steps would flatten the rest, so the axis ends at twice the budget.
    ceiling = 1.05 * min(max(worst, step_budget(high)), 2 * step_budget(high))

    def place(size: float, steps: float) -> Point:
        x = LEFT + (RIGHT - LEFT) * (size - low) / (high - low)
        return x, BOTTOM - (BOTTOM - TOP) * min(steps / ceiling, 1)

    for steps in _ticks(0, ceiling):
        canvas.line([place(low, steps), place(high, steps)], FAINT, 0.7)
        canvas.text((LEFT - 8, place(low, steps)[1]), f"{steps:,}", 12, MUTED, "end")
    for size in _ticks(low, high):
        canvas.text((place(size, 0)[0], BOTTOM + 16), str(size), 12, MUTED, "middle")
    canvas.text(((LEFT + RIGHT) / 2, BOTTOM + 38), "size of the maze, n", 13, MUTED, "middle")
    upright = f"translate(20 {(TOP + BOTTOM) / 2}) rotate(-90)"
    canvas.text((0, 0), "steps", 13, MUTED, "middle", transform=upright)

    dot = 5 if summary.runs <= 2000 else 3
    _marks(canvas, (place(*run) for run in passed), "h0", BLUE, dot)
    canvas.line([place(size, step_budget(size)) for size in (low, high)], INK, 1.5)
    _marks(canvas, (place(*run) for run in failed), "m-4-4l8 8m0-8l-8 8", RED, 2)
    rejected = "× rejected" + (" (the longest are drawn at the top)" if worst > ceiling else "")
    entries = [(BLUE, "accepted"), (INK, "budget, 5n + 300"), (RED, rejected)]
    canvas.legend((MARGIN, HEIGHT - 20), entries)
    return canvas


def _ticks(low: int, high: float) -> range:
    gap = next(gap for gap in (1, 2, 5, 10, 20, 50, 100, 200, 500) if high - low <= 10 * gap)
    return range(-(-low // gap) * gap, int(high) + 1, gap)


def _marks(canvas: Canvas, points: Iterable[Point], shape: str, colour: str, width: float) -> None:
    """A shape at each point. Points that share a pixel are drawn once."""
    pixels = sorted({(round(x), round(y)) for x, y in points})
    path = "".join(f"M{x} {y}{shape}" for x, y in pixels)
    canvas.add("path", d=path, fill="none", stroke=colour, stroke_width=width)
