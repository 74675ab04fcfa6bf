"""Branch and cut, for wide or directed graphs.

Each node fixes some columns. Its linear program is solved and cut until that stops paying, and then
the node is closed by an exact `Proof`, or split on the column that lowers both halves' bounds most.
The open node of highest bound goes first.
"""

from heapq import heappop, heappush
from math import inf
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.circuit import Circuit
from clew.longest.cutting.cuts import Separator
from clew.longest.cutting.integer_program import FREE, Objective, Proof, degree_rows, first_fixings
from clew.longest.cutting.relaxation import Relaxation
from clew.longest.improve.splice import SPLICE_EFFORT, splice
from clew.pacer import Pacer

ROOT_ROUNDS: Final = 60
NODE_ROUNDS: Final = 8
PROBES: Final = 2  # columns that are tried out at a node, for want of a record of them
PROBE_ITERATIONS: Final = 20
SPLICE_EVERY: Final = 4


@final
class _Node:
    def __init__(self, fixed: bytes, objective: Objective, bound: int, depth: i64) -> None:
        self.fixed = fixed
        self.objective = objective
        self.bound = bound
        self.depth = depth
        # The branch that made it, as 2 * column + value, and the parent's value and distance to it.
        self.branch: i64 = -1
        self.value_before = 0.0
        self.distance = 1.0


@final
class _Relaxed:
    """A linear program's answer."""

    def __init__(self, value: float, values: list[float], proof: Proof) -> None:
        self.value = value
        self.values = values
        self.proof = proof
        self.fractional = [j for j in range(len(values)) if 1e-4 < values[j] < 1.0 - 1e-4]


