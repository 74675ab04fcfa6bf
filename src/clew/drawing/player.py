"""The web page that replays a picture. One player serves every puzzle."""

import json
from html import escape
from importlib.resources import files
from string import Template

from clew.text import printable


def page(title: str, svg: str, captions: list[str], switch: str) -> str:
    def asset(name: str) -> str:
        return files("clew.drawing").joinpath(name).read_text(encoding="utf-8")

    # With every "<" escaped, no caption can end the script element that holds it.
    captions_json = json.dumps([printable(line) for line in captions]).replace("<", "\\u003c")
    return Template(asset("player.html")).substitute(
        title=escape(title),
        svg=svg,
        captions=captions_json,
        switch=escape(switch),
        script=asset("player.js"),
    )
