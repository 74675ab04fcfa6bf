"""A whole plan as one chart: steps across and floors up.

A *leg* is the line of one step, and bears the marks of its *load*. Each step has a column of its
own, so no mark can cover another. A plan that is too wide for one row goes on in the next, as music
does. One that is too long even for that is drawn in outline, with what each floor holds.
"""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil, sqrt

from clew.drawing.palette import BLUE, FAINT, GREY, INK, MUTED, ORANGE, PANEL
from clew.drawing.picture import Picture, line_mark
from clew.drawing.shapes import Layer, Point, pair
from clew.elevator.model import KINDS, Layout, Step
from clew.elevator.picture import marks
from clew.elevator.picture.floors import stocks

PITCH = marks.SIDE + 2  # from one mark to the next
AXIS = 36  # the width of the floors' names
FOOT = 50  # under a row: the steps' numbers, and the gap to the next row
LARGEST_AXIS_TEXT = 26
ONE_ROW = 64  # steps that are never split into rows
TALLEST_ROW = 760
LARGEST_AREA = 2400 * 1500
ASPECT = 2  # what is left of a slide between the title and the legend
MOST_PAIRS_AT_START = 10  # with more, the start is not drawn
OUTLINE_WIDTH, OUTLINE_HEIGHT = 1000, 460

Load = list[tuple[int, str]]  # for each mark, its kind and its words


