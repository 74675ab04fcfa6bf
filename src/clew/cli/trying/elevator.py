"""The elevator, a step at a time."""

from clew import elevator
from clew.cli.colours import layout_diagram
from clew.elevator.building import Building
from clew.elevator.model import sentence
from clew.elevator.reading.steps import StepReader
from clew.errors import InputError
from clew.text import plural


class ElevatorGame:
    """For a layout that takes `fewest` steps. Any step can be undone, so none is a dead end."""

    def __init__(self, layout: elevator.Layout, fewest: int) -> None:
        self._start, self._fewest, self._reader = layout, fewest, StepReader(layout)
        self._symbols = dict(zip(layout.item_names(), layout.item_symbols(), strict=True))
        generator, chip, *_ = [*self._symbols.values(), "HG", "HM"]
        self.instructions = (
            f"Bring everything to floor {layout.floors}. The elevator, E, goes one floor at a time"
            f" with 1 to {layout.capacity} items. A microchip such as {chip} is destroyed by"
            f" another generator, unless its own, {generator}, is there too."
            f' Type a step, as in "up {generator} {chip}" or "down {chip}".'
        )
        self.restart()

    def restart(self) -> None:
        self._now = self._start
        self._plan: list[elevator.Step] = []

    def move(self, line: str) -> None:
        load: list[str] = []
        step = elevator.Step(self._reader.read(line, self._now.elevator, load), tuple(load))
        building = Building(self._now)
        if reason := building.take(step):
            raise InputError(reason)
        self._now = building.layout()
        self._plan.append(step)

    def position(self) -> str:
        return f"{layout_diagram(self._now)}\n{plural(len(self._plan), 'step')} so far."

    def hint(self) -> str:
        step, origin = elevator.solve(self._now).path[0], self._now.elevator
        typed = ["up" if step.to > origin else "down", *map(self._symbols.__getitem__, step.carry)]
        return f"{' '.join(typed)} ({sentence(step, origin)})"

    def is_finished(self) -> bool:
        return not Building(self._now).items_left()

    def comparison(self) -> str:
        fault = elevator.review(self._start, self._plan)
        if fault is None:
            return f"Solved in {plural(self._fewest, 'step')}, which is the fewest."
        outcome = "Solved in" if self.is_finished() else "Unfinished after"
        waste = (
            f" Step {fault.step} was your first wasteful one." if fault.kind == "wasteful" else ""
        )
        return f"{outcome} {plural(len(self._plan), 'step')}; the fewest is {self._fewest}.{waste}"
