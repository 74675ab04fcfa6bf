"""The mazes of a batch."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from clew.checks import whole
from clew.errors import InputError
from clew.maze import Maze, generate
from clew.maze.generating import checked_size
from clew.maze.protocol.route import require_exit
from clew.maze.reading import as_maze
from clew.splitmix import Random


class Case(NamedTuple):
    """A maze to judge on: either `maze.generate(size, seed)`, or the `walls` read from a `file`."""

    size: int
    seed: int | None = None
    file: str | None = None
    walls: bytes = b""

    @property
    def maze(self) -> Maze:
        return Maze(self.size, self.walls) if self.seed is None else generate(self.size, self.seed)


def random_cases(sizes: int | Iterable[int], count: int, seed: int) -> Iterator[Case]:
    """Each depends only on the seed and its own number. Which they are is a stored format."""
    if isinstance(sizes, tuple) and len(sizes) == 2:
        sizes = range(checked_size(sizes[0]), checked_size(sizes[1]) + 1)
    choices = list(map(checked_size, sizes if isinstance(sizes, Iterable) else [sizes]))
    if not choices:
        raise InputError("there are no sizes to draw from")
    seed = whole("the seed", seed)
    randoms = (Random(seed, number) for number in range(count))
    # 48 bits are few enough to type, and exact in any JSON reader.
    return (Case(choices[random.below(len(choices))], random.word() >> 16) for random in randoms)


def given_cases(mazes: Mapping[str, Maze | str] | Iterable[Case | Maze | str]) -> list[Case]:
    """A caller's mazes, all checked before any is judged. One without a name gets its number."""
    if isinstance(mazes, str | Maze | Case):
        raise InputError("mazes must be a list or a mapping of mazes; put this one in a list")
    named = mazes.items() if isinstance(mazes, Mapping) else enumerate(mazes)
    cases = [_checked(str(name), maze) for name, maze in named]
    if not cases:
        raise InputError("there are no mazes to judge")
    return cases


def _checked(name: str, maze: Case | Maze | str) -> Case:
    try:
        if isinstance(maze, Case):
            case = maze
        else:
            size, walls = as_maze(maze)
            case = Case(size, None, name, walls)
        if case.seed is None:
            require_exit(case.size, case.walls)
    except InputError as error:
        error.source = f"mazes[{name}]"
        raise
    return case
