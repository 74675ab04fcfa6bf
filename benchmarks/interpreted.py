"""What an install without a C compiler costs: typical jobs, interpreted beside compiled."""

import compileall
import random
import shutil
from pathlib import Path

import clew
from benchmarks.harness import CLEW, DATA, Row, check, command, scratch


def measure(quick, seed):
    without_library = "env", f"PYTHONPATH={_sources()}", CLEW
    check("interpreted" in command(*without_library, "--version").output, "it is compiled")
    check("compiled" in command(CLEW, "--version").output, "it is not compiled")
    for job, words in _jobs(seed).items():
        compiled, interpreted = command(CLEW, *words, repeat=3), command(*without_library, *words)
        check(interpreted.output == compiled.output, job)
        note = f"{interpreted.seconds / compiled.seconds:.1f} times as long"
        yield Row(job, "command", interpreted, "compiled", compiled.seconds, note=note)


def _sources():
    folder = scratch("interpreted")
    shutil.rmtree(folder, ignore_errors=True)
    libraries = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(Path(clew.__file__).parent, folder / "clew", ignore=libraries)
    compileall.compile_dir(folder, quiet=1)
    return folder


def _jobs(seed):
    boards = command(CLEW, "hops", "generate", "--count", 5000, "--seed", seed).output
    rng, side = random.Random(seed), 8
    grid = "".join(
        f"{x}_{y} {x + right}_{y + 1 - right} {rng.randint(1, 99)}\n"
        for x in range(side)
        for y in range(side)
        for right in (0, 1)
        if max(x + right, y + 1 - right) < side
    )
    layout = DATA / "typed" / "elevator_real.txt"
    return {
        "demo": ["demo"],
        "run a maze, n = 200": ["maze", "run", "--size", 200, "--seed", seed],
        "solve one board of hops": ["hops", "solve", boards.split()[0]],
        "solve 5,000 boards of hops": ["hops", "solve", scratch("interpreted.txt", boards)],
        "solve an elevator's part two": ["elevator", "solve", layout, "--part", 2],
        f"longest path in a weighted {side} × {side} grid": ["longest", scratch("grid.txt", grid)],
    }
