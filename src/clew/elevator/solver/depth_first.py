"""The exact search: iterative-deepening A* with a transposition table.

It looks for a plan of exactly `length` steps, depth first, and drops each state whose bound rules
that out. If none is left, there is no such plan, and the length rises by 2, since every plan ends
on the top floor. The bound is usually exact, and then the search goes nearly straight to the goal.
It first tries the moves that leave chips least far ahead of their generators. With none ahead
it goes up before down, since slack that is spent on an early trip down may be missed much later.

The engine's A* would bound and keep every successor. This skips most of them unseen, bounds the
rest only when their turn comes, and can pause while the beam search runs.
"""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i32, i64

from clew.elevator.model import Layout
from clew.elevator.solver.bounds.total import Bound
from clew.elevator.solver.states import States
from clew.elevator.solver.table import UNSOLVABLE
from clew.pacer import Pacer
from clew.shortest.numbering import Numbering

NUMBER_MASK: Final = 0xFFFFFFFF


@final
class DepthFirst(States):
    def __init__(self, layout: Layout, bounds: Bound, pacer: Pacer) -> None:
        super().__init__(layout)
        self.bounds = bounds
        self.pacer = pacer
        self.length = bounds.least_steps(self.counts, self.elevator)  # no plan is shorter
        floors = range(layout.floors)
        # For each type of pair, how far its chip is above its generator.
        self.leads = vec[i64]([max(chip - generator, 0) for generator in floors for chip in floors])
        self.path: list[bytes] = []  # to the state in hand
        self.has_cut_off = False  # whether `length` has ruled out any state
        self.seen = Numbering(pacer.meter)
        self.depths = vec[i32]()  # for each state seen, the fewest steps that have reached it
        self.stack = vec[i64]()  # a state's number, and above it the depth at which it was reached
        self.successors: list[int] = []  # of the state in hand: a number, and above it a priority
        self._reach(self.start, 0)
        self._stack_successors()

    def run(self, expansions: i64, shortest_known: i64) -> bool:
        """Whether it found a plan, which is then in `path`, within so many more expansions.

        It also ends when `length` has risen to that of the shortest plan known.
        """
        while expansions > 0 and self.length < shortest_known:
            if not len(self.stack):
                self._deepen()
                if self.length < shortest_known < UNSOLVABLE:
                    self.pacer.meter.check_gap(int(shortest_known), int(self.length))
                continue
            self.stack, entry = pop(self.stack)
            number, depth = entry & NUMBER_MASK, entry >> 32
            if depth > i64(self.depths[number]):
                continue
            state: bytes = self.seen.values[number]
            self.load(state)
            self.pacer.tick()
            remaining = self.bounds.least_steps(self.counts, self.elevator)
            if depth + remaining > self.length:
                self.has_cut_off = self.has_cut_off or remaining != UNSOLVABLE
                continue
            while len(self.path) > depth:
                self.path.pop()
            self.path.append(state)
            if not remaining:
                return True
            self.pacer.step()
            if self.each_move_within(self.length - depth, self.bounds):
                self.has_cut_off = True
            self._stack_successors()
            expansions -= 1
        return False

    def visit(self) -> None:
        self.pacer.tick()
        priority: i64 = 0
        for at in range(0, self.changes_end, 3):
            nearer = self.leads[self.changes[at]] - self.leads[self.changes[at + 1]]
            priority += nearer * self.changes[at + 2]
        census = self.bounds.census  # of the state before the move
        goes_up_freely = self.elevator > census.elevator and not census.chips_ahead
        self._reach(self.packed(), 2 * priority + i64(goes_up_freely))

    def _reach(self, state: bytes, priority: i64) -> None:
        number = self.seen.number(state)
        depth: i64 = len(self.path)
        if number == len(self.depths):
            self.depths = append(self.depths, i32(depth))
        elif depth < i64(self.depths[number]):
            self.depths[number] = i32(depth)
        else:
            return
        self.successors.append((priority << 32) | number)

    def _stack_successors(self) -> None:
        depth: i64 = len(self.path)
        if len(self.successors) > 1:
            self.successors.sort()
        for successor in self.successors:
            self.stack = append(self.stack, (depth << 32) | (i64(successor) & NUMBER_MASK))
        self.successors = []

    def _deepen(self) -> None:
        self.length = self.length + 2 if self.has_cut_off else UNSOLVABLE
        self.has_cut_off = False
        self.path, self.seen, self.depths = [], Numbering(self.pacer.meter), vec[i32]()
        self._reach(self.start, 0)
        self._stack_successors()
