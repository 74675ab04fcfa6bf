"""Finds what stands between a table's columns."""

import re

from clew.graphs.reading.numbers import is_number
from clew.graphs.reading.options import OptionNeeded, Remedy
from clew.graphs.reading.titles import end_titles

SPACE = " "  # stands for any white space
MARKS = "\t;|,"  # each is likelier than those before it to stand within a cell
NAMES = {SPACE: "spaces", "\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
COORDINATES = r"(?<!\S)-?\d++(?:,-?\d++)++(?!\S)"  # as a name: 3,4


def find_delimiter(sample: list[str]) -> str:
    """The mark that the lines have outside their cells, or else white space.

    It need not be in every line, since a title has none. Any other line without it is refused
    when the rows are read.
    """
    if not set(MARKS).intersection("".join(sample)):
        return SPACE
    lines = _outlines(sample)
    counts = {mark: sum(mark in line for line in lines) for mark in MARKS}
    most = max(counts.values())
    if 2 * most < len(lines) or not most:
        return SPACE
    mark, *rivals = (mark for mark in MARKS if counts[mark] == most)
    marked = [line for line in lines if mark in line]
    if mark == "," and _has_spaced_header(lines, marked):
        return SPACE
    if not _has_weights(marked, mark):
        is_prose = not re.search(r",(?! |\d)", "\n".join(sample))  # as in "Doe, J;Roe, R"
        for rival in rivals:
            is_as_likely = mark != "\t" and not (rival == "," and is_prose)
            if is_as_likely or _has_weights(marked, rival):
                raise _either(mark, rival)
    is_spaced = all(len(line.split()) == 3 for line in marked) and _has_weights(marked, None)
    if mark != "\t":
        are_numbered = all(line.split(mark)[0][-1:].isdecimal() for line in marked)  # "Room 1"
        if is_spaced and not are_numbered and not _has_weights(marked, mark):
            raise _either(mark, SPACE)
        return mark
    if all(SPACE not in line for line in marked):  # the tabs may be just white space
        has_more = any("\t" not in line for line in lines[lines.index(marked[0]) :])
        return SPACE if has_more or any(re.search(r"\s#\s", line) for line in sample) else mark
    if is_spaced:
        if all(line.count("\t") == 1 for line in marked):
            raise _either(SPACE, mark)
        return SPACE
    return mark


def _outlines(sample: list[str]) -> list[str]:
    """The lines without the marks that are plainly within a cell or a comment, or that pad one."""
    text = "\n".join(sample)
    if '"' in text:
        text = re.sub(r'"(?:[^"]|"")*+"', "0", text)
    if "(" in text:
        text = re.sub(r"(?<!\S)\([^()\n]*+\)(?!\S)", "x", text)
    if "," in text and " " in text and re.search(rf"(?m)^{COORDINATES} +{COORDINATES}", text):
        text = re.sub(COORDINATES, "x", text)
    lines = []
    for line in text.split("\n"):
        line = line.partition(" # ")[0].partition("\t# ")[0].strip()
        words = line.split()
        is_spaced = len(words) > 2 and "," not in words[0] + words[1]
        is_spaced = is_spaced and all(map(is_number, words[2:]))
        if "," in line and (is_spaced or any(mark in line for mark in MARKS[:-1])):
            line = re.sub(r"(?<=\d),(?=\d)", ".", line)  # a decimal comma
        for mark in reversed(MARKS):
            line = mark.join(cell.strip() for cell in line.split(mark))
        if line := line.rstrip(MARKS):
            lines.append(line)
    return lines


def _has_spaced_header(lines: list[str], marked: list[str]) -> bool:
    """Whether the rows fit titles that only spaces part, so that their commas are within cells."""
    above = lines[: lines.index(marked[0])]
    widths = {len(line.split()) for line in marked}
    tops = (words for words in map(str.split, above) if {len(words)} == widths)
    return any(pair.is_usual for words in tops for pair in end_titles(words[:100]))


def _has_weights(lines: list[str], mark: str | None) -> bool:
    """Whether the lines, but for a header, have a number after their first two cells."""
    return all(any(map(is_number, line.split(mark)[2:])) for line in lines[1:] or lines)


def _either(*marks: str) -> OptionNeeded:
    problem = f"the columns could be split at {' or at '.join(NAMES[mark] for mark in marks)}"
    return OptionNeeded(problem, None, *(Remedy(delimiter=mark) for mark in marks))
