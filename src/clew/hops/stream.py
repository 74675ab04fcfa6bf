"""Reads a file of boards as it arrives, in constant memory."""

from collections.abc import Iterator
from io import BufferedIOBase
from typing import Protocol

from clew.errors import InputError
from clew.hops.reading import Outcome, Reader
from clew.text import decode

CHUNK = 2**16
LONGEST_LINE = 2**16


class Listener(Protocol):
    """What `read_boards` tells of a file, in the file's order."""

    def take_lines(self, text: bytes, begin: int) -> tuple[int, int]:
        """Deal in bulk with any whole lines from `begin` that need no reading.

        Returns how many they were, and where the next line begins.
        """

    def take(self, found: Outcome, line: int) -> None:
        """A board, or what is wrong with one, and the line that ends it."""

    def caught_up(self, line: int) -> None:
        """All up to this line has been told, and the rest may be slow to come."""


def read_boards(stream: BufferedIOBase, listener: Listener) -> None:
    reader = Reader()
    for text in _whole_lines(stream, reader):
        begin = 0
        while begin < len(text):
            if reader.is_between_boards:
                lines, begin = listener.take_lines(text, begin)
                reader.line += lines
                if begin == len(text):
                    break
            end = text.index(b"\n", begin) + 1
            for found in _read_line(reader, text[begin:end]):
                listener.take(found, reader.line)
            begin = end
        listener.caught_up(reader.line)
    for found in reader.finish():
        listener.take(found, reader.line)


def _whole_lines(stream: BufferedIOBase, reader: Reader) -> Iterator[bytes]:
    unfinished = b""
    while chunk := stream.read1(CHUNK):
        text = unfinished + chunk
        if not reader.line and b"\0" in text[:4]:
            decode(text)  # UTF-16: one message will do for the whole file
        if b"\n" not in text:
            text = text[:-1].replace(b"\r", b"\n") + text[-1:]  # lines may end with CR alone
        end = text.rfind(b"\n") + 1
        unfinished = text[end:]
        yield text[:end]
        if len(unfinished) > LONGEST_LINE:
            cause = f"this line is longer than the limit of {LONGEST_LINE:,} bytes"
            raise InputError(cause, reader.line + 1)
    if unfinished:
        yield unfinished + b"\n"


def _read_line(reader: Reader, line: bytes) -> list[Outcome]:
    try:
        return reader.read(decode(line))
    except InputError as error:
        return reader.skip(error)
