"""Plans from text and from JSON. A plan that a user has saved is a stored format.

A text has steps, diagrams or both. A diagram shows the position after the steps above it; with none
since the last diagram, it stands for the step that leads to it. Beside a diagram, a paragraph that
does not begin as a step is a remark.
"""

import re
from collections.abc import Iterator
from typing import Any, Final, NamedTuple, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.elevator.model import Layout, Plan, Step
from clew.elevator.reading.diagram import ELEVATOR_MARKS, MARK, ROW, is_row
from clew.elevator.reading.steps import StepReader, begins_as_a_step
from clew.elevator.reading.words import normalised_lines
from clew.errors import InputError

PLAN_MEGABYTES: Final = 512
BLOCK: Final = 1 << 16  # characters to split into lines at once, so that no text is copied whole
JSON_START: Final = re.compile(r"(?:[\s\ufeff]|#[^\r\n]*[\r\n]|```\w*)*+(?=[{\[])")
NEW_TUPLE: Final[Any] = tuple.__new__  # several times quicker than calling `Step`
ELEVATOR: Final = "elevator"  # in a position, which gives the floor of this and of each item


class FalseDiagram(NamedTuple):
    """One that does not show the position after so many steps."""

    step: int
    reason: str


class WrittenPlan(NamedTuple):
    steps: Plan
    false_diagram: FalseDiagram | None  # the first


def read_plan(text: str, layout: Layout) -> WrittenPlan:
    """Read what `solve --plan` or `solve --json` prints, lines like "up HG HM", or diagrams."""
    if JSON_START.match(text):
        return WrittenPlan(_read_json(text, StepReader(layout)), None)
    reader = _TextReader(layout)
    line = start = i64(0)
    while start < len(text):
        end: i64 = text.find("\n", start + BLOCK) + 1 or len(text)
        for content in normalised_lines(text[start:end]):
            line += 1
            reader.read(content.strip(), line)
        start = end
    return reader.finish()


@final
class _PackedPlan:
    """Steps in a few long lists, which take a fifth of the room of `Step`s."""

    def __init__(self) -> None:
        self.floors = vec[i32]()
        self.names: list[str] = []  # of all the loads
        self.ends = vec[i32]([0])  # where each load begins among those, and the last one ends

    def add(self, floor: i64, load: list[str]) -> None:
        self.names.extend(load)
        self.floors = append(self.floors, i32(floor))
        self.ends = append(self.ends, i32(len(self.names)))

    def load(self, index: i64) -> list[str]:
        return self.names[self.ends[index] : self.ends[index + 1]]

    def __len__(self) -> int:
        return len(self.floors)

    def __iter__(self) -> Iterator[Step]:
        for index in range(len(self.floors)):
            yield NEW_TUPLE(Step, (self.floors[index], tuple(self.load(index))))


