"""A picture: a *scene* of shapes, with a title and a legend that stand apart from it.

An SVG file sets the words round the scene. A web page sets them as its own text, so that they keep
their size however the scene is zoomed.
"""

from __future__ import annotations

from typing import Any
from xml.etree.ElementTree import Element

from clew.drawing.shapes import Attribute, Layer, markup, number, svg_root
from clew.drawing.slide import slide
from clew.drawing.timeline import Timeline
from clew.drawing.words import Mark, Words
from clew.errors import InputError
from clew.result import Result, Status
from clew.text import numeral, printable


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
        return markup(slide(self.scene, (self.width, self.height), self._words())) + "\n"

    def html(self) -> str:
        """The picture as a web page that needs no other file, and plays its steps if it has any."""
        from clew.drawing.player import page

        scene = svg_root(self.width, self.height, id="scene", role="img")
        scene.element.set("aria-label", self.title)
        if self.least_zoom is not None:
            scene.element.set("data-least-zoom", number(self.least_zoom))
        scene.element.append(self.scene.element)
        timeline = self.timeline.data()  # before the markup, since it gives shapes their ids
        is_wide = self.width > 1.4 * self.height
        return page(self._words(), self.switch, markup(scene), timeline, is_wide)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str | None:
        """A frame keeps the player's keys and styles out of the notebook's."""
        from html import escape

        if not self.timeline.captions:
            return None
        return f'<iframe srcdoc="{escape(self.html())}" width="100%" height="680"></iframe>'

    def _words(self) -> Words:
        return Words(self.title, self.notes, self.alert, self.legend)


def line_mark(colour: str, width: float, **more: Attribute) -> Mark:
    return lambda layer: layer.line((-10, 0), (10, 0), colour, width, **more)


def check_model(model: object, kind: type) -> None:
    """`solve` takes a model's text too, so someone will give that to `draw`."""
    if not isinstance(model, kind):
        hint = "; parse() makes one from text" if isinstance(model, str) else ""
        raise InputError(f"a picture needs a {kind.__name__}, not a {type(model).__name__}{hint}")


def unproved(result: Result[Any, Any], best: str) -> str:
    """The alert for a search with no proved answer, else "". `best` is "longest" or "shortest"."""
    if result:
        return ""
    if result.status is Status.IMPOSSIBLE:
        return f"No solution: {result.reason}."
    side = "most" if best == "longest" else "least"
    bound = "" if result.bound is None else f" The {best} is at {side} {numeral(result.bound)}."
    found = "Unproved" if result.best_path else "Nothing found"
    return f"{found}: the search stopped, as {result.reason}.{bound}"
