"""Plans as text and as JSON, written and read. A plan that a user has saved is a stored format."""

import re
from collections.abc import Iterator, Sequence

from clew.elevator.model import KINDS, Layout, Step, listed
from clew.elevator.reading.layouts import DIAGRAM_ROW
from clew.elevator.reading.words import (
    ARTICLES,
    KIND_WORDS,
    items_in,
    normalised,
    suggestion,
    words_of,
)
from clew.elevator.verifying import Building
from clew.errors import InputError
from clew.text import quote

PLAN_MEGABYTES = 512
MOST_DRAWN_PAIRS = 20  # a diagram at every step would make a plan's length quadratic
STEP = (
    r"(?i)\W*(?:(?:step\s*)?\d+\s*[.:)]\s*)?(?:go\s+)?(?P<way>up|down)?\W*"
    r"(?:(?:to\s+)?(?:floor\s*|f)?(?P<floor>\d{1,9})\b)?\W*(?:with\b)?(?P<load>.*)"
)


def sentence(step: Step, origin: int) -> str:
    load = listed([f"the {name}" for name in step.carry])
    return f"{'up' if step.to > origin else 'down'} to floor {step.to} with {load}"


def plan_lines(layout: Layout, plan: Sequence[Step]) -> Iterator[str]:
    """Each step in words, and after it the diagram if that is narrow enough to read."""
    building = Building(layout) if len(layout.pairs) <= MOST_DRAWN_PAIRS else None
    if building is not None:
        yield f"\n{layout.diagram()}\n"
    origin = layout.elevator
    for number, step in enumerate(plan, 1):
        words = f"Step {number}: {sentence(step, origin)}.\n"
        origin = step.to
        if building is None:
            yield words
        else:
            building.take(step)
            yield f"\n{words}{building.layout().diagram()}\n"


def read_plan(text: str, layout: Layout) -> list[Step]:
    """Read what `solve --plan` or `solve --json` prints, or lines like "up: HG, HM"."""
    text = normalised(text)
    names = _Names(layout)
    return _read_json(text, names) if text.lstrip()[:1] in ("{", "[") else _read_lines(text, names)


class _Names:
    """Finds the layout's own name for an item, from its name in any case or from its symbol."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        own = layout.item_names()
        self.exact = set(own)
        self.known = {name.casefold(): name for name in own}
        if len(layout.pairs) <= MOST_DRAWN_PAIRS:
            self.known |= zip(map(str.casefold, layout.item_symbols()), own, strict=True)

    def read(self, load: str, line: int) -> tuple[str, ...]:
        as_printed = load.rstrip(".").replace(", and ", " and ").strip().removeprefix("the ")
        if self.exact.issuperset(carry := as_printed.replace(", ", " and ").split(" and the ")):
            return tuple(carry)
        words = list(words_of(load, line))
        if any(word.text in KIND_WORDS for word in words):
            wanted = [f"{item.element} {item.kind}" for item in items_in(words, ARTICLES, 0)]
        else:
            wanted = [
                word.text for word in words if word.text not in (",", ".", "+", "and", "nothing")
            ]
        for name in wanted:
            if name.casefold() not in self.known:
                hint = suggestion(name, self.known) or f'; expected one like "helium {KINDS[0]}"'
                raise InputError(f"the layout has no {quote(name)}{hint}", line)
        return tuple(self.known[name.casefold()] for name in wanted)


def _read_lines(text: str, names: _Names) -> list[Step]:
    steps: list[Step] = []
    origin, pattern = names.layout.elevator, re.compile(STEP)
    for line, content in enumerate(text.split("\n"), 1):
        content = content.strip()
        if not content or DIAGRAM_ROW.match(content) or (not steps and content.isdigit()):
            continue
        match = pattern.fullmatch(content)
        if match is None or not (match["way"] or match["floor"]):
            example = '"up to floor 2 with the helium microchip"'
            raise InputError(f"{quote(content)} is not a step; write one like {example}", line)
        way = (match["way"] or "").lower()
        origin = int(match["floor"]) if match["floor"] else origin + (1 if way == "up" else -1)
        steps.append(Step(origin, names.read(match["load"], line)))
    return steps


def _read_json(text: str, names: _Names) -> list[Step]:
    import json

    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"this is not valid JSON: {error}") from None
    entries = data.get("plan") if isinstance(data, dict) else data
    if not isinstance(entries, list):
        raise InputError('the JSON has no "plan" that is a list of steps')
    steps = []
    for number, entry in enumerate(entries, 1):
        match entry:
            case {"to": int(to), "carry": list(carry)} if all(isinstance(x, str) for x in carry):
                try:
                    steps.append(Step(to, names.read(" and the ".join(carry), 1)))
                except InputError as error:
                    raise InputError(f"step {number}: {error.cause}") from None
            case _:
                example = '{"to": 2, "carry": ["helium microchip"]}'
                raise InputError(f"step {number} of the plan is not like {example}")
    return steps
