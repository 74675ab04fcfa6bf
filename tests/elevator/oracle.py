"""A plain breadth-first search that tries every load. Floors count from 1."""

import re
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from clew.elevator import Layout
from tests.support import rows


def is_safe(pairs):
    hot = {generator for generator, _ in pairs}
    return all(generator == chip or chip not in hot for generator, chip in pairs)


def neighbours(state, floors, capacity):
    elevator, pairs = state
    items = [floor for pair in pairs for floor in pair]
    here = [item for item, floor in enumerate(items) if floor == elevator]
    for to, size in product((elevator - 1, elevator + 1), range(1, capacity + 1)):
        for load in combinations(here, size) if 1 <= to <= floors else ():
            moved = [to if item in load else floor for item, floor in enumerate(items)]
            if is_safe(after := list(zip(moved[::2], moved[1::2], strict=True))):
                yield to, tuple(sorted(after))


@cache
def distances(count, floors, capacity):
    """From every solvable state. Steps can be undone, so the search starts at the goal."""
    found = {(floor, ((floors, floors),) * count): 0 for floor in range(1, floors + 1)}
    queue = list(found)
    for state in queue:
        for other in neighbours(state, floors, capacity):
            if other not in found:
                found[other] = found[state] + 1
                queue.append(other)
    return found


def every_layout(count, floors, capacity, only_safe=False):
    """Each layout, with its answer."""
    types = product(range(1, floors + 1), repeat=2)
    answers = distances(count, floors, capacity)
    for pairs in combinations_with_replacement(types, count):
        if is_safe(pairs) or not only_safe:
            layout = layout_of(pairs, floors, capacity)
            for elevator in range(1, floors + 1):
                yield layout._replace(elevator=elevator), answers.get((elevator, pairs))


def layout_of(pairs, *building):
    return Layout([f"e{number}" for number in range(len(pairs))], pairs, *building)


def tall_layouts():
    """The layouts of tall_layouts.tsv by name, each with its answer."""
    found = {}
    for case in rows("tall_layouts.tsv"):
        groups = [map(int, re.split("[×,]", group)) for group in case["pairs"].split()]
        pairs = [(generator, chip) for count, generator, chip in groups for _ in range(count)]
        building = (int(case[key]) for key in ("floors", "capacity", "elevator"))
        found[case["name"]] = layout_of(pairs, *building), int(case["answer"])
    return found
