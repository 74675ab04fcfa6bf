"""The blind maze as a problem package in Kattis's legacy format.

Only the secret tests' contents depend on the seed. Anything else might be shown to contestants,
who could then search for the seed that gives it.
"""

import os
import shutil
from pathlib import Path
from uuid import uuid4

from clew.contest.hosting import export
from clew.errors import InputError
from clew.maze import Maze, Solver, generate, solve
from clew.maze.protocol.rules import MAX_SIZE, MIN_SIZE, SOLVER_MEMORY, SOLVER_TIME, STEP_CAP
from clew.maze.strategies.depth_first import DepthFirst
from clew.maze.strategies.right_hand import RightHand
from clew.maze.verifying import transcript
from clew.splitmix import Random

TEMPLATES = Path(__file__).with_name("templates")
LIMITS = {  # as the templates name them
    "@SECONDS@": f"{SOLVER_TIME:g}",
    "@MEGABYTES@": str(SOLVER_MEMORY),
    "@STEP_CAP@": f"{STEP_CAP:,}",
}
WEAK_SOLVERS: dict[str, type[Solver]] = {"depth_first": DepthFirst, "right_hand": RightHand}
SAMPLE_SEED = 1
LARGE = 150  # from this size on, the budget is tight enough to tell strategies apart
TESTS_PER_SMALL_ONE = 6


def write_package(folder: str | os.PathLike[str], tests: int, seed: int) -> None:
    """Write the package whole or not at all, into a folder that is new or empty."""
    target = Path(folder).resolve()
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise InputError("it already has files; name a new or empty folder", source=str(folder))
    staging = target.with_name(f".clew-{os.urandom(6).hex()}")
    try:
        for name, text in _contents(tests, seed).items():
            path = staging / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
            if text.startswith("#!"):
                path.chmod(0o755)
        if target.exists():  # filled in place, since it may be a shell's working directory
            for part in staging.iterdir():
                part.rename(target / part.name)
        else:
            staging.rename(target)
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", source=str(folder)) from None
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _contents(tests: int, seed: int) -> dict[str, str]:
    files = {
        path.relative_to(TEMPLATES).as_posix(): _filled(path.read_text(encoding="utf-8"))
        for path in TEMPLATES.rglob("*")
        if path.suffix in (".py", ".tex", ".yaml")
    }
    files["problem.yaml"] = files["problem.yaml"].replace("@UUID@", str(uuid4()))
    files[".timelimit"] = _filled("@SECONDS@\n")  # the legacy problem.yaml has no place for it
    files["input_validators/validate.py"] = export.input_validator()
    files["output_validators/interactor/interactor.py"] = export.interactor("kattis")
    files["submissions/accepted/navigator.py"] = export.solution()
    for name, solver in WEAK_SOLVERS.items():
        files[f"submissions/wrong_answer/{name}.py"] = export.weak_solution(solver)

    sample = generate(MIN_SIZE, SAMPLE_SEED)
    files["data/sample/1.interaction"] = transcript(sample, solve(sample).moves)
    mazes = {"sample/1": sample}
    for number, maze in enumerate(_secret_mazes(tests, Random(seed)), 1):
        mazes[f"secret/{number:0{len(str(tests))}}"] = maze
    for name, maze in mazes.items():
        files[f"data/{name}.in"] = f"{maze}\n"
        files[f"data/{name}.ans"] = ""
    return files


def _filled(template: str) -> str:
    for name, limit in LIMITS.items():
        template = template.replace(name, limit)
    return template


def _secret_mazes(count: int, random: Random) -> list[Maze]:
    """From the least size to the greatest. They are random, except that each weak solver fails.

    Mazes picked to be hard would not be what the statement promises. So only the last is ever drawn
    again, and only if a weak solver passes all, which at the usual count is very rare.
    """
    small = [MIN_SIZE + random.below(LARGE - MIN_SIZE) for _ in range(count // TESTS_PER_SMALL_ONE)]
    large = [LARGE + random.below(MAX_SIZE + 1 - LARGE) for _ in range(count - len(small))]
    sizes = sorted(small + large)
    sizes[0], sizes[-1] = MIN_SIZE, MAX_SIZE
    mazes = [_fair_maze(size, random) for size in sizes]
    while any(all(solve(maze, weak).accepted for maze in mazes) for weak in WEAK_SOLVERS.values()):
        mazes[-1] = _fair_maze(MAX_SIZE, random)
    return mazes


def _fair_maze(size: int, random: Random) -> Maze:
    """A maze that the jury's own solution passes, as a few in 100,000 are not."""
    while not solve(maze := generate(size, random.word())).accepted:
        pass
    return maze
