"""The extra trips that chips below their owners force, on the elevator's way down to them.

Such chips can be lifted at no waste, but what must happen first may not fit the loads. Each
function here proves one such case. The *pile* of a span is its highest floor with chips. A span
with a hot floor under it *locks* all that is below, until it is clear of chips.
"""

from librt.vecs import vec
from mypy_extensions import i64

from clew.bits import bit, bit_at
from clew.elevator.solver.bounds.census import Census, ceiling


def extra_trips(census: Census, counts: vec[i64]) -> i64:
    extra = detours = first = counted = i64(0)  # `counted` has a bit for each boundary
    wall = census.span_end(census.elevator)
    for boundary in range(wall + 1, census.floors):
        if census.below[boundary] - census.below[wall] >= census.capacity:
            break
        if not census.is_ahead[boundary] and _is_barred(census, counts, wall, boundary):
            extra, counted = extra + 1, counted | bit(boundary)
    while first <= census.elevator:
        end = census.span_end(first)
        pile = end - 1
        while pile >= first and not census.chips[pile]:
            pile -= 1
        if pile >= first and not census.is_ahead[first]:
            is_lock = census.below[first] > 0
            in_span = _to_open(census, first, pile, end) if is_lock else i64(0)
            if census.elevator < end:
                in_span = max(in_span, i64(_first_load_is_short(census, counts, first, end)))
            extra += _with_reaching_the_pile(census, pile, in_span, counted)
            if is_lock:
                detours = max(detours, _detours(census, counts, first, pile))
        first = end + 1
    return max(extra, detours)  # these may count the same trips


def _to_open(census: Census, first: i64, pile: i64, end: i64) -> i64:
    """The extra trips on a lock's own boundaries, before a generator has gone down through it.

    Take one with m of the lock's chips under it. Only chips cross it until a first load of g
    generators goes down, which wastes g - 1. If r chips are left then, the visits have wasted r - m
    mod G. No chip but their own can pass those generators. So either r <= g, or the next load up
    has at most g pairs, and the two trips waste G // 2 or more. The least of all is to lift the
    remainder of m in a short load, or to leave it for its owners.

    If r is 0, the lock leaves no chip to take further down, and the waste of `_to_bring_a_chip`
    comes on top. To keep a chip that is no part of the remainder wastes as much.
    """
    gain = census.gain
    if gain == 1:
        return 0
    for_a_chip = i64(_generators_over_a_large_pile(census, first) % gain != 0)
    extra = chips = i64(0)
    for floor in range(first, end):
        chips += census.chips[floor]
        if chips:
            left = (chips - i64(census.elevator <= floor)) % gain  # one may ride up with it
            waste = min(left - 1, gain - left + for_a_chip) if left else for_a_chip
            extra += i64(waste > census.slack[floor + 1])
    return extra if extra else i64(not _clears_within_slack(census, first, pile))


def _generators_over_a_large_pile(census: Census, first: i64) -> i64:
    """Those between a lock and the next chips below, if those are too many to absorb; else 0."""
    generators: i64 = 0
    for floor in range(first - 1, -1, -1):
        if census.chips[floor]:
            is_pile = not census.generators[floor] and not census.is_ahead[floor]
            return generators if is_pile and census.chips[floor] > census.capacity else i64(0)
        generators += census.generators[floor]
    return 0


def _clears_within_slack(census: Census, first: i64, pile: i64) -> bool:
    """Whether generators can get down through a lock with no extra trip.

    Until they enter a floor, its chips leave only by visits from above, and those that lift e
    chips waste -e mod G. To take chips further down wastes more than any slack. The entry absorbs
    the rest, and wastes all but one of them. As in `ascent`, chips may be lifted early, to the next
    floor, before that is entered. If the elevator is in the span, one chip rides up with it.
    """
    gain = census.gain
    if gain <= 2:
        return True  # every count is 0 or 1, mod G
    wastes_below: i64 = 1  # a bit for each waste that early lifts to this floor may have had
    supply: i64 = 0
    for floor in range(first, pile + 1):
        chips = census.chips[floor] - i64(floor == census.elevator)
        supply += chips
        slack = census.slack[floor + 1]
        wastes: i64 = 0
        for early in range(slack + 1):
            if early == 0 or gain - early <= supply:
                for below in range(gain):
                    if bit_at(wastes_below, below):
                        left = (chips - below + early) % gain
                        if left == 0 or early + min(left - 1, gain - left) <= slack:
                            wastes |= bit(early)
        wastes_below = wastes
    return wastes_below != 0


