"""The sum of the bounds."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from clew.elevator.solver.bounds import descent
from clew.elevator.solver.bounds.ascent import Ascent
from clew.elevator.solver.bounds.census import Census
from clew.elevator.solver.table import CAPACITY, FLOORS, TYPES, UNSOLVABLE, Table


@final
class Bound:
    """The lower bound for the states of one building. `census` is that of the last one."""

    def __init__(self, floors: i64, capacity: i64, table: Table) -> None:
        self.census = Census(floors, capacity)
        self.ascent = Ascent(self.census)
        self.extra_ahead: i64 = 0  # the trips that `ascent` counts
        self.table = table
        self.raised = vec[i64]([0] * TYPES)

    def least_steps(self, counts: vec[i64], elevator: i64) -> i64:
        """For a safe state in which the elevator has a load. It is 0 only at the goal."""
        census = self.census
        census.take(counts, elevator)
        if census.capacity == 1:  # a round trip gains nothing
            return UNSOLVABLE if census.to_lift else census.steps
        self.extra_ahead = self.ascent.extra_trips() if census.chips_ahead else i64(0)
        steps = census.steps + 2 * (self.extra_ahead + descent.extra_trips(census, counts))
        if census.floors < FLOORS and census.capacity == CAPACITY:
            return max(steps, self._steps_with_a_cellar(counts))
        return steps

    def most_waste(self, boundary: i64, steps: i64) -> i64:
        """What a trip over this boundary may waste, in a plan of so many steps from the last state.

        More than the slack means an extra trip there. Either the plan has steps to spare for that,
        or it is one of those that `ascent` has counted.
        """
        census = self.census
        may_be_counted = self.extra_ahead > 0 and census.is_ahead[boundary]
        if may_be_counted or steps > census.steps + 2 * self.extra_ahead + 1:
            return census.capacity
        return census.slack[boundary]

    def _steps_with_a_cellar(self, counts: vec[i64]) -> i64:
        """Empty floors added below can only help, and make it the building of the table."""
        floors = self.census.floors
        cellar = FLOORS - floors
        for generator in range(floors):
            for chip in range(floors):
                kind = FLOORS * (generator + cellar) + chip + cellar
                self.raised[kind] = counts[generator * floors + chip]
        return self.table.distance(self.raised, self.census.elevator + cellar)
