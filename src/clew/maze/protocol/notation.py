"""The micromouse text format. This module is portable.

o---o   o      Rows of posts and rows of cells alternate, north first.
|   |   |      A post is `o` or `+`, and a wall `---` or `|`.
o   o   o      The entrance and the exit may be drawn open or shut.
| S     |      Letters and digits in cells are ignored.
o   o---o
"""

from __future__ import annotations

from clew.errors import InputError
from clew.maze.protocol.route import is_walled
from clew.maze.protocol.rules import EAST, MAX_SIZE, MIN_SIZE, NORTH, SOUTH, WEST
from clew.text import lines_of, quote

MAZE_MEGABYTES = 2
POSTS = "o+O."
GAPS = ("---", "   ")  # what may stand between two posts
IS_WALL = bytes(byte in b"-|" for byte in range(256))  # a table for `translate`


def write_walls(size: int, walls: bytes) -> str:
    tops = ["---o" if is_walled(sides, NORTH) else "   o" for sides in range(16)]
    cells = ["   |" if is_walled(sides, EAST) else "    " for sides in range(16)]
    lines = []
    for y in reversed(range(size)):
        row = walls[y * size : (y + 1) * size]
        lines.append("o" + "".join([tops[sides] for sides in row]))
        lines.append("|" + "".join([cells[sides] for sides in row]))
    lines[0] = lines[0][:-4] + "   o"
    lines.append("o   o" + "---o" * (size - 1))
    return "\n".join(lines)


def read_walls(text: str) -> tuple[int, bytes]:
    """The size and the walls, as `Maze` holds them.

    No step here looks at one character at a time. The rows of each kind are joined, so that a
    slice takes the same character of every cell, and the sides are then merged as large integers
    with a byte for each cell.
    """
    rows = drawn_rows(text)
    size = _size(rows)
    across = _read_posts(_Rows(rows[::2]), size)
    between = _read_cells(_Rows(rows[1::2]))
    row = size + 1  # each row has one place more than it has cells, at the east wall
    south, west, north, east = (
        int.from_bytes(flags, "little") for flags in (across, between, across[row:], between[1:])
    )
    merged = (north << NORTH) | (east << EAST) | (south << SOUTH) | (west << WEST)
    walls = bytearray(merged.to_bytes(row * row, "little")[: row * size])
    del walls[size::row]
    return size, bytes(walls)


def drawn_rows(text: str) -> list[tuple[int, str]]:
    """The numbered lines of the maze itself, without blank lines, comments or a title above."""
    rows: list[tuple[int, str]] = []
    for number, line in enumerate(lines_of(text), 1):
        row = line.strip()
        is_title = not rows and "|" not in row and not (row[:1] in POSTS and "---" in row)
        if row and not row.startswith("#") and not is_title:
            rows.append((number, row))
    if not rows:
        raise InputError('there is no maze here; one starts with a line like "o---o---o"')
    return rows


def _size(rows: list[tuple[int, str]]) -> int:
    number, top = rows[0]
    if top[0] not in POSTS or len(top) % 4 != 1:
        raise InputError(f'a maze starts with a line like "o---o---o", not {quote(top)}', number)
    size = len(top) // 4
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InputError(f"the maze is {size} wide; sizes are {MIN_SIZE} to {MAX_SIZE}", number)
    for number, row in rows:
        if len(row) != len(top):
            raise InputError(
                f"this line has {len(row)} characters from wall to wall, and the first has"
                f" {len(top)}; is a space or the outer wall missing?",
                number,
            )
    if len(rows) != 2 * size + 1:
        raise InputError(
            f"a maze is square: {size} cells wide means {2 * size + 1} lines, not {len(rows)}",
            rows[-1][0],
        )
    return size


class _Rows:
    """Rows of one kind, south first, as one text in which every place has four characters."""

    def __init__(self, rows: list[tuple[int, str]]) -> None:
        self.numbers = [number for number, _ in reversed(rows)]
        self.width = len(rows[0][1]) + 3
        self.text = "".join([row + "   " for _, row in reversed(rows)])
        self.strands = [self.text[start::4] for start in range(4)]  # each place's first, and so on

    def locate(self, strand: int, places: list[int]) -> tuple[int, int]:
        """The line and the column, from 0, of whichever of these places comes first in the file."""
        found = (divmod(4 * place + strand, self.width) for place in places)
        return min((self.numbers[row], column) for row, column in found)

    def row(self, number: int) -> str:
        return self.text[self.numbers.index(number) * self.width :][: self.width]


def _strays(text: str, allowed: str) -> set[str]:
    """The characters of a text that are not among the allowed."""
    return set(text.translate(dict.fromkeys(map(ord, allowed))))


def _read_posts(rows: _Rows, size: int) -> bytearray:
    """For each post, 1 if a wall runs east from it."""
    posts, first, second, third = rows.strands
    if strays := _strays(posts, POSTS):
        line, column = rows.locate(0, [at for at, post in enumerate(posts) if post in strays])
        raise InputError(f'expected a post, "o" or "+", not {quote(rows.row(line)[column])}', line)
    if _strays(first, "- ") or not first == second == third:
        gaps = (first[at] + second[at] + third[at] for at in range(len(posts)))
        line, column = rows.locate(1, [at for at, gap in enumerate(gaps) if gap not in GAPS])
        found = quote(rows.row(line)[column : column + 3])
        raise InputError(f'at cell {column // 4 + 1}, expected "---" or spaces, not {found}', line)
    walls = bytearray(first.encode().translate(IS_WALL))
    walls[0] = walls[-2] = 1  # the entrance and the exit
    for line, outer in (rows.numbers[-1], walls[-size - 1 : -1]), (rows.numbers[0], walls[:size]):
        if 0 in outer:
            raise InputError(
                f"the outer wall has a gap at cell {outer.index(0) + 1}; only the entrance"
                " (south-west) and the exit (north-east) may be open",
                line,
            )
    return walls


def _read_cells(rows: _Rows) -> bytes:
    """For each place between cells or beside them, 1 if a wall stands there."""
    for strand, chars in enumerate(rows.strands):
        if strand == 0:  # rows are stripped, so the two at their ends cannot be spaces
            strays = _strays(chars, "| ")
        else:
            strays = {char for char in _strays(chars, " *.") if not char.isalnum()}
        if strays:
            line, column = rows.locate(strand, [at for at, c in enumerate(chars) if c in strays])
            found = quote(rows.row(line)[column])
            raise InputError(f"{found} does not belong in column {column + 1}", line)
    return rows.strands[0].encode().translate(IS_WALL)
