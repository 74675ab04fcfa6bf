"""The linear program in HiGHS, kept in step with clew's own copy of its rows.

clew's rows have every column. HiGHS is given only the active ones, and the rest count as 0 until
pricing brings them in. Nothing that HiGHS says is taken as proof: `Proof` checks its duals and its
rays in integers, over all the columns.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import highspy
import numpy
from numpy.typing import NDArray

from clew.longest.cutting.integer_program import FREE, Objective, Proof, Row
from clew.longest.cutting.simplex import pivots_in_turns, running
from clew.pacer import Pacer

Status = highspy.HighsModelStatus
Indexes = NDArray[numpy.intp]

INACTIVE = -1
BYTES_PER_ENTRY = 300
MANY_PIVOTS = 2**31 - 1
RETIREMENT_AGE = 12  # solves without a dual
QUICKLY_SOLVED = 6000  # rows and columns; a smaller program is solved in one turn
OPTIONS: dict[str, Any] = {
    "output_flag": False,
    "presolve": "off",
    "solver": "simplex",
    "parallel": "off",
    "simplex_scale_strategy": 0,
    "simplex_dual_edge_weight_strategy": 2,
}
# Work, in the portfolio's units: of a pivot, and of setting up and checking a solve.
PIVOT_WORK = 200
SIZE_PER_PIVOT_WORK = 60
ENTRIES_PER_PIVOT_WORK = 80
SOLVE_WORK_PER_SIZE = 15
SOLVE_WORK_PER_ENTRY = 2


class Relaxation:
    """Maximises an `Objective` over columns between 0 and 1."""

    def __init__(
        self, objective: Objective, rows: list[Row], active: list[int], pacer: Pacer
    ) -> None:
        self._pacer = pacer
        highs: Any = highspy.Highs()  # type: ignore[no-untyped-call]
        self._highs = highs
        for name, value in OPTIONS.items():
            highs.setOptionValue(name, value)
        self.objective = objective
        self.fixed = bytes([FREE]) * len(objective.costs)
        self.rows: list[Row] = []
        self._active: Indexes = numpy.arange(0)  # clew's column for each of HiGHS's
        self._place: Indexes = numpy.full(len(self.fixed), INACTIVE)  # and the other way
        self.activate(active)
        self.add(rows)
        self._permanent = len(rows)

    def inactive(self) -> list[int]:
        """The columns that HiGHS lacks, and that are not fixed at 0."""
        lacking = (self._place == INACTIVE) & (_states(self.fixed) != 0)
        columns: list[int] = numpy.flatnonzero(lacking).tolist()
        return columns

    def activate(self, wanted: list[int]) -> None:
        """Give HiGHS these columns, which must be inactive and in order."""
        new, count = numpy.array(wanted, numpy.intp), len(self._active)
        self._pacer.meter.reserve(len(new) * BYTES_PER_ENTRY)
        self._place[new] = numpy.arange(count, count + len(new))
        self._active = numpy.concatenate([self._active, new])
        rows, places, factors = self._entries(self.rows, count)
        order = numpy.argsort(places, kind="stable")
        starts = numpy.searchsorted(places[order], self._place[new])
        states = _states(self.fixed)[new]
        self._highs.addCols(
            *(len(new), self._costs(new), states == 1, states != 0),
            *(len(order), starts, rows[order], factors[order]),
        )

    def add(self, new: list[Row]) -> None:
        rows, places, factors = self._entries(new, 0)
        self._pacer.meter.reserve(len(rows) * BYTES_PER_ENTRY)
        self._highs.addRows(
            len(new),
            numpy.array([row.limit if row.is_equal else -numpy.inf for row in new], float),
            numpy.array([row.limit for row in new], float),
            *(len(rows), numpy.searchsorted(rows, numpy.arange(len(new))), places, factors),
        )
        self.rows = self.rows + new

    def aim(self, objective: Objective) -> None:
        if objective is not self.objective:
            self._drop([row.is_equal for row in self.rows])
            self.add(objective.tight)
            self.objective = objective
            count = len(self._active)
            self._highs.changeColsCost(count, numpy.arange(count), self._costs(self._active))

    def restrict(self, fixed: bytes) -> None:
        old, new = _states(self.fixed), _states(fixed)
        self.fixed = fixed
        changed = numpy.flatnonzero(old != new)
        is_active = self._place[changed] != INACTIVE
        columns, needed = changed[is_active], changed[~is_active & (new[changed] == 1)]
        self._highs.changeColsBounds(
            len(columns), self._place[columns], new[columns] == 1, new[columns] != 0
        )
        if len(needed):
            self.activate(needed.tolist())

    def retire_idle_rows(self) -> None:
        """Drop the cuts that have long been slack. Call it just after a solve."""
        totals = self._highs.getSolution().row_value
        idle = [
            row.idle > RETIREMENT_AGE and total < row.limit - 0.01
            for row, total in zip(self.rows, totals, strict=True)
        ]
        if 10 * sum(idle) > len(self.rows):
            self._drop(idle)

    def solve(self, most_pivots: int = MANY_PIVOTS) -> Iterator[int]:
        """Yields the work of each turn. Then `value` and `solution` give the outcome."""
        highs, size = self._highs, len(self._active) + len(self.rows)
        entries, counted = highs.getNumNz(), 0
        pivot_work = PIVOT_WORK + size // SIZE_PER_PIVOT_WORK + entries // ENTRIES_PER_PIVOT_WORK
        highs.setOptionValue("simplex_iteration_limit", most_pivots)
        self._pacer.step()
        self._pacer.check()
        if size <= QUICKLY_SOLVED:
            with running(highs):
                highs.run()
        else:
            for pivots in pivots_in_turns(highs, self._pacer):
                yield (pivots - counted) * pivot_work
                counted = pivots
        pivots = max(counted, highs.getInfoValue("simplex_iteration_count")[1])
        setup_work = size * SOLVE_WORK_PER_SIZE + entries * SOLVE_WORK_PER_ENTRY
        yield (pivots - counted) * pivot_work + setup_work

    def value(self) -> float:
        """The objective's value as the solver sees it, or minus infinity if it found no answer."""
        if self._highs.getModelStatus() in (Status.kOptimal, Status.kIterationLimit):
            return -float(self._highs.getObjectiveValue())
        return -numpy.inf

    def solution(self) -> tuple[list[float], list[float]]:
        """The columns' values and the rows' duals."""
        solution, values = self._highs.getSolution(), numpy.zeros(len(self.fixed))
        values[self._active] = solution.col_value
        return values.tolist(), solution.row_dual

    def hold(self, column: int, low: int, high: int) -> None:
        """Change an active column's range for a while, as strong branching does."""
        self._highs.changeColBounds(self._place[column], low, high)

    def is_proved_infeasible(self) -> bool:
        """Whether the solver's ray shows that even an objective of 0 is below 0."""
        with running(self._highs):
            _, has_ray, ray = self._highs.getDualRay()
        nothing = Objective([0] * len(self.fixed), 0, 0, [])
        return bool(has_ray) and Proof(nothing, self.rows, ray.tolist(), self.fixed).total < 0

    def _costs(self, columns: Indexes) -> NDArray[numpy.float64]:
        objective = self.objective
        paced = self._pacer.meter.paced(columns.tolist())
        return numpy.array([-objective.for_solver(objective.costs[column]) for column in paced])

    def _entries(self, rows: list[Row], first: int) -> tuple[Indexes, Indexes, NDArray[Any]]:
        """The row, HiGHS's column and the factor of each entry, for its columns from `first` on."""
        columns = numpy.fromiter(chain.from_iterable(row.columns for row in rows), numpy.intp)
        factors = numpy.fromiter(chain.from_iterable(row.factors for row in rows), float)
        owners = numpy.repeat(numpy.arange(len(rows)), [len(row.columns) for row in rows])
        places = self._place[columns]
        kept = places >= first
        return owners[kept], places[kept], factors[kept]

    def _drop(self, unwanted: list[bool]) -> None:
        unwanted[: self._permanent] = [False] * self._permanent
        indexes = numpy.flatnonzero(unwanted)
        self._highs.deleteRows(len(indexes), indexes)
        self.rows = [row for row, goes in zip(self.rows, unwanted, strict=True) if not goes]


def _states(fixed: bytes) -> NDArray[numpy.uint8]:
    return numpy.frombuffer(fixed, numpy.uint8)
