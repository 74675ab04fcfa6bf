"""Decides whether the words above a layout may be passed over.

Skipping a line that says where something is would give the answer to another layout. So a title has
no word for a thing, a place or a number up to ten, except beside a label, as in "part 2" and
"elevator puzzle". It may give the floors or the capacity, which must then be those in use.
"""

import re
from itertools import groupby

from clew.elevator.model import MAX_FLOORS
from clew.elevator.reading.findings import Findings
from clew.elevator.reading.vocabulary import CARDINALS, ELEVATOR, FLOOR, KIND, NUMBER_SHIFT, ROLES
from clew.elevator.reading.words import Words
from clew.errors import InputError
from clew.text import quote

# These match a line's words, in lower case and with one space between them.
COUNT = rf"(\d{{1,9}}|{CARDINALS.replace(' ', '|')})"
LABEL = "(day|part|puzzle|example|input|test|plan|pairs|dzień|część|zadanie|przykład)"
LABELLED = rf"(?<!\S)(\S+ )?{LABEL}( {COUNT})?(?!\S)"
CLAIMS = [
    ("floors", rf"\b{COUNT} floors\b"),
    ("floors", rf"\bfloors {COUNT}\b"),
    ("capacity", rf"\b(?:elevator )?capacity (?:of |is )?{COUNT}\b"),
]
ENDS = ("top", "bottom", "ground", "parter")


def check_title(words: Words, end: int, found: Findings) -> None:
    """The title is the words up to `end`. What it says of the building is added to `found`."""
    for line, places in groupby(range(end), key=words.lines.__getitem__):
        said = " ".join(words.texts[at] for at in places)
        rest = re.sub(LABELLED, "", _without_claims(said, line, found)).split()
        if kind := next((word for word in rest if ROLES.get(word, 0) & KIND), ""):
            cause = f"a {kind} is named before any floor; name its floor first"
        elif any(map(_may_locate, rest)):
            cause = (
                f"{quote(said)} may say where something is; write it like"
                ' "The elevator is on the second floor."'
            )
        else:
            continue
        raise InputError(f"{cause}, or put # before the line", line)


def _may_locate(word: str) -> bool:
    roles = ROLES.get(word, 0)
    if (roles & (ELEVATOR | FLOOR)) or (roles >> NUMBER_SHIFT) or word in ENDS:
        return True
    digits = re.search(r"\d{1,9}", word)  # the first only, so that a date counts as its year
    return digits is not None and int(digits[0]) <= MAX_FLOORS


def _without_claims(said: str, line: int, found: Findings) -> str:
    for name, pattern in CLAIMS:
        for count in re.findall(pattern, said):
            number = ROLES[count] >> NUMBER_SHIFT if count in ROLES else int(count)
            found.claims.append((name, number, line))
        said = re.sub(pattern, "", said)
    return said
