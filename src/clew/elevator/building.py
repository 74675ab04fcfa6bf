"""The rules, applied to named items. This knows nothing of the solver."""

from collections.abc import Iterable
from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.elevator.model import Layout
from clew.text import quote


@final
class Building:
    """A layout that changes as steps are taken, each in a time that does not grow with it.

    Item 2i is the generator of element i, and 2i + 1 is its microchip. A step is untyped here,
    since a user's may hold a list, or a NumPy integer, which compiled code would refuse.
    """

    def __init__(self, layout: Layout) -> None:
        self.start = layout
        self.top: i64 = layout.floors
        self.capacity: i64 = layout.capacity
        self.elevator: i64 = layout.elevator
        self.steps: i64 = 0  # that have been tried
        self.names = layout.item_names()
        self.items: dict[object, int] = {name: item for item, name in enumerate(self.names)}
        self.floors = vec[i64](layout.item_floors())
        self.generators = vec[i64]([0] * (self.top + 1))  # how many each floor has
        self.lone_chips = vec[i64]([0] * (self.top + 1))
        self.load = vec[i64]([0] * self.capacity)  # of the step in hand
        for element in range(len(self.floors) >> 1):
            self._count(element, 1)

    def layout(self) -> Layout:
        floors = self.floors
        pairs = tuple([(floors[item], floors[item + 1]) for item in range(0, len(floors), 2)])
        return self.start._replace(pairs=pairs, elevator=self.elevator)

    def items_left(self) -> int:
        return sum(1 for floor in self.floors if floor != self.top)

    def follow(self, plan: Iterable[Any]) -> str:
        """Take steps until one is illegal, and say why it is; or "" if none is."""
        for step in plan:
            if reason := self.take(step):
                return reason
        return ""

    def take(self, step: Any) -> str:
        """Make the step, or say why it is illegal. After that the building is of no more use."""
        self.steps += 1
        to, carry = step
        here = self.elevator
        there = here + 1 if to > here else here - 1
        if to != there or not 1 <= there <= self.top:
            if not 1 <= to <= self.top:
                return f"there is no floor {to}"
            return f"the elevator is on floor {here}, and floor {to} is not next to it"
        if not 1 <= len(carry) <= self.capacity:
            return f"the elevator takes from 1 to {self.capacity} items, not {len(carry)}"
        load, count = self.load, i64(0)
        for name in carry:
            item: i64 = self.items.get(name, -1)
            if item < 0:
                return f"there is no {quote(name)}"
            if self.floors[item] != here:
                floor = self.floors[item]
                return f"the {name} is on floor {floor}, and the elevator on floor {here}"
            for earlier in range(count):
                if load[earlier] == item:
                    return "an item is named twice"
            load[count], count = item, count + 1
        self.elevator = there
        for index in range(count):
            item = load[index]
            self._count(item >> 1, -1)
            self.floors[item] = there
            self._count(item >> 1, 1)
        return self.exposure(there) or self.exposure(here)

    def exposure(self, floor: i64) -> str:
        """Which chip is destroyed on this floor, or "" if none is."""
        if not (self.lone_chips[floor] and self.generators[floor]):
            return ""
        here = [item for item in range(len(self.floors)) if self.floors[item] == floor]
        generator = min([item for item in here if item % 2 == 0])
        chip = min([item for item in here if item % 2 == 1 and self.floors[item - 1] != floor])
        return (
            f"the {self.names[chip]} is destroyed on floor {floor} by the {self.names[generator]}"
        )

    def _count(self, element: i64, change: i64) -> None:
        generator, chip = self.floors[2 * element], self.floors[2 * element + 1]
        self.generators[generator] += change
        if chip != generator:
            self.lone_chips[chip] += change
