import json
import subprocess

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
from clew import elevator
from clew.elevator import picture
from tests.elevator.oracle import layout_of
from tests.support import DATA, rows

PEER = "elevator_bfs.cpp"


def measure(quick, seed):
    elevator.solve(layout_of([(1, 1)], 3, 2))  # imports are left out
    yield from _table(seed)
    yield from _other_buildings(quick)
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


def _other_buildings(quick):
    done = []
    for case in rows("layouts.tsv"):
        pairs = [tuple(map(int, pair.split(","))) for pair in case["pairs"].split()]
        layout = layout_of(pairs, int(case["floors"]), int(case["capacity"]))
        if (layout.floors, layout.capacity) == (4, 2) or (
            seconds := _peer([layout], cap := 1 if quick else 10)[1]
        ) <= 0.01:
            continue
        timing = call(lambda layout=layout: elevator.solve(layout), repeat=1 if quick else 2)
        result = timing.output
        check(
            case["answer"] == ("unsolvable" if result.cost is None else str(result.cost)),
            case["name"],
        )
        check(result.cost is None or elevator.verify(layout, result.path) is None, case["name"])
        done.append(
            Row(
                case["name"],
                "Python",
                timing,
                PEER,
                seconds,
                note="the peer was stopped" * (seconds == cap),
            )
        )
        yield done[-1]
    rest = [row for row in done if not row.job.startswith("all-on-first")]
    yield mean_row("those rows", done, None if quick else 30)
    yield mean_row("all but `all-on-first`", rest, 2)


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
