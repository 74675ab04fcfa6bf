"""SVG shapes. ElementTree does the escaping, so text stays text.

Only plain shapes with plain attributes are used, so that every program draws them alike. Classes
and `data-` attributes speak to the player alone. Lengths are in pixels at a zoom of 1.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import atan2, cos, sin
from unicodedata import east_asian_width
from xml.etree.ElementTree import Element, SubElement, tostring

from clew.drawing.palette import INK, PAPER
from clew.text import printable

Point = tuple[float, float]
Attribute = str | float

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"  # the three have the same widths
LONGEST_PATH = 100  # subpaths; some programs take minutes over a long path that crosses itself
HAIRLINE = 0.5  # some programs lose thinner lines, so they are drawn paler instead
BASELINE = 0.35  # below the middle of a text, as a fraction of its size
DOT = "h.01"  # a path so short that only its round ends show
PINNED_SIZE = 14
FLAG_HEIGHT = 26


@lru_cache(maxsize=1024)  # most pictures use a few lengths over and over
def number(value: float) -> str:
    """A length, without needless digits."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def move_to(point: Point) -> str:
    """The `transform` that puts a group's origin at a point."""
    return f"translate({pair(point)})"


def arrowhead(tip: Point, behind: Point, size: float) -> str:
    """The outline of a head at `tip` that points away from `behind`."""
    heading = atan2(tip[1] - behind[1], tip[0] - behind[0])
    left, right = (
        (tip[0] - size * cos(heading + turn), tip[1] - size * sin(heading + turn))
        for turn in (-0.45, 0.45)
    )
    return f"M{pair(tip)} {pair(left)} {pair(right)}z"


def text_width(text: str, size: float) -> float:
    """A generous guess, since the reader may lack the font."""
    return size * sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter in " ijlI.,:;'!|ftr()-":
        return 0.36
    if letter in "mwMW@%":
        return 0.96
    if letter.isascii():
        return 0.76 if letter.isupper() else 0.6
    return 1.15 if east_asian_width(letter) in "WF" else 0.9 if letter.isupper() else 0.72


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")


