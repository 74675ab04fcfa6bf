"""A picture: a *scene* of shapes, with a title and a legend that stand apart from it.

An SVG file sets the words above and below the scene. A web page sets them as its own text, so that
they keep their size however the scene is zoomed.
"""

from __future__ import annotations

from collections.abc import Callable
from math import ceil
from textwrap import wrap
from typing import Any
from xml.etree.ElementTree import Element, tostring

from clew.drawing.palette import INK, MUTED, PAPER, RED, dark_theme
from clew.drawing.shapes import FONT, Attribute, Layer, number, pair, text_width
from clew.drawing.timeline import Timeline
from clew.errors import InputError
from clew.result import Result, Status
from clew.text import numeral, printable

Mark = Callable[[Layer], object]  # draws a legend's sample round (0, 0)

MARK_WIDTH, MARK_HEIGHT = 28, 26
MARGIN = 20
NARROWEST = 440
WIDEST_FOR_WORDS = 1100  # in a wider file the words grow with it, as it will be shown smaller
TITLE_SIZE, NOTE_SIZE, CODE_SIZE = 19, 14, 12
CODE_FONT = "Menlo, Consolas, 'Liberation Mono', monospace"


class Picture:
    """What `draw` and `replay` return. A notebook shows it as it is.

    Attributes:
        title: what it shows, in a line.
        notes: further lines under the title.
        alert: why a run failed or an answer is unproved. Lines after the first are set as code.
    """

    def __init__(self, width: float, height: float, title: str) -> None:
        self.width, self.height = width, height
        self.title = printable(title)
        self.notes: list[str] = []
        self.alert = ""
        self.legend: dict[str, Mark] = {}
        self.scene = Layer(Element("g"))
        self.timeline = Timeline()
        self.switch = ""  # the label of the switch that shows secret layers
        self.least_zoom: float | None = None  # at which a page opens; by default all text is read

    def svg(self) -> str:
        """The picture as the text of an SVG file. For a replay, that is its last step."""
        # A size in whole pixels spares each program a rounding of its own.
        width = ceil(max(self.width + 2 * MARGIN, NARROWEST))
        scale = max(1, round(width / WIDEST_FOR_WORDS, 2))
        above, below = (Layer(Element("g")) for _ in range(2))
        top = scale * self._set_heading(above, width / scale)
        height = ceil(top + self.height + scale * self._set_legend(below, width / scale))

        file = _root(width, height, xmlns="http://www.w3.org/2000/svg", role="img")
        file.add("title").text = self.title
        file.add("style").text = dark_theme()
        file.add("rect", width=width, height=height, rx=8, fill=PAPER)
        for words, y in (above, 0), (below, top + self.height):
            words.element.set("transform", f"translate({pair((0, y))}) scale({scale})")
            file.element.append(words.element)
        file.at(((width - self.width) / 2, top)).element.append(self.scene.element)
        return _markup(file) + "\n"

    def html(self) -> str:
        """The picture as a web page that needs no other file, and plays its steps if it has any."""
        from clew.drawing.player import Words, page

        scene = _root(self.width, self.height, id="scene", role="img")
        scene.element.set("aria-label", self.title)
        if self.least_zoom is not None:
            scene.element.set("data-least-zoom", number(self.least_zoom))
        scene.element.append(self.scene.element)
        legend = [(meaning, _sample(mark)) for meaning, mark in self.legend.items()]
        words = Words(self.title, self.notes, self.alert, legend, self.switch)
        timeline = self.timeline.data()
        return page(words, _markup(scene), timeline, self.width > 1.4 * self.height)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str | None:
        """A frame keeps the player's keys and styles out of the notebook's."""
        from html import escape

        if not self.timeline.captions:
            return None
        return f'<iframe srcdoc="{escape(self.html())}" width="100%" height="680"></iframe>'

    def _set_heading(self, layer: Layer, width: float) -> float:
        """Write the title, the notes and the alert, and return their height."""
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

    def _set_legend(self, layer: Layer, width: float) -> float:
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


def line_mark(colour: str, width: float, **more: Attribute) -> Mark:
    return lambda layer: layer.line((-10, 0), (10, 0), colour, width, **more)


def check_model(model: object, kind: type) -> None:
    """`solve` takes a model's text too, so someone will give that to `draw`."""
    if not isinstance(model, kind):
        hint = "; parse() makes one from text" if isinstance(model, str) else ""
        raise InputError(f"a picture needs a {kind.__name__}, not a {type(model).__name__}{hint}")


def unproved(result: Result[Any, Any], best: str) -> str:
    """The alert for a stopped search, else "". `best` is "longest" or "shortest"."""
    if result.status is not Status.STOPPED:
        return ""
    side = "most" if best == "longest" else "least"
    bound = "" if result.bound is None else f" The {best} is at {side} {numeral(result.bound)}."
    found = "Unproved" if result.best_path else "Nothing found"
    return f"{found}: the search stopped, as {result.reason}.{bound}"


def _root(width: float, height: float, **attributes: str) -> Layer:
    size = {"viewBox": f"0 0 {pair((width, height))}", "width": number(width)}
    style = {"font-family": FONT, "stroke-linecap": "round", "stroke-linejoin": "round"}
    common = {"class": "clew", **size, "height": number(height), "text-anchor": "middle", **style}
    return Layer(Element("svg", attributes | common))


def _markup(layer: Layer) -> str:
    return tostring(layer.element, encoding="unicode")


def _sample(mark: Mark) -> str:
    root = _root(MARK_WIDTH, MARK_HEIGHT)
    mark(root.at((MARK_WIDTH / 2, MARK_HEIGHT / 2)))
    return _markup(root)


def _lines(words: str, size: float, room: float) -> list[str]:
    fitting = len(words) * room / text_width(words, size) if words else 1
    return wrap(words, max(1, int(fitting)), break_on_hyphens=False)