def _first_load_is_short(census: Census, counts: vec[i64], first: i64, end: i64) -> bool:
    """The elevator is in the span, and can leave it only with chips whose owners are at its end."""
    load: i64 = 0
    for floor in range(first, end):
        load += counts[end * census.floors + floor]
    return census.capacity - load > census.slack[end]


def _is_barred(census: Census, counts: vec[i64], wall: i64, boundary: i64) -> bool:
    """Whether the first load over a boundary is short. The elevator and a hot `wall` are under it.

    Until then, a chip under the wall whose owner is beyond the boundary cannot pass the wall's
    generators. Nothing that it locks can pass that chip. Only the rest can be in the load.
    """
    barred, floor = i64(0), wall
    while floor and not (barred and census.generators[floor - 1]):
        floor -= 1
        for owner in range(boundary, census.owner[floor] + 1):
            barred += counts[owner * census.floors + floor]
    load = census.below[boundary] - census.below[floor] - barred
    return census.capacity - load > census.slack[boundary]


def _with_reaching_the_pile(census: Census, pile: i64, extra_in_span: i64, counted: i64) -> i64:
    """The span's extra trips, with those of the elevator's first arrival at its pile.

    It arrives with a chip, or else with generators that absorb the whole pile. To absorb wastes all
    but one of them, on a boundary of the span, which `extra_in_span` may have counted already.
    """
    if census.elevator <= pile:
        return extra_in_span
    with_a_chip = extra_in_span + _to_bring_a_chip(census, pile, counted)
    chips = census.chips[pile]
    if chips > census.capacity:
        return with_a_chip
    return min(with_a_chip, max(extra_in_span, i64(chips - 1 > census.slack[pile + 1])))


def _to_bring_a_chip(census: Census, pile: i64, counted: i64) -> i64:
    """The extra trips to bring a chip down to the pile, past floors that have only generators.

    Take a boundary with m such generators under it. A chip that goes down with its owner is waste.
    One that goes down alone cannot pass them and comes back alone, which is waste too. (Its owner
    is not among them: the last load up would lie between the two.) So without waste all m leave
    first, in full loads, and m must be a multiple of G, less the usual 1 if the elevator is below.
    Boundaries that are `counted` already are left out.
    """
    extra = generators = i64(0)
    for floor in range(pile + 1, census.floors):
        if census.chips[floor] or (floor + 1 < census.floors and census.is_ahead[floor + 1]):
            return extra
        generators += census.generators[floor]
        if generators and floor + 1 < census.floors and not census.slack[floor + 1]:
            is_short = (generators - i64(census.elevator <= floor)) % census.gain != 0
            extra += i64(is_short and not bit_at(counted, floor + 1))
    return extra + 1  # there is no chip to bring, so any count is true


def _detours(census: Census, counts: vec[i64], first: i64, pile: i64) -> i64:
    """The extra trips that clearing a lock takes, where the locked items need all the others.

    Take a boundary that has some of the lock's chips under it, and their owners above. If the
    elevator is below, it must go up to those before it can lift any locked item. If it is above,
    either it makes such a trip too, or one load takes all those owners down.
    """
    for_locked_items = ceiling(census.below[first], census.gain)
    extra: i64 = 0
    for boundary in range(first + 1, census.floors):
        if census.trips[boundary] > for_locked_items:
            break
        parted: i64 = 0
        for chip in range(first, min(boundary, pile + 1)):
            for owner in range(boundary, census.owner[chip] + 1):
                parted += counts[owner * census.floors + chip]
        if parted and not census.is_ahead[boundary]:
            extra += i64(census.elevator < boundary or parted - 1 > census.slack[boundary])
    return extra
