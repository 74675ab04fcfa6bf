import pytest

from clew import Budget, Stopped, elevator
from clew.elevator import Step
from tests.elevator.oracle import layout_of
from tests.support import DATA

EXAMPLE = elevator.parse((DATA / "typed" / "elevator_example.txt").read_text())


@pytest.mark.both_modes
def test_review_names_the_first_fault():
    plan = elevator.solve(EXAMPLE).path
    back = Step(plan[2].to, plan[3].carry)
    for steps, message in [
        ([Step(2, ("neon microchip",))], "step 1: the neon microchip is destroyed on floor 2"),
        ([Step(3, ("neon microchip",))], "not next to it"),
        ([Step(2, ())], "not 0"),
        ([Step(2, ("neon generator",))], "is on floor 3"),
        ([Step(2, ("helium microchip",) * 2)], "twice"),
        ([*plan[:4], back, *plan[3:]], "wasteful: step 5: after it the best total is 13"),
        ([*plan, Step(3, plan[-1].carry)], "wasteful: step 12"),
        (plan[:-1], "unfinished: the plan ends with 2 items"),
    ]:
        assert message in str(elevator.review(EXAMPLE, steps))
    assert elevator.review(EXAMPLE, plan) is None


def test_the_searches_of_a_review_share_one_budget():
    layout = layout_of([(1, 1)] * 6, 5, 2)
    best = elevator.solve(layout)
    plan = [*best.path, Step(4, best.path[-1].carry), best.path[-1]]
    budget = Budget(states=best.expanded + 10)
    assert elevator.review(layout, best.path, budget=budget) is None
    with pytest.raises(Stopped):
        elevator.review(layout, plan, budget=budget)


def test_steps_may_hold_lists_and_numpy_integers():
    import numpy

    plan = [(numpy.int8(to), list(carry)) for to, carry in elevator.solve(EXAMPLE).path]
    assert elevator.verify(EXAMPLE, plan) is None
    assert "there is no floor" in elevator.verify(EXAMPLE, [Step(10**30, ())]).reason
