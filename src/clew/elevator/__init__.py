"""Generators and microchips: the fewest elevator steps that bring everything to the top floor.

>>> from clew import elevator
>>> layout = elevator.parse("F4 \\n F3 NG \\n F2 HG \\n F1 E HM NM")
>>> elevator.fewest_steps(layout)
11
>>> elevator.solve(layout).path[0]
Step(to=2, carry=('H microchip',))
"""

from clew.elevator.generating import generate
from clew.elevator.model import Layout, Step
from clew.elevator.reading.layouts import parse
from clew.elevator.reviewing import review
from clew.elevator.solving import fewest_steps, solve
from clew.elevator.verifying import Fault, verify

__all__ = [
    "Fault",
    "Layout",
    "Step",
    "fewest_steps",
    "generate",
    "parse",
    "review",
    "solve",
    "verify",
]
