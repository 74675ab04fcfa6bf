"""The shortest-path engine beside its peers, which get the very same functions for the rules."""

import math
import random
from collections import deque
from statistics import geometric_mean

import networkx as nx
import nographs

import clew.shortest
from benchmarks.baselines.shortest_peers import PUZZLES, Puzzle, plan_cost, solve_nographs
from benchmarks.baselines.shortest_tuned import fifteen_puzzle, solve_tuned
from benchmarks.harness import Row, Timing, call, check, each, mean_row

NAMES = ("eight-bfs", "eight-astar", "hanoi-10", "crucible-141")
COMPASS = (0, 1), (1, 0), (0, -1), (-1, 0)


def measure(quick, seed):
    rng, repeat = random.Random(seed), 2 if quick else 5
    puzzles = [_one_plan(name, repeat) for name in NAMES]
    yield from puzzles
    beside_nographs, beside_heapq = _fifteen_puzzles(rng, 34 if quick else 38)
    yield beside_nographs
    yield mean_row("those five", [*puzzles, beside_nographs], 1.4)
    yield beside_heapq
    yield _within_a_gap(rng, 20 if quick else 100)
    yield _diagonals(repeat)
    yield from _traversals(rng, repeat)
    for side in (15, 71) if quick else (15, 141):
        yield from _all_best_routes(rng, side, repeat)
    yield from _other_searches()


def solve_clew(puzzle):
    search = clew.cheapest_path if puzzle.weighted else clew.shortest_path
    return search(puzzle.start, puzzle.successors, puzzle.goal, heuristic=puzzle.heuristic).path


def _beside(job, ours, peer, theirs, repeat):
    """A row for two functions that must give the same answer."""
    mine, other = call(ours, repeat), call(theirs, repeat)
    check(mine.output == other.output, job)
    return Row(job, "Python", mine, peer, other.seconds, 1, f"it takes {other.megabytes:.0f} MB")


def _one_plan(name, repeat):
    puzzle = PUZZLES[name]
    ours = call(lambda: solve_clew(puzzle), repeat)
    theirs = call(lambda: solve_nographs(puzzle), repeat)
    costs = plan_cost(puzzle, ours.output), plan_cost(puzzle, theirs.output)
    check(costs == (puzzle.optimum,) * 2, name)
    verdict = " (MISSED: no more memory)" * (ours.megabytes > theirs.megabytes)
    note = f"it takes {theirs.megabytes:.0f} MB{verdict}"
    return Row(name, "Python", ours, "NoGraphs", theirs.seconds, 1, note)


def _fifteen_puzzles(rng, scrambles):
    """Geometric means, since one hard puzzle can take a hundred times as long as another."""
    runs = {solve: [] for solve in (solve_clew, solve_nographs, solve_tuned)}
    for _ in range(10):
        puzzle = fifteen_puzzle(rng, scrambles)
        for solve, timings in runs.items():
            timings.append(call(lambda solve=solve, puzzle=puzzle: solve(puzzle), 2))
        costs = {plan_cost(puzzle, timings[-1].output) for timings in runs.values()}
        check(len(costs) == 1, puzzle.start)
    totals = {solve: sum(run.seconds for run in timings) for solve, timings in runs.items()}
    means = {solve: geometric_mean(run.seconds for run in runs[solve]) for solve in runs}
    ours = Timing(means[solve_clew], max(run.megabytes for run in runs[solve_clew]), None)
    for peer, solve in ("NoGraphs", solve_nographs), ("a tuned heapq loop", solve_tuned):
        note = f"{totals[solve] / totals[solve_clew]:.2f}× in the sum of the times"
        yield Row("ten 15-puzzles, geometric mean", "Python", ours, peer, means[solve], 1, note)


def _within_a_gap(rng, count):
    """Random 15-puzzles, of which plain A* finishes almost none."""
    puzzles = [fifteen_puzzle(rng, 1000 + number) for number in range(count)]
    budget = clew.Budget(gap=1, states=10**6)

    def solve(puzzle):
        problem = puzzle.start, puzzle.successors, puzzle.goal
        return clew.shortest_path(*problem, heuristic=puzzle.heuristic, budget=budget)

    timing = call(lambda: list(map(solve, puzzles)))
    for puzzle, result in zip(puzzles, timing.output, strict=True):
        if result.best_path:
            cost = plan_cost(puzzle, result.best_path)
            check(cost == result.best_cost <= 2 * result.bound, puzzle.start)
    most = max(result.expanded for result in timing.output)
    verdict = " (MISSED: a plan for each)" * any(not run.best_path for run in timing.output)
    job = f"a gap of 1, per random 15-puzzle of {count}"
    return Row(job, "Python", each(timing, count), note=f"at most {most:,} states{verdict}")


