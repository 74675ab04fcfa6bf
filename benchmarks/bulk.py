"""Search over arrays, beside a hand-written loop, a search by NumPy's sorting, and one in C++."""

import random

import clew.bulk
from benchmarks.baselines.bulk_puzzles import PUZZLES, by_loop, by_sorting, pancakes
from benchmarks.harness import Row, call, check, command, compiled, mean_row

MOST_BYTES_PER_STATE = 40


def measure(quick, seed):
    names = [name for name in PUZZLES if not (quick and name == "cube")]
    tables = zip(*map(_whole_puzzle, names), strict=True)
    for rows, must in zip(tables, (15, 1.5, None), strict=True):
        yield from rows
        yield mean_row(f"those {len(rows)}", rows, must)
    yield _one_plan(random.Random(seed))
    yield _narrow_layers()
    if not quick:
        yield _eleven_pancakes()


def explore(puzzle):
    sizes = list(map(len, clew.bulk.layers(puzzle.packed_start, puzzle.packed_successors)))
    return sum(sizes), len(sizes) - 1


def _whole_puzzle(name):
    puzzle = PUZZLES[name]()
    ours, program = call(lambda: explore(puzzle), 3), command(compiled("bulk_bfs.cpp"), name)
    peers = {
        "a hand-written loop": call(lambda: by_loop(puzzle)),
        "NumPy, by sorting": call(lambda: by_sorting(puzzle), 3),
        "bulk_bfs.cpp": program._replace(output=tuple(map(int, program.output.split()))),
    }
    check({run.output for run in (ours, *peers.values())} == {(puzzle.states, puzzle.depth)}, name)
    return [
        Row(f"layers: {name}", "Python", ours, peer, run.seconds, None, f"{run.megabytes:.0f} MB")
        for peer, run in peers.items()
    ]


def _one_plan(rng):
    puzzle = pancakes(9)
    stack = tuple(rng.sample(range(9), 9))
    packed = sum(size << (4 * place) for place, size in enumerate(stack))
    problem = packed, puzzle.packed_successors, lambda states: states == puzzle.packed_start
    ours = call(lambda: clew.bulk.shortest_path(*problem).cost, 3)
    plain = call(lambda: clew.shortest_path(stack, puzzle.successors, puzzle.start.__eq__).cost)
    check(ours.output == plain.output, stack)
    return Row("a plan for nine pancakes", "Python", ours, "clew.shortest_path", plain.seconds)


def _narrow_layers():
    """Where arrays gain least: a ring, on which each layer has only four states."""
    size = 20_000

    def steps(states):
        return [(states + step) % size for step in (-2, -1, 1, 2)]

    problem = 0, steps, lambda states: states == size // 2
    ours = call(lambda: clew.bulk.shortest_path(*problem).cost)
    plain = call(lambda: clew.shortest_path(*problem).cost)
    check(ours.output == plain.output == size // 4, "a ring")
    return Row("a plan round a ring", "Python", ours, "clew.shortest_path", plain.seconds)


def _eleven_pancakes():
    puzzle = pancakes(11)
    timing = call(lambda: explore(puzzle))
    check(timing.output == (puzzle.states, puzzle.depth), "eleven pancakes")
    each = timing.megabytes * 2**20 / puzzle.states
    verdict = f" (MISSED: at most {MOST_BYTES_PER_STATE})" * (each > MOST_BYTES_PER_STATE)
    return Row("layers: eleven pancakes", "Python", timing, note=f"{each:.0f} bytes each{verdict}")
