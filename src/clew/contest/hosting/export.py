"""Single files for hosts that have no clew, made by joining the sources of portable modules."""

import ast
from pathlib import Path

import clew

SOLUTION_MAIN = """\
try:
    play(Explorer(WEIGHTS))
except (InputError, NoExit) as error:
    sys.exit(str(error))"""

WEAK_SOLUTION_MAIN = """\
# Past the largest budget the verdict is settled, and walking on could turn it into a time-out.
play({name}(), most_steps=step_budget(MAX_SIZE) + 1)"""


def solution() -> str:
    """The navigator as a contest submission."""
    modules = ["clew.maze.playing", "clew.maze.kernels.explorer", "clew.maze.kernels.tuned"]
    return _join("A solution to the blind maze problem", modules, SOLUTION_MAIN)


def weak_solution(solver: type) -> str:
    """A class of a portable module as a submission that is meant to be rejected."""
    title = f"A blind maze solver, {solver.__name__}, that takes too many steps"
    main = WEAK_SOLUTION_MAIN.format(name=solver.__name__)
    return _join(title, ["clew.maze.playing", solver.__module__], main)


def interactor(host: str) -> str:
    title = f"The blind maze interactor for {host} hosts"
    main = f"sys.exit(interact({host!r}, sys.argv[1:]))"
    return _join(title, ["clew.contest.hosting.interactor"], main)


def input_validator() -> str:
    modules = ["clew.contest.hosting.validator"]
    return _join("The blind maze input validator", modules, "sys.exit(validate())")


def _join(title: str, modules: list[str], main: str) -> str:
    sources: dict[str, str] = {}
    for module in modules:
        _gather(module, sources)
    header = (
        "#!/usr/bin/env python3\n"
        f"# {title}, exported by clew {clew.__version__} (MIT licence).\n"
        "# It needs Python 3.8 or later, and only the standard library.\n"
        "from __future__ import annotations"
    )
    footer = 'if __name__ == "__main__":\n    ' + main.replace("\n", "\n    ")
    return "\n\n\n".join([header, *sources.values(), footer]) + "\n"


def _gather(module: str, sources: dict[str, str]) -> None:
    """Add a module's source after those that it imports, less the lines that import them."""
    if module in sources:
        return
    path = Path(clew.__file__).parent.parent.joinpath(*module.split(".")).with_suffix(".py")
    source = path.read_text(encoding="utf-8")
    dropped: set[int] = set()
    for node in ast.parse(source).body:
        origin = (node.module or "") if isinstance(node, ast.ImportFrom) else ""
        if origin.startswith("clew."):
            _gather(origin, sources)
        only_for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if origin.startswith(("clew.", "__future__")) or only_for_types:
            dropped.update(range(node.lineno, (node.end_lineno or node.lineno) + 2))
    kept = [line for number, line in enumerate(source.splitlines(), 1) if number not in dropped]
    sources[module] = "\n".join(kept).strip()
