import json
import random
import subprocess
from itertools import product

from benchmarks.harness import (
    CLEW,
    Row,
    call,
    check,
    command,
    compiled,
    each,
    growth,
    mean_row,
    scratch,
    start_row,
)
from clew import Budget, Status, elevator
from clew.elevator import picture
from tests.elevator.oracle import CHIPS_ABOVE, layout_of
from tests.support import DATA, rows

PEER = "elevator_bfs.cpp"
# Floors, capacity and pairs, at about the most that the peer can do in a second.
SIZES = [(3, 2, 200), (3, 3, 150), (4, 3, 24), (4, 4, 20), (5, 2, 12), (5, 3, 11), (6, 2, 7)]


def measure(quick, seed):
    elevator.solve(layout_of([(1, 1)], 3, 2))  # imports are left out
    yield from _table(seed)
    yield from _other_buildings(quick)
    yield from _fresh_layouts(quick, seed)
    yield from _long_plans(quick, seed)
    yield from _one_layout()


def _peer(layouts, cap=None):
    """The C++ search's answers and its seconds in all; or None and the cap."""
    lines = "".join(
        f"{layout.floors} {layout.capacity} {' '.join(f'{g},{c}' for g, c in layout.pairs)}\n"
        for layout in layouts
    )
    try:
        output = subprocess.check_output(
            [compiled(PEER)], input=lines, text=True, timeout=cap
        ).split()
    except subprocess.TimeoutExpired:
        return None, cap
    return [int(word) if word.isdigit() else None for word in output[::2]], sum(
        map(float, output[1::2])
    ) / 1e6


def _table(seed):
    for pairs, must in (5, 50), (7, 250):
        made = (elevator.generate(pairs, seed + number) for number in range(1500))
        layouts = list({tuple(sorted(layout.pairs)): layout for layout in made}.values())
        answers, seconds = _peer(layouts)
        timing = call(lambda layouts=layouts: [elevator.fewest_steps(layout) for layout in layouts])
        check(timing.output == answers, f"{pairs} pairs")
        job = f"`fewest_steps`, {pairs} pairs, per new layout"
        yield Row(job, "Python", each(timing, len(layouts)), PEER, seconds / len(layouts), must)


def _against_peer(name, layout, quick, answer=None):
    """The row for one layout, or None if the peer takes under 10 ms. `answer` is as in a case."""
    theirs, seconds = _peer([layout], 1 if quick else 10)
    if seconds <= 0.01:
        return None
    timing = call(lambda: elevator.solve(layout), repeat=1 if quick else 2)
    result = timing.output
    check(result.status is not Status.STOPPED and theirs in (None, [result.cost]), name)
    check(answer in (None, "unsolvable" if result.cost is None else str(result.cost)), name)
    check(result.cost is None or elevator.verify(layout, result.path) is None, name)
    note = "" if theirs else "the peer was stopped"
    return Row(name, "Python", timing, PEER, seconds, note=note)


def _other_buildings(quick):
    done = []
    for case in rows("layouts.tsv"):
        pairs = [tuple(map(int, pair.split(","))) for pair in case["pairs"].split()]
        layout = layout_of(pairs, int(case["floors"]), int(case["capacity"]))
        if (layout.floors, layout.capacity) != (4, 2) and (
            row := _against_peer(case["name"], layout, quick, case["answer"])
        ):
            done.append(row)
            yield row
    rest = [row for row in done if not row.job.startswith("all-on-first")]
    yield mean_row("those rows", done, None if quick else 30)
    yield mean_row("all but `all-on-first`", rest, 2)
    for layout, steps in CHIPS_ABOVE:
        name = f"chips-above-f{layout.floors}c{layout.capacity}-n{len(layout.pairs)}"
        yield _against_peer(name, layout, quick, str(steps))


