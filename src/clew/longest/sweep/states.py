"""The state of a sweep: all that the edges chosen so far mean for those still to be decided.

Each vertex on the frontier has a slot of six bits, and the hub has slot 0. A slot is 0 while its
vertex is unused. Otherwise it holds:

    in a path    the vertex's mate, which is the slot at the other end of its segment of path, or
                 NO_MATE once it has both of its edges. It is stored XOR the slot's own number.
                 The bit IS_FIRST is set at the start of a directed segment.
    in a trail   1 + the slot that names its component, and the bit IS_ODD for an odd degree.

States are values: each function returns a new one, or DEAD if no circuit can come of it.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.sweep.losses import FULL, ONE_IN, ONE_OUT, UNUSED

State = tuple[i64, i64]  # the low word and the high one

SLOTS_IN_A_WORD: Final = 10
SLOTS: Final = 2 * SLOTS_IN_A_WORD
SLOT_BITS: Final = 6
SLOT_MASK: Final = 63
NUMBER_MASK: Final = 31
NO_MATE: Final = 31
IS_FIRST: Final = 32
IS_ODD: Final = 32
IS_CLOSED: Final = 1 << 62  # in the high word: the circuit is complete
DEAD: Final = -1  # in both words


def is_dead(state: State) -> bool:
    return state[0] == DEAD


def is_closed(state: State) -> bool:
    return (state[1] & IS_CLOSED) != 0


def use_of(state: State, slot: i64, trail: bool) -> i64:
    value = _get(state, slot)
    if not value:
        return UNUSED
    if trail:
        return ONE_IN if value & IS_ODD else FULL
    return ONE_OUT if value & IS_FIRST else FULL if (value ^ slot) == NO_MATE else ONE_IN


def with_path_edge(state: State, tail: i64, head: i64, directed: bool) -> State:
    """Join two segments. The caller has checked that both slots have room for the edge."""
    if is_closed(state):  # as a dead state is too
        return DEAD, DEAD
    first, last = mate(state, tail), mate(state, head)
    state = with_full_slot(with_full_slot(state, tail), head)
    if first == head:
        return _closed(state)
    return _put(
        _put(state, first, (first ^ last) | (IS_FIRST if directed else 0)), last, first ^ last
    )


def with_full_slot(state: State, slot: i64) -> State:
    return _put(state, slot, NO_MATE ^ slot)


def with_trail_edge(state: State, tail: i64, head: i64, departures: vec[i64]) -> State:
    """Merge two components. The member that leaves the frontier last names the whole."""
    at_tail, at_head = _get(state, tail) or tail + 1, _get(state, head) or head + 1
    state = _put(_put(state, tail, at_tail ^ IS_ODD), head, at_head ^ IS_ODD)
    kept, lost = at_tail & NUMBER_MASK, at_head & NUMBER_MASK
    if kept != lost:
        if departures[kept - 1] <= departures[lost - 1]:
            kept, lost = lost, kept
        for slot in range(i64(SLOTS if state[1] else SLOTS_IN_A_WORD)):
            value = _get(state, slot)
            if (value & NUMBER_MASK) == lost:
                state = _put(state, slot, value ^ lost ^ kept)
    return state


def vacated(state: State, slot: i64, trail: bool) -> State:
    """Free a slot. A component of a trail may not end, for then it never reaches the hub."""
    if is_dead(state) or (trail and _get(state, slot) == slot + 1):
        return DEAD, DEAD
    return _put(state, slot, 0)


def _closed(state: State) -> State:
    """A segment has met itself. It must be the whole circuit: through the hub, and the only one."""
    if use_of(state, 0, False) != FULL:
        return DEAD, DEAD
    for slot in range(i64(1), SLOTS):
        if use_of(state, slot, False) == ONE_IN:
            return DEAD, DEAD
    return state[0], state[1] | IS_CLOSED


def mate(state: State, slot: i64) -> i64:
    """An unused vertex is a segment by itself, and so its own mate."""
    return (_get(state, slot) & NUMBER_MASK) ^ slot


def _get(state: State, slot: i64) -> i64:
    if slot < SLOTS_IN_A_WORD:
        return (state[0] >> (SLOT_BITS * slot)) & SLOT_MASK
    return (state[1] >> (SLOT_BITS * (slot - SLOTS_IN_A_WORD))) & SLOT_MASK


def _put(state: State, slot: i64, value: i64) -> State:
    change = _get(state, slot) ^ value
    if slot < SLOTS_IN_A_WORD:
        return state[0] ^ (change << (SLOT_BITS * slot)), state[1]
    return state[0], state[1] ^ (change << (SLOT_BITS * (slot - SLOTS_IN_A_WORD)))
