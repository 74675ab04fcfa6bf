"""Checks a plan against the rules. It knows nothing of the solver."""

from collections.abc import Iterable
from typing import NamedTuple

from clew.elevator.model import Layout, Step
from clew.text import plural, quote


class Fault(NamedTuple):
    """What is wrong with a plan. Steps count from 1, and 0 is the start."""

    kind: str  # "illegal", "unfinished" or "wasteful"
    step: int
    reason: str

    def __str__(self) -> str:
        place = f"step {self.step}: " if self.step and self.kind != "unfinished" else ""
        return f"{self.kind}: {place}{self.reason}"


def verify(layout: Layout, plan: Iterable[Step]) -> Fault | None:
    """The first illegal step, or that the plan is unfinished. None if it solves the layout."""
    if reason := exposure(layout):
        return Fault("illegal", 0, f"at the start, {reason}")
    building, number = Building(layout), 0
    for number, step in enumerate(plan, 1):
        if reason := building.objection(step) or building.take(step):
            return Fault("illegal", number, reason)
    if left := sum(floor != layout.floors for floor in building.floors):
        reason = f"the plan ends with {plural(left, 'item')} below the top floor"
        return Fault("unfinished", number, reason)
    return None


def exposure(layout: Layout) -> str:
    """Which chip the layout destroys as it stands, or "" if it is safe."""
    types = set(layout.pairs)
    hot = {generator for generator, _ in types}
    if not any(generator != chip and chip in hot for generator, chip in types):
        return ""
    building = Building(layout)
    return next(filter(None, map(building.exposure, sorted(hot))))


class Building:
    """A layout that changes as steps are taken, each in a time that does not grow with it."""

    def __init__(self, layout: Layout) -> None:
        self.start = layout
        self.elevator = layout.elevator
        self.names, self.floors = layout.item_names(), layout.item_floors()
        self.items = {name: item for item, name in enumerate(self.names)}
        self.generators: list[set[int]] = [set() for _ in range(layout.floors + 1)]
        self.lone_chips: list[set[int]] = [set() for _ in range(layout.floors + 1)]
        for element, (generator, chip) in enumerate(layout.pairs):
            self.generators[generator].add(element)
            if chip != generator:
                self.lone_chips[chip].add(element)

    def layout(self) -> Layout:
        pairs = tuple(zip(self.floors[::2], self.floors[1::2], strict=True))
        return self.start._replace(pairs=pairs, elevator=self.elevator)

    def objection(self, step: Step) -> str:
        """Why the elevator cannot make this step, or "" if it can."""
        to, carry = step
        if not 1 <= to <= self.start.floors:
            return f"there is no floor {to}"
        if abs(to - self.elevator) != 1:
            return f"the elevator is on floor {self.elevator}, and floor {to} is not next to it"
        if not 1 <= len(carry) <= self.start.capacity:
            return f"the elevator takes from 1 to {self.start.capacity} items, not {len(carry)}"
        for name in carry:
            if name not in self.items:
                return f"there is no {quote(name)}"
            if (floor := self.floors[self.items[name]]) != self.elevator:
                return f"the {name} is on floor {floor}, and the elevator on floor {self.elevator}"
        return "" if len(set(carry)) == len(carry) else "an item is named twice"

    def take(self, step: Step) -> str:
        """Make the step, and say which chip it destroys, if any."""
        (to, carry), left, floors = step, self.elevator, self.floors
        for name in carry:
            item = self.items[name]
            element = item >> 1
            self.lone_chips[floors[item | 1]].discard(element)
            floors[item] = to
            if not item & 1:
                self.generators[left].remove(element)
                self.generators[to].add(element)
            if floors[item] != floors[item ^ 1]:
                self.lone_chips[floors[item | 1]].add(element)
        self.elevator = to
        return self.exposure(to) or self.exposure(left)

    def exposure(self, floor: int) -> str:
        if not (self.lone_chips[floor] and self.generators[floor]):
            return ""
        chip = self.names[2 * min(self.lone_chips[floor]) + 1]
        generator = self.names[2 * min(self.generators[floor])]
        return f"the {chip} is destroyed on floor {floor} by the {generator}"
