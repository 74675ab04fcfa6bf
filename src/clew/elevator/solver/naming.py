"""Turns moves on counts into steps with named items."""

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.elevator.model import Layout, Step
from clew.elevator.solver.moves import Mover
from clew.elevator.solver.states import States
from clew.elevator.solver.table import Table
from clew.pacer import Pacer


class _Planner(Mover):
    """Takes, again and again, the first move that `is_wanted`."""

    def __init__(self, layout: Layout, pacer: Pacer) -> None:
        super().__init__(layout.floors, layout.capacity)
        self.set_up(layout.pairs, layout.elevator)
        self.pacer = pacer
        self.names = layout.item_names()
        self.elements: list[list[int]] = [[] for _ in range(len(self.counts))]  # of each type
        for element in range(len(layout.pairs) - 1, -1, -1):
            generator, chip = layout.pairs[element]
            self.elements[(generator - 1) * layout.floors + chip - 1].append(element)
        self.chosen = vec[i64]()
        self.to: i64 = 0

    def is_wanted(self) -> bool:
        raise NotImplementedError

    def visit(self) -> None:
        self.pacer.tick()
        if not len(self.chosen) and self.is_wanted():
            self.chosen, self.to = self.changes[: self.changes_end], self.elevator

    def step(self) -> Step:
        self.chosen = vec[i64]()
        self.each_move()
        carry: list[str] = []
        for at in range(0, len(self.chosen), 3):
            pair_type, becomes, number = self.chosen[at], self.chosen[at + 1], self.chosen[at + 2]
            self.counts[pair_type] -= number
            self.counts[becomes] += number
            for _ in range(number):
                element = self.elements[pair_type].pop()
                self.elements[becomes].append(element)
                if pair_type // self.floors != becomes // self.floors:
                    carry.append(self.names[2 * element])
                if pair_type % self.floors != becomes % self.floors:
                    carry.append(self.names[2 * element + 1])
        self.elevator = self.to
        new: Any = tuple.__new__  # several times quicker than calling `Step`
        step: Step = new(Step, (self.to + 1, tuple(carry)))
        return step


@final
class _Downhill(_Planner):
    def __init__(self, layout: Layout, table: Table, pacer: Pacer) -> None:
        super().__init__(layout, pacer)
        self.table = table
        self.distance = table.distance(self.counts, self.elevator)

    def is_wanted(self) -> bool:
        return self.table.distance(self.counts, self.elevator) == self.distance


@final
class _Follower(_Planner):
    def __init__(self, layout: Layout, pacer: Pacer) -> None:
        super().__init__(layout, pacer)
        self.target = States(layout)

    def is_wanted(self) -> bool:
        for pair_type in range(len(self.counts)):
            if self.counts[pair_type] != self.target.counts[pair_type]:
                return False
        return self.elevator == self.target.elevator


def plan_from_table(layout: Layout, table: Table, pacer: Pacer) -> list[Step]:
    """Each step goes to a state that is one nearer. The layout must be solvable."""
    planner = _Downhill(layout, table, pacer)
    steps: list[Step] = []
    while planner.distance:
        planner.distance -= 1
        steps.append(planner.step())
    return steps


def plan_from_states(layout: Layout, path: list[bytes], pacer: Pacer) -> list[Step]:
    planner = _Follower(layout, pacer)
    steps: list[Step] = []
    for state in path[1:]:
        planner.target.load(state)
        steps.append(planner.step())
    return steps
