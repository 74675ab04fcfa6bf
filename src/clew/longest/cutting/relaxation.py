"""The linear program in HiGHS, kept in step with clew's own copy of its rows.

Nothing that HiGHS says is taken as proof. `Proof` checks its duals and its rays in integers.
"""

from itertools import accumulate, chain
from typing import Any

import highspy
import numpy

from clew.longest.cutting.integer_program import FREE, Objective, Proof, Row
from clew.pacer import Pacer

Status = highspy.HighsModelStatus

SLICE_SECONDS = 0.2  # HiGHS heeds neither Ctrl-C nor a memory limit, so it runs in slices
BYTES_PER_ENTRY = 300
MANY_ITERATIONS = 2**31 - 1
RETIREMENT_AGE = 12  # solves without a dual
OPTIONS: dict[str, Any] = {
    "output_flag": False,
    "presolve": "off",
    "solver": "simplex",
    "parallel": "off",
    "simplex_scale_strategy": 0,
    "simplex_dual_edge_weight_strategy": 1,
}


class Relaxation:
    """Maximises an `Objective` over columns between 0 and 1."""

    def __init__(self, objective: Objective, rows: list[Row], pacer: Pacer) -> None:
        self._pacer = pacer
        self._columns = count = len(objective.costs)
        pacer.meter.reserve(count * BYTES_PER_ENTRY)
        highs: Any = highspy.Highs()  # type: ignore[no-untyped-call]
        self._highs = highs
        for name, value in OPTIONS.items():
            highs.setOptionValue(name, value)
        highs.addVars(count, numpy.zeros(count), numpy.ones(count))
        self.fixed = bytes([FREE]) * count
        self.rows: list[Row] = []
        self.add(rows)
        self._permanent = len(rows)
        self.objective = objective
        self._send_costs()
        self.work = 0  # in about the time that a sweep takes for a state

    def aim(self, objective: Objective) -> None:
        if objective is not self.objective:
            self._drop([row.is_equal for row in self.rows])
            self.add(objective.tight)
            self.objective = objective
            self._send_costs()

    def _send_costs(self) -> None:
        objective = self.objective
        costs = [-objective.for_solver(cost) for cost in self._pacer.meter.paced(objective.costs)]
        self._highs.changeColsCost(self._columns, numpy.arange(self._columns), numpy.array(costs))

    def restrict(self, fixed: bytes) -> None:
        old, new = (numpy.frombuffer(states, numpy.uint8) for states in (self.fixed, fixed))
        columns = numpy.flatnonzero(old != new)
        self._highs.changeColsBounds(len(columns), columns, new[columns] == 1, new[columns] != 0)
        self.fixed = fixed

    def add(self, rows: list[Row]) -> None:
        starts = [0, *accumulate(len(row.columns) for row in rows)]
        self._pacer.meter.reserve(starts[-1] * BYTES_PER_ENTRY)
        self._highs.addRows(
            len(rows),
            numpy.array([row.limit if row.is_equal else -numpy.inf for row in rows], float),
            numpy.array([row.limit for row in rows], float),
            starts[-1],
            numpy.array(starts[:-1], numpy.int32),
            numpy.fromiter(chain.from_iterable(row.columns for row in rows), numpy.int32),
            numpy.fromiter(chain.from_iterable(row.factors for row in rows), float),
        )
        self.rows = self.rows + rows

    def retire_idle_rows(self) -> None:
        """Drop the cuts that have long been slack. Call it just after a solve."""
        totals = self._highs.getSolution().row_value
        idle = [
            row.idle > RETIREMENT_AGE and total < row.limit - 0.01
            for row, total in zip(self.rows, totals, strict=True)
        ]
        if 10 * sum(idle) > len(self.rows):
            self._drop(idle)

    def _drop(self, unwanted: list[bool]) -> None:
        unwanted[: self._permanent] = [False] * self._permanent
        indexes = numpy.flatnonzero(unwanted)
        self._highs.deleteRows(len(indexes), indexes)
        self.rows = [row for row, goes in zip(self.rows, unwanted, strict=True) if not goes]

    def solve(self, iterations: int = MANY_ITERATIONS) -> float:
        """The objective's value as the solver sees it, or minus infinity if it finds no answer."""
        highs = self._highs
        highs.setOptionValue("simplex_iteration_limit", iterations)
        status, seconds = Status.kTimeLimit, SLICE_SECONDS
        while status == Status.kTimeLimit:
            self._pacer.step()
            self._pacer.check()
            highs.setOptionValue("time_limit", highs.getRunTime() + seconds)  # over all runs
            highs.run()
            status = highs.getModelStatus()
            pivots = highs.getInfoValue("simplex_iteration_count")[1]
            seconds *= 1 if pivots else 2  # a huge program may spend a whole slice on setting up
            self.work += (self._columns + len(self.rows)) * (24 + int(pivots)) // 3
        if status in (Status.kOptimal, Status.kIterationLimit):
            return -float(highs.getObjectiveValue())
        return -numpy.inf

    def probe(self, column: int, value: int, iterations: int) -> float:
        """Roughly what `solve` would give if this free column were fixed."""
        self._highs.changeColBounds(column, value, value)
        estimate = self.solve(iterations)
        self._highs.changeColBounds(column, 0, 1)
        return estimate

    def solution(self) -> tuple[list[float], list[float]]:
        """The columns' values and the rows' duals."""
        solution = self._highs.getSolution()
        return solution.col_value, solution.row_dual

    def is_proved_infeasible(self) -> bool:
        """Whether the solver's ray shows that even an objective of 0 is below 0."""
        _, has_ray, ray = self._highs.getDualRay()
        nothing = Objective([0] * self._columns, 0, 0, [])
        return bool(has_ray) and Proof(nothing, self.rows, ray.tolist(), self.fixed).total < 0