@final
class _TextReader:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.steps = StepReader(layout)
        self.plan = _PackedPlan()
        self.elevator: i64 = layout.elevator
        self.rows: dict[int, tuple[int, str]] = {}  # of an unfinished diagram: line and marks
        self.position: dict[str, int] = {}  # at the last diagram
        self.drawn_steps: i64 = 0  # those before that diagram
        self.false_diagram: FalseDiagram | None = None
        self.remark: InputError | None = None  # why the first since that diagram is no step
        self.is_in_remark = False

    def read(self, content: str, line: i64) -> None:
        if not content:
            self.is_in_remark = False
        elif row := ROW.match(content) if is_row(content) else None:
            if int(row[1]) in self.rows:
                self._end_diagram()
            self.rows[int(row[1])] = line, row[2]
        elif len(self.plan.floors) or not content.isdigit():  # `solve` prints the count first
            self._end_diagram()
            self._read_words(content, line)

    def finish(self) -> WrittenPlan:
        self._end_diagram()
        if self.remark is not None and (not self.position or len(self.plan) > self.drawn_steps):
            raise self.remark
        return WrittenPlan(self.plan, self.false_diagram)

    def _read_words(self, content: str, line: i64) -> None:
        load: list[str] = []
        try:
            floor = self.steps.read(content, self.elevator, load)
        except InputError as error:
            error.line = line
            if begins_as_a_step(content) and not self.is_in_remark:
                raise
            self.remark, self.is_in_remark = self.remark or error, True
            return
        if load or not self.is_in_remark:  # a wrapped remark may end with "floor 3."
            self.plan.add(floor, load)
            self.elevator, self.is_in_remark = floor, False

    def _end_diagram(self) -> None:
        if not self.rows:
            return
        line, plan = min(self.rows.values())[0], self.plan
        position = self.position or dict(
            zip(self.layout.item_names(), self.layout.item_floors(), strict=True)
        )
        shown = self._shown()
        if missing := [name for name in position if name not in shown]:
            raise InputError(f"the diagram that starts here lacks the {missing[0]}", line)
        if len(plan) == self.drawn_steps:
            self._add_step_to(shown, position)
        for index in range(self.drawn_steps, len(plan)):
            position.update(dict.fromkeys(plan.load(index), plan.floors[index]))
        for name, floor in shown.items():
            actual = self.elevator if name == ELEVATOR else position[name]
            if floor != actual and self.false_diagram is None:
                reason = f"the diagram at line {line} has the {name} on floor {floor}, not {actual}"
                self.false_diagram = FalseDiagram(len(plan), reason)
        self.rows, self.position, self.drawn_steps = {}, position, len(plan)
        self.remark, self.is_in_remark = None, False

    def _shown(self) -> dict[str, int]:
        shown: dict[str, int] = {}
        for floor, (line, marks) in self.rows.items():
            try:
                for name in self._drawn_in(marks):
                    if name in shown:
                        raise InputError(f"the {name} is drawn twice")
                    shown[name] = floor
            except InputError as error:
                error.line = line
                raise
        return shown

    def _drawn_in(self, marks: str) -> Iterator[str]:
        for word in marks.split():
            if name := self.steps.alias(word):  # a symbol may hold what otherwise separates
                yield name
            else:
                for mark in re.findall(MARK, word):
                    yield ELEVATOR if mark in ELEVATOR_MARKS else self.steps.item(mark)

    def _add_step_to(self, shown: dict[str, int], position: dict[str, int]) -> None:
        moved = [name for name, floor in position.items() if shown[name] != floor]
        floor = shown.get(ELEVATOR, shown[moved[0]] if moved else self.elevator)
        if floor != self.elevator:
            self.plan.add(floor, [name for name in moved if shown[name] == floor])
            self.elevator = floor


def _read_json(text: str, steps: StepReader) -> list[Step]:
    import json

    def as_step(entry: dict[str, Any]) -> object:
        """Each object turns into a step as it is read, since dicts take five times the room."""
        to, carry = entry.get("to"), entry.get("carry")
        if not (isinstance(to, int) and isinstance(carry, list)):
            return entry
        found: list[str] = []
        for name in carry:
            if not isinstance(name, str):
                return entry
            try:
                steps.add_items(name, found)
            except InputError as error:
                return error  # it is raised below, where the step's number is known
        return NEW_TUPLE(Step, (to, tuple(found)))

    try:
        data = json.loads("\n".join(normalised_lines(text)), object_hook=as_step)
    except (ValueError, RecursionError) as error:
        raise InputError(f"this is not valid JSON: {error}") from None
    entries: Any = data
    if isinstance(data, dict):
        entries = data.get("best_plan" if data.get("status") == "stopped" else "plan")
    if not isinstance(entries, list):
        raise InputError('the JSON has no "plan" that is a list of steps')
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, InputError):
            raise InputError(f"step {number}: {entry.cause}")
        if type(entry) is not Step:
            example = '{"to": 2, "carry": ["helium microchip"]}'
            raise InputError(f"step {number} of the plan is not like {example}")
    return entries
