"""The fewest steps, and a plan that takes them."""

from clew.budget import Budget, Meter
from clew.elevator.model import Layout, Step
from clew.elevator.solver.deadlock import deadlock
from clew.elevator.solver.table import CAPACITY, FLOORS
from clew.elevator.solver.table_file import table
from clew.elevator.verifying import exposure
from clew.errors import Stopped
from clew.pacer import Pacer
from clew.result import Result, Status

STUCK = "no sequence of safe steps brings everything to the top floor"


def fewest_steps(layout: Layout, *, budget: Budget | None = None) -> int | None:
    """The fewest steps, or None if there is no solution. A limit raises `Stopped`."""
    _, pairs, floors, capacity, elevator = layout
    if floors == FLOORS and capacity == CAPACITY:
        return table().fewest_steps(pairs, elevator)
    return fewest_steps_on(Meter(budget), layout)


def solve(layout: Layout, *, budget: Budget | None = None, plan: bool = True) -> Result[Step]:
    """A shortest plan: the `Result`'s path is its steps, and its cost their number.

    If there is no solution, `reason` says why. With `plan=False` the steps are not listed.
    """
    return solve_on(Meter(budget), layout, plan)


def fewest_steps_on(meter: Meter, layout: Layout) -> int | None:
    result = solve_on(meter, layout, False)
    if result.status is Status.STOPPED:
        raise Stopped(result.reason)
    return None if result.cost is None else int(result.cost)


def solve_on(meter: Meter, layout: Layout, plan: bool) -> Result[Step]:
    """As `solve`, on a meter that may already be running for a larger job."""
    if reason := exposure(layout):
        return meter.impossible(f"at the start, {reason}")
    if reason := deadlock(layout):
        return meter.impossible(reason)
    pacer = Pacer(meter)
    uses_table = (layout.floors, layout.capacity) == (FLOORS, CAPACITY)
    try:
        steps, count = (_look_up if uses_table else _search)(layout, plan, pacer)
    except Stopped as stop:
        return meter.stopped(stop, [], *meter.standing())
    pacer.settle()
    return meter.impossible(STUCK) if count is None else meter.optimal(steps, count)


def _look_up(layout: Layout, plan: bool, pacer: Pacer) -> tuple[list[Step], int | None]:
    count = fewest_steps(layout)
    if count is None or not plan:
        return [], count
    from clew.elevator.solver.naming import plan_from_table

    pacer.meter.standing = lambda: (None, count)
    return plan_from_table(layout, table(), pacer), count


def _search(layout: Layout, plan: bool, pacer: Pacer) -> tuple[list[Step], int | None]:
    from clew.elevator.solver.naming import plan_from_states
    from clew.elevator.solver.search import States

    states = States(layout, table(), pacer)
    search = states.search()
    pacer.meter.standing = lambda: (None, int(search.bound))
    search.run()
    if not search.path:
        return [], None
    steps = plan_from_states(layout, search.path, states, pacer) if plan else []
    return steps, len(search.path) - 1