def _diagonals(repeat):
    """An open grid with an exact heuristic, where only rounding sets the best plans apart."""
    goal = 599, 300
    steps = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

    def moves(cell):
        return [((cell[0] + x, cell[1] + y), length) for x, y, length in steps]

    def octile(cell):
        short, long = sorted((abs(cell[0] - goal[0]), abs(cell[1] - goal[1])))
        return long - short + short * math.sqrt(2)

    puzzle = Puzzle((0, 0), moves, goal.__eq__, None, octile, weighted=True)
    ours, theirs = (lambda: len(solve_clew(puzzle))), (lambda: len(solve_nographs(puzzle)))
    return _beside("a grid with diagonals of √2", ours, "NoGraphs", theirs, repeat)


def _traversals(rng, repeat):
    for name in "jugs-3-5", "eight-bfs":
        yield _distances(name, repeat)
    crucible = PUZZLES["crucible-141"]
    yield _costs("crucible-141", [crucible.start], crucible.successors, repeat)
    size = 100_000
    roads = [[(rng.randrange(size), rng.random()) for _ in range(4)] for _ in range(size)]
    starts = rng.sample(range(size), 10)
    yield _costs("100,000 states, floats, ten starts", starts, roads.__getitem__, repeat)


def _distances(name, repeat):
    start, successors = PUZZLES[name].start, PUZZLES[name].successors

    def theirs():
        search = nographs.TraversalBreadthFirst(lambda state, _: successors(state))
        return sum(search.depth for _ in search.start_from(start))

    def ours():
        return sum(moves for _, moves in clew.distances(start, successors))

    return _beside(f"distances: {name}", ours, "NoGraphs", theirs, repeat)


def _costs(name, starts, moves, repeat):
    def theirs():
        search = nographs.TraversalShortestPaths(lambda state, _: moves(state))
        return math.fsum(search.distance for _ in search.start_from(start_vertices=starts))

    def ours():
        return math.fsum(cost for _, cost in clew.costs(clew.any_of(starts), moves))

    return _beside(f"costs: {name}", ours, "NoGraphs", theirs, repeat)


def _all_best_routes(rng, side, repeat):
    """A maze in which a turn costs as much as 1,000 steps: which states lie on a best route?"""
    cells = {(x, y) for x in range(side) for y in range(side) if rng.random() > 0.2}
    cells |= {(x, y) for x in range(side) for y in range(side) if abs(x - y) <= 1}
    start, corner = (0, 0, 0), (side - 1, side - 1)

    def moves(state):
        x, y, facing = state
        ahead = x + COMPASS[facing][0], y + COMPASS[facing][1]
        turns = [((x, y, (facing + 1) % 4), 1000), ((x, y, (facing - 1) % 4), 1000)]
        return [*turns, ((*ahead, facing), 1)] if ahead in cells else turns

    def ours():
        return clew.all_cheapest_paths(start, moves, lambda state: state[:2] == corner).states

    def stored():
        graph = nx.DiGraph()
        states = [(*cell, facing) for cell in cells for facing in range(4)]
        graph.add_weighted_edges_from((s, t, cost) for s in states for t, cost in moves(s))
        graph.add_weighted_edges_from(((*corner, facing), "end", 0) for facing in range(4))
        return graph

    def theirs(graph):
        parents, _ = nx.dijkstra_predecessor_and_distance(graph, start)
        states, pending = set(), deque(["end"])
        while pending:
            new = set(parents[pending.popleft()]) - states
            states |= new
            pending += new
        return states

    job, graph = f"all cheapest plans: a maze of {side} × {side}", stored()
    yield _beside(job, ours, "networkx", lambda: theirs(stored()), repeat)
    yield _beside(job, ours, "networkx, its graph built before", lambda: theirs(graph), repeat)


def _other_searches():
    hanoi = PUZZLES["hanoi-10"]
    start, moves, is_goal = hanoi.start, hanoi.successors, hanoi.goal
    for job, function, expected in (
        (
            "from both ends",
            lambda: clew.shortest_path_between(start, (2,) * 10, moves, moves).cost,
            1023,
        ),
        ("all plans", lambda: clew.all_shortest_paths(start, moves, is_goal).count, 1),
        (
            "check a heuristic",
            lambda: clew.check_heuristic(
                start, lambda s: [(t, 1) for t in moves(s)], is_goal, lambda s: 10 - s.count(2)
            ),
            None,
        ),
    ):
        timing = call(function)
        check(timing.output == expected, job)
        yield Row(f"hanoi-10, {job}", "Python", timing)
