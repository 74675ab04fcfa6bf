"""What the formats that have an edge to a line share: comments, words and numbered vertices."""

import re
from collections.abc import Iterable, Iterator

from clew.errors import InputError
from clew.graphs.edge_list import MOST_ARCS
from clew.text import quote

SAMPLE = 200  # lines or cells that show what the rest are like
COMMENT_MARKS = ("#", "%", "//")
WORD = r"""(?x)
      " ((?: [^"] | "" )*+) " (?!\S)  # in quotes, which are doubled within
    | ( \( [^()]*+ \) (?!\S)          # a tuple, as networkx names the vertices of a grid
      | \S+ )
"""


def contents(
    lines: Iterable[str], marks: tuple[str, ...] = COMMENT_MARKS
) -> Iterator[tuple[int, str]]:
    """Each line that is neither blank nor a comment, stripped, after its number."""
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith(marks):
            yield number, line


def words_of(line: str, number: int, has_comments: bool = True) -> list[str]:
    """Split at white space, but not within quotes or a tuple. A `#` starts a comment."""
    if '"' not in line and "(" not in line and "#" not in line:
        return line.split()
    words = []
    for word in re.finditer(WORD, line):
        if word[1] is not None:
            words.append(word[1].replace('""', '"'))
        elif word[2].startswith('"'):
            raise InputError("a quotation mark is not closed at the end of a name", number)
        elif word[2].startswith("#") and has_comments:
            break
        else:
            words.append(word[2])
    return words


def count_in(word: str, line: int) -> int:
    """A stated number of vertices or edges, which is checked before anything is built on it."""
    if not word.isdecimal():
        raise InputError(f"{quote(word)} should be a count of vertices or edges", line)
    if len(word) > 20 or int(word) > MOST_ARCS:
        raise InputError(f"the count {quote(word)} is past the limit of {MOST_ARCS:,}", line)
    return int(word)


def numerals(count: int) -> list[str]:
    """The names of vertices that are numbered from 1."""
    return list(map(str, range(1, count + 1)))


def vertex_numbers(words: list[str], size: int, lines: list[int]) -> list[int]:
    """The vertices, from 0, that a column names by their numbers from 1."""
    vertices = [int(word) - 1 if word.isdecimal() and len(word) < 20 else -1 for word in words]
    if vertices and not 0 <= min(vertices) <= max(vertices) < size:
        at = next(at for at, vertex in enumerate(vertices) if not 0 <= vertex < size)
        raise InputError(f"{quote(words[at])} is not a vertex from 1 to {size:,}", lines[at])
    return vertices


def no_edges() -> InputError:
    return InputError('there are no edges here; write one on each line, as in "a b 2.5"')
