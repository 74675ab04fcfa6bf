import json
import sys

from benchmarks.harness import (
    BASELINES,
    CLEW,
    Row,
    call,
    check,
    command,
    compiled,
    each,
    growth,
    scratch,
)
from clew import contest, maze
from clew.maze import picture


def measure(quick, seed):
    yield from _judging(quick, seed)
    yield from _single_runs(seed)


def _batch(count, seed, *options):
    words = ["maze", "judge", "--json", "--count", count, "--seed", seed, *options]
    timing = command(CLEW, *words, exits=(0, 1))
    summary = json.loads(timing.output)
    check(all(run["verdict"] == "over budget" for run in summary["failures"]), summary)
    return timing, f"{len(summary['failures'])} over budget, mean {summary['mean_steps']:.1f} steps"


def _judging(quick, seed):
    replan, few, many = compiled("maze_replan.cpp"), 60 if quick else 500, 500 if quick else 5000
    judge = [sys.executable, BASELINES / "maze_judge.py", "--count", few, "--seed", seed, "--"]
    peer = command(*judge, replan, exits=(0, 1))
    check("errors=0" in peer.output, peer.output)
    per_maze = "maze_judge.py + maze_replan.cpp", peer.seconds / few

    (small, _), (large, outcome) = _batch(many, seed), _batch(10 * many, seed)
    job = f"judge the navigator, per maze of {10 * many:,}"
    yield Row(
        job, "command", each(large, 10 * many), *per_maze, 15, f"{outcome}; {growth(small, large)}"
    )
    timing = call(lambda: contest.judge(count=many, seed=seed).runs)
    yield Row(
        f"judge the navigator, per maze of {many:,}", "Python", each(timing, many), *per_maze, 15
    )
    timing, outcome = _batch(few, seed, "--", replan)
    yield Row(
        f"judge maze_replan.cpp, per maze of {few}",
        "command",
        each(timing, few),
        *per_maze,
        note=outcome,
    )


def _single_runs(seed):
    solution = scratch("solution.py", command(CLEW, "maze", "export", "solution").output)
    for size in 10, 200:
        grid = maze.generate(size, seed)
        run, text = maze.solve(grid), str(grid)
        check(maze.verify(grid, run.moves) == run, run)
        for job, function in {
            "generate": lambda size=size: maze.generate(size, seed),
            "parse": lambda text=text: maze.parse(text),
            "run": lambda grid=grid: maze.solve(grid),
            "verify": lambda grid=grid, run=run: maze.verify(grid, run.moves),
            "picture": lambda grid=grid, run=run: picture.draw(grid, run).svg(),
        }.items():
            if size == 200 or job == "run":
                yield Row(f"{job}, n = {size}", "Python", call(function, repeat=5))
    path = scratch("maze.txt", text)
    timing = command(CLEW, "maze", "generate", "--size", 200, "--seed", seed, repeat=3)
    check(timing.output.rstrip("\n") == text, "the generated maze")
    yield Row("generate, n = 200", "command", timing)
    for job, options in {
        "run a file": ["--json"],
        "run with a replay": ["--json", "--picture", scratch("maze.html")],
        "run the exported solution": ["--json", "--", sys.executable, "-I", "-S", solution],
    }.items():
        timing = command(CLEW, "maze", "run", path, *options, repeat=3, exits=(0, 1))
        check(json.loads(timing.output)["moves"] == run.moves, job)
        yield Row(f"{job}, n = 200", "command", timing)
