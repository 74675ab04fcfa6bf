"""The blind maze as a problem package in Kattis's legacy format."""

import os
import shutil
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5

from clew.contest.hosting import export
from clew.errors import InputError
from clew.maze import Maze, generate, solve
from clew.maze.verifying import transcript
from clew.splitmix import Random

TEMPLATES = Path(__file__).with_name("templates")
SECRET_SIZES = (10, 11, 13, 17, 24, 32, 45, 58, 71, 86, 99, 113, 128, 144, 159, 173, 187, 199, 200)


def write_package(folder: str | os.PathLike[str], seed: int = 0) -> None:
    """Write the package whole or not at all, into a folder that is new or empty."""
    target = Path(folder).resolve()
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise InputError("it already has files; name a new or empty folder", source=str(folder))
    draft = target.with_name(f".clew-{os.urandom(6).hex()}")
    try:
        for name, text in _contents(seed).items():
            path = draft / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
            if text.startswith("#!"):
                path.chmod(0o755)
        if target.exists():  # filled in place, since it may be a shell's working directory
            for part in draft.iterdir():
                part.rename(target / part.name)
        else:
            draft.rename(target)
    except OSError as error:
        raise InputError(f"cannot write it: {error.strerror}", source=str(folder)) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _contents(seed: int) -> dict[str, str]:
    files = {
        path.relative_to(TEMPLATES).as_posix(): path.read_text(encoding="utf-8")
        for path in TEMPLATES.rglob("*")
        if path.suffix in (".py", ".tex", ".yaml")
    }
    files["problem.yaml"] += f"uuid: {uuid5(NAMESPACE_OID, f'clew blind maze {seed}')}\n"
    files["input_validators/validate.py"] = export.input_validator()
    files["output_validators/interactor/interactor.py"] = export.interactor("kattis")
    files["submissions/accepted/navigator.py"] = export.solution()

    random = Random(seed)
    sample = _fair_maze(SECRET_SIZES[0], random)
    files["data/sample/1.interaction"] = transcript(sample, solve(sample).moves)
    tests = {"sample/1": sample}
    tests |= {f"secret/size-{size:03}": _fair_maze(size, random) for size in SECRET_SIZES}
    for name, maze in tests.items():
        files[f"data/{name}.in"] = f"{maze}\n"
        files[f"data/{name}.ans"] = ""
    return files


def _fair_maze(size: int, random: Random) -> Maze:
    """A maze that the jury's own solution passes, as a few in 100,000 are not."""
    while not solve(maze := generate(size, random.word())).accepted:
        pass
    return maze