def _random_layout(rng, floors, capacity, count):
    """A safe one with a few types of pair, and something for the elevator to carry."""
    while True:
        building = range(1, floors + 1)
        hot = [floor for floor in building if rng.random() < 0.4]
        types = [(g, c) for g in hot for c in building if c == g or c not in hot]
        types = rng.sample(types, min(len(types), rng.randint(2, 5)))
        pairs = rng.choices(types, k=count) if types else []
        if any(1 in pair for pair in pairs):
            return layout_of(pairs, floors, capacity)


def _fresh_layouts(quick, seed):
    rng = random.Random(seed)
    layouts = [_random_layout(rng, *size) for size in SIZES * (2 if quick else 20)]
    done = [row for layout in layouts if (row := _against_peer(str(layout), layout, quick))]
    ratios = [row.peer_seconds / row.timing.seconds for row in done]
    note = f"lowest {min(ratios):.2g}×; {sum(ratio < 2 for ratio in ratios)} under 2×"
    yield mean_row(f"{len(done)} fresh layouts", done, 2)._replace(note=note)
    if not quick:
        sizes = product((3, 5, 6, 8), (2, 3, 4, 6), (20, 50) * 5)
        large, budget = [_random_layout(rng, *size) for size in sizes], Budget(seconds=5)
        timings = [call(lambda one=one: elevator.solve(one, budget=budget)) for one in large]
        for layout, (_, _, result) in zip(large, timings, strict=True):
            check(result.cost is None or elevator.verify(layout, result.path) is None, layout)
        stopped = sum(timing.output.status is Status.STOPPED for timing in timings)
        job = f"median of {len(large)} fresh layouts of 20 or 50 pairs, on up to 8 floors"
        median = sorted(timings, key=lambda timing: timing.seconds)[len(large) // 2]
        yield Row(job, "Python", median, note=f"{stopped} stopped after 5 s")


def _long_plans(quick, seed):
    pairs = 10_000 if quick else 100_000
    small, large = (layout_of([(1, 1), (1, 3)] * (count // 2)) for count in (pairs // 10, pairs))
    lesser, timing = (
        call(lambda layout=layout: len(elevator.solve(layout).path)) for layout in (small, large)
    )
    yield Row(f"plan for {pairs:,} pairs", "Python", timing, note=growth(lesser, timing))
    few, many = scratch("few-pairs.txt", str(small)), scratch("many-pairs.txt", str(large))
    lesser, printed = (command(CLEW, "elevator", "solve", path, "--plan") for path in (few, many))
    yield Row(f"plan for {pairs:,} pairs", "command", printed, note=growth(lesser, printed))
    as_json = command(CLEW, "elevator", "solve", many, "--json")
    check(json.loads(as_json.output)["steps"] == timing.output, "the JSON plan")
    yield Row("the same as JSON", "command", as_json)
    yield Row(
        "verify that plan",
        "command",
        command(CLEW, "elevator", "verify", many, scratch("plan.txt", printed.output)),
    )
    yield Row(
        f"parse {pairs:,} pairs", "Python", call(lambda: len(elevator.parse(many.read_text())))
    )
    yield Row(
        f"generate {pairs:,} pairs",
        "command",
        command(CLEW, "elevator", "generate", "--pairs", pairs, "--seed", seed),
    )


def _one_layout():
    path = DATA / "typed" / "elevator_real.txt"
    timing = command(CLEW, "elevator", "solve", path, "--part", 2, repeat=15)
    check(timing.output == "55\n", "part two")
    yield start_row("solve part two", timing)
    timing = command(CLEW, "elevator", "solve", path, "--picture", scratch("plan.html"), repeat=3)
    yield Row("solve with a replay", "command", timing)
    layout = elevator.parse(text := path.read_text())
    plan = elevator.solve(layout).path
    for job, function in {
        "parse": lambda: elevator.parse(text),
        "plan": lambda: elevator.solve(layout),
        "review a plan": lambda: elevator.review(layout, plan),
        "picture": lambda: picture.draw(layout, plan).svg(),
    }.items():
        yield Row(f"{job}, 5 pairs", "Python", call(function, repeat=9))
