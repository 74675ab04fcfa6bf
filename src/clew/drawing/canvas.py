"""An SVG picture, built shape by shape. ElementTree does the escaping, so text stays text.

A replay is a picture too. It has a caption for each step, counted from 0, and layers that say
during which steps they show.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import atan2, cos, sin
from xml.etree.ElementTree import Element, SubElement, tostring

from clew.drawing import palette
from clew.text import printable

Point = tuple[float, float]
FONT = "system-ui, -apple-system, 'Segoe UI', 'DejaVu Sans', sans-serif"
MARGIN = 20
LEGEND_SIZE = 13


def number(value: float) -> str:
    """A coordinate, without needless digits."""
    return f"{value:.3f}".rstrip("0").rstrip(".")


def text_width(text: str, size: float) -> float:
    """A generous guess, since the reader's font is not known. East Asian letters are wide."""
    return size * sum(1.0 if char >= "\u2e80" else 0.58 for char in text)


class Layer:
    """A group of shapes. In attribute names, `_` stands for `-`."""

    def __init__(self, element: Element) -> None:
        self.element = element

    def add(self, tag: str, **attributes: str | float) -> Element:
        values = {
            name.replace("_", "-"): value if isinstance(value, str) else number(value)
            for name, value in attributes.items()
        }
        return SubElement(self.element, tag, values)

    def group(self, **attributes: str | float) -> Layer:
        return Layer(self.add("g", **attributes))

    def during(self, first: int, last: int | None = None, **attributes: str | float) -> Layer:
        """A group that a replay shows from step `first` to `last`, or to the end."""
        span = f"{first}" if last is None else f"{first} {last}"
        return self.group(data_steps=span, **attributes)

    def secret(self, **attributes: str | float) -> Layer:
        """A group that a replay shows only while its switch is on."""
        return self.group(data_secret="", **attributes)

    def circle(self, at: Point, radius: float, **attributes: str | float) -> None:
        self.add("circle", cx=at[0], cy=at[1], r=radius, **attributes)

    def line(self, points: Iterable[Point], colour: str, width: float, **more: str | float) -> None:
        corners = " ".join(f"{number(x)},{number(y)}" for x, y in points)
        style: dict[str, str | float] = {
            "fill": "none",
            "stroke": colour,
            "stroke_width": width,
            **more,
        }
        self.add("polyline", points=corners, **style)

    def arrowhead(self, tip: Point, behind: Point, size: float, colour: str) -> None:
        """A head at `tip`, pointing away from `behind`."""
        heading = atan2(tip[1] - behind[1], tip[0] - behind[0])
        barbs = [
            (tip[0] - size * cos(heading + turn), tip[1] - size * sin(heading + turn))
            for turn in (-0.45, 0.45)
        ]
        corners = " ".join(f"{number(x)},{number(y)}" for x, y in (tip, *barbs))
        self.add("polygon", points=corners, fill=colour)

    def text(
        self,
        at: Point,
        words: str,
        size: float = 14,
        colour: str = palette.INK,
        anchor: str = "start",
        **more: str | float,
    ) -> None:
        """Words whose middle is at the height of `at`."""
        y = at[1] + 0.35 * size
        label = self.add("text", x=at[0], y=y, font_size=size, fill=colour, **more)
        label.set("text-anchor", anchor)
        label.text = printable(words)

    def legend(self, at: Point, entries: Iterable[tuple[str, str]]) -> None:
        """A row of (colour, meaning) entries."""
        x, y = at
        for colour, meaning in entries:
            self.line([(x + 2, y), (x + 14, y)], colour, 4)
            self.text((x + 22, y), meaning, LEGEND_SIZE, palette.MUTED)
            x += 40 + text_width(meaning, LEGEND_SIZE)


class Canvas(Layer):
    """A whole picture. Its title is drawn at the top, above y = `Canvas.TOP`.

    Attributes:
        captions: for a replay, what happens at each step.
        switch: for a replay with secret layers, the label of the switch that shows them.
    """

    TOP = 52

    def __init__(self, width: float, height: float, title: str) -> None:
        width = max(width, 2 * MARGIN + 1.1 * text_width(title, 17))
        root = {
            "xmlns": "http://www.w3.org/2000/svg",
            "class": "clew",
            "role": "img",
            "viewBox": f"0 0 {number(width)} {number(height)}",
            "width": number(width),
            "height": number(height),
            "font-family": FONT,
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
        }
        super().__init__(Element("svg", root))
        self.width, self.height, self.title = width, height, printable(title)
        self.captions: list[str] = []
        self.switch = ""
        self.add("title").text = self.title
        self.add("style").text = palette.dark_theme()
        self.add("rect", width=width, height=height, rx=8, fill=palette.PAPER)
        self.text((MARGIN, 28), title, 17, font_weight="600")

    def svg(self) -> str:
        """The picture as the text of an SVG file."""
        return tostring(self.element, encoding="unicode") + "\n"

    def html(self) -> str:
        """The picture as a web page that replays it, and needs no other file."""
        from clew.drawing.player import page

        return page(self.title, self.svg(), self.captions or [self.title], self.switch)

    def _repr_svg_(self) -> str:
        return self.svg()
