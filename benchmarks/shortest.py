import nographs  # noqa: F401 (so that its import is not timed)

import clew.shortest
from benchmarks.baselines.shortest_peers import PUZZLES, plan_cost, solve_nographs
from benchmarks.harness import Row, call, check, mean_row

NAMES = ("eight-bfs", "eight-astar", "hanoi-10", "crucible-141")


def solve_clew(puzzle):
    search = clew.cheapest_path if puzzle.weighted else clew.shortest_path
    return search(puzzle.start, puzzle.successors, puzzle.goal, heuristic=puzzle.heuristic).path


def measure(quick, seed):
    done = []
    for name in NAMES:
        puzzle = PUZZLES[name]
        ours, theirs = (
            call(lambda solve=solve, puzzle=puzzle: solve(puzzle), repeat=2 if quick else 7)
            for solve in (solve_clew, solve_nographs)
        )
        check(
            plan_cost(puzzle, ours.output) == plan_cost(puzzle, theirs.output) == puzzle.optimum,
            name,
        )
        verdict = " (MISSED: no more memory)" * (ours.megabytes > theirs.megabytes)
        done.append(
            Row(
                name,
                "Python",
                ours,
                "NoGraphs",
                theirs.seconds,
                1,
                f"it takes {theirs.megabytes:.0f} MB{verdict}",
            )
        )
        yield done[-1]
    yield mean_row("those four", done, 1.4)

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
