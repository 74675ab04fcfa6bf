import json
import pickle
import shutil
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


def measure(quick, seed):
    yield from _judging(quick, seed)
    yield from _contestants_jobs(quick, seed)
    yield from _judging_answers(seed)
    yield from _setters_jobs(seed)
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


def _contestants_jobs(quick, seed):
    count, runs, folder = 200 if quick else 2000, scratch("runs.csv"), scratch("mazes")
    timing, _ = _batch(count, seed, "--runs", runs)
    yield Row(f"judge with --runs, per maze of {count:,}", "command", each(timing, count))
    timing, _ = _batch(count, seed, "--against", runs)
    check(json.loads(timing.output)["against"]["mean_difference"] == 0, "the comparison")
    yield Row(f"judge with --against, per maze of {count:,}", "command", each(timing, count))

    count //= 10
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    texts = [str(maze.generate(200, seed + number)) for number in range(count)]
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text)
    timing = command(CLEW, "maze", "judge", folder, "--json", exits=(0, 1))
    check(json.loads(timing.output)["runs"] == count, "the folder")
    yield Row(f"judge a folder, n = 200, per file of {count}", "command", each(timing, count))
    timing = call(lambda: contest.judge(mazes=texts).runs)
    yield Row(f"judge texts, n = 200, per maze of {count}", "Python", each(timing, count))
    navigator = maze.Navigator()
    timing = call(lambda: pickle.loads(pickle.dumps(navigator)).choose(), repeat=5)
    yield Row("pickle a navigator, and read it back", "Python", timing)


def _judging_answers(seed):
    """The judge's own CPU time, its start included, without that of the solver."""
    timed = "import time; from clew.cli.main import main; main(); print(time.process_time())"
    words = ["hops", "judge", "--json", "--seed", seed, "--", compiled("hops_dfs.c")]
    whole = command(sys.executable, "-c", timed, *words)
    report, own = map(json.loads, whole.output.splitlines())
    check(report["verdict"] == "accepted", report)
    timing = each(whole._replace(seconds=own), report["cases"])
    note = "at most 5 ms" if timing.seconds <= 0.005 else "MISSED: at most 5 ms"
    yield Row("judge hops_dfs.c, the judge's own part of a case", "command", timing, note=note)

    for puzzle, wrong in (
        ("hops", [CLEW, "hops", "solve", "--rules=long"]),
        ("elevator", ["echo", 3]),
    ):
        timing = command(CLEW, puzzle, "judge", "--json", "--seed", seed, "--", *wrong, exits=(1,))
        note = f"at case {json.loads(timing.output)['cases']}"
        yield Row(f"{puzzle}: find and shrink a wrong answer", "command", timing, note=note)


def _setters_jobs(seed):
    folder = scratch("blindmaze")
    shutil.rmtree(folder, ignore_errors=True)
    timing = command(CLEW, "maze", "export", "package", folder, "--seed", seed)
    yield Row("export a package of 60 tests", "command", timing)
    validator = sys.executable, "-I", "-S", folder / "input_validators" / "validate.py"
    timing = command(*validator, stdin=folder / "data" / "secret" / "60.in", exits=(42,))
    yield Row("the exported validator, n = 200", "command", timing)


def _single_runs(seed):
    solution = scratch("solution.py", command(CLEW, "maze", "export", "solution").output)
    for size in 10, 200:
        grid = maze.generate(size, seed)
        run, text = maze.solve(grid), str(grid)
        check(maze.verify(grid, run.moves) == run, run)
        for job, function in {
            "generate": lambda size=size: maze.generate(size, seed),
            "parse": lambda text=text: maze.parse(text),
            "run from text": lambda text=text: maze.solve(text),
            "run": lambda grid=grid: maze.solve(grid),
            "verify": lambda grid=grid, run=run: maze.verify(grid, run.moves),
            "picture": lambda grid=grid, run=run: maze.draw(grid, run).svg(),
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
