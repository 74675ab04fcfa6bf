"""Small helpers for the words that clew reads and writes. This module is portable."""

from __future__ import annotations

import re
from io import BufferedIOBase
from typing import Any, BinaryIO

from clew.errors import InputError

LONGEST_QUOTE = 60
READ_BYTES = 2**20


def read_text(stream: BinaryIO | BufferedIOBase, megabytes: int) -> str:
    """All of a stream's text. One past the limit is refused, even an endless one."""
    data = bytearray()
    while True:  # one large read would claim the whole limit's memory, even for a small file
        block = stream.read(READ_BYTES)
        data += block
        if len(data) > megabytes * 2**20:
            raise InputError(f"the file is larger than the limit of {megabytes} MB")
        if len(block) < READ_BYTES:
            return decode(data)


def decode(data: bytes | bytearray, first_line: int = 1) -> str:
    """Text from UTF-8 bytes, without a byte-order mark."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(first_line + error.object.count(b"\n", 0, error.start)) from None
    if "\0" in text:  # UTF-16 without a mark decodes, to nonsense
        raise _not_utf8(first_line + text.count("\n", 0, text.index("\0")))
    return text


def _not_utf8(line: int) -> InputError:
    return InputError("this is not UTF-8 text; save the file as UTF-8", line)


def lines_of(text: str) -> list[str]:
    """The lines of a text however it was saved or pasted. A Markdown fence counts as blank."""
    lines = text.lstrip("\ufeff").replace("\xa0", " ").splitlines()
    if "```" in text:
        return ["" if re.fullmatch(r"\s*```\w*\s*", line) else line for line in lines]
    return lines


def without_colour(text: str) -> str:
    """Text that was saved from a terminal, without the codes that coloured it."""
    return re.sub(r"\x1b\[[0-9;]*m", "", text) if "\x1b" in text else text


def quote(text: str) -> str:
    """Users' text for a message: in quotes, short, and with control characters written out."""
    shown = text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 3] + "..."
    return f'"{printable(shown)}"'


def printable(text: str) -> str:
    """The text with each character that a terminal or XML would act on written as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def plural(count: float, noun: str) -> str:
    """`1 hop`, `2,000 hops`."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def numeral(number: Any) -> str:
    """A real number in all its digits, and no more: `8` for 8.0, and a `Decimal` exactly."""
    if not hasattr(number, "as_tuple"):  # importing `Decimal` would slow every start
        return str(tidy(number))
    digits = f"{number:f}"
    return (digits.rstrip("0").rstrip(".") if "." in digits else digits) if number else "0"


def tidy(number: float) -> float:
    """A real number as an int if it is whole, so that it prints as `8`; else as a float."""
    is_rounded = isinstance(number, float) and not abs(number) < 1e16
    return int(number) if not is_rounded and number == int(number) else float(number)
