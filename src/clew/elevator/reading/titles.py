"""Decides whether the words above a layout may be passed over.

A title may speak of the puzzle. It may not say where something is, since skipping that would give
the answer to another layout. In doubt it is refused, and a # before the line settles it. What it
says of the building's size must agree with the layout.

The patterns here match a line's words, in lower case and with one space between them.
"""

import re
from itertools import groupby

from clew.elevator.reading.findings import Findings
from clew.elevator.reading.vocabulary import (
    CARDINALS,
    KIND,
    MICROCHIP,
    NUMBER_SHIFT,
    ROLES,
    SEPARATOR,
    STOP,
    VERB,
)
from clew.elevator.reading.words import Words
from clew.errors import InputError
from clew.text import quote

COUNT = rf"(\d{{1,9}}|{CARDINALS.replace(' ', '|')})"
LABEL = (
    "(day|part|puzzle|problem|riddle|task|exercise|example|sample|test|case|input|layout|plan|map"
    "|diagram|step|move|state|version|dzie[ńn]|cz[ęe][śs][ćc]|zadanie|zagadka|przyk[łl]ad|krok)s?"
)
FLOOR = r"(floor|level|storey|story|(pi[ęe]tr|poziom)\w*)"
FLOORS = r"(?:floors|levels|storeys|stories|pi[ęe]ter|pi[ęe]tra(?:ch)?|poziom(?:y|[óo]w))"
CLAIMS = [
    ("floors", rf"\b{COUNT}[ -](?:{FLOORS}|floor|storey)\b"),
    ("floors", rf"\b{FLOORS} {COUNT}\b"),
    ("capacity", rf"\b(?:elevator )?(?:capacity|pojemno[śs][ćc]) (?:of |is |windy )?{COUNT}\b"),
]
# Names, such as "day 11" and "floor plan", and numbers too large for a floor, such as a year.
NAME = rf"\b({LABEL} {COUNT}|{FLOOR} {LABEL}|{COUNT} (pairs?|steps|par|pary)|\d{{3,}}[\d-]*)\b"

ELEVATOR = r"(el[ei]v\w*|lifts?|wind(a|y|zie|[ęeą])|d[źz]wig\w*)"
THING = r"((generator|rtg|(mi[ck]ro)?c[hz]ip|mikro|pair|item|every|wszystk)\w*|par[ay])"
START = r"(e|you|we|(start|begin|zaczyn|pocz[ąa]t|jeste|pozycj|[ck]abin)\w*|position|location)"
NUMBER = "|".join([r"(fl?|l|lvl|e|@)?-?\d\S*", *(w for w in ROLES if ROLES[w] >> NUMBER_SHIFT)])
HEIGHT = (
    r"(top|bottom|upper|lower|high|low)(most|est|er)?|ground|basement|cellar|roof|middle|last"
    r"|(up|down)(stairs)?|(parter|piwnic|ostatn|najwy[żz]|najni[żz])\w*|g[óo]r(a|ze|y)|d[óo][łl][eu]?"
)
SUBJECT = rf"\b({ELEVATOR}|{THING}|{START})\b"
PLACE = rf"(?<!\S)({NUMBER}|{HEIGHT}|{FLOOR})\b"
# Each of these says where something is, whatever else the line holds.
LOCATING = (
    rf"\b{ELEVATOR} (?!{LABEL}\b|and\b|i\b)\S"  # "elevator upstairs", but not "elevator puzzle"
    rf"|\b{THING} (is|are|starts?|on|at|jest|s[ąa]|na)\b"
    rf"|\b(({NUMBER}|{HEIGHT}) {FLOOR}|{FLOOR} ({NUMBER})|(floor|level|e|f)-?\d+|parter\w*)\b"
    r"|\b(?P<symbol>\w{1,3})g\b.*\b(?P=symbol)m\b|\b(?P<same>\w{1,3})m\b.*\b(?P=same)g\b"
)
LONGEST_LINE = 200  # words. A longer line is no title, and some patterns would be slow on it


def check_title(words: Words, end: int, found: Findings) -> None:
    """The title is the words up to `end`. What it says of the building is added to `found`."""
    follows_subject = False  # as in "Elevator:", with the floor on the next line
    for line, group in groupby(range(end), key=words.lines.__getitem__):
        places = list(group)
        _check_for_items(words, [at for at in places if not words.has(at, STOP | SEPARATOR)], line)
        said = " ".join(words.texts[at] for at in places if words.texts[at] not in ".,;")
        rest = _without_claims(re.sub(NAME, "", said), line, found).strip()
        has_subject = re.search(SUBJECT, rest) is not None
        if (
            len(places) > LONGEST_LINE
            or re.search(LOCATING, rest)
            or ((has_subject or follows_subject) and re.search(PLACE, rest))
        ):
            raise InputError(
                f'{quote(said)} may say where something is; write it like "The elevator is on the'
                ' second floor.", or put # before the line',
                line,
            )
        follows_subject = has_subject


def _check_for_items(words: Words, places: list[int], line: int) -> None:
    """A title may speak of generators, but not in a way that could be a list of items."""
    kinds = [index for index, at in enumerate(places) if words.has(at, KIND)]
    is_a_sentence = any(words.has(at, VERB) or words.texts[at] in ("a", "an") for at in places)
    are_named = [index for index in kinds if index and not words.has(places[index - 1], KIND)]
    if kinds and (is_a_sentence or len(are_named) > 1 or len(places) == 2 * len(kinds)):
        kind = "microchip" if words.has(places[kinds[0]], MICROCHIP) else "generator"
        raise InputError(f"a {kind} is named before any floor", line)


def _without_claims(said: str, line: int, found: Findings) -> str:
    for name, pattern in CLAIMS:
        for count in re.findall(pattern, said):
            number = ROLES[count] >> NUMBER_SHIFT if count in ROLES else int(count)
            found.claims.append((name, number, line))
        said = re.sub(rf"(?:\b(?:on|na) )?{pattern}", "", said)
    return said
