"""Plain solvers, each with one mistake that people make. With the mistake "none" they are right."""

import re
from functools import cache
from itertools import combinations

HOP_MISTAKES = [
    "returns_to_start",
    "four_directions",
    "five_directions",
    "never_backtracks",
    "greedy",
    "remembers_by_hole",
    "counts_the_fewest_hops",
    "revisits",
    "captures",
    "lands_on_pieces",
    "lands_off_the_board",
    "rows_wrap_round",
    "lacks_a_tip",
    "lacks_one_hop",
    "never_moves_the_last_hole",
    "stops_at_32",
    "long_hops",
]
ELEVATOR_MISTAKES = [
    "ignores_radiation",
    "never_two_down",
    "ignores_the_floor_left",
    "skips_empty_floors_below",
    "two_up_if_it_can",
    "one_down_if_it_can",
    "never_takes_a_pair_down",
    "rides_empty",
    "ignores_the_floor_reached",
    "counts_items_by_floor",
    "forgets_the_elevator",
    "names_by_initial",
    "gives_up_at_50",
    "holds_four_pairs",
]

SPAN = range(-8, 9)
HOLES = [(q, r) for r in SPAN for q in SPAN if max(q, r, -q - r) <= 4 or min(q, r, -q - r) >= -4]
WAYS = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]


def longest_hop(board, mistake):
    holes = {hole for hole in HOLES if mistake != "lacks_a_tip" or hole != (8, -4)}
    pieces = {hole for hole, mark in zip(HOLES, board, strict=True) if mark == "1"}
    ways = WAYS[: {"four_directions": 4, "five_directions": 5}.get(mistake, 6)]

    def hops(here, others):
        for dq, dr in ways:
            for reach in range(1, 7 if mistake == "long_hops" else 2):
                over, to = ((here[0] + n * dq, here[1] + n * dr) for n in (reach, 2 * reach))
                if mistake == "rows_wrap_round" and dr == 0:
                    over, to = (HOLES[(HOLES.index(here) + n * dq) % 121] for n in (1, 2))
                is_hole = to in holes or mistake == "lands_off_the_board"
                is_free = to not in others or mistake == "lands_on_pieces"
                is_lacked = mistake == "lacks_one_hop" and (here, to) == ((-4, 2), (-6, 4))
                if over in others and is_hole and is_free and not is_lacked:
                    yield over, to

    def longest(here, others, used, known):
        best = 0
        for over, to in hops(here, others):
            if (mark := over if mistake in ("revisits", "captures") else to) in used:
                continue
            used.add(mark)
            if mistake != "remembers_by_hole" or to not in known:
                rest = others - {over} if mistake == "captures" else others
                known[to] = longest(to, rest, used, known)
            best = max(best, 1 + known[to])
            if mistake != "never_backtracks":
                used.remove(mark)
            if mistake == "greedy":
                break
        return best

    def farthest(start, others):
        layer, seen, count = {start}, set(), -1
        while layer:
            seen, count = seen | layer, count + 1
            layer = {to for here in layer for _, to in hops(here, others)} - seen
        return count

    def best_of(start):
        if mistake == "counts_the_fewest_hops":
            return farthest(start, pieces - {start})
        used = set() if mistake == "returns_to_start" else {start}
        return longest(start, pieces - {start}, used, {})

    movers = pieces - {HOLES[-1]} if mistake == "never_moves_the_last_hole" else pieces
    return min(max(map(best_of, movers), default=0), 32 if mistake == "stops_at_32" else 99)


def is_safe(places, floor):
    """`places` has each generator's floor and then its chip's."""
    pairs = zip(places[::2], places[1::2], strict=True)
    return floor not in places[::2] or all(own == floor for own, chip in pairs if chip == floor)


@cache
def moves(here, pairs, mistake):
    places, found = sum(pairs, ()), set()
    at_hand = [item for item, floor in enumerate(places) if floor == here]
    for there in here - 1, here + 1:
        is_down = there < here
        if not 0 <= there < 4 or (mistake == "skips_empty_floors_below" and there < min(places)):
            continue
        checked = {
            "ignores_radiation": [],
            "ignores_the_floor_left": [there],
            "ignores_the_floor_reached": [here],
        }.get(mistake, [here, there])
        counts = [1] if mistake == "never_two_down" and is_down else [1, 2] if is_down else [2, 1]
        for count in [0, *counts] if mistake == "rides_empty" else counts:
            states = set()
            for load in combinations(at_hand, count):
                is_pair = count == 2 and load[0] // 2 == load[1] // 2
                if mistake == "never_takes_a_pair_down" and is_down and is_pair:
                    continue
                after = [there if item in load else floor for item, floor in enumerate(places)]
                if all(is_safe(after, floor) for floor in checked):
                    states.add((there, tuple(sorted(zip(after[::2], after[1::2], strict=True)))))
            found |= states
            if states and mistake == ("one_down_if_it_can" if is_down else "two_up_if_it_can"):
                break
    return found


def fewest_steps(text, mistake):
    floors = {}
    for floor, line in enumerate(text.splitlines()):
        for element, kind in re.findall(r"a (\w+)(?:-compatible)? (generator|microchip)", line):
            floors[element[0] if mistake == "names_by_initial" else element, kind] = floor
    places = [floors[item] for item in sorted(floors)]
    pairs = sorted(zip(places[::2], places[1::2], strict=True))
    pairs = tuple(pairs[:4] if mistake == "holds_four_pairs" else pairs)
    is_search_right = mistake in ("names_by_initial", "holds_four_pairs", "gives_up_at_50")
    steps = search(pairs, "none" if is_search_right else mistake)
    return "no solution" if steps is None or (mistake == "gives_up_at_50" and steps > 50) else steps


@cache
def search(pairs, mistake):
    key = {
        "counts_items_by_floor": lambda state: (state[0], *sorted(sum(state[1], ()))),
        "forgets_the_elevator": lambda state: state[1],
    }.get(mistake)
    layer, seen, steps = {(0, pairs)}, set(), 0
    while layer:
        if (3, ((3, 3),) * len(pairs)) in layer:
            return steps
        layer = set().union(*[moves(*state, mistake) for state in layer])
        if key:
            layer = {key(state): state for state in sorted(layer) if key(state) not in seen}
            seen, layer = seen | set(layer), set(layer.values())
        else:
            layer -= seen
            seen |= layer
        steps += 1
    return None
