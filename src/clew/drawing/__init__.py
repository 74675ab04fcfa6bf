"""Pictures: SVG shapes, the palette, and the page that replays one. It knows no puzzle.

`shapes` draws, `timeline` says how the shapes change from step to step, `picture` adds the words
and the legend, and `player` makes the web page.
"""

from clew.drawing.picture import Picture

__all__ = ["Picture"]
