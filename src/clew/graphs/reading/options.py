"""What a caller may say about a file, and the error that asks them to say more."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from clew.errors import InputError
from clew.graphs.direction import with_direction
from clew.graphs.edge_list import EdgeList
from clew.text import printable


class Options(NamedTuple):
    """The options of `parse`. None leaves one to the file. Columns are titles, or count from 1."""

    format: str | None = None
    ends: tuple[str | int, str | int] | None = None
    weight: str | int | None = None
    vertex_weight: str | None = None
    unweighted: bool = False
    directed: bool | None = None
    header: bool | None = None
    delimiter: str | None = None
    decimal: str | None = None
    comments: bool | None = None


class Remedy:
    """Options to add, and in words when they are the right ones. `...` is the user's to fill in."""

    def __init__(self, case: str = "", **options: Any) -> None:
        self.case = case
        self.options = options


class OptionNeeded(InputError):
    """A file that can be read once an option says how. The message names them as parameters."""

    def __init__(self, problem: str, line: int | None = None, *remedies: Remedy) -> None:
        self.problem = problem
        self.remedies = remedies
        super().__init__(self.worded(_as_parameters), line)

    def worded(self, spell: Callable[[dict[str, Any]], str]) -> str:
        """The cause, with each remedy's options as `spell` writes them."""
        ways = [f"{spell(way.options)} {way.case}".rstrip() for way in self.remedies]
        lead = ", or use" if "; " in self.problem[-90:] else "; use"  # after advice of its own
        return printable(f"{self.problem}{lead} {', or '.join(ways)}" if ways else self.problem)


def directed_as(edges: EdgeList, one_way: Sequence[bool], directed: bool | None) -> EdgeList:
    """The graph whose file says which edges are `one_way`, unless `directed` overrules."""
    if all(one_way) or not any(one_way):
        return with_direction(edges._replace(directed=any(one_way)), directed)
    if directed is None:
        raise OptionNeeded(
            "some edges here are one-way and some two-way",
            edges.lines[one_way.index(not one_way[0])] if edges.lines else None,
            Remedy("to make each two-way edge two one-way edges", directed=True),
            Remedy("to make them all two-way", directed=False),
        )
    listed = zip(one_way, edges.tails, edges.heads, strict=True)
    is_two_way = [not is_arc and tail != head for is_arc, tail, head in listed]
    arcs = with_direction(edges._replace(directed=False, is_two_way=is_two_way), True)
    return with_direction(arcs, directed)


def _as_parameters(options: dict[str, Any]) -> str:
    values = {name: "..." if value is ... else repr(value) for name, value in options.items()}
    return " with ".join(f"{name}={value}" for name, value in values.items())
