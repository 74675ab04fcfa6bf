"""Boards and diagrams in colour, on a terminal and unless NO_COLOR is set."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Mapping
from itertools import cycle
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from clew.elevator import Layout
    from clew.hops import Board

# The parameters of ANSI's "select graphic rendition". Colours are listed by their initials.
COLOURS = {"r": "31", "g": "32", "b": "34", "y": "33", "m": "35", "c": "36"}
FAINT, STRIKING = "2", "1;7"


def painted(drawing: str, styles: Mapping[str, str]) -> str:
    """The drawing with a style for each of these words. A word that starts a line names its row."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return drawing

    def paint(word: re.Match[str]) -> str:
        return f"\x1b[{styles[word[0]]}m{word[0]}\x1b[0m" if word[0] in styles else word[0]

    return re.sub(r"(?<= )\S+", paint, drawing)


def board_drawing(board: Board, path: list[int]) -> str:
    """The star with a move's start and landings marked. A player such as R gets its own colour."""
    labels = {hole: str(count) for count, hole in enumerate(path)} | dict.fromkeys(path[:1], "S")
    players = sorted(set(board.marks) - {"."})
    named = {mark: COLOURS[mark.lower()] for mark in players if mark.lower() in COLOURS}
    spare = [colour for colour in COLOURS.values() if colour not in named.values()]
    others = (mark for mark in players if mark not in named)
    styles = named | dict(zip(others, cycle(spare or COLOURS.values()), strict=False))
    drawing = board.drawing(labels)
    return painted(drawing, dict.fromkeys(drawing.split(), STRIKING) | styles | {".": FAINT})


def layout_diagram(layout: Layout) -> str:
    """Each element has a colour."""
    twice_each = (colour for colour in cycle(COLOURS.values()) for _ in "GM")
    styles = dict(zip(layout.item_symbols(), twice_each, strict=False))
    return painted(layout.diagram(), styles | {"E": STRIKING, ".": FAINT})
