"""Generators and microchips: the fewest elevator steps that bring everything to the top floor.

>>> from clew import elevator
>>> layout = elevator.parse("F4 \\n F3 NG \\n F2 HG \\n F1 E HM NM")
>>> elevator.fewest_steps(layout)
11
>>> elevator.solve(layout).path[0]
Step(to=2, carry=('H microchip',))
"""

from typing import TYPE_CHECKING

from clew.elevator.generating import generate
from clew.elevator.model import Layout, Step
from clew.elevator.reading.layouts import parse
from clew.elevator.reviewing import review
from clew.elevator.solving import fewest_steps, solve
from clew.elevator.verifying import Fault, verify
from clew.puzzle import offer_pictures

__all__ = [
    "Fault",
    "Layout",
    "Step",
    "draw",
    "fewest_steps",
    "generate",
    "parse",
    "replay",
    "review",
    "solve",
    "verify",
]

if TYPE_CHECKING:
    from clew.elevator import picture as picture
    from clew.elevator.picture import draw, replay
else:
    __getattr__ = offer_pictures(__name__, Layout)
