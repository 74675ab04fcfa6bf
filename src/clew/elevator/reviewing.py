"""Finds where a legal plan first goes astray."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import islice

from clew.budget import Budget, Meter
from clew.elevator.building import Building
from clew.elevator.model import Layout, Plan, Step
from clew.elevator.solving import fewest_steps_on
from clew.elevator.verifying import Fault, verify
from clew.text import plural


def review(layout: Layout, plan: Sequence[Step], *, budget: Budget | None = None) -> Fault | None:
    """A plan's first illegal step, or else its first wasteful one. None if it is a shortest plan.

    Raises:
        Stopped: if the budget runs out. All the searches that this needs share it.
    """
    return review_on(Meter(budget), layout, plan)


def review_on(meter: Meter, layout: Layout, plan: Plan) -> Fault | None:
    fault = verify(layout, meter.paced(plan))
    if fault is not None and fault.kind == "illegal":
        return fault
    fewest = fewest_steps_on(meter, layout)
    if fewest is None:
        return Fault("unfinished", len(plan), "this layout has no solution")
    if fault is None and len(plan) == fewest:
        return None

    def total_after(count: int) -> int:
        meter.charge()
        building = Building(layout)
        building.follow(meter.paced(islice(plan, count)))
        rest = fewest_steps_on(meter, building.layout())
        assert rest is not None  # every step can be undone
        return count + rest

    # The best total that is still possible never falls, so bisection finds where it first rises.
    step = bisect_left(range(len(plan) + 1), True, key=lambda count: total_after(count) > fewest)
    if step > len(plan):
        return fault
    best = plural(total_after(step), "step")
    return Fault("wasteful", step, f"after it the best total is {best}, where {fewest:,} would do")
