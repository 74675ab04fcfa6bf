"""The integer program for a problem, and exact bounds from a solver's inexact duals.

Column e is 1 if edge e is used. For a path, column `edges + v` is 1 if vertex v is. Any multipliers
of the rows, with the right signs, give a true bound (by weak duality). So the solver's duals are
rounded to whole numbers and the bound is summed in integers: its tolerances can make a bound loose,
but never wrong.
"""

from typing import Final, final

from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, times
from clew.longest.problem import HUB, Problem
from clew.pacer import Pacer

FREE: Final = 2  # the state of a column that is fixed at neither 0 nor 1
COST_BITS: Final = 10  # the solver sees costs scaled to below 2**10
DUAL_BITS: Final = 32  # of a dual's fraction that are kept
SHARP_BITS: Final = 20  # with costs below 2**20, the solver can see a difference of 1
ZOOM_BITS: Final = 12  # zoom in on a gap that is this much smaller than the costs


@final
class Row:
    """The sum of `factors` times `columns` is at most `limit`, or equal to it."""

    def __init__(self, columns: list[int], factors: list[int], limit: int, is_equal: bool) -> None:
        self.columns = columns
        self.factors = factors
        self.limit = limit
        self.is_equal = is_equal
        self.idle: i64 = 0  # solves since it last had a dual


def at_most(added: list[int], subtracted: list[int], factor: int, limit: int) -> Row:
    """sum(added) - factor * sum(subtracted) <= limit"""
    return Row(added + subtracted, [1] * len(added) + [-factor] * len(subtracted), limit, False)


@final
class Objective:
    """Where the rows `tight` hold, a circuit weighs (`offset` + its `costs`) / 2**`bits`."""

    def __init__(self, costs: list[int], offset: int, bits: int, tight: list[Row]) -> None:
        self.costs = costs
        self.offset = offset
        self.bits = bits
        self.tight = tight
        self.size = max([abs(cost) for cost in costs]).bit_length()

    def for_solver(self, amount: int) -> float:
        """An amount of cost as the solver sees it. Amounts far out of its range are clipped."""
        limit = 1 << (self.size + 40)
        return (max(-limit, min(limit, amount)) << COST_BITS) / (1 << self.size)


@final
class Proof:
    """The bound that these duals prove, and each column's reduced cost, in units of 2**-`bits`."""

    def __init__(
        self, objective: Objective, rows: list[Row], duals: list[float], fixed: bytes
    ) -> None:
        finer = max(0, COST_BITS + DUAL_BITS - objective.size)
        coarser = max(0, objective.size - COST_BITS - DUAL_BITS)
        self.objective = objective
        self.finer = finer
        self.bits = objective.bits + finer
        self.rows = rows
        self.prices: list[int] = []
        self.reduced = reduced = [cost << finer for cost in objective.costs]
        total = objective.offset << finer
        for index in range(len(rows)):
            row, dual = rows[index], -duals[index]  # the solver minimises the negated costs
            is_usable = abs(dual) < 1e30 and (dual > 0.0 or row.is_equal)
            price = int(dual * float(1 << DUAL_BITS)) << coarser if is_usable else 0
            self.prices.append(price)
            if price:
                total += times(price, row.limit)
                _charge(reduced, row, price)
        for column in range(len(reduced)):
            if fixed[column] == 1 or (fixed[column] == FREE and reduced[column] > 0):
                total += reduced[column]
        self.total = total
        self.bound = total >> self.bits

    def age_rows(self) -> None:
        for index in range(len(self.rows)):
            self.rows[index].idle = 0 if self.prices[index] else self.rows[index].idle + 1

    def gap(self, best: int) -> int:
        """How much of the bound a circuit can give up, and still beat `best`."""
        return self.total - ((best + 1) << self.bits)

    def fix_by_reduced_cost(self, fixed: bytes, best: int) -> bytes:
        """Also fix each column whose other value would cost more than the gap."""
        gap, states = self.gap(best), bytearray(fixed)
        for column in range(len(fixed)):
            if fixed[column] == FREE and abs(self.reduced[column]) > gap:
                states[column] = 1 if self.reduced[column] > 0 else 0
        return bytes(states)

    def zoom(self, fixed: bytes, best: int) -> Objective | None:
        """The same objective with its large parts taken out, so the solver can see the small ones.

        Slack is a whole number, so a better circuit leaves none in a row whose price exceeds the
        gap. Those rows and the fixed columns add a constant, and the costs left are about the gap.
        None if that would not help.
        """
        gap, tight = self.gap(best), list(self.objective.tight)
        size = self.objective.size + self.finer
        if size - self.bits <= SHARP_BITS or gap.bit_length() + ZOOM_BITS >= size:
            return None
        costs = [cost << self.finer for cost in self.objective.costs]
        offset = self.objective.offset << self.finer
        for index in range(len(self.rows)):
            row, price = self.rows[index], self.prices[index]
            if row.is_equal or price > gap:
                offset += times(price, row.limit)
                _charge(costs, row, price)
                if not row.is_equal:
                    tight.append(Row(row.columns, row.factors, row.limit, True))
        for column in range(len(costs)):
            if fixed[column] != FREE:
                offset += times(costs[column], fixed[column])
                costs[column] = 0
        closer = Objective(costs, offset, self.bits, tight)
        return closer if closer.size + 2 < size else None


def _charge(costs: list[int], row: Row, price: int) -> None:
    columns, factors = row.columns, row.factors
    for index in range(len(columns)):
        factor = factors[index]
        cost = price if factor == 1 else -price if factor == -1 else times(price, factor)
        costs[columns[index]] -= cost


def first_fixings(problem: Problem) -> bytes:
    edges = len(problem.weights)
    fixed = bytearray([FREE] * (edges if problem.trail else edges + problem.graph.size))
    if problem.required != NO_EDGE:
        fixed[problem.required] = 1
    if not problem.trail:
        fixed[edges + HUB] = 1
    return bytes(fixed)


def degree_rows(problem: Problem, pacer: Pacer) -> list[Row]:
    """A vertex of a path has two edges or none. Of a trail's, only the hub's number is known."""
    graph, incident = problem.graph, problem.graph.incident()
    if problem.trail:
        at_hub = Row(list(incident.members(HUB)), [1] * incident.size(HUB), 2, True)
        return [at_hub, *_balance_rows(problem, pacer)] if graph.directed else [at_hub]
    rows: list[Row] = []
    for vertex in range(graph.size):
        pacer.tick()
        edges: list[int] = list(incident.members(vertex))
        used: list[int] = [len(problem.weights) + vertex]
        if graph.directed:
            rows.append(
                at_most([edge for edge in edges if graph.heads[edge] == vertex], used, 1, 0)
            )
            rows.append(
                at_most([edge for edge in edges if graph.tails[edge] == vertex], used, 1, 0)
            )
        else:
            rows.append(at_most(edges, used, 2, 0))
    for row in rows:
        row.is_equal = True
    return rows


def _balance_rows(problem: Problem, pacer: Pacer) -> list[Row]:
    """A directed trail leaves each vertex as often as it enters."""
    graph = problem.graph
    rows = [Row([], [], 0, True) for _ in range(graph.size)]
    for edge in range(len(graph.tails)):
        pacer.tick()
        if graph.tails[edge] != graph.heads[edge]:
            for vertex, factor in (graph.tails[edge], -1), (graph.heads[edge], 1):
                rows[vertex].columns.append(edge)
                rows[vertex].factors.append(factor)
    return rows[1:]  # the hub's follows from the others
