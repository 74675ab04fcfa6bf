"""A picture as an SVG file, whose words can be read when the file is shrunk to fit a slide.

The words are laid out in the slide's pixels: above and below the scene, or beside it where that
leaves it larger. Then they are enlarged by the *scale* by which the scene will be shrunk.
"""

from copy import deepcopy
from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element

from clew.drawing.palette import PAPER, dark_theme
from clew.drawing.shapes import BASELINE, Layer, Point, number, pair, svg_root
from clew.drawing.words import MARGIN, Words

SLIDE_WIDTH, SLIDE_HEIGHT = 1280, 720
NARROWEST = 440  # the words' width, above a narrow scene
COLUMN = 400  # their width beside a scene
SLIGHT = 1.14  # a file that is shrunk no more than this needs no other layout
SMALLEST_TEXT = 12  # on the slide


class _Block(NamedTuple):
    heading: Layer
    legend: Layer
    heading_height: float
    height: float


def slide(scene: Layer, size: Point, words: Words) -> Layer:
    width, height = size
    scale, block = _stacked(size, words)
    column = _block(words, COLUMN)
    scale_beside = max(
        1, width / (SLIDE_WIDTH - COLUMN - MARGIN), height / (SLIDE_HEIGHT - 2 * MARGIN)
    )
    if scale > scale_beside and column.height <= SLIDE_HEIGHT:
        scale, block = scale_beside, column
        paper = (
            width + scale * (COLUMN + MARGIN),
            max(scale * block.height, height + 2 * MARGIN * scale),
        )
        corner = scale * COLUMN, (paper[1] - height) / 2
        legend_top = scale * (block.heading_height - MARGIN)
    else:
        paper = scale * _width_of_words(width, scale), height + scale * block.height
        corner = (paper[0] - width) / 2, scale * block.heading_height
        legend_top = corner[1] + height

    width, height = map(ceil, paper)  # which spares each program a rounding of its own
    file = svg_root(width, height, xmlns="http://www.w3.org/2000/svg", role="img")
    file.add("title").text = words.title
    file.add("style").text = dark_theme()
    file.add("rect", width=width, height=height, rx=8, fill=PAPER)
    for layer, top in (block.heading, 0), (block.legend, legend_top):
        layer.element.set("transform", f"translate({pair((0, top))}) scale({scale:.4g})")
        file.element.append(layer.element)
    file.at(corner).element.append(_legible(scene.element, scale))
    return file


def _stacked(size: Point, words: Words) -> tuple[float, _Block]:
    """The scale and the words, if they stand above and below the scene."""
    width, height = size
    scale = max(1, width / (SLIDE_WIDTH - 2 * MARGIN))
    block = _block(words, _width_of_words(width, scale))
    for _ in range(3):  # a smaller scene leaves the words less width, so they take more lines
        if height / scale + block.height <= SLIGHT * SLIDE_HEIGHT:
            break
        scale = height / max(SLIDE_HEIGHT - block.height, SLIDE_HEIGHT / 3)
        block = _block(words, _width_of_words(width, scale))
    return scale, block


def _width_of_words(width: float, scale: float) -> float:
    return max(width / scale + 2 * MARGIN, NARROWEST)


def _block(words: Words, width: float) -> _Block:
    heading, legend = Layer(Element("g")), Layer(Element("g"))
    heading_height = words.set_heading(heading, width)
    return _Block(heading, legend, heading_height, heading_height + words.set_legend(legend, width))


def _legible(scene: Element, scale: float) -> Element:
    """The scene with its pins enlarged, and with text that may grow as large as it must be."""
    if scale == 1:
        return scene
    scene = deepcopy(scene)
    for group in scene.iter("g"):
        if group.get("class") == "pin":
            group.set("transform", f"scale({scale:.4g})")
        elif largest := group.get("data-largest"):
            grown = min(float(largest), SMALLEST_TEXT * scale)
            for text in group.iter("text"):
                if (growth := grown - float(text.attrib["font-size"])) > 0:
                    text.set("font-size", number(grown))
                    text.set("y", number(float(text.attrib["y"]) + BASELINE * growth))
    return scene