def chart(layout: Layout, plan: Sequence[Step]) -> Picture:
    symbols, gaps = marks.symbols_of(layout), layout.floors - 1
    tallest_load = max(len(step.carry) for step in plan)
    if gaps * _storey(tallest_load) > TALLEST_ROW:
        symbols = []
    storey = _storey(tallest_load if symbols else min(tallest_load, len(KINDS)))
    if len(plan) * PITCH * (gaps * storey + FOOT) > LARGEST_AREA:
        return _outline(layout, plan)
    if len(plan) <= ONE_ROW:
        return _Chart(layout, plan, symbols, max(storey, min(130, 420 // gaps)), 1).picture
    rows = round(sqrt(len(plan) * PITCH / (gaps * storey + FOOT) / ASPECT))
    return _Chart(layout, plan, symbols, storey, max(rows, 1)).picture


def _storey(load: int) -> int:
    """The height between two floors that holds a stack of so many marks."""
    return load * PITCH + 26


class _Chart:
    def __init__(
        self, layout: Layout, plan: Sequence[Step], symbols: list[str], storey: int, rows: int
    ) -> None:
        self.layout, self.plan, self.storey = layout, plan, storey
        self.words = dict(zip(layout.item_names(), _twice(symbols), strict=True)) if symbols else {}
        self.stops = [layout.elevator, *(step.to for step in plan)]
        self.depth = (layout.floors - 1) * storey
        per_row = len(plan) if rows == 1 else 5 * ceil(len(plan) / rows / 5)
        firsts = range(0, len(plan), per_row)
        self.pitch = max(PITCH, min(48, 900 // per_row))

        shows_start = rows == 1 and 0 < len(symbols) <= MOST_PAIRS_AT_START
        start = self._start() if shows_start else []
        left = AXIS - min((x - PITCH / 2 - 4 for (x, _), _ in start), default=0)
        top = 2.7 * PITCH if start else 12
        width = left + per_row * self.pitch + 16
        self.picture = Picture(width, top + len(firsts) * (self.depth + FOOT), "")
        for row, first in enumerate(firsts):
            layer = self.picture.scene.at((left, top + row * (self.depth + FOOT)))
            if start:
                middle = (AXIS - left) / 2 - 5
                backing = (middle, (self.depth - top + 42) / 2), left - AXIS, self.depth + top + 42
                layer.box(*backing, rx=6, fill=PANEL)
                layer.text((middle, 12 - top), "start", 14, MUTED)
            self._row(layer, range(first, min(first + per_row, len(plan))), left)
            for at, name in start:
                marks.item_mark(layer, at, marks.kind_of(name), self.words[name])

        drawn = {name for step in plan for name in step.carry} | {name for _, name in start}
        legend = self.picture.legend
        legend["the elevator"] = line_mark(GREY, 3)
        legend |= marks.kinds_legend(map(marks.kind_of, drawn))
        named = zip(layout.elements, symbols, strict=False)
        legend |= marks.symbols_legend(
            each for each in named if any(f"{each[0]} {kind}" in drawn for kind in KINDS)
        )
        counts = "" if symbols else ", and how many"
        self.picture.notes.append(f"Steps run across. Each shows what is carried{counts}.")

    def _start(self) -> list[tuple[Point, str]]:
        """Where each item is drawn, left of the first step: in stacks on its floor's line."""
        high = min(3, (self.storey - 20) // PITCH)
        items = sorted(zip(self.layout.item_floors(), self.words, strict=True))
        places: list[tuple[Point, str]] = []
        for floor, here in groupby(items, key=lambda item: item[0]):
            names = [name for _, name in here]
            for column, first in enumerate(range(0, len(names), high)):
                stack = names[first : first + high]
                spots = _stacked((-(column + 0.9) * PITCH, self._y(floor)), len(stack))
                places += zip(spots, stack, strict=True)
        return places

    def _row(self, layer: Layer, steps: range, left: float) -> None:
        axes = layer.growing(LARGEST_AXIS_TEXT) if len(self.plan) > ONE_ROW else layer
        for floor in range(1, self.layout.floors + 1):
            y = self._y(floor)
            layer.line((AXIS - left - 4, y), (len(steps) * self.pitch, y), FAINT, 1)
            axes.text((AXIS - left - 9, y), f"F{floor}", 14, MUTED, "end")
        stops = self.stops[steps.start : steps.stop + 1]
        corners = [(index * self.pitch, self._y(floor)) for index, floor in enumerate(stops)]
        layer.pen(GREY, 3).path(f"M{' '.join(map(pair, corners))}")
        for index, ((x, y), (_, to_y)) in zip(steps, pairwise(corners), strict=True):
            x, load = x + self.pitch // 2, self._load(self.plan[index])
            for at, mark in zip(_stacked((x, (y + to_y) / 2), len(load)), load, strict=True):
                marks.item_mark(layer, at, *mark)
            if len(self.plan) <= ONE_ROW or index % 5 == 4:
                axes.text((x, self.depth + 22), str(index + 1), 14, MUTED)

    def _load(self, step: Step) -> Load:
        kinds = [marks.kind_of(name) for name in step.carry]
        if self.words:
            return sorted(zip(kinds, (self.words[name] for name in step.carry), strict=True))
        return [(kind, str(kinds.count(kind))) for kind in sorted(set(kinds))]

    def _y(self, floor: int) -> int:
        return (self.layout.floors - floor) * self.storey


def _stacked(middle: Point, count: int) -> list[Point]:
    return [(middle[0], middle[1] + (level - (count - 1) / 2) * PITCH) for level in range(count)]


def _twice(symbols: list[str]) -> list[str]:
    return [symbol for symbol in symbols for _ in KINDS]


def _outline(layout: Layout, plan: Sequence[Step]) -> Picture:
    """Each floor's generators and microchips as a stacked area, at a sample of the steps."""
    storey, last = OUTLINE_HEIGHT / layout.floors, len(plan)
    picture = Picture(AXIS + OUTLINE_WIDTH + 40, OUTLINE_HEIGHT + 56, "")
    picture.notes.append(
        "There are too many steps to show each load. The heights show what each floor holds."
    )
    layer, stride = picture.scene.at((AXIS, 0)), ceil(2 * last / OUTLINE_WIDTH)
    samples = [
        (OUTLINE_WIDTH * number / last, [counts[:] for counts in stock])
        for number, stock in enumerate(stocks(layout, plan))
        if number % stride == 0 or number == last
    ]
    per_item = 0.85 * storey / (2 * len(layout.pairs))
    for floor in range(1, layout.floors + 1):
        y = OUTLINE_HEIGHT - (floor - 1) * storey
        for kinds, colour in (2, BLUE), (1, ORANGE):
            tops = (pair((x, y - per_item * sum(stock[floor][:kinds]))) for x, stock in samples)
            layer.path(f"M{pair((0, y))} {' '.join(tops)}V{y:.2f}z", fill=colour)
        layer.line((0, y), (OUTLINE_WIDTH, y), GREY, 1)
        layer.text((-8, y - 8), f"F{floor}", 14, MUTED, "end")
    gap = next(n * 10**k for k in range(9) for n in (1, 2, 5) if last <= 10 * n * 10**k)
    for number in range(0, last + 1, gap):
        x = OUTLINE_WIDTH * number / last
        layer.line((x, OUTLINE_HEIGHT), (x, OUTLINE_HEIGHT + 5), GREY, 1)
        layer.text((x, OUTLINE_HEIGHT + 18), f"{number:,}", 14, MUTED)
    layer.text((OUTLINE_WIDTH / 2, OUTLINE_HEIGHT + 42), "steps", 14, INK)
    for kind, colour in zip(KINDS, (ORANGE, BLUE), strict=True):
        picture.legend[f"{kind}s"] = line_mark(colour, 14, stroke_linecap="butt")
    return picture
