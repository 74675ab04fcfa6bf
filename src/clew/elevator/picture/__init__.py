"""A layout and a plan, as a picture or a replay.

`marks` draws the items and the elevator, `floors` the building at one moment, and `chart` a whole
plan at once.
"""

from collections.abc import Sequence
from math import ceil
from typing import Any

from clew.drawing.palette import MUTED
from clew.drawing.picture import Picture, check_model, unproved
from clew.drawing.slide import SLIDE_HEIGHT, SLIDE_WIDTH
from clew.elevator.model import Layout, Step, sentence
from clew.elevator.picture.chart import chart
from clew.elevator.picture.floors import Floors
from clew.elevator.verifying import verify
from clew.errors import InputError
from clew.result import Result
from clew.text import plural

Answer = Result[Step, Any] | Sequence[Step]

MOST_PANELS = 16
GUTTER, HEADING = 18, 34  # beside a panel, and above it
LONGEST_REPLAY = 10_000  # steps


def draw(layout: Layout, answer: Answer | None = None) -> Picture:
    """The floors after each step of a short plan, or a long plan as one chart.

    Args:
        layout: the layout.
        answer: what `solve` returned for it, or a plan as its steps.
    """
    plan = _plan_of(layout, answer)
    picture = _panels(Floors(layout), plan) or chart(layout, plan)
    _describe(picture, layout, answer, len(plan))
    return picture


def replay(layout: Layout, answer: Answer) -> Picture:
    """The plan, a step at a time. The arguments are `draw`'s."""
    plan = _plan_of(layout, answer)
    if not plan:
        return draw(layout, answer)
    floors, shown = Floors(layout), plan[:LONGEST_REPLAY]
    picture = Picture(floors.width, floors.height, "")
    _describe(picture, layout, answer, len(plan))
    if left_out := len(plan) - len(shown):
        picture.notes.append(f"The last {plural(left_out, 'step')} are left out.")
    origin = layout.elevator
    picture.timeline.add_step("The start.", floors.middle(origin))
    for number, step in enumerate(shown, 1):
        caption = f"Step {number}: {sentence(step, origin)}."
        picture.timeline.add_step(caption, floors.middle(origin := step.to))
    floors.paint(picture.scene, shown, picture.timeline)
    picture.legend = floors.legend(has_steps=True)
    return picture


def _plan_of(layout: Layout, answer: Answer | None) -> Sequence[Step]:
    check_model(layout, Layout)
    if isinstance(answer, Result):
        if answer.cost and not answer.path:
            raise InputError("this result has no steps to draw; solve without plan=False")
        # A solver's plan is legal, so its first steps are enough to tell if it is another layout's.
        plan, checked = answer.best_path, answer.best_path[:LONGEST_REPLAY]
    else:
        plan = checked = list(answer or [])
    if checked and (fault := verify(layout, checked)) and fault.kind == "illegal":
        raise InputError(f"this is no plan for this layout: step {fault.step}: {fault.reason}")
    return plan


def _describe(picture: Picture, layout: Layout, answer: Answer | None, steps: int) -> None:
    picture.title = f"{plural(len(layout.pairs), 'pair')} on {plural(layout.floors, 'floor')}"
    if isinstance(answer, Result):
        picture.alert = unproved(answer, "shortest")
    if steps or not (answer is None or picture.alert):
        picture.title += f": {plural(steps, 'step')}" + (" (unproved)" if picture.alert else "")
    if steps:
        picture.notes.insert(0, f"The elevator holds {plural(layout.capacity, 'item')}.")


def _panels(floors: Floors, plan: Sequence[Step]) -> Picture | None:
    """The building at the start and after each step, if that fits a slide."""
    count, width, height = len(plan) + 1, floors.width + GUTTER, floors.height + HEADING
    columns = min(
        range(1, min(count, MOST_PANELS) + 1),
        key=lambda n: max(n * width / SLIDE_WIDTH, ceil(count / n) * height / SLIDE_HEIGHT),
    )
    rows = ceil(count / columns)
    fits = count <= MOST_PANELS and columns * width <= SLIDE_WIDTH and rows * height <= SLIDE_HEIGHT
    if plan and not (fits and floors.symbols):
        return None
    picture = Picture(columns * width - GUTTER, rows * height, "")
    for number in range(count):
        row, column = divmod(number, columns)
        layer = picture.scene.at((column * width, row * height + HEADING))
        heading = f"Step {number}: to floor {plan[number - 1].to}" if number else "The start"
        layer.text((0, -12), heading, 14, MUTED, "start")
        floors.paint(layer, plan[:number])
    picture.legend = floors.legend(has_steps=bool(plan))
    return picture
