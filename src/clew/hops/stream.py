"""Reads a file of boards as it arrives, in constant memory."""

from collections.abc import Iterator
from io import BufferedIOBase

from clew.errors import InputError
from clew.hops.kernels.batch import Spell, answer_lines
from clew.hops.kernels.packed import LARGEST_TIP
from clew.hops.model import Board
from clew.hops.reading import Outcome, Reader
from clew.hops.solving import packed_solver
from clew.text import decode

CHUNK = 2**17
LONGEST_LINE = 2**16


def read_boards(
    stream: BufferedIOBase, quick: bool, spell: Spell | None
) -> Iterator[tuple[int, Outcome | str]]:
    """Each board or error, with the line that ends it.

    With `quick`, a run of easy boards comes already solved under standard rules, as the text of its
    answers: numbers, or what `spell` makes of the moves. An empty text says that the input may
    now keep us waiting.
    """
    reader, tip = Reader(), 0
    for text in _whole_lines(stream, reader):
        begin = 0
        while begin < len(text):
            if tip and reader.is_between_boards:
                answers, lines, begin = answer_lines(packed_solver(tip), text, begin, spell)
                reader.line += lines
                if lines:
                    yield reader.line, answers.decode()
            end = text.index(b"\n", begin) + 1
            for outcome in _read_line(reader, text[begin:end]):
                yield reader.line, outcome
                if quick and isinstance(outcome, Board):
                    tip = outcome.star.tip if outcome.star.tip <= LARGEST_TIP else 0
            begin = end
        yield reader.line, ""
    for outcome in reader.finish():
        yield reader.line, outcome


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
