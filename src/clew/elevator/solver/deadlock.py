"""Patterns that no step can undo, and that the goal lacks. They spare a search of every state."""

from collections import Counter
from itertools import pairwise

from clew.elevator.model import MAX_FLOORS, Layout


def deadlock(layout: Layout) -> str:
    """Why this safe, unfinished layout has no solution, or "" if it fits no pattern."""
    counts, elevator = Counter(layout.pairs), layout.elevator
    if not any(elevator in pair for pair in counts):
        return f"floor {elevator} is empty, and the elevator needs a load"
    return (
        _wall(counts, elevator)
        or _circular_wait(counts)
        or _confinement(counts, elevator, layout.capacity)
    )


def _wall(counts: Counter[tuple[int, int]], elevator: int) -> str:
    """Two groups of generators, with lone chips between them, that can never meet.

    A chip of the lower group lies between whenever the elevator is above that group, and one of the
    upper group whenever it is below that. The elevator can leave a group for those floors only with
    that group's chips, which stay there; and generators cannot enter a floor with another group's.
    """
    for low, high in pairwise(sorted({generator for generator, _ in counts})):
        owners = [generator for generator, chip in counts if low < chip < high]
        keeps_high_up = elevator <= low or any(owner <= low for owner in owners)
        keeps_low_down = elevator >= high or any(owner >= high for owner in owners)
        if keeps_high_up and keeps_low_down:
            return (
                f"the generators on floors {low} and {high} can never meet: whenever the"
                " elevator is with one group, a microchip of the other lies between them"
            )
    return ""


def _circular_wait(counts: Counter[tuple[int, int]]) -> str:
    """Two lone chips, each of which lies between the other and the other's generator.

    They make no wall, so some generator lies between them. A chip and a generator pass each other
    only where the chip's own generator is. So neither chip can meet its own before the other has.
    """
    for upper_owner, lower_chip in counts:
        for lower_owner, upper_chip in counts:
            if lower_owner < lower_chip < upper_chip < upper_owner:
                return (
                    f"a microchip on floor {lower_chip} waits for its generator on floor"
                    f" {upper_owner}, and one on floor {upper_chip} for its generator on floor"
                    f" {lower_owner}; each bars the way to the other's"
                )
    return ""


def _confinement(counts: Counter[tuple[int, int]], elevator: int, capacity: int) -> str:
    """The elevator has only generators to carry, or only chips, and cannot reach the rest."""
    has_chips = any(chip == elevator for _, chip in counts)
    other = 0 if has_chips else 1  # in a pair: the kind that is not on the elevator's floor
    walls = {pair[other] for pair in counts}
    if elevator in walls:
        return ""
    low = max((floor for floor in walls if floor < elevator), default=0)
    high = min((floor for floor in walls if floor > elevator), default=MAX_FLOORS + 1)
    for wall in walls & {low, high}:
        halves = [pair for pair in counts if pair[other] == wall]
        in_reach = [pair for pair in halves if low < pair[1 - other] < high]
        # A chip may join its generator. Generators must bring a partner for every lone chip.
        are_covered = in_reach == halves and sum(counts[pair] for pair in halves) <= capacity
        can_pass = bool(in_reach) if has_chips else (are_covered or (wall, wall) in counts)
        if can_pass:
            return ""
    carried, missed = ("microchips", "generator") if has_chips else ("generators", "microchip")
    return f"the elevator has only {carried} to carry, and no safe load takes it to a {missed}"
