"""Plans from text and from JSON. A plan that a user has saved is a stored format."""

import re
from collections.abc import Iterator
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.elevator.model import KINDS, MOST_DRAWN_PAIRS, Layout, Plan, Step
from clew.elevator.reading.cursor import Cursor
from clew.elevator.reading.diagram import is_row
from clew.elevator.reading.vocabulary import ARTICLE, KIND, MICROCHIP
from clew.elevator.reading.words import NO_NUMBER, Words, normalised_lines, suggestion
from clew.errors import InputError
from clew.text import quote

PLAN_MEGABYTES: Final = 512
BLOCK: Final = 1 << 16  # characters to split into lines at once, so that no text is copied whole
JSON_START: Final = re.compile(r"(?:[\s\ufeff]|#[^\r\n]*[\r\n]|```\w*)*+(?=[{\[])")
NEW_TUPLE: Final[Any] = tuple.__new__  # several times quicker than calling `Step`


def read_plan(text: str, layout: Layout) -> Plan:
    """Read what `solve --plan` or `solve --json` prints, or lines like "up: HG, HM"."""
    names = _Names(layout)
    return _read_json(text, names) if JSON_START.match(text) else _read_lines(text, names)


@final
class _Names:
    """Finds the layout's own name for an item, from its name in any case or from its symbol."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        own = layout.item_names()
        self.known = {name: name for name in own}
        for name in own:
            self.known.setdefault(name.casefold(), name)
        if len(layout.pairs) <= MOST_DRAWN_PAIRS:
            self.known.update(zip(map(str.casefold, layout.item_symbols()), own, strict=True))

    def read(self, phrase: str, line: i64, found: list[str]) -> None:
        """Add the items of a phrase. It is tried whole first, as a name may hold any character."""
        name = self.known.get(phrase)
        if name is None:
            found.extend(self._read_words(phrase, line))
        else:
            found.append(name)

    def _read_words(self, phrase: str, line: i64) -> list[str]:
        words = Words()
        words.add_line(phrase, line)
        count: i64 = len(words.texts)
        if any(roles & KIND for roles in words.roles):
            places = words.items(0, count, ARTICLE)
            wanted = [
                f"{words.texts[places[at]]} {KINDS[words.has(places[at + 1], MICROCHIP)]}"
                for at in range(0, len(places), 2)
            ]
        else:
            wanted = [text for text in words.texts if text not in (",", ".", "+", "and", "nothing")]
        for name in wanted:
            if name.casefold() not in self.known:
                hint = suggestion(name, self.known) or f'; expected one like "helium {KINDS[0]}"'
                raise InputError(f"the layout has no {quote(name)}{hint}", line)
        return [self.known[name.casefold()] for name in wanted]


@final
class _PackedPlan:
    """Steps in a few long lists, which take a fifth of the room of `Step`s."""

    def __init__(self) -> None:
        self.floors = vec[i32]()
        self.names: list[str] = []  # of all the loads
        self.ends = vec[i32]()  # where each load ends among those

    def __len__(self) -> int:
        return len(self.floors)

    def __iter__(self) -> Iterator[Step]:
        start = 0
        for index in range(len(self.floors)):
            end = int(self.ends[index])
            yield NEW_TUPLE(Step, (self.floors[index], tuple(self.names[start:end])))
            start = end


def _read_lines(text: str, names: _Names) -> _PackedPlan:
    plan = _PackedPlan()
    floor: i64 = names.layout.elevator
    line = start = i64(0)
    while start < len(text):
        end: i64 = text.find("\n", start + BLOCK) + 1 or len(text)
        for content in normalised_lines(text[start:end]):
            line += 1
            content = content.strip()
            # `solve` prints the number of steps first, and perhaps a diagram after each.
            if content and not is_row(content) and (len(plan.floors) or not content.isdigit()):
                cursor = Cursor(content)
                _skip_numbering(cursor)
                floor = _read_destination(cursor, floor, line)
                _read_load(cursor, names, line, plan.names)
                plan.floors = append(plan.floors, i32(floor))
                plan.ends = append(plan.ends, i32(len(plan.names)))
        start = end
    return plan


def _skip_numbering(cursor: Cursor) -> None:
    """As in "Step 3:", "3." or "- 3)"."""
    cursor.skip_punctuation()
    start = cursor.at
    cursor.take("step")
    is_numbered = cursor.take_number() != NO_NUMBER
    if not (is_numbered and (cursor.take(":") or cursor.take(".") or cursor.take(")"))):
        cursor.at = start


def _read_destination(cursor: Cursor, origin: i64, line: i64) -> i64:
    """As in "up", "go down to floor 2", "to F2" or "2"."""
    cursor.take("go")
    way: i64 = 1 if cursor.take("up") or cursor.take("upto") else -1 if cursor.take("down") else 0
    cursor.skip_punctuation()
    start = cursor.at
    cursor.take("to")
    if not cursor.take("floor"):
        cursor.take("f")
    floor = cursor.take_number()
    if floor != NO_NUMBER:
        return floor
    if not way:
        example = '"up to floor 2 with the helium microchip"'
        raise InputError(f"{quote(cursor.text)} is not a step; write one like {example}", line)
    cursor.at = start
    return origin + way


def _read_load(cursor: Cursor, names: _Names, line: i64, found: list[str]) -> None:
    """As in "with the zinc generator, the neon generator, and the neon microchip." or ": HG HM"."""
    cursor.skip_punctuation()
    cursor.take("with")
    end = cursor.end - i64(cursor.text.endswith("."))
    while cursor.at < end:
        cursor.take("and")
        cursor.take("the")
        phrase_end = cursor.find(" and the ", cursor.find(",", end))
        names.read(cursor.take_up_to(phrase_end), line, found)
        cursor.take(",")


def _read_json(text: str, names: _Names) -> list[Step]:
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
                names.read(name, 1, found)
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
