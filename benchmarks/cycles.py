"""Longest cycles beside longest paths, and trails; most beside CP-SAT."""

import json
import random
import subprocess
import sys
from functools import partial
from importlib import import_module
from itertools import combinations
from statistics import geometric_mean

import networkx as nx

from benchmarks import graphs
from benchmarks.harness import BASELINES, CLEW, Row, call, check, command, growth, mean_row, scratch
from clew import Budget, longest_cycle, longest_path, longest_trail

PEER = "CP-SAT"
CAP = 8.0
WORDS_SECONDS = 2.0  # for 10,000 words
CYCLES = {  # how to make a graph, and whether it is directed
    "junctions 10 × 10": (lambda rng: graphs.junctions(rng, 10), False),
    "maze 22 × 22, 30% blocked": (lambda rng: graphs.maze(rng, 22, 0.3), False),
    "maze 80 × 80, 40% blocked": (lambda rng: graphs.maze(rng, 80, 0.4), False),
    "random 400": (lambda rng: graphs.sparse(rng, 400, 520, 1), False),
    "random 600, weighted": (lambda rng: graphs.sparse(rng, 600, 900, 100), False),
    "random 300, half negative": (
        lambda rng: [(u, v, weight - 50) for u, v, weight in graphs.sparse(rng, 300, 700, 100)],
        False,
    ),
    "directed random 300": (lambda rng: graphs.sparse(rng, 300, 750, 1, True), True),
    "directed random 400, weighted": (lambda rng: graphs.sparse(rng, 400, 1100, 100, True), True),
}


def branching(rng, size, width):
    """Each new vertex is adjacent to a clique of `width`, so that is the treewidth."""
    cliques, pairs = [range(width)], list(combinations(range(width), 2))
    for vertex in range(width, size):
        clique = rng.choice(cliques[-len(cliques) // 2 :])
        pairs += [(other, vertex) for other in clique]
        cliques.append([*rng.sample(clique, width - 1), vertex])
    return [(*pair, rng.randint(1, 100)) for pair in pairs]


def words(rng, count, longest, letters=26):
    """Edges from first letters to last. As in a language, some letters are far commoner."""
    firsts, lasts = (
        rng.choices(
            rng.sample(range(letters), letters), [1 / (2 + k) for k in range(letters)], k=count
        )
        for _ in range(2)
    )
    return [(*ends, rng.randint(1, longest)) for ends in zip(firsts, lasts, strict=True)]


def streets(rng, side, one_way):
    """A grid of streets, of which this share lead one way only."""
    edges = []
    for ends in nx.convert_node_labels_to_integers(nx.grid_2d_graph(side, side)).edges:
        (tail, head), length = rng.sample(ends, 2), rng.randint(50, 300)
        edges += [(tail, head, length), (head, tail, length)][: 1 if rng.random() < one_way else 2]
    return edges


TRAILS = {
    "200 words": lambda rng: words(rng, 200, 1),
    "10,000 words": lambda rng: words(rng, 10_000, 1),
    "10,000 words, by length": lambda rng: words(rng, 10_000, 15),
    "2,000 words that overlap by two letters": lambda rng: words(rng, 2000, 1, 26 * 26),
    "streets 12 × 12, 60% one-way": lambda rng: streets(rng, 12, 0.6),
    "streets 40 × 40, 60% one-way": lambda rng: streets(rng, 40, 0.6),
}


def measure(quick, seed):
    for module in "clew.longest.cutting.branch_and_cut", "psutil":  # left out, on both sides
        import_module(module)
    rng = random.Random(seed)
    yield from _cycles(quick, rng)
    trails = []
    for name, make in list(TRAILS.items())[:: 2 if quick else 1]:
        trails.append(
            _race(f"directed trail in {name}", make(rng), longest_trail, "directed-trail")
        )
        yield trails[-1]
    yield mean_row(f"{len(trails)} directed trails", trails, 2)
    yield from _commands(quick, rng)


def _cycles(quick, rng):
    rows, ratios = [], []
    for name, (make, directed) in list(CYCLES.items())[:: 3 if quick else 1]:
        edges = make(rng)
        row = _race(
            f"cycle in {name}", edges, longest_cycle, "directed-cycle" if directed else "cycle"
        )
        ratios.append(row.timing.seconds / _time(longest_path, edges, directed).seconds)
        rows.append(
            row._replace(note="; ".join(filter(None, [row.note, _against_a_path(ratios[-1])])))
        )
        yield rows[-1]
    mean = mean_row(f"{len(rows)} cycles", rows, 2)
    yield mean._replace(note=_against_a_path(geometric_mean(ratios)))


def _against_a_path(ratio):
    return f"{ratio:.2g}× the time of the longest path"


def _time(longest, edges, directed):
    search = partial(longest, edges, directed=directed, budget=Budget(CAP))
    return call(lambda: search().cost, repeat=2)


def _file(edges):
    return scratch("cycles.edges", "".join(f"{u} {v} {weight}\n" for u, v, weight in edges))


def _race(job, edges, longest, route):
    timing = _time(longest, edges, route != "cycle")
    if timing.output is None:
        return Row(job, "Python", timing, PEER, CAP, note="MISSED: clew was stopped")
    peer = [sys.executable, BASELINES / "cycles_cpsat.py", _file(edges), route, f"--limit={CAP}"]
    answer, seconds = subprocess.check_output(peer, text=True).split()
    check(answer in ("timeout", str(timing.output)), f"{job}: {PEER} gives {answer}")
    note = "the peer was stopped" if answer == "timeout" else ""
    return Row(job, "Python", timing, PEER, min(float(seconds), CAP), note=note)


def _commands(quick, rng):
    def run(edges, *options):
        timing = command(CLEW, "longest", _file(edges), "--json", *options)
        answer = json.loads(timing.output)
        check(sum(edges[line - 1][2] for line in answer["lines"]) == answer["cost"], options)
        return timing

    small = run(words(rng, 10_000, 15), "--directed", "--trail")
    note = "" if small.seconds <= WORDS_SECONDS else f"MISSED: at most {WORDS_SECONDS:g} s"
    yield Row("directed trail in 10,000 words, with its edges", "command", small, note=note)
    large = run(words(rng, 100_000, 15), "--directed", "--trail")
    yield Row("directed trail in 100,000 words", "command", large, note=growth(small, large))
    side = 50 if quick else 150
    timing = run(streets(rng, side, 0.3), "--directed", "--trail")
    yield Row(f"directed trail in streets {side} × {side}, 30% one-way", "command", timing)
    small, large = (run(streets(rng, side, 1), "--trail") for side in (30, 95))
    yield Row("trail in streets 95 × 95", "command", large, note=growth(small, large))
    small, large = (run(branching(rng, size, 3), "--cycle") for size in (200, 2000))
    yield Row("cycle in 2,000 vertices of treewidth 3", "command", large, note=growth(small, large))
    junctions = graphs.junctions(rng, 6)
    yield Row("cycle in 36 vertices", "command", run(junctions, "--cycle"))
    yield Row("cycle through one of them", "command", run(junctions, "--cycle", "--through", 0))
    small, large = (run(graphs.ladder(rng, size), "--cycle") for size in (4000, 40_000))
    yield Row("cycle in a ladder of 40,000 vertices", "command", large, note=growth(small, large))
