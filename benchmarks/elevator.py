import json
import random
import re
import subprocess

from benchmarks.harness import (
    CLEW,
    DATA,
    Row,
    call,
    check,
    command,
    compiled,
    each,
    growth,
    mean_row,
    rows,
    scratch,
    start_row,
)
from clew import Budget, Status, elevator
from clew.elevator import picture

PEER = "elevator_bfs.cpp"
# Floors, capacity and pairs, at about the most that the peer can do in a second.
SIZES = [(3, 2, 200), (3, 3, 150), (4, 3, 24), (4, 4, 20), (5, 2, 12), (5, 3, 11), (6, 2, 7)]


def layout_of(pairs, *building):
    return elevator.Layout([f"e{number}" for number in range(len(pairs))], pairs, *building)


def measure(quick, seed):
    elevator.solve(layout_of([(1, 1)], 3, 2))  # imports are left out
    yield from _table(seed)
    yield from _other_buildings(quick)
    yield from _fresh_layouts(quick, seed)
    yield from _listed_tall_layouts(quick)
    yield from _fresh_tall_layouts(quick, seed)
    yield from _gap()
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


def _random_pairs(rng, floors, count, most_types):
    """Those of a safe layout, with a few types of pair."""
    while True:
        building = range(1, floors + 1)
        hot = [floor for floor in building if rng.random() < 0.4]
        if types := [(g, c) for g in hot for c in building if c == g or c not in hot]:
            types = rng.sample(types, min(len(types), rng.randint(2, most_types)))
            return rng.choices(types, k=count)


def _random_layout(rng, floors, capacity, count):
    """With something on the first floor, where the peer's elevator starts."""
    while True:
        pairs = _random_pairs(rng, floors, count, 5)
        if any(1 in pair for pair in pairs):
            return layout_of(pairs, floors, capacity)


def _fresh_layouts(quick, seed):
    rng = random.Random(seed)
    layouts = [_random_layout(rng, *size) for size in SIZES * (2 if quick else 20)]
    done = [row for layout in layouts if (row := _against_peer(str(layout), layout, quick))]
    ratios = [row.peer_seconds / row.timing.seconds for row in done]
    note = f"lowest {min(ratios):.2g}×; {sum(ratio < 2 for ratio in ratios)} under 2×"
    yield mean_row(f"{len(done)} fresh layouts", done, 2)._replace(note=note)


def _listed_tall_layouts(quick):
    tall = []
    for case in rows("tall_layouts.tsv"):
        groups = [map(int, re.split("[×,]", group)) for group in case["pairs"].split()]
        pairs = [(generator, chip) for count, generator, chip in groups for _ in range(count)]
        layout = layout_of(pairs, *(int(case[key]) for key in ("floors", "capacity", "elevator")))
        if case["name"].startswith("tall"):
            tall.append(call(lambda layout=layout: elevator.fewest_steps(layout)))
            check(tall[-1].output == int(case["answer"]), case["name"])
        else:
            yield _against_peer(case["name"], layout, quick, case["answer"])
    yield Row(f"slowest of {len(tall)} listed tall layouts", "Python", max(tall))


def _fresh_tall_layouts(quick, seed):
    """12 to 50 pairs, 5 to 10 floors, capacities of 2 to 6, and the elevator at any item."""
    rng, budget, timings = random.Random(seed), Budget(seconds=5, megabytes=1024), []
    elevator.solve(layout_of([(1, 1)], 3, 2), budget=budget)  # a memory limit imports psutil
    for _ in range(100 if quick else 500):
        floors = rng.randint(5, 10)
        pairs = _random_pairs(rng, floors, rng.randint(12, 50), 7)
        start = rng.choice(sorted({floor for pair in pairs for floor in pair}))
        layout = layout_of(pairs, floors, rng.randint(2, 6), start)
        timings.append(call(lambda layout=layout: elevator.solve(layout, budget=budget)))
        result = timings[-1].output
        if result.best_cost is not None:
            is_legal = elevator.verify(layout, result.best_path) is None
            check(is_legal and result.bound <= result.best_cost == len(result.best_path), layout)
    solved = sorted((one for one in timings if one.output), key=lambda one: one.seconds)
    stopped = [one.output for one in timings if one.output.status is Status.STOPPED]
    note = f"{len(stopped)} unproved after 5 s"
    if not quick and len(stopped) > len(timings) / 100:
        note += " (MISSED: at most 1 in 100)"
    if gaps := [one.best_cost - one.bound for one in stopped if one.best_cost is not None]:
        note += f", {len(gaps)} of them with a plan within {max(gaps)} steps of the bound"
    note += f"; {len(solved)} solved; the rest have no solution"
    median = solved[len(solved) // 2]._replace(megabytes=max(one.megabytes for one in timings))
    yield Row(f"{len(timings)} fresh tall layouts: median solved", "Python", median, note=note)


def _gap():
    layout = layout_of([(1, 1), (4, 6)] + [(3, 2)] * 7 + [(4, 2)] * 4, 6, 6, 4)
    proved = call(lambda: elevator.solve(layout), repeat=3)
    timing = call(lambda: elevator.solve(layout, budget=Budget(gap=0.06)), repeat=3)
    check(timing.output.bound <= proved.output.cost <= timing.output.best_cost, "the gap")
    yield Row("a tangled layout, to within 6%", "Python", timing, "its proof", proved.seconds)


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
    for job, plan in ("verify that plan", printed), ("verify it from JSON", as_json):
        verified = command(CLEW, "elevator", "verify", many, scratch("plan.txt", plan.output))
        yield Row(job, "command", verified)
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

    def both_answers():
        return [elevator.fewest_steps(elevator.parse(text, part=part)) for part in (1, 2)]

    timing = call(lambda: [both_answers() for _ in range(1000)][-1], repeat=5)
    check(timing.output == [31, 55], "both parts")
    yield Row("from text to both answers", "Python", each(timing, 1000))
    for job, function in {
        "parse": lambda: elevator.parse(text),
        "plan": lambda: elevator.solve(layout),
        "review a plan": lambda: elevator.review(layout, plan),
        "picture": lambda: picture.draw(layout, plan).svg(),
    }.items():
        yield Row(f"{job}, 5 pairs", "Python", call(function, repeat=9))
