"""Pictures: SVG shapes, the palette, and the page that replays one. It knows no puzzle.

`shapes` draws, `timeline` says how the shapes change from step to step, `words` holds the title
and the legend, and `picture` joins them. `slide` makes the SVG file, and `player` the web page.
"""

from clew.drawing.picture import Picture

__all__ = ["Picture"]
