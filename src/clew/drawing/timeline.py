"""How a picture changes from step to step. Steps count from 0, which is the start.

A *track* holds the values that one attribute of one shape takes, and the steps at which it takes
them. So a replay grows with what changes, not with what is drawn. The shapes themselves are left as
they are after the last step.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element

from clew.drawing.shapes import LONGEST_PATH, Layer, Point, move_to
from clew.text import printable

TEXT = "text"  # stands for an attribute where a shape's words change


class Track(NamedTuple):
    shape: Element
    attribute: str
    steps: list[int]
    values: list[str] | list[int]  # a number keeps that much of the attribute's last value


class Timeline:
    """The steps of a replay. Each has a caption, and a *focus*: the point that the view follows."""

    def __init__(self) -> None:
        self.captions: list[str] = []
        self.foci: list[Point] = []
        self.tracks: list[Track] = []

    def add_step(self, caption: str, focus: Point) -> None:
        self.captions.append(printable(caption))
        self.foci.append((round(focus[0], 2), round(focus[1], 2)))

    def marker(self, layer: Layer) -> Layer:
        """A group whose origin is always at the focus. Add the steps first."""
        return layer.group(class_="marker", transform=move_to(self.foci[-1]))

    def change(self, shape: Element, attribute: str, values: Mapping[int, str]) -> None:
        """From each step on, the attribute has that step's value. The steps rise from 0."""
        shown = [printable(value) for value in values.values()]
        if attribute == TEXT:
            shape.text = shown[-1]
        else:
            shape.set(attribute, shown[-1])
        self.tracks.append(Track(shape, attribute, list(values), shown))

    def during(self, layer: Layer, first: int, last: int | None = None) -> Layer:
        """A group that shows from step `first` to `last`, or to the end."""
        group = layer.group()
        ending = {} if last is None else {last + 1: "none"}
        self.change(group.element, "display", {0: "none"} | {first: "inline"} | ending)
        return group

    def grow(self, layer: Layer, subpaths: Sequence[str]) -> None:
        """Draw paths bit by bit. There is one subpath, perhaps empty, for each step from 1."""
        drawn = [(step, subpath) for step, subpath in enumerate(subpaths, 1) if subpath]
        for first in range(0, len(drawn), LONGEST_PATH):
            steps, parts = zip(*drawn[first : first + LONGEST_PATH], strict=True)
            lengths = accumulate(map(len, parts))
            self.tracks.append(Track(layer.path("".join(parts)), "d", [0, *steps], [0, *lengths]))

    def data(self) -> dict[str, object]:
        """The timeline for the player, as JSON takes it. Shapes get the ids that it names."""
        tracks = [
            (track.shape.attrib.setdefault("id", f"shape{number}"), *track[1:])
            for number, track in enumerate(self.tracks)
        ]
        return {"captions": self.captions, "foci": self.foci, "tracks": tracks}