class Layer:
    """A group of shapes. In attribute names, `_` stands for `-`, and a last one for nothing."""

    def __init__(self, element: Element) -> None:
        self.element = element

    def add(self, tag: str, **attributes: Attribute) -> Element:
        values = {
            _attribute_name(name): value if isinstance(value, str) else number(value)
            for name, value in attributes.items()
        }
        return SubElement(self.element, tag, values)

    def group(self, **attributes: Attribute) -> Layer:
        return Layer(self.add("g", **attributes))

    def at(self, point: Point, **attributes: Attribute) -> Layer:
        """A group whose origin is at `point`."""
        return self.group(transform=move_to(point), **attributes)

    def pin(self, point: Point = (0, 0)) -> Layer:
        """A group at `point` that keeps its size on the screen at any zoom, as on a map."""
        return self.at(point).group(class_="pin")

    def from_afar(self) -> Layer:
        """A group that only a replay shows, when it is zoomed out too far to be read."""
        return self.group(class_="from-afar", display="none")

    def growing(self, largest: float) -> Layer:
        """A group whose text may grow up to this size, where it would be too small to read."""
        return self.group(data_largest=largest)

    def flag(self, at: Point, words: str, colour: str, is_left: bool, is_above: bool) -> None:
        """Pinned words on a pole. They extend to the left or right of it, above or below."""
        pin = self.pin(at)
        reach = label_size(words, PINNED_SIZE)[0] / 2 - 8
        y = -FLAG_HEIGHT if is_above else FLAG_HEIGHT
        pin.line((0, 0), (0, y), colour, 2)
        pin.circle((0, 0), 3, fill=colour)
        pin.label((-reach if is_left else reach, y), words, PINNED_SIZE, PAPER, colour)

    def tag(self, at: Point = (0, 0), words: str = "") -> Element:
        """Pinned words that a replay sets beside a point, wherever they cover no flag or tag."""
        halo = self.pin(at).group(class_="tag", stroke=PAPER, stroke_width=6, paint_order="stroke")
        return halo.text((0, 0), words, PINNED_SIZE, bold=True)

    def secret(self) -> Layer:
        """A group that a replay shows only while its switch is on."""
        return self.group(data_secret="")

    def pen(self, colour: str, width: float, thinnest: float = 0, **more: Attribute) -> Layer:
        """A group for lines, which at any zoom are at least `thinnest` pixels wide."""
        if max(width, thinnest) < HAIRLINE:
            more["stroke_opacity"], thinnest = max(0.1, width / HAIRLINE), HAIRLINE
        if thinnest:
            more["data_widths"] = pair((width, thinnest))
        return self.group(fill="none", stroke=colour, stroke_width=max(width, thinnest), **more)

    def path(self, outline: str = "", **attributes: Attribute) -> Element:
        return self.add("path", d=outline, **attributes)

    def paths(self, subpaths: Sequence[str]) -> None:
        for first in range(0, len(subpaths), LONGEST_PATH):
            self.path("".join(subpaths[first : first + LONGEST_PATH]))

    def line(self, start: Point, end: Point, colour: str, width: float, **more: Attribute) -> None:
        self.path(f"M{pair(start)} {pair(end)}", stroke=colour, stroke_width=width, **more)

    def circle(self, at: Point, radius: float, **attributes: Attribute) -> None:
        self.add("circle", cx=at[0], cy=at[1], r=radius, **attributes)

    def discs(self, points: Sequence[Point], radius: float, **attributes: Attribute) -> None:
        """Many equal circles, which as a path are written far faster than one by one."""
        half = f"a{pair((radius, radius))} 0 0 0 "
        outline = f"m-{number(radius)} 0{half}{number(2 * radius)} 0{half}-{number(2 * radius)} 0z"
        self.group(**attributes).paths([f"M{pair(point)}{outline}" for point in points])

    def ring(self, at: Point, radius: float, colour: str, width: float) -> None:
        self.circle(at, radius, fill="none", stroke=colour, stroke_width=width)

    def box(self, at: Point, width: float, height: float, **attributes: Attribute) -> None:
        """A rectangle whose middle is at `at`."""
        left, top = at[0] - width / 2, at[1] - height / 2
        self.add("rect", x=left, y=top, width=width, height=height, **attributes)

    def text(
        self,
        at: Point,
        words: str,
        size: float,
        colour: str = INK,
        anchor: str = "middle",
        bold: bool = False,
    ) -> Element:
        """Words whose middle is at the height of `at`."""
        y = at[1] + BASELINE * size
        text = self.add("text", x=at[0], y=y, font_size=size, fill=colour)
        if anchor != "middle":  # which the picture's root sets
            text.set("text-anchor", anchor)
        if bold:
            text.set("font-weight", "bold")
        text.text = printable(words)
        return text

    def texts(self, placed: Iterable[tuple[Point, str]], size: float, colour: str) -> None:
        """Many short texts of one kind, each centred on its point."""
        group, font_size = self.group(fill=colour).element, number(size)
        for (x, y), words in placed:
            place = {"x": number(x), "y": number(y + BASELINE * size), "font-size": font_size}
            SubElement(group, "text", place).text = printable(words)

    def label(
        self, at: Point, words: str, size: float, colour: str = INK, patch: str = PAPER
    ) -> None:
        """Words on a patch, so that they can be read over lines."""
        label = self.group(class_="label")
        label.box(at, *label_size(words, size), rx=size / 3, fill=patch)
        label.text(at, words, size, colour)


def label_size(words: str, size: float) -> Point:
    return text_width(printable(words), size) + 0.4 * size, 1.25 * size


def svg_root(width: float, height: float, **attributes: str) -> Layer:
    size = {"viewBox": f"0 0 {pair((width, height))}", "width": number(width)}
    style = {"font-family": FONT, "stroke-linecap": "round", "stroke-linejoin": "round"}
    common = {"class": "clew", **size, "height": number(height), "text-anchor": "middle", **style}
    return Layer(Element("svg", attributes | common))


def markup(layer: Layer) -> str:
    return tostring(layer.element, encoding="unicode")