@final
class BranchAndCut:
    """A search that can be run a little at a time."""

    def __init__(self, circuit: Circuit, pacer: Pacer) -> None:
        fixed = first_fixings(circuit)
        objective = Objective(circuit.weights + [0] * (len(fixed) - len(circuit.weights)), 0, 0, [])
        self.circuit = circuit
        self.pacer = pacer
        self.program = Relaxation(objective, degree_rows(circuit, pacer), pacer)
        self.separator = Separator(circuit, pacer)
        self.open: list[tuple[int, int, _Node]] = []
        self.made: i64 = 0
        self.visited: i64 = 0
        # For each branch, how far it has lowered the value per unit of distance, and how often.
        self.drops = vec[float]([0.0] * (2 * len(fixed)))
        self.tries = vec[float]([0.0] * (2 * len(fixed)))
        self._push(_Node(fixed, objective, circuit.bound, 0))

    def run(self, work: int) -> None:
        """Go on until the circuit is solved, or about this much work has been done in all."""
        circuit = self.circuit
        while not circuit.is_solved() and self.program.work <= work:
            self._visit(heappop(self.open)[2])
            circuit.tighten(self.open[0][2].bound if self.open else circuit.best)

    def _push(self, node: _Node) -> None:
        self.made += 1
        heappush(self.open, (-node.bound, -self.made, node))

    def _visit(self, node: _Node) -> None:
        circuit = self.circuit
        self.visited += 1
        relaxed = self._relax(node)
        if relaxed is None:
            return
        if not relaxed.fractional:
            self._offer([round(value) for value in relaxed.values])
        elif self.visited < 10 or self.visited % SPLICE_EVERY == 0:
            self._splice(relaxed.values)
        if node.bound <= circuit.best:
            return
        node.fixed = relaxed.proof.fix(node.fixed, circuit.best)
        closer = relaxed.proof.zoom(node.fixed, circuit.best)
        if closer is not None:
            self._push(_Node(node.fixed, closer, node.bound, node.depth + 1))
        else:
            self._split(node, relaxed)

    def _relax(self, node: _Node) -> _Relaxed | None:
        """Solve and cut the node's linear program. None if nothing more need be done with it."""
        circuit, program = self.circuit, self.program
        program.aim(node.objective)
        program.restrict(node.fixed)
        rounds: i64 = 0
        while True:
            value = program.solve()
            if node.branch >= 0 and rounds == 0:
                self._record(node.branch, node.value_before, value, node.distance)
            if value == -inf:
                if not program.is_proved_infeasible():
                    self._split_blindly(node)
                return None
            self.pacer.check()
            values, duals = program.solution()
            relaxed = _Relaxed(
                value, values, Proof(node.objective, program.rows, duals, node.fixed)
            )
            relaxed.proof.age_rows()
            node.bound = min(node.bound, relaxed.proof.bound)
            if node.depth == 0:
                circuit.tighten(node.bound)
                if rounds % SPLICE_EVERY == 0:
                    self._splice(values)
            if node.bound <= circuit.best:
                return None
            is_spent = rounds >= (NODE_ROUNDS if node.depth else ROOT_ROUNDS)
            cuts = [] if is_spent and relaxed.fractional else self.separator.cuts(values)
            if not cuts:
                return relaxed
            program.retire_idle_rows()
            program.add(cuts)
            rounds += 1

    def _split(self, node: _Node, relaxed: _Relaxed) -> None:
        columns = [column for column in relaxed.fractional if node.fixed[column] == FREE]
        if not columns:
            self._split_blindly(node)
            return
        self.program.restrict(node.fixed)
        self._try_out(columns, relaxed)
        scores = [self._promise(column, relaxed.values[column]) for column in columns]
        column = columns[scores.index(max(scores))]
        nearer = 1 if relaxed.values[column] > 0.5 else 0
        for side in (1 - nearer, nearer):
            child = self._child(node, column, side)
            child.branch, child.value_before = 2 * column + side, relaxed.value
            child.distance = abs(side - relaxed.values[column])

    def _splice(self, values: list[float]) -> None:
        edges = len(self.circuit.weights)
        splice(self.circuit, values[:edges], SPLICE_EFFORT * edges, self.pacer)

    def _child(self, node: _Node, column: int, side: int) -> _Node:
        fixed = node.fixed[:column] + bytes([side]) + node.fixed[column + 1 :]
        child = _Node(fixed, node.objective, node.bound, node.depth + 1)
        self._push(child)
        return child

    def _split_blindly(self, node: _Node) -> None:
        """For a node that the solver has not shown where to split. Any split is right."""
        column = node.fixed.find(FREE)
        if column < 0:
            self._offer(list(node.fixed))
        else:
            self._child(node, column, 0)
            self._child(node, column, 1)

    def _offer(self, whole: list[int]) -> None:
        """Offer these values if they are a circuit. On whole numbers the check is exact."""
        for row in self.program.rows:
            total = sum([row.factors[i] * whole[row.columns[i]] for i in range(len(row.columns))])
            if total > row.limit or (row.is_equal and total != row.limit):
                return
        if not self.separator.cuts([float(value) for value in whole]):
            self.circuit.offer([edge for edge in range(len(self.circuit.weights)) if whole[edge]])

    def _record(self, branch: i64, before: float, after: float, distance: float) -> None:
        objective = self.program.objective
        floor = objective.for_solver((self.circuit.best << objective.bits) - objective.offset)
        self.drops[branch] += max(0.0, before - max(after, max(floor, before - 1024.0))) / distance
        self.tries[branch] += 1.0

    def _try_out(self, columns: list[int], relaxed: _Relaxed) -> None:
        """Probe a few columns that have no record. Vertices come first: one settles many edges."""
        values, edges = relaxed.values, len(self.circuit.weights)
        untried = [column for column in columns if not self.tries[2 * column]]
        doubts = [abs(values[j] - 0.5) + (0.2 if j < edges else 0.0) for j in untried]
        for index in sorted(range(len(untried)), key=doubts.__getitem__)[:PROBES]:
            column = untried[index]
            for side in range(2):
                estimate = self.program.probe(column, side, PROBE_ITERATIONS)
                self._record(2 * column + side, relaxed.value, estimate, abs(side - values[column]))

    def _promise(self, column: int, value: float) -> float:
        """The product of the drops that its two branches are expected to give."""
        if not (self.tries[2 * column] and self.tries[2 * column + 1]):
            return 0.0
        down = self.drops[2 * column] / self.tries[2 * column] * value
        up = self.drops[2 * column + 1] / self.tries[2 * column + 1] * (1.0 - value)
        return (down + 0.001) * (up + 0.001)
