"""The building at one moment, still or changing with a plan.

Each item keeps its own place on whichever floor it is. With too many pairs for that, each floor
shows its *stock*: how many generators and how many microchips it has.
"""

from collections.abc import Iterator, Sequence
from math import ceil

from clew.drawing.palette import FAINT, INK, MUTED, PANEL
from clew.drawing.shapes import Layer, Point, move_to
from clew.drawing.timeline import TEXT, Timeline
from clew.drawing.words import Mark
from clew.elevator.model import KINDS, Layout, Step
from clew.elevator.picture import marks
from clew.elevator.picture.marks import PITCH
from clew.text import plural

SHAFT = 64  # the width of the floors' names and the elevator
MOST_COLUMNS = 12  # which fit a phone
STOCK_WIDTH = 200


def stocks(layout: Layout, plan: Sequence[Step]) -> Iterator[list[list[int]]]:
    """At the start and after each step, the count at [floor][kind]. One list is reused."""
    stock = [[0, 0] for _ in range(layout.floors + 1)]
    for generator, chip in layout.pairs:
        stock[generator][0] += 1
        stock[chip][1] += 1
    yield stock
    origin = layout.elevator
    for to, carry in plan:
        for kind in map(marks.kind_of, carry):
            stock[origin][kind] -= 1
            stock[to][kind] += 1
        origin = to
        yield stock


class Floors:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.symbols = marks.symbols_of(layout)
        self.is_counted = len(self.symbols) < len(layout.pairs)
        self.items = {} if self.is_counted else {n: i for i, n in enumerate(layout.item_names())}
        self.slots = _slots(len(self.symbols))
        rows = 2 if self.is_counted else 1 + max((row for _, row in self.slots), default=0)
        columns = 1 + max([2, *(column for column, _ in self.slots)])
        self.storey = rows * PITCH + 10
        self.width = SHAFT + (STOCK_WIDTH if self.is_counted else columns * PITCH) + 6
        self.height = layout.floors * self.storey

    def middle(self, floor: int) -> Point:
        return self.width / 2, self.height - (floor - 0.5) * self.storey

    def legend(self, has_steps: bool) -> dict[str, Mark]:
        legend: dict[str, Mark] = {"elevator": marks.elevator_mark}
        if self.symbols:
            legend |= marks.kinds_legend([0, 1])
            legend |= {"just carried": marks.carried_mark} if has_steps else {}
        return legend | marks.symbols_legend(zip(self.layout.elements, self.symbols, strict=False))

    def paint(self, layer: Layer, plan: Sequence[Step], timeline: Timeline | None = None) -> None:
        """The building after a plan. A timeline is told how it came to be so."""
        timeline = timeline or Timeline()
        layer.add("rect", width=self.width, height=self.height, rx=4, fill=PANEL)
        for floor in range(1, self.layout.floors + 1):
            y = self.middle(floor)[1]
            layer.text((6, y), f"F{floor}", 13, MUTED, "start")
            if floor > 1:
                layer.line((0, y + self.storey / 2), (self.width, y + self.storey / 2), FAINT, 1)
        car = layer.group(class_="glides")
        marks.elevator_mark(car)
        stops = enumerate([self.layout.elevator, *(step.to for step in plan)])
        places = {number: move_to((45, self.middle(floor)[1])) for number, floor in stops}
        timeline.change(car.element, "transform", places)
        (self._stocks if self.is_counted else self._items)(layer, timeline, plan)

    def _items(self, layer: Layer, timeline: Timeline, plan: Sequence[Step]) -> None:
        arrivals = [{0: floor} for floor in self.layout.item_floors()]
        for number, step in enumerate(plan, 1):
            for name in step.carry:
                arrivals[self.items[name]][number] = step.to
        for item, floors in enumerate(arrivals):
            mark = layer.group(class_="glides")
            element, kind = divmod(item, 2)
            marks.item_mark(mark, (0, 0), kind, self.symbols[element])
            places = {
                n: move_to(self._place(floor, *self.slots[item])) for n, floor in floors.items()
            }
            timeline.change(mark.element, "transform", places)
            rides = list(floors)[1:]
            shown = {0: "none"} | {n + 1: "none" for n in rides if n < len(plan)}
            shown |= dict.fromkeys(rides, "inline")
            frame = mark.group()
            marks.carried_mark(frame)
            timeline.change(frame.element, "display", dict(sorted(shown.items())))

    def _stocks(self, layer: Layer, timeline: Timeline, plan: Sequence[Step]) -> None:
        shelves = [(floor, kind) for floor in range(1, self.layout.floors + 1) for kind in (0, 1)]
        changes: dict[tuple[int, int], dict[int, str]] = {shelf: {} for shelf in shelves}
        known: dict[tuple[int, int], int] = {}
        for number, stock in enumerate(stocks(self.layout, plan)):
            for floor, kind in shelves:
                if known.get((floor, kind)) != (count := stock[floor][kind]):
                    known[floor, kind] = count
                    changes[floor, kind][number] = plural(count, KINDS[kind])
        for (floor, kind), counts in changes.items():
            x, y = self._place(floor, 0, kind)
            marks.item_mark(layer, (x, y), kind)
            timeline.change(layer.text((x + 18, y), "", 15, INK, "start"), TEXT, counts)

    def _place(self, floor: int, column: int, row: int) -> Point:
        top = self.height - floor * self.storey + 5
        return SHAFT + (column + 0.5) * PITCH, top + (row + 0.5) * PITCH


def _slots(pairs: int) -> list[tuple[int, int]]:
    """Each item's column and row: in one row if they fit, else each chip under its generator."""
    if 2 * pairs <= MOST_COLUMNS:
        return [(item, 0) for item in range(2 * pairs)]
    columns = ceil(pairs / ceil(pairs / MOST_COLUMNS))
    return [(n % columns, 2 * (n // columns) + kind) for n in range(pairs) for kind in (0, 1)]
