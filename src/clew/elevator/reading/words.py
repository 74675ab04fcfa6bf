"""What the readers of layouts and plans share: words, items, and hints about misspellings."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from clew.elevator.model import GENERATOR, MAX_FLOORS, MAX_PAIRS, MICROCHIP
from clew.errors import InputError
from clew.text import lines_of, quote

KIND_WORDS = dict.fromkeys(["generator", "rtg"], GENERATOR) | dict.fromkeys(
    ["microchip", "chip", "mikrochip", "mikroczip", "czip", "mikroprocesor", "mikroukład"],
    MICROCHIP,
)
QUALIFIERS = {"compatible", "micro"}
STOPS = {".", "!", "?"}
SEPARATORS = {",", ";", "&", "+", "/", "and", "plus"}
ARTICLES = {"a", "an", "the", "one"}
LONGEST_WORD = 200
WORD = re.compile(r"[,;&+/.!?]|[^\s,;&+/.!?:=()\[\]\"'“”„‘’`•·*>|#]+")
DASHES = dict.fromkeys(map(ord, "‐‑‒–—−"), "-") | dict.fromkeys(map(ord, "\xad\u200b\ufeff"))


class Word(NamedTuple):
    text: str  # in lower case
    line: int


class Item(NamedTuple):
    element: str
    kind: str
    floor: int
    line: int

    def __str__(self) -> str:
        return quote(f"{self.element} {self.kind}")


class Findings:
    """What a text says, before it is checked to be a layout."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.named = 0  # the highest floor
        self.elevator: int | None = None

    def name_floor(self, floor: int, line: int) -> int:
        if not 1 <= floor <= MAX_FLOORS:
            raise InputError(f"floors count from 1 to {MAX_FLOORS}, so there is no {floor}", line)
        self.named = max(self.named, floor)
        return floor

    def place_elevator(self, floor: int, line: int) -> None:
        if self.elevator not in (None, floor):
            raise InputError(f"the elevator is already on floor {self.elevator}", line)
        self.elevator = floor

    def add(self, item: Item) -> None:
        if len(self.items) == 2 * MAX_PAIRS:
            raise InputError(f"there are more than the limit of {MAX_PAIRS:,} pairs", item.line)
        if len(item.element) > LONGEST_WORD or not item.element.isprintable():
            raise InputError(f"{quote(item.element)} is too long or too odd for a name", item.line)
        self.items.append(item)


def normalised(text: str) -> str:
    """One kind of line end, hyphen and accent. Lines that start with # are left blank."""
    lines = lines_of(unicodedata.normalize("NFKC", text).translate(DASHES))
    return "\n".join("" if line.lstrip().startswith("#") else line for line in lines)


def words_of(text: str, line: int) -> Iterator[Word]:
    """The words of one line. A hyphen stays only within a name, as in uranium-235."""
    for word in WORD.findall(text.lower()):
        parts = [word]
        if "-" in word:
            parts = [part for part in word.split("-") if part]
            name = len(parts)
            while name and (parts[name - 1] in KIND_WORDS or parts[name - 1] in QUALIFIERS):
                name -= 1
            parts[:name] = ["-".join(parts[:name])] if name else []
        for part in parts:
            if part not in QUALIFIERS:
                yield Word(part, line)


def items_in(words: list[Word], fillers: set[str], floor: int) -> Iterator[Item]:
    """The items of a list such as "a neon generator, zinc chip". No word is passed over."""
    phrase: list[Word] = []
    for index, word in enumerate(words):
        if word.text in SEPARATORS or word.text in STOPS:
            yield from _items_of_phrase(phrase, floor)
            phrase = []
        elif word.text not in fillers or _is_odd_name(words, index):
            phrase.append(word)
    yield from _items_of_phrase(phrase, floor)


def _is_odd_name(words: list[Word], index: int) -> bool:
    """As in "the A generator", for an element that a diagram called A."""
    follows_article = index > 0 and words[index - 1].text in ARTICLES
    return follows_article and index + 1 < len(words) and words[index + 1].text in KIND_WORDS


def _items_of_phrase(phrase: list[Word], floor: int) -> Iterator[Item]:
    """English puts the element before its kind, and Polish after."""
    is_kind_first = bool(phrase) and phrase[0].text in KIND_WORDS
    for index in range(0, len(phrase), 2):
        two = phrase[index : index + 2]
        name, kind = two[::-1] if is_kind_first and len(two) == 2 else (two[0], two[-1])
        if kind.text not in KIND_WORDS or name.text in KIND_WORDS:
            shown = " ".join(word.text for word in phrase[index : index + 3])
            hints = (
                suggestion(word.text, KIND_WORDS) for word in two if word.text not in KIND_WORDS
            )
            hint = next(filter(None, hints), '; expected one like "a helium generator"')
            raise InputError(f"{quote(shown)} is not an item{hint}", two[0].line)
        yield Item(name.text, KIND_WORDS[kind.text], floor, name.line)


def suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:LONGEST_WORD], list(islice(known, 2000)), 1, 0.7)
    return f"; did you mean {quote(close[0])}?" if close else ""
