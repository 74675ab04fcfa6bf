"""What the readers of layouts and plans share: words, lists of items, and hints at misspellings."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import Final, final

from librt.strings import isspace
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.elevator.reading.vocabulary import (
    ARTICLE,
    KIND,
    NUMBER_SHIFT,
    QUALIFIER,
    ROLES,
    SEPARATOR,
    STOP,
)
from clew.errors import InputError
from clew.text import lines_of, quote, without_colour

LONGEST_WORD: Final = 200
NO_NUMBER: Final = -1
DASHES: Final = dict.fromkeys(map(ord, "‐‑‒–—−"), "-") | dict.fromkeys(map(ord, "\xad\u200b\ufeff"))
NUMERAL: Final = r"(\d{1,9})-?(st|nd|rd|th|o|sze|gie|cie|te)?"

# The classes of characters. A mark is a word of its own, and a blank only ends one.
LETTER: Final = 0
HYPHEN: Final = 1
MARK: Final = 2
BLANK: Final = 3
MARKS: Final = ",;&+/.!?"
BLANKS: Final = ":=()[]\"'“”„‘’`•·*>|#"


def _class_of(char: str) -> i64:
    if char in BLANKS or isspace(i32(ord(char))):
        return BLANK
    if char in MARKS:
        return MARK
    return HYPHEN if char == "-" else LETTER


ASCII_CLASSES: Final = vec[i64]([_class_of(chr(code)) for code in range(128)])


def normalised_lines(text: str) -> list[str]:
    """With one kind of hyphen and accent. Lines that start with # are left blank."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(DASHES)
    lines = lines_of(without_colour(text))
    if "#" not in text:
        return lines
    return ["" if line.lstrip().startswith("#") else line for line in lines]


@final
class Words:
    """The words of a text in lower case, with the roles and the line of each."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.roles = vec[i64](capacity=64)
        self.lines = vec[i64](capacity=64)

    def add_line(self, content: str, line: i64) -> None:
        content = content.lower() + " "
        classes = ASCII_CLASSES
        start: i64 = 0
        has_hyphen = False
        for at in range(i64(len(content))):
            code: i64 = ord(content[at])
            char_class = classes[code] if code < 128 else _class_of(content[at])
            if char_class == HYPHEN:
                has_hyphen = True
            elif char_class != LETTER:
                if has_hyphen:
                    self._add_hyphenated(content[start:at], line)
                elif start < at:
                    self._add(content[start:at], line)
                if char_class == MARK:
                    self._add(content[at], line)
                start, has_hyphen = at + 1, False

    def has(self, at: i64, role: i64) -> bool:
        """Whether there is a word at that place, with any of these roles."""
        return 0 <= at < len(self.roles) and (self.roles[at] & role) != 0

    def number(self, at: i64) -> i64:
        """What the word stands for, as in "second", "two", "2" or "2nd"."""
        if self.roles[at] >> NUMBER_SHIFT:
            return self.roles[at] >> NUMBER_SHIFT
        text = self.texts[at]
        numeral = re.fullmatch(NUMERAL, text) if text[0].isdigit() else None
        return NO_NUMBER if numeral is None else int(numeral[1])

    def items(self, first: i64, end: i64, fillers: i64) -> vec[i64]:
        """The items of a list such as "a neon generator, zinc chip". No word is passed over.

        Each is two places: that of its element and that of its kind. English puts the element
        first, and Polish the kind.
        """
        places = vec[i64](capacity=16)
        phrase: i64 = 0  # where the places since the last separator begin
        for at in range(first, end + 1):
            if at == end or self.has(at, SEPARATOR | STOP):
                self._pair_up(places, phrase)
                phrase = len(places)
            elif not self.has(at, fillers) or self._is_odd_name(at, first, end):
                places = append(places, at)
        return places

    def _is_odd_name(self, at: i64, first: i64, end: i64) -> bool:
        """As in "the A generator", for an element that a diagram called A."""
        return first < at < end - 1 and self.has(at - 1, ARTICLE) and self.has(at + 1, KIND)

    def _pair_up(self, places: vec[i64], phrase: i64) -> None:
        is_kind_first = phrase < len(places) and self.has(places[phrase], KIND)
        for index in range(phrase, len(places), 2):
            name, kind = places[index], places[min(index + 1, len(places) - 1)]
            if is_kind_first:
                name, kind = kind, name
            if self.has(name, KIND) or not self.has(kind, KIND):
                raise self._not_an_item(places[index : index + 3])
            places[index], places[index + 1] = name, kind

    def _not_an_item(self, places: vec[i64]) -> InputError:
        kinds = [word for word, roles in ROLES.items() if roles & KIND]
        texts = [self.texts[at] for at in places]
        hints = [suggestion(text, kinds) for text in texts[:2] if text not in kinds]
        hint = next(filter(None, hints), '; expected one like "a helium generator"')
        return InputError(f"{quote(' '.join(texts))} is not an item{hint}", self.lines[places[0]])

    def _add(self, text: str, line: i64) -> None:
        roles: i64 = ROLES.get(text, 0)
        if (roles & QUALIFIER) == 0:
            self.texts.append(text)
            self.roles, self.lines = append(self.roles, roles), append(self.lines, line)

    def _add_hyphenated(self, text: str, line: i64) -> None:
        """A hyphen stays only within a name, as in "uranium-235-compatible"."""
        parts = [part for part in text.split("-") if part]
        name = len(parts)
        while name and (ROLES.get(parts[name - 1], 0) & (KIND | QUALIFIER)):
            name -= 1
        if name:
            self._add("-".join(parts[:name]), line)
        for index in range(name, len(parts)):
            self._add(parts[index], line)


def suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:LONGEST_WORD], list(islice(known, 2000)), 1, 0.7)
    return f"; did you mean {quote(close[0])}?" if close else ""
