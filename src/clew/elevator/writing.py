"""A plan as text. One that a user has saved is a stored format, which `reading.plans` reads."""

from collections.abc import Callable, Iterator, Sequence

from clew.elevator.building import Building
from clew.elevator.model import MOST_DRAWN_PAIRS, Layout, Step, sentence


def plan_lines(
    layout: Layout, plan: Sequence[Step], draw: Callable[[Layout], str] = Layout.diagram
) -> Iterator[str]:
    """Each step in words, and after it the diagram if that is narrow enough to read."""
    building = Building(layout) if len(layout.pairs) <= MOST_DRAWN_PAIRS else None
    if building is not None:
        yield f"\n{draw(layout)}\n"
    origin = layout.elevator
    for number, step in enumerate(plan, 1):
        words = f"Step {number}: {sentence(step, origin)}.\n"
        origin = step.to
        if building is None:
            yield words
        else:
            building.take(step)
            yield f"\n{words}{draw(building.layout())}\n"
