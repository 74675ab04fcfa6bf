"""Chooses among the methods for one circuit.

Which method is fastest cannot be told from the graph alone, so the sweep and branch and cut take
turns, and share the best circuit found. Turns are measured in work, not time, so that a busy
machine does not change the path that is found.
"""

from collections.abc import Iterator
from math import inf
from typing import Final, Protocol, final

from mypy_extensions import i64

from clew.longest.circuit import Circuit
from clew.longest.depth_first import search
from clew.longest.improve.splice import SPLICE_EFFORT, plain_liking, splice
from clew.longest.sweep.frontier import Sweep
from clew.longest.sweep.ordering import Orderer
from clew.longest.sweep.schedule import Schedule
from clew.pacer import Pacer

UNLIMITED: Final = 1 << 60

# Work is counted in states of a sweep, which take about 50 ns each.
SMALL_GRAPH: Final = 200  # edges
FIRST_TURN: Final = 20_000
HEAD_START: Final = 2_000_000  # for a sweep that looks feasible: about the time to import HiGHS
FEASIBLE: Final = 3e7
NARROW: Final = 500  # states for each edge: however long such a graph is, the sweep will win
ORDERING_WORK: Final = 40  # for each edge, and each draft in the beam
TUNING_ROUNDS: Final = 30
WIDEST_ORDERING: Final = 2048
WIDEST_BEAM: Final = 100_000


def solve(circuit: Circuit, pacer: Pacer) -> Iterator[int]:
    """Solve the circuit by whichever methods suit it, a turn at a time.

    It yields about how much work each turn took, and ends when the circuit is solved. Between turns
    the caller may work on another circuit, raise `circuit.best`, or give this one up.
    """
    edges: i64 = len(circuit.weights)
    if edges <= SMALL_GRAPH:
        search(circuit, SMALL_GRAPH, pacer)
        yield SMALL_GRAPH
    if not circuit.is_solved():
        pacer.check()
        splice(circuit, plain_liking(circuit), SPLICE_EFFORT * edges, pacer)
        yield SPLICE_EFFORT * edges
    if circuit.is_solved():
        return
    pacer.check()
    sweeps = _Sweeps(circuit, pacer)
    tree: _Resumable | None = None
    work: i64 = FIRST_TURN
    while not circuit.is_solved():
        sweeps.run(work)
        cost = sweeps.orderer.cost
        has_head_start = cost < FEASIBLE and work < HEAD_START
        is_linear = cost < float(NARROW * edges) and float(work) < 50.0 * cost
        if not (circuit.is_solved() or has_head_start or is_linear):
            tree = tree or _branch_and_cut(circuit, pacer)
            tree.run(work // 4 if cost < 4.0 * FEASIBLE else work)
        yield work
        work += work


def solve_depth_first(circuit: Circuit, pacer: Pacer) -> Iterator[int]:
    """As `solve`, by branch and bound alone."""
    search(circuit, UNLIMITED, pacer)
    yield SMALL_GRAPH


def solve_by_sweep(circuit: Circuit, pacer: Pacer) -> Iterator[int]:
    """As `solve`, by the sweep alone. The circuit must be narrow enough."""
    return _alone(_Sweeps(circuit, pacer), circuit)


def solve_by_branch_and_cut(circuit: Circuit, pacer: Pacer) -> Iterator[int]:
    """As `solve`, by branch and cut alone."""
    return _alone(_branch_and_cut(circuit, pacer), circuit)


class _Resumable(Protocol):
    def run(self, work: int) -> None: ...


def _alone(method: _Resumable, circuit: Circuit) -> Iterator[int]:
    work = FIRST_TURN
    while not circuit.is_solved():
        method.run(work)
        yield work
        work += work


def _branch_and_cut(circuit: Circuit, pacer: Pacer) -> _Resumable:
    from clew.longest.cutting.branch_and_cut import BranchAndCut  # it imports HiGHS and numpy

    return BranchAndCut(circuit, pacer)


@final
class _Sweeps:
    """Divides work among finding an order, narrow sweeps for good circuits, and the exact sweep."""

    def __init__(self, circuit: Circuit, pacer: Pacer) -> None:
        self.circuit = circuit
        self.pacer = pacer
        self.orderer = Orderer(circuit, pacer)
        self.beam: i64 = 0  # of the last search for an order
        self.exact: Sweep | None = None
        self.planned_cost = inf

    def run(self, work: int) -> None:
        circuit, edges = self.circuit, len(self.circuit.weights)
        self._improve_order(work)
        cost = self.orderer.cost
        if 2.0 * cost < self.planned_cost:  # much better than the order in use, so start again
            schedule = Schedule(circuit, self.orderer.best, self.pacer)
            schedule.losses.tune(TUNING_ROUNDS if cost > float(100 * edges) else 1, self.pacer)
            self.exact, self.planned_cost = Sweep(circuit, schedule, 0, self.pacer), cost
        exact = self.exact
        if exact is None or circuit.is_solved():
            return
        width = min(work // (8 * edges), WIDEST_BEAM)
        if 4.0 * self.planned_cost > float(work) and width >= 8:
            Sweep(circuit, exact.schedule, width, self.pacer).run(UNLIMITED)
        if not circuit.is_solved():
            exact.run(work)

    def _improve_order(self, work: i64) -> None:
        """Spend on the order a part of what the sweep is likely to cost, or is allowed for now."""
        orderer, size = self.orderer, self.circuit.graph.size
        unit = ORDERING_WORK * len(self.circuit.weights) + size * size // 500  # drafts are copied
        while self.beam < WIDEST_ORDERING:
            wider = max(1, 2 * self.beam)
            allowed = float(work)
            if orderer.cost < inf:
                allowed = min(max(orderer.cost, allowed) / 8.0, 4.0 * allowed)
            if self.beam and float(wider * unit) > allowed:
                return
            self.beam = wider
            orderer.search(wider)
