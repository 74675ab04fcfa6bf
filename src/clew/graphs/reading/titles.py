"""What the title of a column, or the name of an attribute, says that it holds."""

import re
from enum import Enum, auto
from itertools import product


class Kind(Enum):
    AMOUNT = auto()  # could be added up
    ID = auto()  # tells the edges apart
    LABEL = auto()  # describes an edge, even if it is a number
    UNKNOWN = auto()


PLACES_AND_DATES = "x y lat lon lng year date timestamp"
# The first kind that has one of a title's words is the title's, so `cost_id` is no amount.
WORDS = {
    Kind.ID: "id index key osmid unnamed",
    Kind.AMOUNT: "weight length distance dist cost price value capacity time duration"
    " km miles hours minutes min seconds",
    Kind.LABEL: f"{PLACES_AND_DATES} type code label line route",
}
# The titles of the two ends, which may have the same other words: `from_stop` and `to_stop`.
TAILS = "from source src origin start tail parent"
HEADS = "to target dst dest destination end head child"
LETTER_PAIRS = ("u", "v"), ("i", "j"), ("a", "b"), ("1", "2")

Pair = tuple[int, int]


def kind_of(title: str) -> Kind:
    if not title:
        return Kind.UNKNOWN
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title).casefold())
    forms = {*words, *(word.removesuffix("s") for word in words)}
    kinds = (kind for kind, known in WORDS.items() if not forms.isdisjoint(known.split()))
    return next(kinds, Kind.LABEL if title.casefold().endswith("id") else Kind.UNKNOWN)


def end_pairs(titles: list[str], in_words: bool = False) -> list[Pair]:
    """The plainest pairs of columns that are titled as ends.

    `in_words` leaves out such pairs as `u,v` and `node1,node2`, which may as well be vertices.
    """
    squeezed = ["".join(filter(str.isalnum, title.casefold())) for title in titles[:200]]
    families = [(TAILS.split(), HEADS.split())]
    families += [] if in_words else [([tail], [head]) for tail, head in LETTER_PAIRS]
    for tails, heads in families:
        ranks = {
            (tail, head): (bool(stem), squeezed[tail] not in ("from", "source"))
            for (tail, stem), (head, other) in product(
                _stems(squeezed, tails), _stems(squeezed, heads)
            )
            if stem == other
            and not squeezed[tail].isdecimal()
            and kind_of(stem) is not Kind.AMOUNT  # `start_time` is no vertex
            and stem not in PLACES_AND_DATES.split()
        }
        if ranks:
            best = min(ranks.values())
            return [pair for pair, rank in ranks.items() if rank == best]
    return []


def _stems(titles: list[str], marks: list[str]) -> list[tuple[int, str]]:
    """Each title that starts or ends with one of the marks, by its index, and what else it has."""
    return [
        (at, stem)
        for (at, title), mark in product(enumerate(titles), marks)
        for stem in (title.removeprefix(mark), title.removesuffix(mark))
        if stem != title
    ]
