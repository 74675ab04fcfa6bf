"""The web page that shows a picture. One player serves every puzzle.

`view.js` zooms and pans the scene, `steps.js` plays the timeline, and `controls.js` ties both to
the buttons and keys.
"""

import json
from collections.abc import Iterable
from functools import cache
from html import escape
from importlib.resources import files
from string import Template
from typing import NamedTuple

from clew.drawing import palette
from clew.text import printable

SCRIPTS = ("view.js", "steps.js", "controls.js")
THEMED = ("PAPER", "PANEL", "FAINT", "MUTED", "INK", "BLUE", "RED")


class Words(NamedTuple):
    """What the page says outside the scene. The legend pairs each meaning with its mark's SVG."""

    title: str
    notes: list[str]
    alert: str
    legend: Iterable[tuple[str, str]]
    switch: str


def page(words: Words, scene: str, timeline: dict[str, object], is_wide: bool) -> str:
    """The page for a scene's SVG. On a wide screen the words go beside it, unless it is wide."""
    alert, *code = map(_text, words.alert.split("\n"))
    heading = [_tag("h1", _text(words.title)), _tag("p", alert, ' id="alert"')]
    heading += [_tag("p", _text(note)) for note in words.notes] + [_tag("pre", "\n".join(code))]
    switch = words.switch and f'<input id="reveal" type="checkbox"> {_text(words.switch)}'
    controls = Template(_asset("controls.html")).substitute(switch=_tag("label", switch))
    # With every "<" escaped, no caption can end the script element that holds it.
    data = json.dumps(timeline, separators=(",", ":")).replace("<", "\\u003c")
    return Template(_asset("page.html")).substitute(
        title=_text(words.title),
        style=_colours() + palette.dark_theme() + "\n" + _asset("page.css"),
        shape="wide" if is_wide else "tall",
        heading="".join(heading),
        scene=scene,
        legend="".join(_tag("li", mark + _text(meaning)) for meaning, mark in words.legend),
        controls=controls if timeline["captions"] else "",
        timeline=data,
        script="\n".join(map(_asset, SCRIPTS)),
    )


@cache
def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _text(words: str) -> str:
    return escape(printable(words))


def _tag(name: str, content: str, attributes: str = "") -> str:
    return content and f"<{name}{attributes}>{content}</{name}>"


def _colours() -> str:
    """The palette as CSS variables, for the page outside the scene."""
    colours = {name.lower(): getattr(palette, name) for name in THEMED}
    light = "".join(f"--{name}:{colour};" for name, colour in colours.items())
    dark = "".join(f"--{name}:{palette.DARK[colour]};" for name, colour in colours.items())
    return f":root{{{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"
