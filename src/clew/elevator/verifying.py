"""Checks a plan against the rules. It knows nothing of the solver."""

from collections.abc import Iterable
from typing import NamedTuple

from clew.elevator.building import Building
from clew.elevator.model import Layout, Step
from clew.text import plural


class Fault(NamedTuple):
    """What is wrong with a plan.

    Attributes:
        kind: "illegal", "unfinished" or "wasteful".
        step: where it shows. Steps count from 1, and 0 is the start.
        reason: in words.
    """

    kind: str
    step: int
    reason: str

    def __str__(self) -> str:
        place = f"step {self.step}: " if self.step and self.kind != "unfinished" else ""
        return f"{self.kind}: {place}{self.reason}"


def verify(layout: Layout, plan: Iterable[Step]) -> Fault | None:
    """The first illegal step, or that the plan is unfinished. None if it solves the layout."""
    if reason := exposure(layout):
        return Fault("illegal", 0, f"at the start, {reason}")
    building = Building(layout)
    if reason := building.follow(plan):
        return Fault("illegal", building.steps, reason)
    if left := building.items_left():
        reason = f"the plan ends with {plural(left, 'item')} below the top floor"
        return Fault("unfinished", building.steps, reason)
    return None


def exposure(layout: Layout) -> str:
    """Which chip the layout destroys as it stands, or "" if it is safe."""
    types = set(layout.pairs)
    hot = {generator for generator, _ in types}
    if not any(generator != chip and chip in hot for generator, chip in types):
        return ""
    building = Building(layout)
    return next(filter(None, map(building.exposure, sorted(hot))))
