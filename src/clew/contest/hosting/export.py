"""Single files for hosts that have no clew, made by joining the sources of portable modules."""

import ast
from pathlib import Path

import clew

SOLUTION_MAIN = """\
try:
    play()
except (InputError, NoExit) as error:
    sys.exit(str(error))"""

VALIDATOR_MAIN = """\
import sys

try:
    text = read_text(sys.stdin.buffer, MAZE_MEGABYTES)
    size, walls = read_walls(text)
except InputError as error:
    sys.exit(str(error))
if text != write_walls(size, walls) + "\\n":
    sys.exit("the maze is not written in the standard way")
sys.exit(42 if shortest_way(size, walls) else "the exit cannot be reached")"""


def solution() -> str:
    """The navigator as a contest submission."""
    return _join("A solution to the blind maze problem", ["clew.maze.protocol.play"], SOLUTION_MAIN)


def interactor(host: str) -> str:
    main = f"sys.exit(interact({host!r}, sys.argv[1:]))"
    return _join(
        f"The blind maze interactor for {host} hosts", ["clew.contest.hosting.interactor"], main
    )


def input_validator() -> str:
    modules = ["clew.maze.protocol.notation", "clew.maze.protocol.route"]
    return _join("The blind maze input validator", modules, VALIDATOR_MAIN)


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
