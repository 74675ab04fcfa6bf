"""The micromouse text format. This module is portable.

o---o   o      Rows of posts and rows of cells alternate, north first.
|   |   |      A post is `o` or `+`, and a wall `---` or `|`.
o   o   o      The entrance and the exit may be drawn open or shut.
| S     |      Letters and digits in cells are ignored.
o   o---o
"""

from __future__ import annotations

from clew.errors import InputError
from clew.maze.protocol.rules import EAST, MAX_SIZE, MIN_SIZE, NORTH, SOUTH, WEST
from clew.text import lines_of, quote

MAZE_MEGABYTES = 2
POSTS = "o+O."


def write_walls(size: int, walls: bytes) -> str:
    tops = ["---o" if sides >> NORTH & 1 else "   o" for sides in range(16)]
    cells = ["   |" if sides >> EAST & 1 else "    " for sides in range(16)]
    lines = []
    for y in reversed(range(size)):
        row = walls[y * size : (y + 1) * size]
        lines.append("o" + "".join([tops[sides] for sides in row]))
        lines.append("|" + "".join([cells[sides] for sides in row]))
    lines[0] = lines[0][:-4] + "   o"
    lines.append("o   o" + "---o" * (size - 1))
    return "\n".join(lines)


def read_walls(text: str) -> tuple[int, bytes]:
    """The size and the walls, as `Maze` holds them."""
    rows = _drawing(text)
    size = _size(rows)
    across = [_read_posts(row, number, size) for number, row in rows[::2]]
    between = [_read_cells(row, number, size) for number, row in rows[1::2]]
    across[0][-1] = across[-1][0] = True
    for (number, _), outer in ((rows[0], across[0]), (rows[-1], across[-1])):
        if not all(outer):
            raise InputError(
                f"the outer wall has a gap at cell {outer.index(False) + 1}; only the entrance"
                " (south-west) and the exit (north-east) may be open",
                number,
            )
    return (
        size,
        bytes(
            north << NORTH | east << EAST | south << SOUTH | west << WEST
            for y in reversed(range(size))
            for north, east, south, west in zip(  # noqa: B905 (`strict` is too new for exports)
                across[y], between[y][1:], across[y + 1], between[y]
            )
        ),
    )


def _drawing(text: str) -> list[tuple[int, str]]:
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


def _read_posts(row: str, number: int, size: int) -> list[bool]:
    """Whether each cell below this row of posts has a wall on its north."""
    for post in row[::4]:
        if post not in POSTS:
            raise InputError(f'expected a post, "o" or "+", not {quote(post)}', number)
    gaps = [row[4 * x + 1 : 4 * x + 4] for x in range(size)]
    for x, gap in enumerate(gaps, 1):
        if gap not in ("---", "   "):
            raise InputError(f'at cell {x}, expected "---" or spaces, not {quote(gap)}', number)
    return [gap == "---" for gap in gaps]


def _read_cells(row: str, number: int, size: int) -> list[bool]:
    """Whether there is a wall at each of the size + 1 places along this row of cells."""
    for column, char in enumerate(row):
        if column % 4 == 0:
            allowed = char == "|" or (char == " " and 0 < column < 4 * size)
        else:
            allowed = char == " " or char in "*." or char.isalnum()
        if not allowed:
            raise InputError(f"{quote(char)} does not belong in column {column + 1}", number)
    return [char == "|" for char in row[::4]]
