"""Any floors and capacity: an exact search raises the bound, while beam searches shorten the plan.

They take turns until the two meet. Turns are measured in states, never on the clock, so a layout
always gets the same plan.
"""

from clew.elevator.model import Layout, Step
from clew.elevator.solver.beam import Beam
from clew.elevator.solver.bounds.total import Bound
from clew.elevator.solver.depth_first import DepthFirst
from clew.elevator.solver.naming import plan_from_states
from clew.elevator.solver.table import UNSOLVABLE
from clew.elevator.solver.table_file import table
from clew.pacer import Pacer

FIRST_TURN = 4  # expansions for each step of the bound: enough for most layouts to need no beam
FIRST_WIDTH = 8
WIDENING = 2
SHORT_PLAN = 20  # steps. Added to a bound that is used as a scale, since it may be near 0


class Search:
    """After a stop, `plan`, `steps` and `bound` still say what is known."""

    def __init__(self, layout: Layout, names_steps: bool, pacer: Pacer) -> None:
        self._layout, self._names_steps, self._pacer = layout, names_steps, pacer
        self._bounds = Bound(layout.floors, layout.capacity, table())
        self._exact = DepthFirst(layout, self._bounds, pacer)
        self.plan: list[Step] = []  # the shortest found
        self.steps: int | None = None

    @property
    def bound(self) -> int:
        return self._exact.length

    def run(self) -> None:
        """Go on until `steps` is proved the fewest. It stays None if there is no solution."""
        turn, width = FIRST_TURN * (self.bound + SHORT_PLAN), FIRST_WIDTH
        patience = 2 * (self.bound + SHORT_PLAN)  # how long a first plan may be
        hard_work_first = False
        while self.bound < self._shortest_known:
            if self._exact.run(turn, self._shortest_known):
                self._accept(self._exact.path)
            if self.bound == self._shortest_known:
                return
            longest = patience if self.steps is None else self.steps - 2
            beam = Beam(self._layout, self._bounds, self._pacer, self.bound, longest)
            if path := beam.run(width, hard_work_first):
                self._accept(path)
            if not beam.has_overflowed and (self.steps is not None or not beam.has_cut_off):
                return
            if self.steps is not None:
                self._pacer.meter.check_gap(self.steps, self.bound)
            turn, width = max(turn, beam.offers // 2), width * WIDENING
            patience += patience // 2
            hard_work_first = not hard_work_first

    @property
    def _shortest_known(self) -> int:
        return UNSOLVABLE if self.steps is None else self.steps

    def _accept(self, path: list[bytes]) -> None:
        if self._names_steps:
            self.plan = plan_from_states(self._layout, path, self._pacer)
        self.steps = len(path) - 1
