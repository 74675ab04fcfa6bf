"""Branch and cut, for wide or directed graphs.

    node     a part of the search, in which some columns are fixed at 0 or 1
    root     the first node, whose bound holds for every circuit

A node's linear program is solved, priced and cut until that stops paying. Then the node is closed
by an exact `Proof`, or split on the column that is expected to lower both halves' bounds most. The
open node of highest bound goes first.
"""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from math import inf

from clew.longest.cutting.cuts import Separator
from clew.longest.cutting.integer_program import (
    COST_BITS,
    FREE,
    Objective,
    Proof,
    degree_rows,
    first_fixings,
)
from clew.longest.cutting.pricing import entering, first_columns
from clew.longest.cutting.pseudocosts import Pseudocosts
from clew.longest.cutting.relaxation import Relaxation
from clew.longest.improve.splice import SPLICE_EFFORT, splice
from clew.longest.problem import Problem
from clew.pacer import Pacer

ROOT_ROUNDS = 60  # of cuts
NODE_ROUNDS = 4
ENTERING = 2  # columns priced in at once, for each vertex
PROBES = 2  # columns tried by strong branching at a node, for want of their pseudocosts
PROBE_PIVOTS = 20
SPLICE_EVERY = 4  # nodes, or rounds at the root
FIRST_NODES = 10  # at each of which a circuit is spliced
SUGGESTING = 3  # of the latest answers, whose edges are suggested to other methods
WHOLE = 1e-4  # a value this near to 0 or 1 counts as that


class _Node:
    def __init__(self, fixed: bytes, objective: Objective, bound: int, depth: int) -> None:
        self.fixed = fixed
        self.objective = objective
        self.bound = bound
        self.depth = depth
        # The branch that made it, if any, the parent's value, and how far that moved a column.
        self.branch = -1
        self.value_before = 0.0
        self.distance = 1.0


class _Relaxed:
    """A linear program's answer."""

    def __init__(self, program: Relaxation) -> None:
        self.value = program.value()
        self.values, duals = program.solution()
        self.proof = Proof(program.objective, program.rows, duals, program.fixed)
        self.fractional = [j for j, value in enumerate(self.values) if WHOLE < value < 1.0 - WHOLE]


