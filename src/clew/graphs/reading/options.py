"""What a caller may say about a file, and the error that asks them to say more."""

from collections.abc import Callable
from typing import Any, NamedTuple

from clew.errors import InputError
from clew.text import printable


class Options(NamedTuple):
    """The options of `parse`. None leaves one to the file. Columns are titles, or count from 1."""

    format: str | None = None
    ends: tuple[str | int, str | int] | None = None
    weight: str | int | None = None
    unweighted: bool = False
    directed: bool | None = None
    header: bool | None = None
    delimiter: str | None = None
    decimal: str | None = None
    comments: bool | None = None


class Remedy:
    """Options to add, and in words the case in which they are the right ones."""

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


def _as_parameters(options: dict[str, Any]) -> str:
    return " with ".join(f"{name}={value!r}" for name, value in options.items())
