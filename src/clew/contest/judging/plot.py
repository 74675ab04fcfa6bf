"""A batch as a picture: steps against size, with the budget and the failures."""

from collections.abc import Iterable
from math import ceil

from clew.contest.judging.summary import Summary
from clew.drawing.palette import BLUE, FAINT, INK, MUTED, RED
from clew.drawing.picture import Picture, line_mark
from clew.drawing.shapes import DOT, Point
from clew.maze.protocol.rules import step_budget
from clew.text import plural

# The axes' words are pinned, and these margins hold them on a phone too.
WIDTH, HEIGHT = 720, 500
LEFT, RIGHT, TOP, BOTTOM = 90, WIDTH - 28, 50, HEIGHT - 84
CROSS = "m-4-4l8 8m0-8l-8 8"


def draw(summary: Summary) -> Picture:
    title = f"{summary.accepted:,} of {plural(summary.runs, 'run')} accepted"
    picture = Picture(WIDTH, HEIGHT, title)
    scene, legend = picture.scene, picture.legend
    failed = {(failure.size, failure.steps) for failure in summary.failures}
    passed = {run[:2] for run in summary.tallies() if run[1] <= step_budget(run[0])}
    low, high = min(passed | failed)[0] - 2, max(passed | failed)[0] + 2
    worst = max(steps for _, steps in passed | failed)
    # A run of 100,000 steps would flatten the rest, so the axis ends at twice the budget.
    ceiling = 1.05 * min(max(worst, step_budget(high)), 2 * step_budget(high))
    if worst > ceiling:
        picture.notes.append(f"The longest runs, of up to {worst:,} steps, are drawn at the top.")

    def place(size: float, steps: float) -> Point:
        x = LEFT + (RIGHT - LEFT) * (size - low) / (high - low)
        return x, BOTTOM - (BOTTOM - TOP) * min(steps / ceiling, 1)

    for steps in _ticks(0, ceiling):
        scene.line(place(low, steps), place(high, steps), FAINT, 1)
        scene.pin(place(low, steps)).text((-6, 0), f"{steps:,}", 13, MUTED, "end")
    for size in _ticks(low, high):
        scene.pin(place(size, 0)).text((0, 14), str(size), 13, MUTED)
    scene.pin(((LEFT + RIGHT) / 2, BOTTOM)).text((0, 34), "size of the maze, n", 14)
    scene.pin((LEFT, TOP)).text((-6, -16), "steps", 14, INK, "end")

    if passed:
        dots = scene.pen(BLUE, 5 if summary.runs <= 2000 else 3, 3)
        dots.path(_marks((place(*run) for run in passed), DOT))
        legend["accepted"] = lambda mark: mark.circle((0, 0), 3, fill=BLUE)
    scene.line(place(low, step_budget(low)), place(high, step_budget(high)), INK, 1.5)
    legend["budget, 5n + 300"] = line_mark(INK, 1.5)
    if failed:
        scene.pen(RED, 2, 1.5).path(_marks((place(*run) for run in failed), CROSS))
        legend["rejected"] = lambda mark: mark.pen(RED, 2).path(_marks([(0, 0)], CROSS))
    return picture


def _ticks(low: int, high: float) -> range:
    gap = next(gap for gap in (1, 2, 5, 10, 20, 50, 100, 200, 500) if high - low <= 10 * gap)
    return range(ceil(low / gap) * gap, int(high) + 1, gap)


def _marks(points: Iterable[Point], shape: str) -> str:
    """A path with a shape at each point. Points that share a pixel are drawn once."""
    pixels = sorted({(round(x), round(y)) for x, y in points})
    return "".join(f"M{x} {y}{shape}" for x, y in pixels)