class BranchAndCut:
    def __init__(self, problem: Problem, pacer: Pacer) -> None:
        fixed = first_fixings(problem)
        objective = Objective(problem.weights + [0] * (len(fixed) - len(problem.weights)), 0, 0, [])
        rows, active = degree_rows(problem, pacer), first_columns(problem, len(fixed), pacer)
        self.problem = problem
        self.pacer = pacer
        self.program = Relaxation(objective, rows, active, pacer)
        self.separator = Separator(problem, pacer)
        self.pseudocosts = Pseudocosts(len(fixed))
        self.open: list[tuple[int, int, _Node]] = []
        self.supports: list[list[int]] = []
        self.made = 0
        self.visited = 0
        self.root: Proof | None = None  # the latest proof that holds for every circuit
        self.ruled_for = problem.best  # the best weight when that proof last ruled edges out
        self._push(_Node(fixed, objective, problem.bound, 0))

    def turns(self) -> Iterator[int]:
        problem = self.problem
        while not problem.is_solved():
            node = heappop(self.open)[2]
            self.visited += 1
            relaxed = yield from self._relax(node)
            if relaxed is not None:
                yield from self._settle(node, relaxed)
            problem.tighten(self.open[0][2].bound if self.open else problem.best)
            if problem.best > self.ruled_for:
                self._rule_out()

    def _push(self, node: _Node) -> None:
        self.made += 1
        heappush(self.open, (-node.bound, -self.made, node))

    def _relax(self, node: _Node) -> Generator[int, None, _Relaxed | None]:
        """Solve and cut the node's linear program. None if nothing more need be done with it."""
        problem, program = self.problem, self.program
        program.aim(node.objective)
        program.restrict(node.fixed)
        rounds = 0
        while True:
            relaxed = yield from self._solve_and_price(node)
            if relaxed is None:
                return None
            self._suggest(relaxed.values)
            if node.depth == 0:
                if rounds % SPLICE_EVERY == 0:
                    yield self._splice(relaxed.values)
                self.root = relaxed.proof
                self._rule_out()
            if node.bound <= problem.best:
                return None
            is_spent = rounds >= (NODE_ROUNDS if node.depth else ROOT_ROUNDS)
            cuts = [] if is_spent and relaxed.fractional else self.separator.cuts(relaxed.values)
            if not cuts:
                return relaxed
            program.retire_idle_rows()
            program.add(cuts)
            rounds += 1

    def _solve_and_price(self, node: _Node) -> Generator[int, None, _Relaxed | None]:
        program = self.program
        while True:
            yield from program.solve()
            if node.branch >= 0:
                self._record(node.branch, node.value_before, node.distance)
                node.branch = -1
            if program.value() > -inf:
                relaxed = _Relaxed(program)
                relaxed.proof.age_rows()
                node.bound = min(node.bound, relaxed.proof.bound)
                if node.depth == 0:
                    self.problem.tighten(node.bound)
                new = entering(
                    program.inactive(), relaxed.proof.reduced, ENTERING * self.problem.graph.size
                )
                if not new or node.bound <= self.problem.best:
                    return relaxed
            elif program.is_proved_infeasible():
                return None
            elif not (new := program.inactive()):
                self._split_blindly(node)
                return None
            program.activate(new)

    def _settle(self, node: _Node, relaxed: _Relaxed) -> Iterator[int]:
        """Close the node, or open others in its place."""
        problem = self.problem
        if not relaxed.fractional:
            self._offer([round(value) for value in relaxed.values])
        elif self.visited < FIRST_NODES or self.visited % SPLICE_EVERY == 0:
            yield self._splice(relaxed.values)
        if node.bound <= problem.best:
            return
        node.fixed = relaxed.proof.fix_by_reduced_cost(node.fixed, problem.best)
        closer = relaxed.proof.zoom(node.fixed, problem.best)
        columns = [column for column in relaxed.fractional if node.fixed[column] == FREE]
        if closer is not None:
            self._push(_Node(node.fixed, closer, node.bound, node.depth + 1))
        elif columns:
            self.program.restrict(node.fixed)
            yield from self._branch_strongly(columns, relaxed)
            self._split(node, columns, relaxed)
        else:
            self._split_blindly(node)

    def _suggest(self, values: list[float]) -> None:
        used = [edge for edge in range(len(self.problem.weights)) if values[edge] > WHOLE]
        self.supports = [*self.supports[1 - SUGGESTING :], used]
        self.problem.suggested = sorted(set().union(*self.supports))

    def _rule_out(self) -> None:
        """An edge that costs more than the gap is in no better circuit."""
        problem, proof = self.problem, self.root
        self.ruled_for = problem.best
        if proof is not None:
            gap, costs = proof.gap(problem.best), proof.reduced[: len(problem.weights)]
            problem.hopeful = [
                edge for edge, cost in enumerate(costs) if -cost <= gap or edge == problem.required
            ]

    def _split(self, node: _Node, columns: list[int], relaxed: _Relaxed) -> None:
        scores = [self.pseudocosts.score(column, relaxed.values[column]) for column in columns]
        column = columns[scores.index(max(scores))]
        nearer = 1 if relaxed.values[column] > 0.5 else 0
        for side in (1 - nearer, nearer):
            child = self._child(node, column, side)
            child.branch, child.value_before = 2 * column + side, relaxed.value
            child.distance = abs(side - relaxed.values[column])

    def _split_blindly(self, node: _Node) -> None:
        """For a node that the solver has not shown where to split. Any split is right."""
        column = node.fixed.find(FREE)
        if column < 0:
            self._offer(list(node.fixed))
        else:
            self._child(node, column, 0)
            self._child(node, column, 1)

    def _child(self, node: _Node, column: int, side: int) -> _Node:
        fixed = node.fixed[:column] + bytes([side]) + node.fixed[column + 1 :]
        child = _Node(fixed, node.objective, node.bound, node.depth + 1)
        self._push(child)
        return child

    def _branch_strongly(self, columns: list[int], relaxed: _Relaxed) -> Iterator[int]:
        """Try both branches of the heaviest columns that have no pseudocosts, for a few pivots."""
        values = relaxed.values
        untried = [column for column in columns if not self.pseudocosts.is_known(column)]
        stakes = self.problem.weights + self.problem.gains  # of the edges, and then of the vertices
        scale = max(1, *map(abs, stakes))
        ranks = [(-abs(stakes[j]) / scale * min(values[j], 1.0 - values[j]), j) for j in untried]
        for _, column in sorted(ranks)[:PROBES]:
            for side in range(2):
                self.program.hold(column, side, side)
                yield from self.program.solve(PROBE_PIVOTS)
                self._record(2 * column + side, relaxed.value, abs(side - values[column]))
            self.program.hold(column, 0, 1)

    def _record(self, branch: int, before: float, distance: float) -> None:
        """A drop counts only down to the best circuit known, and up to the largest cost."""
        objective = self.program.objective
        floor = objective.for_solver((self.problem.best << objective.bits) - objective.offset)
        drop = before - max(self.program.value(), floor)
        self.pseudocosts.record(branch, min(drop, float(1 << COST_BITS)), distance)

    def _splice(self, values: list[float]) -> int:
        edges = len(self.problem.weights)
        return splice(self.problem, values[:edges], SPLICE_EFFORT * edges, self.pacer)

    def _offer(self, whole: list[int]) -> None:
        """Offer these values if they are a circuit. On whole numbers the check is exact."""
        for row in self.program.rows:
            total = sum([row.factors[i] * whole[row.columns[i]] for i in range(len(row.columns))])
            if total > row.limit or (row.is_equal and total != row.limit):
                return
        if not self.separator.cuts([float(value) for value in whole]):
            self.problem.offer([edge for edge in range(len(self.problem.weights)) if whole[edge]])
