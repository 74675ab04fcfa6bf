import json
import random
import subprocess
import sys
from importlib import import_module
from statistics import median

from benchmarks import graphs
from benchmarks.harness import (
    BASELINES,
    CLEW,
    DATA,
    Row,
    call,
    check,
    command,
    growth,
    mean_row,
    rows,
    scratch,
)
from clew import Budget, longest_path, longest_trail
from clew.graphs import parse

PEER = "CP-SAT"
CAP = 10.0
# The listed kinds: how to make one, whether it is directed, and whether its ends are fixed.
KINDS = {
    "junctions 12 × 12": (lambda rng: graphs.junctions(rng, 12), False, True),
    "maze 22 × 22, 30% blocked": (lambda rng: graphs.maze(rng, 22, 0.3), False, True),
    "maze 34 × 34, 30% blocked": (lambda rng: graphs.maze(rng, 34, 0.3), False, True),
    "maze 80 × 80, 40% blocked": (lambda rng: graphs.maze(rng, 80, 0.4), False, True),
    "roads 240": (lambda rng: graphs.roads(rng, 240), False, False),
    "one-way roads 150": (lambda rng: graphs.roads(rng, 150, 0.15), True, False),
    "random 400": (lambda rng: graphs.sparse(rng, 400, 520, 1), False, False),
    "random 600, weighted": (lambda rng: graphs.sparse(rng, 600, 900, 100), False, True),
    "directed random 300": (lambda rng: graphs.sparse(rng, 300, 750, 1, True), True, False),
    "directed random 400, weighted": (
        lambda rng: graphs.sparse(rng, 400, 1100, 100, True),
        True,
        True,
    ),
}


def measure(quick, seed):
    for module in "clew.longest.cutting.branch_and_cut", "psutil":  # imports are left out
        import_module(module)
    rng = random.Random(seed)
    listed = []
    for case in rows("graphs/index.tsv")[:: 6 if quick else 1]:
        lines = (DATA / "graphs" / case["file"]).read_text().splitlines()
        ends = [None if case[end] == "-" else int(case[end]) for end in ("source", "target")]
        edges = [tuple(map(int, line.split())) for line in lines]
        listed.append(
            (case["file"].removesuffix(".edges"), edges, case["directed"] == "1", ends, case)
        )
    fresh = []
    for name, (make, directed, has_ends) in list(KINDS.items())[:: 6 if quick else 1]:
        edges = make(rng)
        last = max(max(edge[:2]) for edge in edges)
        fresh.append(
            (f"fresh {name}", edges, directed, [0, last] if has_ends else [None, None], None)
        )
    for title, problems in ("listed", listed), ("fresh", fresh):
        done = []
        for problem in problems:
            done.append(_race(*problem, rng, 1 if quick else 5))
            yield done[-1]
        yield mean_row(f"{len(done)} {title} graphs", done, 10)
    yield from _large_mazes(quick, rng)
    yield from _linear_jobs(quick, rng)
    yield from _commands()


def edge_lines(edges):
    return "".join(f"{tail} {head} {weight}\n" for tail, head, weight in edges)


def cp_sat(file, options):
    """The optimum, or None if it was stopped, and its time."""
    words = [sys.executable, BASELINES / "longest_cpsat.py", file, *options, f"--limit={CAP}"]
    answer, seconds = subprocess.check_output(words, text=True).split()
    return (None, CAP) if answer == "timeout" else (int(answer), min(float(seconds), CAP))


def _race(name, edges, directed, ends, case, rng, shuffles):
    """Each side's median over the same shuffles of the vertices and edges."""
    ours, theirs = [], []
    for _ in range(shuffles):
        names = sorted({vertex for edge in edges for vertex in edge[:2]})
        new = dict(zip(names, rng.sample(names, len(names)), strict=True))
        text = edge_lines(
            rng.sample([(new[u], new[v], weight) for u, v, weight in edges], len(edges))
        )
        fixed = {
            role: str(new[end])
            for role, end in zip(("source", "target"), ends, strict=True)
            if end is not None
        }
        graph = parse(text, directed=directed, header=False)
        ours.append(
            call(lambda g=graph, f=fixed: longest_path(g, **f, budget=Budget(CAP, None, 2048)).cost)
        )
        check(
            ours[-1].output == (int(case["optimum"]) if case else ours[0].output) is not None, name
        )
        if 2 * theirs.count(CAP) > shuffles:  # its median is the cap already
            theirs.append(CAP)
            continue
        options = [f"--{role}={end}" for role, end in fixed.items()] + ["--directed"] * directed
        optimum, seconds = cp_sat(scratch("graph.edges", text), options)
        check(optimum in (None, ours[-1].output), f"{name}: {PEER} gives {optimum}")
        theirs.append(seconds)
    timing, peer = sorted(ours)[shuffles // 2], median(theirs)
    notes = ["the peer was stopped"] * (peer == CAP)
    notes += ["MISSED: at most twice the peer's time plus 1 s"] * (timing.seconds > 2 * peer + 1)
    return Row(name, "Python", timing, PEER, peer, note="; ".join(notes))


def _large_mazes(quick, rng):
    timings = []
    for _ in range(1 if quick else 9):
        edges = graphs.maze(rng, 50, 0.3)
        graph, last = parse(edge_lines(edges), header=False), str(max(edge[1] for edge in edges))
        budget = Budget(3 if quick else 30)
        timings.append(
            call(
                lambda g=graph, t=last, b=budget: (
                    longest_path(g, source="0", target=t, budget=b).cost
                )
            )
        )
    stopped = sum(timing.output is None for timing in timings)
    note = f"slowest {max(timing.seconds for timing in timings):.2g} s; {stopped} stopped"
    middle = sorted(timings, key=lambda timing: timing.seconds)[len(timings) // 2]
    yield Row(f"maze 50 × 50, 30% blocked, median of {len(timings)}", "Python", middle, note=note)


def _linear_jobs(quick, rng):
    for make, vertices in (graphs.chain, 200_000), (graphs.ladder, 40_000):
        vertices //= 4 if quick else 1
        small, large = (
            scratch(f"{size}.edges", edge_lines(make(rng, size)))
            for size in (vertices // 10, vertices)
        )
        # The small one goes first, or it would fit in memory that parsing the large one has freed.
        graph = parse(small.read_text())
        lesser = call(lambda g=graph: longest_path(g).cost)
        job, graph = f"{make.__name__} of {vertices:,} vertices", parse(large.read_text())
        timing = command(CLEW, "longest", large)
        yield Row(job, "command", timing, note=growth(command(CLEW, "longest", small), timing))
        solved = call(lambda g=graph: longest_path(g).cost)
        check(solved.output == int(timing.output), job)
        yield Row(job, "Python", solved, note=growth(lesser, solved))
    yield Row(f"trail in a {job}", "Python", call(lambda: longest_trail(graph).cost))
    yield Row(f"parse a {job}", "Python", call(lambda: len(parse(large.read_text()).names)))


def _commands():
    for job, name, options, answer in (
        ("36 vertices", "junction_6_st", ["--source", 0, "--target", 35], 11218),
        ("282 vertices, by branch and cut", "random_300_st", ["--source", 0, "--target", 281], 223),
        (
            "120 vertices, with a picture",
            "road_120_free",
            ["--picture", scratch("graph.svg")],
            99796,
        ),
    ):
        timing = command(
            CLEW, "longest", DATA / "graphs" / f"{name}.edges", "--json", *options, repeat=2
        )
        check(json.loads(timing.output)["cost"] == answer, name)
        yield Row(f"JSON for {job}", "command", timing)
