"""Reads a line from left to right. Compiled, this takes a fraction of a pattern's time."""

from typing import Final, final

from librt.strings import isalnum, isalpha, isspace, tolower
from mypy_extensions import i32, i64

from clew.elevator.reading.words import NO_NUMBER

END: Final = 0  # the character that follows the last
ZERO: Final = 48
MOST_DIGITS: Final = 9


@final
class Cursor:
    """Each `take` moves past what it finds and the space after that, or else stays where it is."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.end: i64 = len(text)
        self.at: i64 = 0

    def skip_punctuation(self) -> None:
        while self.at < self.end and not isalnum(self._code(self.at)):
            self.at += 1

    def take(self, word: str) -> bool:
        """A word in any case, or a mark. It is given in lower case."""
        size: i64 = len(word)
        for offset in range(size):
            if tolower(self._code(self.at + offset)) != i32(ord(word[offset])):
                return False
        if isalpha(self._code(self.at)) and isalpha(self._code(self.at + size)):
            return False
        self._move_to(self.at + size)
        return True

    def take_number(self) -> i64:
        at, number = self.at, i64(0)
        while at < self.at + MOST_DIGITS and 0 <= self._code(at) - ZERO <= 9:
            at, number = at + 1, 10 * number + i64(self._code(at)) - ZERO
        if at == self.at or isalnum(self._code(at)):
            return NO_NUMBER
        self._move_to(at)
        return number

    def take_up_to(self, end: i64) -> str:
        taken = self.text[self.at : end]
        self._move_to(end)
        return taken

    def find(self, text: str, end: i64) -> i64:
        """Where the text next starts, or else `end`."""
        place: i64 = self.text.find(text, self.at, end)
        return end if place < 0 else place

    def _move_to(self, at: i64) -> None:
        while isspace(self._code(at)):
            at += 1
        self.at = at

    def _code(self, at: i64) -> i32:
        if at >= self.end:
            return END
        return i32(ord(self.text[at]))
