"""One step from text: `up`, `down` or a floor, and then the items, by name or by symbol."""

import re
from typing import Final, final

from mypy_extensions import i64

from clew.elevator.model import KINDS, MAX_FLOORS, Layout
from clew.elevator.reading.vocabulary import ARTICLE, KIND, MICROCHIP
from clew.elevator.reading.words import Words, suggestion
from clew.errors import InputError
from clew.text import quote

HEAD: Final = re.compile(
    r"\W*+(?:(?:step)? *\d+ *[:.)]\s*)?(?:go )?"  # a bullet or the step's number
    r"(?:(up|down)\b\W*+)?(?:(?:to\s+)?f(?:loor)?\s*(\d{1,9})\b\W*+)?(?:with\s+)?",
    re.IGNORECASE,
)
PRINTED_HEADS: Final = {
    f" {way} to floor {floor}": floor for way in ("up", "down") for floor in range(MAX_FLOORS + 1)
}


@final
class StepReader:
    """Gives items the layout's own names."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._names = {name: name for name in layout.item_names()}
        self._aliases: dict[str, str] = {}  # in lower case; a printed plan needs none

    def read(self, text: str, origin: i64, load: list[str]) -> i64:
        """The floor that a step from `origin` goes to. Its items are added to `load`."""
        head, _, items = text.partition(" with ")
        floor = PRINTED_HEADS.get(head[head.find(":") + 1 :])  # a third of the pattern's time
        if floor is None:
            floor, items = _destination(text, origin)
        for phrase in items.removesuffix(".").replace(" and the ", ",the ").split(","):
            if phrase:
                self.add_items(phrase.lstrip().removeprefix("the "), load)
        return floor

    def add_items(self, phrase: str, load: list[str]) -> None:
        """The phrase is tried whole first, since a name may hold any character."""
        if name := self._names.get(phrase) or self.alias(phrase):
            load.append(name)
        else:
            load.extend([self.item(word) for word in _items_in(phrase)])

    def alias(self, word: str) -> str:
        """The item that has this name or symbol in any case, or else ""."""
        if not self._aliases:
            for words in self._layout.item_names(), self._layout.item_symbols():
                self._aliases.update(zip(map(str.casefold, words), self._names, strict=True))
        return self._aliases.get(word.casefold(), "")

    def item(self, word: str) -> str:
        """As `alias`, but a symbol may have any start of its element's name that is no other's."""
        if name := self.alias(word):
            return name
        start, letter = word[:-1].casefold(), word[-1].upper()
        elements = [one for one in self._layout.elements if one.casefold().startswith(start)]
        if start and letter in "GM" and len(elements) == 1:
            return f"{elements[0]} {KINDS[letter == 'M']}"
        symbols = quote(" ".join(self._layout.item_symbols()))
        hint = suggestion(word, self._names) or f"; its items are {symbols}"
        raise InputError(f"the layout has no {quote(word)}{hint}")


def _destination(text: str, origin: i64) -> tuple[int, str]:
    """The floor that a step goes to, and the rest of its text."""
    head = HEAD.match(text)
    if head is None or head.lastindex is None:
        examples = '"up HG HM" or "floor 2: helium microchip"'
        raise InputError(f"{quote(text)} is not a step; write one like {examples}")
    next_floor = origin - 1 if (head[1] or "").lower() == "down" else origin + 1
    return int(head[2] or next_floor), text[head.end() :]


def _items_in(phrase: str) -> list[str]:
    words = Words()
    words.add_line(phrase, 0)
    if not any(roles & KIND for roles in words.roles):
        return [word for word in re.findall(r"\w+", phrase) if word != "and"]
    places = words.items(0, len(words.texts), ARTICLE)
    return [
        f"{words.texts[places[at]]} {KINDS[words.has(places[at + 1], MICROCHIP)]}"
        for at in range(0, len(places), 2)
    ]


def begins_as_a_step(text: str) -> bool:
    head = HEAD.match(text)
    return head is not None and head.lastindex is not None
