"""The web page that shows a picture. One player serves every puzzle.

`view.js` zooms and pans the scene, `lettering.js` keeps its text legible, `steps.js` plays the
timeline, and `controls.js` ties them to the buttons and keys.
"""

import json
from functools import cache
from html import escape
from importlib.resources import files
from string import Template

from clew.drawing import palette
from clew.drawing.shapes import markup, svg_root
from clew.drawing.words import MARK_HEIGHT, MARK_WIDTH, Mark, Words
from clew.text import printable

SCRIPTS = ("lettering.js", "view.js", "steps.js", "controls.js")
THEMED = ("PAPER", "PANEL", "FAINT", "MUTED", "INK", "BLUE", "RED")


def page(words: Words, switch: str, scene: str, timeline: dict[str, object], is_wide: bool) -> str:
    """The page for a scene's SVG. On a wide screen the words go beside it, unless it is wide."""
    alert, *code = map(_text, words.alert.split("\n"))
    heading = [_tag("h1", _text(words.title)), _tag("p", alert, ' id="alert"')]
    heading += [_tag("p", _text(note)) for note in words.notes] + [_tag("pre", "\n".join(code))]
    switch = switch and f'<input id="reveal" type="checkbox"> {_text(switch)}'
    controls = Template(_asset("controls.html")).substitute(switch=_tag("label", switch))
    # With every "<" escaped, no caption can end the script element that holds it.
    data = json.dumps(timeline, separators=(",", ":")).replace("<", "\\u003c")
    return Template(_asset("page.html")).substitute(
        title=_text(words.title),
        style=_colours() + palette.dark_theme() + "\n" + _asset("page.css"),
        shape="wide" if is_wide else "tall",
        heading="".join(heading),
        scene=scene,
        legend="".join(
            _tag("li", _sample(mark) + _text(text)) for text, mark in words.legend.items()
        ),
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


def _sample(mark: Mark) -> str:
    root = svg_root(MARK_WIDTH, MARK_HEIGHT)
    mark(root.at((MARK_WIDTH / 2, MARK_HEIGHT / 2)))
    return markup(root)


def _colours() -> str:
    """The palette as CSS variables, for the page outside the scene."""
    colours = {name.lower(): getattr(palette, name) for name in THEMED}
    light = "".join(f"--{name}:{colour};" for name, colour in colours.items())
    dark = "".join(f"--{name}:{palette.DARK[colour]};" for name, colour in colours.items())
    return f":root{{{light}}}@media (prefers-color-scheme:dark){{:root{{{dark}}}}}"
