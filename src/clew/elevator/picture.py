"""A layout and a plan, as a picture or a replay."""

from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from clew.drawing import Canvas, Layer
from clew.drawing.canvas import MARGIN, text_width
from clew.drawing.palette import BLUE, FAINT, INK, MUTED, ORANGE, PANEL, PAPER
from clew.elevator.model import KINDS, Layout, Step
from clew.elevator.reading.plans import sentence
from clew.elevator.verifying import Building
from clew.result import Result
from clew.text import plural

MOST_PANELS = 72
LONGEST_REPLAY = 300
MOST_SHOWN_PAIRS = 12  # with more, a floor shows how many items it has
STOREY = 30
SHAFT = 56  # the width of the floors' labels and the elevator
PAGE_WIDTH = 1300


def draw(layout: Layout, answer: Result[Step] | Sequence[Step] | None = None) -> Canvas:
    """The floors at the start and after each step, with what was just carried marked."""
    plan = answer.best_path if isinstance(answer, Result) else answer
    panel, shown = _Panel(layout), (plan or [])[: MOST_PANELS - 1]
    width, height = panel.width + MARGIN, panel.height + 44
    squarish = ceil(sqrt((len(shown) + 1) * height / width))
    columns = max(1, min(squarish, int(PAGE_WIDTH // width)))
    rows = ceil((len(shown) + 1) / columns)
    canvas = panel.canvas(columns * width + MARGIN, rows * height, _title(layout, plan, shown))
    for number, (building, step, caption) in enumerate(_scenes(layout, shown)):
        row, column = divmod(number, columns)
        place = f"translate({MARGIN + column * width} {Canvas.TOP + 24 + row * height})"
        layer = canvas.group(transform=place)
        heading = caption.partition(" with ")[0]
        if step.carry and not panel.symbols:
            loads = ((sum(name.endswith(kind) for name in step.carry), kind) for kind in KINDS)
            heading += f", {' + '.join(plural(count, kind) for count, kind in loads if count)}"
        layer.text((0, -14), heading, 13 if panel.symbols else 12, MUTED)
        panel.paint(layer, building, step)
    return canvas


def replay(layout: Layout, answer: Result[Step] | Sequence[Step]) -> Canvas:
    """The plan, a step at a time."""
    plan = answer.best_path if isinstance(answer, Result) else answer
    panel, shown = _Panel(layout), plan[:LONGEST_REPLAY]
    canvas = panel.canvas(panel.width + 2 * MARGIN, panel.height + 20, _title(layout, plan, shown))
    stage = canvas.group(transform=f"translate({(canvas.width - panel.width) / 2} {Canvas.TOP})")
    for number, (building, step, caption) in enumerate(_scenes(layout, shown)):
        panel.paint(stage.during(number, number), building, step)
        canvas.captions.append(f"{caption}.")
    return canvas


def _title(layout: Layout, plan: Sequence[Step] | None, shown: Sequence[Step]) -> str:
    title = f"{plural(len(layout.pairs), 'pair')} on {plural(layout.floors, 'floor')}"
    if plan is None:
        return title
    left_out = (
        f" (the last {len(plan) - len(shown):,} are left out)" if len(shown) < len(plan) else ""
    )
    return f"{title}: {plural(len(plan), 'step')}{left_out}"


def _scenes(layout: Layout, plan: Sequence[Step]) -> Iterator[tuple[Building, Step, str]]:
    building = Building(layout)
    yield building, Step(layout.elevator, ()), "The start"
    for number, step in enumerate(plan, 1):
        caption = f"Step {number}: {sentence(step, building.elevator)}"
        building.take(step)
        yield building, step, caption


class _Panel:
    """The building at one moment. Each item keeps its own column."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.symbols = layout.item_symbols() if len(layout.pairs) <= MOST_SHOWN_PAIRS else []
        self.column = max([26, *(text_width(symbol, 11) + 11 for symbol in self.symbols)])
        self.width = (
            SHAFT + (max(len(self.symbols) * self.column, 110) if self.symbols else 300) + 4
        )
        self.height = layout.floors * STOREY

    def canvas(self, width: float, height: float, title: str) -> Canvas:
        """A canvas with a key below `height`."""
        key = [
            f"{symbol[:-1]} {element}"
            for symbol, element in zip(self.symbols[::2], self.layout.elements, strict=False)
            if symbol[:-1] != element
        ]
        lines = [", ".join(key[first : first + 4]) for first in range(0, len(key), 4)]
        width = max([width, 500, *(text_width(line, 12) + 2 * MARGIN for line in lines)])
        bottom = Canvas.TOP + height
        canvas = Canvas(width, bottom + 32 + 18 * len(lines), title)
        entries = [
            (ORANGE, "generator (square)"),
            (BLUE, "microchip (round)"),
            (INK, "just carried"),
        ]
        canvas.legend((MARGIN, bottom + 8), entries)
        for index, line in enumerate(lines):
            canvas.text((MARGIN, bottom + 30 + 18 * index), line, 12, MUTED)
        return canvas

    def paint(self, layer: Layer, building: Building, step: Step) -> None:
        layer.add("rect", width=self.width, height=self.height, rx=4, fill=PANEL)
        for floor in range(1, self.layout.floors + 1):
            y = self._middle(floor)
            layer.text((6, y), f"F{floor}", 11, MUTED)
            if floor > 1:
                layer.line([(0, y + STOREY / 2), (self.width, y + STOREY / 2)], FAINT, 1)
            if not self.symbols:
                self._count(layer, building, floor)
        y = self._middle(building.elevator)
        layer.add("rect", x=31, y=y - 12, width=18, height=24, rx=2, fill=INK)
        layer.text((40, y), "E", 11, PAPER, "middle", font_weight="700")
        for item, symbol in enumerate(self.symbols):
            x, y = SHAFT + item * self.column, self._middle(building.floors[item])
            colour, corner = (BLUE, 11) if item & 1 else (ORANGE, 2)
            is_carried = building.names[item] in step.carry
            layer.add(
                "rect",
                x=x + 1.5,
                y=y - 11,
                width=self.column - 3,
                height=22,
                rx=corner,
                fill=colour,
                fill_opacity=0.5 if is_carried else 0.22,
                stroke=INK if is_carried else colour,
                stroke_width=2.4 if is_carried else 1.2,
            )
            layer.text((x + self.column / 2, y), symbol, 11, INK, "middle")

    def _count(self, layer: Layer, building: Building, floor: int) -> None:
        generators = len(building.generators[floor])
        counts = generators, building.floors.count(floor) - generators
        for column, (count, kind, colour) in enumerate(
            zip(counts, KINDS, (ORANGE, BLUE), strict=True)
        ):
            if count:
                at = (SHAFT + 140 * column, self._middle(floor))
                layer.legend(at, [(colour, plural(count, kind))])

    def _middle(self, floor: int) -> float:
        return self.height - (floor - 0.5) * STOREY
