"""Pictures and replays: the largest of each puzzle, and graphs of the shapes that are hard to draw.

The graphs are quick to solve, so that nearly all of a command's time goes to its picture.
"""

import random
from itertools import combinations, pairwise

from benchmarks.harness import CLEW, Row, call, check, command, scratch
from clew import elevator, graphs, hops, longest_path, maze

MOST_SECONDS = 10
LARGEST_MAZE_REPLAY = 2_000_000  # bytes


def acyclic_graphs(quick, seed):
    """Directed graphs without a cycle, by name, as their edges."""
    rng, large = random.Random(seed), 2_000 if quick else 20_000
    side = int(large**0.5)
    yield "a chain of 1,000 edges", pairwise(range(1001))
    yield f"a chain of {5 * large:,} edges", pairwise(range(5 * large + 1))
    yield f"a random tree of {large:,}", ((rng.randrange(n), n) for n in range(1, large))
    yield "300 vertices, all joined", combinations(range(300), 2)
    pairs = (sorted(rng.sample(range(large), 2)) for _ in range(3 * large))
    yield f"a chain of {large:,} with random chords", [*pairwise(range(large)), *pairs]
    cells = [(x, y) for x in range(side) for y in range(side)]
    steps = ((f"({x},{y})", f"({x + n},{y + 1 - n})") for x, y in cells for n in (0, 1))
    yield f"a grid of {side} × {side} with positions", steps


def measure(quick, seed):
    models = {
        "a maze, n = 200": (maze, maze.generate(200, seed)),
        "a star with tips of 12": (hops, hops.generate(tip=12, pieces=250, seed=seed)),
        "30 pairs": (elevator, elevator.generate(30, seed)),
        "1,000 pairs": (elevator, elevator.generate(1000, seed)),
    }
    for name, (puzzle, model) in models.items():
        shown = puzzle.draw, puzzle.replay, model, puzzle.solve(model)
        for job, timing in _timings(*shown):
            size = len(timing.output.encode())
            check(puzzle is not maze or size < LARGEST_MAZE_REPLAY, f"{name}: {size} bytes")
            yield Row(f"{job} of {name}", "Python", timing, note=f"{size // 1000:,} kB")

    for size in 10, 2_000:
        tree = [(random.Random(n + seed).randrange(n), n, n % 97) for n in range(1, size)]
        for job, timing in _timings(graphs.draw, graphs.replay, tree, longest_path(tree)):
            yield Row(f"{job} of a weighted tree of {size:,}", "Python", timing)

    for name, edges in acyclic_graphs(quick, seed):
        path = scratch("drawn.tsv", "from\tto\n" + "".join(f"{u}\t{v}\n" for u, v in edges))
        out = scratch("drawn.svg")
        timing = command(CLEW, "longest", path, "--directed", "--picture", out)
        late = f" (MISSED: at most {MOST_SECONDS} s)" if timing.seconds > MOST_SECONDS else ""
        note = f"{out.stat().st_size // 1000:,} kB{late}"
        yield Row(f"solve and draw {name}", "command", timing, note=note)


def _timings(draw, replay, model, answer):
    yield "picture", call(lambda: draw(model, answer).svg(), repeat=3)
    yield "replay", call(lambda: replay(model, answer).html(), repeat=3)
