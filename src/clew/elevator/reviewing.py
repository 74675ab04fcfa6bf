"""Finds where a legal plan first goes astray."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

from clew.budget import Budget, Meter
from clew.elevator.building import Building
from clew.elevator.model import Layout, Plan, Step, sentence
from clew.elevator.solving import fewest_steps_on, solve_on
from clew.elevator.verifying import Fault, verify
from clew.text import plural

if TYPE_CHECKING:
    from clew.elevator.reading.plans import WrittenPlan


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
        rest = fewest_steps_on(meter, _position(meter, layout, plan, count))
        assert rest is not None  # every step can be undone
        return count + rest

    # The best total that is still possible never falls, so bisection finds where it first rises.
    step = bisect_left(range(len(plan) + 1), True, key=lambda count: total_after(count) > fewest)
    if step > len(plan):
        return fault
    best = plural(total_after(step), "step")
    return Fault("wasteful", step, f"after it the best total is {best}, where {fewest:,} would do")


def review_written(meter: Meter, layout: Layout, written: "WrittenPlan") -> Fault | None:
    """As `review`, with a false diagram as an illegal step, and with advice on how to go on."""
    plan, false_diagram = written
    if false_diagram is not None:
        fault = verify(layout, meter.paced(islice(plan, false_diagram.step)))
        return fault if fault and fault.kind == "illegal" else Fault("illegal", *false_diagram)
    fault = review_on(meter, layout, plan)
    if fault is None or fault.kind == "illegal":
        return fault
    is_wasteful = fault.kind == "wasteful"
    position = _position(meter, layout, plan, fault.step - 1 if is_wasteful else fault.step)
    rest = solve_on(meter, position, is_wasteful)
    if rest.cost is None:  # there is no solution, or no time left for advice
        return fault
    if not is_wasteful:
        advice = "1 step remains" if rest.cost == 1 else f"{rest.cost:,} steps remain"
    elif rest.path:
        advice = f"a better step is {sentence(rest.path[0], position.elevator)}"
    else:
        advice = "everything was already on the top floor"
    return fault._replace(reason=f"{fault.reason}; {advice}")


def _position(meter: Meter, layout: Layout, plan: Plan, steps: int) -> Layout:
    meter.charge()
    building = Building(layout)
    building.follow(meter.paced(islice(plan, steps)))
    return building.layout()
