"""The fewest steps, and a plan that takes them."""

from clew.budget import Budget, Meter
from clew.elevator.model import Layout, Step
from clew.elevator.reading.layouts import as_layout
from clew.elevator.solver.deadlock import deadlock
from clew.elevator.solver.table import CAPACITY, FLOORS
from clew.elevator.solver.table_file import table
from clew.elevator.verifying import exposure
from clew.errors import Stopped
from clew.pacer import Pacer
from clew.result import Result, Status

STUCK = "no sequence of safe steps brings everything to the top floor"


def fewest_steps(layout: Layout | str, *, budget: Budget | None = None) -> int | None:
    """The fewest steps for a layout or its text, or None if there is no solution.

    Raises:
        Stopped: if the budget runs out.
    """
    if not isinstance(layout, Layout):
        layout = as_layout(layout)
    _, pairs, floors, capacity, elevator = layout
    if floors == FLOORS and capacity == CAPACITY:
        return table().fewest_steps(pairs, elevator)
    return fewest_steps_on(Meter(budget), layout)


def solve(
    layout: Layout | str, *, budget: Budget | None = None, plan: bool = True
) -> Result[Step, int]:
    """A shortest plan.

    Args:
        layout: a `Layout`, or its text.
        budget: limits on the search.
        plan: whether to list the steps, or only count them.

    Returns:
        A `Result` whose path is the steps, and whose cost is their number. If there is no solution,
        its `reason` says why. After a stop, `best_path` is the shortest plan found, if any.
    """
    return solve_on(Meter(budget), as_layout(layout), plan)


def fewest_steps_on(meter: Meter, layout: Layout) -> int | None:
    result = solve_on(meter, layout, False)
    if result.status is Status.STOPPED:
        raise Stopped(result.reason)
    return result.cost


def solve_on(meter: Meter, layout: Layout, plan: bool) -> Result[Step, int]:
    """As `solve`, on a meter that may already be running for a larger job."""
    if reason := exposure(layout):
        return meter.impossible(f"at the start, {reason}")
    if all(pair == (layout.floors, layout.floors) for pair in layout.pairs):
        return meter.optimal([], 0)
    if reason := deadlock(layout):
        return meter.impossible(reason)
    uses_table = (layout.floors, layout.capacity) == (FLOORS, CAPACITY)
    return (_look_up if uses_table else _search)(meter, layout, plan)


def _look_up(meter: Meter, layout: Layout, plan: bool) -> Result[Step, int]:
    count = fewest_steps(layout)
    if count is None:
        return meter.impossible(STUCK)
    if not plan:
        return meter.optimal([], count)
    from clew.elevator.solver.naming import plan_from_table

    try:
        with meter.reporting(lambda: (None, count)):
            return meter.optimal(plan_from_table(layout, table(), Pacer(meter)), count)
    except Stopped as stop:
        return meter.stopped(stop, [], None, count)


def _search(meter: Meter, layout: Layout, plan: bool) -> Result[Step, int]:
    from clew.elevator.solver.search import Search

    pacer = Pacer(meter)
    search = Search(layout, plan, pacer)
    try:
        with meter.reporting(lambda: (search.steps, search.bound)):
            search.run()
    except Stopped as stop:
        return meter.stopped(stop, search.plan, search.steps, search.bound)
    pacer.settle()
    if search.steps is None:
        return meter.impossible(STUCK)
    return meter.optimal(search.plan, search.steps)
