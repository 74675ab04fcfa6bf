"""The best way to choose among some links, for each state that this can leave a bag in.

States are the sweep's. Two tables for different links are *joined* by trying each row of one with
each row of the other. A segment of path in the one then acts on the other's state as an edge would.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE, NOTHING, Part, join
from clew.longest.problem import Problem
from clew.longest.sweep.layers import BYTES_PER_STATE, Layer
from clew.longest.sweep.losses import FULL, ONE_IN, ONE_OUT
from clew.longest.sweep.states import (
    State,
    is_closed,
    is_dead,
    mate,
    use_of,
    vacated,
    with_full_slot,
    with_path_edge,
)
from clew.pacer import Pacer

NO_SLOT: Final = -1
USE_BITS: Final = 2
BYTES_PER_ROW: Final = BYTES_PER_STATE + 100  # with its part
PAIRS_PER_WORK: Final = 16  # of rows that are seen at once not to fit
ROW_WORK: Final = 3
CACHED_ROWS: Final = 10_000
UNCACHED_WORK: Final = 3  # of a pair that fits, for a larger table


@final
class Table:
    """Each row has a state, and the heaviest edges that lead to it. No row is a whole circuit."""

    def __init__(self, room: i64, lacks_required: bool) -> None:
        self.lacks_required = lacks_required  # there is a required edge, among the other links
        self.states = Layer(room)
        self.states.clear(room)
        self.parts: list[Part] = []
        self.uses = vec[i64]()  # of each row: what `use_of` gives for every slot, side by side

    def add(self, state: State, uses: i64, one: Part, other: Part) -> None:
        """Note that these two parts together lead to this state."""
        row = self.states.place(state)
        if row == len(self.parts):
            self.parts.append(_both(one, other))
            self.uses = append(self.uses, uses)
        elif one.weight + other.weight > self.parts[row].weight:
            self.parts[row] = _both(one, other)


def link_table(problem: Problem, forward: i64, backward: i64, slots: vec[i64]) -> Table:
    """For an edge and its reverse. Either or both may be NO_EDGE."""
    graph, is_required = problem.graph, forward == problem.required != NO_EDGE
    table = Table(3, problem.required != NO_EDGE and not is_required)
    if not is_required:
        table.add((0, 0), 0, NOTHING, NOTHING)
    for edge in [forward, backward]:
        if edge != NO_EDGE:
            tail, head = slots[graph.tails[edge]], slots[graph.heads[edge]]
            state = with_path_edge((0, 0), tail, head, graph.directed)
            uses = _at(tail, use_of(state, tail, False)) | _at(head, ONE_IN)
            table.add(state, uses, Part(problem.weights[edge], edge), NOTHING)
    return table


@final
class _Segments:
    """A state, taken apart to be added to others."""

    def __init__(self, state: State, uses: i64, directed: bool) -> None:
        self.full: State = (0, 0)  # only its full slots
        self.ends = vec[i64]()  # the first and last slot of each segment of path
        self.clashes = uses  # the uses that the other state must not have
        slot: i64 = 0
        while uses >> (USE_BITS * slot):
            use = use_of(state, slot, False)
            if use == FULL:
                self.full = with_full_slot(self.full, slot)
            elif use == ONE_OUT or (use == ONE_IN and not directed and slot < mate(state, slot)):
                self.ends = append(append(self.ends, slot), mate(state, slot))
            if use == ONE_IN and not directed:  # it may meet another end, but no full slot
                self.clashes ^= _at(slot, FULL)
            slot += 1


@final
class Join:
    """Makes `table` from two others, a row of the smaller at a time. Circuits go to the problem.

    The vertex in the slot `leaving`, if any, has all its links in these two, and so is forgotten.
    """

    def __init__(
        self, problem: Problem, one: Table, other: Table, leaving: i64, pacer: Pacer
    ) -> None:
        self.problem = problem
        is_in_order = len(one.parts) <= len(other.parts)
        self.smaller = one if is_in_order else other
        self.larger = other if is_in_order else one
        self.leaving = leaving
        self.pacer = pacer
        self.table = Table(0, one.lacks_required and other.lacks_required)

    def try_row(self, row: i64) -> i64:
        """Try this row of the smaller table with each of the larger. Returns the work."""
        larger, table, directed = self.larger, self.table, self.problem.graph.directed
        self._make_room(len(table.parts) + len(larger.parts))
        part, uses = self.smaller.parts[row], self.smaller.uses[row]
        segments = _Segments(self.smaller.states.state(row), uses, directed)
        at_leaving = i64(0) if self.leaving == NO_SLOT else _at(self.leaving, FULL)
        other_uses, clashes, ends = larger.uses, segments.clashes, segments.ends
        work = ROW_WORK + len(other_uses) // PAIRS_PER_WORK
        for other in range(len(other_uses)):
            if other_uses[other] & clashes:
                continue
            meetings = uses & other_uses[other]  # of two ends without directions, which fill a slot
            all_uses = uses | other_uses[other] | (meetings << 1)
            has_loose_end = 0 < (all_uses & at_leaving) < at_leaving
            if has_loose_end or (table.lacks_required and (all_uses & FULL) == FULL):
                continue  # in the second case, the hub has no room left for the required edge
            self.pacer.step()
            work += 1 if len(table.parts) < CACHED_ROWS else UNCACHED_WORK
            low, high = larger.states.state(other)
            state: State = (low | segments.full[0], high | segments.full[1])
            for index in range(0, len(ends), 2):
                state = with_path_edge(state, ends[index], ends[index + 1], directed)
            if not is_closed(state):
                state = vacated(state, self.leaving, False) if at_leaving else state
                table.add(state, all_uses & ~at_leaving, part, larger.parts[other])
            elif not is_dead(state):
                self._offer(part, larger.parts[other])
        return work

    def _make_room(self, rows: i64) -> None:
        if self.table.states.room() < rows:
            self.pacer.meter.reserve(2 * rows * BYTES_PER_ROW)
            self.table.states = self.table.states.enlarged(2 * rows)

    def _offer(self, one: Part, other: Part) -> None:
        if one.weight + other.weight > self.problem.best:
            self.problem.offer(join(one, other).edges())


def _at(slot: i64, use: i64) -> i64:
    return use << (USE_BITS * slot)


def _both(one: Part, other: Part) -> Part:
    return one if other is NOTHING else other if one is NOTHING else join(one, other)
