"""The inexact search: a beam search, which keeps only so many states at each depth.

Depth-first search loses its way where an early choice is paid for hundreds of steps later, such as
using up the last chip that could take the elevator down. The bound sees nothing wrong until then,
so ranking by it alone would fill the beam with variants of one mistake. The beam is therefore
stratified. A state's *shape* is the elevator's floor, and whether each floor has generators and
chips. Each state ranks as one step worse for every better state of its own shape.

There are two ways to choose among equal bounds, and they fail on different layouts. One prefers
fewer chips ahead and fewer types, and then less to lift. The other puts *hard work first*: it
prefers the state that has made more of its extra trips, and then the one with less on low floors.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.bits import mix
from clew.elevator.model import Layout
from clew.elevator.solver.bounds.total import Bound
from clew.elevator.solver.states import States
from clew.elevator.solver.table import UNSOLVABLE
from clew.pacer import Pacer
from clew.shortest.numbering import Numbering

# A ranking is one number, since numbers sort faster than tuples. From its highest bits down:
EXCESS_BITS: Final = 8  # by how much the state's bound exceeds the start's
DISORDER_BITS: Final = 22  # the tie-break; a larger one spills over, which does no harm
RANDOM_BITS: Final = 4  # so that the order of the moves does not settle every tie alike
INDEX_BITS: Final = 28  # the state's place in its layer
INDEX_MASK: Final = (1 << INDEX_BITS) - 1
FIRST_TERM: Final = 64  # its weight in a tie-break; any will do that outweighs the waste


@final
class _Layer:
    """The candidates at one depth."""

    def __init__(self) -> None:
        self.offered: set[bytes] = set()
        self.states: list[bytes] = []
        self.rankings: list[int] = []
        self.parents = vec[i64]()
        self.excesses = vec[i64]()
        self.shapes = vec[i64]()

    def best(self, width: i64) -> list[int]:
        """The indexes of the states to keep."""
        order = [ranking & INDEX_MASK for ranking in sorted(self.rankings)]
        if len(order) <= width:
            return order
        better: dict[int, int] = {}  # of each shape
        scores: list[int] = []
        for place, index in enumerate(order):
            shape = self.shapes[index]
            count = better.get(shape, 0)
            better[shape] = count + 1
            scores.append(((self.excesses[index] + count) << INDEX_BITS) | place)
        scores.sort()
        return [order[score & INDEX_MASK] for score in scores[:width]]


@final
class Beam(States):
    """One search for a plan of `shortest` to `longest` steps. There is none below that range."""

    def __init__(
        self, layout: Layout, bounds: Bound, pacer: Pacer, shortest: i64, longest: i64
    ) -> None:
        super().__init__(layout)
        self.bounds = bounds
        self.pacer = pacer
        self.shortest = shortest
        self.longest = longest
        self.has_overflowed = False  # if not, this was a breadth-first search, and so exact
        self.has_cut_off = False  # whether `longest` has ruled out any state
        self.offers: i64 = 0  # a measure of its work
        self.kept = Numbering(pacer.meter)
        self.kept.number(self.start)
        self.parents = vec[i32]([0])  # for each state kept
        self.excesses = vec[i32]([0])
        self.layer = _Layer()
        self.depth: i64 = 0  # of the layer
        self.parent: i64 = 0  # the number of the state in hand
        self.goal = b""
        self.hard_work_first = False

    def run(self, width: i64, hard_work_first: bool = False) -> list[bytes]:
        """The states of a plan, or none."""
        self.hard_work_first = hard_work_first
        first: i64 = 0
        while first < len(self.parents):
            self.layer, self.depth, end = _Layer(), self.depth + 1, len(self.parents)
            for number in range(first, end):
                self._expand(number)
                if self.goal:
                    return self._path()
            self._keep(width)
            first = end
        return []

    def visit(self) -> None:
        self.pacer.tick()
        self.offers += 1
        state, layer = self.packed(), self.layer
        if state in layer.offered or self.kept.number(state, False) >= 0:
            return
        layer.offered.add(state)
        remaining = self.bounds.least_steps(self.counts, self.elevator)
        if self.depth + remaining > self.longest:
            self.has_cut_off = self.has_cut_off or remaining != UNSOLVABLE
        elif remaining:
            self._add(state, self.depth + remaining - self.shortest)
        else:
            self.goal = state

    def _expand(self, number: i64) -> None:
        self.pacer.step()
        self.parent = number
        self.load(self.kept.values[number])
        self.bounds.least_steps(self.counts, self.elevator)
        if self.each_move_within(self.longest - self.depth + 1, self.bounds):
            self.has_cut_off = True

    def _add(self, state: bytes, excess: i64) -> None:
        census, layer = self.bounds.census, self.layer
        # The bound can dip for a step, and that must not crowd out the rest. This is pathmax.
        excess = min(max(excess, i64(self.excesses[self.parent])), (1 << EXCESS_BITS) - 1)
        ranking = (excess << DISORDER_BITS) + self._disorder()
        ranking = (ranking << RANDOM_BITS) | (mix(self.offers) >> (63 - RANDOM_BITS))
        shape = self.elevator
        for floor in range(self.floors):
            shape = 4 * shape + 2 * i64(census.generators[floor] > 0) + i64(census.chips[floor] > 0)
        layer.rankings.append((ranking << INDEX_BITS) | len(layer.states))
        layer.states.append(state)
        layer.parents = append(layer.parents, self.parent)
        layer.excesses = append(layer.excesses, excess)
        layer.shapes = append(layer.shapes, shape)

    def _disorder(self) -> i64:
        census = self.bounds.census
        if self.hard_work_first:
            disorder = FIRST_TERM * (self.longest - self.depth - census.steps)
            for floor in range(self.floors):
                climb = self.floors - floor
                disorder += climb * climb * (census.generators[floor] + census.chips[floor])
            return disorder
        half_trips = (census.gain * self.elevator) >> 1  # each trip down is half a round trip
        return FIRST_TERM * (census.chips_ahead + census.types) + census.to_lift + half_trips

    def _keep(self, width: i64) -> None:
        layer = self.layer
        self.has_overflowed = self.has_overflowed or len(layer.states) > width
        for index in layer.best(width):
            self.kept.number(layer.states[index])
            self.parents = append(self.parents, i32(layer.parents[index]))
            self.excesses = append(self.excesses, i32(layer.excesses[index]))

    def _path(self) -> list[bytes]:
        path, number = [self.goal], self.parent
        for _ in range(self.depth):
            path.append(self.kept.values[number])
            number = i64(self.parents[number])
        path.reverse()
        return path
