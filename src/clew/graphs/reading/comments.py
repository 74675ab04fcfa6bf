"""What the lines above a list of edges say about it."""

import re

from clew.graphs.reading.options import OptionNeeded, Options, Remedy


def stated_direction(above: list[str], options: Options) -> bool:
    """Whether the edges are one-way.

    KONECT's `% asym` says so. The word "directed" may not: SNAP has it above undirected graphs too.
    """
    if any(line.startswith("% asym") for line in above):
        return True
    for number, line in enumerate(above if options.directed is None else (), 1):
        if re.search(r"(?i)\b(directed|asym)\b", line):
            raise one_way_or_not("this line says that the graph may be directed", number)
    return False


def one_way_or_not(problem: str, line: int | None) -> OptionNeeded:
    one_way = Remedy("if its edges are one-way", directed=True)
    return OptionNeeded(problem, line, one_way, Remedy("if they are two-way", directed=False))
