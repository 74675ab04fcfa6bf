"""SVG shapes, the palette and the replay player. This package knows no puzzle."""

from clew.drawing import palette
from clew.drawing.canvas import Canvas, Layer

__all__ = ["Canvas", "Layer", "palette"]
