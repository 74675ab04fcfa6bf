"""What a picture says outside its scene, and how that is set as SVG."""

from collections.abc import Callable
from textwrap import wrap
from typing import NamedTuple

from clew.drawing.palette import INK, MUTED, RED
from clew.drawing.shapes import Layer, text_width
from clew.text import printable

Mark = Callable[[Layer], object]  # draws a legend's sample round (0, 0)

MARK_WIDTH, MARK_HEIGHT = 28, 26
MARGIN = 20
TITLE_SIZE, NOTE_SIZE, CODE_SIZE = 19, 14, 12
CODE_FONT = "Menlo, Consolas, 'Liberation Mono', monospace"


class Words(NamedTuple):
    """The fields are those of a `Picture`."""

    title: str
    notes: list[str]
    alert: str
    legend: dict[str, Mark]

    def set_heading(self, layer: Layer, width: float) -> float:
        """Write the title, the alert and the notes, and return their height."""
        room, y = width - 2 * MARGIN, 14.0
        alert, *code = self.alert.split("\n")
        paragraphs = [(self.title, TITLE_SIZE, INK), (alert, NOTE_SIZE, RED)]
        paragraphs += [(note, NOTE_SIZE, MUTED) for note in self.notes]
        for words, size, colour in paragraphs:
            for line in _lines(printable(words), size, room):
                layer.text((MARGIN, y + 0.7 * size), line, size, colour, "start", colour != MUTED)
                y += 1.4 * size
        block = layer.group(font_family=CODE_FONT)
        for words in code:
            for line in wrap(printable(words), int(room / (0.62 * CODE_SIZE))):
                indent = 0.6 * CODE_SIZE * (len(line) - len(line.lstrip()))
                block.text((MARGIN + indent, y + 10), line.lstrip(), CODE_SIZE, INK, "start")
                y += 1.35 * CODE_SIZE
        return y + 10

    def set_legend(self, layer: Layer, width: float) -> float:
        """Write the legend in as many rows as it needs, and return its height."""
        x, y = float(MARGIN), 26.0
        for meaning, mark in self.legend.items():
            needed = MARK_WIDTH + 5 + text_width(meaning, NOTE_SIZE)
            if x > MARGIN and x + needed > width - MARGIN:
                x, y = MARGIN, y + MARK_HEIGHT
            mark(layer.at((x + MARK_WIDTH / 2, y)))
            layer.text((x + MARK_WIDTH + 5, y), meaning, NOTE_SIZE, MUTED, "start")
            x += needed + 12
        return y + 24 if self.legend else MARGIN


def _lines(words: str, size: float, room: float) -> list[str]:
    fitting = len(words) * room / text_width(words, size) if words else 1
    return wrap(words, max(1, int(fitting)), break_on_hyphens=False)
