"""What the title of a column, or the name of an attribute, says that it holds."""

import re
from enum import Enum, auto
from itertools import product, takewhile
from typing import NamedTuple


class Kind(Enum):
    WEIGHT = auto()  # a usual word for a weight
    MEASURE = auto()  # another amount that could be added up
    ID = auto()  # tells the edges apart
    LABEL = auto()  # describes an edge, even if it is a number
    UNKNOWN = auto()


AMOUNTS = Kind.WEIGHT, Kind.MEASURE
_WORDS = {
    Kind.ID: "id ids index idx key osmid fid uid uuid unnamed lp",
    Kind.LABEL: """year yr date day month week when timestamp ts epoch created built since opened
        type kind class category group code no nr ref zip zone district phone line route flight trip
        name label note notes comment description colour color season episode book chapter layer
        version relation relationship url geometry rok bus tram train road street highway""",
    Kind.WEIGHT: """weight weights length len cost distance dist value waga długość odległość
        dystans koszt gewicht länge entfernung kosten poids longueur peso distancia""",
    Kind.MEASURE: """km kilometres kilometers metres meters miles mi time duration minutes mins min
        hours seconds secs sec days ms latency delay price fare toll amount count capacity flow
        score rating strength profit gain reward czas""",
}
_WHOLE_TITLES = {Kind.ID: "edge link row num number #", Kind.WEIGHT: "w wt"}
_MOMENTS = {"departure", "arrival", "start", "end", "unix", "created"}  # before "time"
_LABEL_ENDINGS = ("id", "code", "year", "date", "stamp", "number")  # of words run together
_VERTEX_WORDS = [
    "node",
    "vertex",
    "city",
    "town",
    "point",
    "stop",
    "station",
    "airport",
    "user",
    "person",
    "id",
    "name",
]
_MORE_VERTEX_WORDS = """label friend neighbor neighbour follower followee followed employee manager
    item word task end winner loser home away predator prey buyer seller predecessor successor
    before after citing cited teacher student advisor boss worker actor movie author paper player
    team country page package dependency prerequisite course"""
# What the titles of a tail and a head start or end with, the rest being the same.
_USUAL_MARKS = (
    ["from", "source", "src", "start", "origin", "orig", "tail", "parent", "sender", "od", "z"],
    [
        "to",
        "target",
        "dst",
        "dest",
        "destination",
        "end",
        "head",
        "child",
        "receiver",
        "recipient",
        "do",
    ],
)
_SHORT_MARKS = [("u", "v"), ("i", "j"), ("a", "b"), ("1", "2")]


class EndTitles(NamedTuple):
    """Two columns whose titles make a pair, such as `from` and `to`, or `stop1` and `stop2`."""

    tail: int
    head: int
    stem: str  # what both titles have besides their marks
    is_usual: bool  # unlike `a` and `b`, which may as well be vertices


def kind_of(title: str) -> Kind:
    """The last word that is known decides, so `line length` is a weight and `cost_id` is none."""
    if not title:
        return Kind.UNKNOWN
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title).casefold()
    words = re.findall(r"[^\W\d_]+|#", spaced)
    if "time" in words and not _MOMENTS.isdisjoint(words):
        return Kind.LABEL
    head = list(takewhile(lambda word: word not in ("per", "of", "in"), words))
    for word in [*reversed(head), *words]:
        for kind, known in _WORDS.items():
            if word in known.split():
                return kind
    for kind, known in _WHOLE_TITLES.items():
        if words and set(words).issubset(known.split()):
            return kind
    is_label = len(spaced) > 5 and spaced.endswith(_LABEL_ENDINGS) and not spaced.endswith("paid")
    return Kind.LABEL if is_label else Kind.UNKNOWN


def is_vertex_title(title: str) -> bool:
    """Whether this is a word for any vertex, such as `node` or `friend`, and so hardly a name."""
    words = "|".join([*_VERTEX_WORDS, *_MORE_VERTEX_WORDS.split()])
    return len(title) > 1 and bool(re.fullmatch(f"({words})+s?", _squeezed(title)))


def end_titles(titles: list[str]) -> list[EndTitles]:
    """The pairs of columns that could be the ends; only the plainest, if some are plainer."""
    squeezed = [_squeezed(title) for title in titles]
    for tail, head in ("from", "to"), ("source", "target"):
        if squeezed.count(tail) == squeezed.count(head) == 1:
            return [EndTitles(squeezed.index(tail), squeezed.index(head), "", True)]
    plain = squeezed  # without such words as "city", so that `from_city` goes with `target`
    for word in _VERTEX_WORDS:
        plain = [title.replace(word, "") for title in plain]
    return (
        _pairs(squeezed, *_USUAL_MARKS, is_usual=True)
        or _pairs(plain, *_USUAL_MARKS, is_usual=True)
        or [pair for one, other in _SHORT_MARKS for pair in _pairs(squeezed, [one], [other], False)]
    )


def _pairs(
    titles: list[str], tails: list[str], heads: list[str], is_usual: bool
) -> list[EndTitles]:
    pairs = {
        (tail, head): stem
        for (tail, stem), (head, other) in product(_stems(titles, tails), _stems(titles, heads))
        if stem == other
        and tail != head
        and not titles[tail].isdecimal()
        and kind_of(stem) not in AMOUNTS  # `start_time` is no vertex
        and stem not in ("date", "year", "lat", "lon", "lng", "x", "y")
    }
    return [EndTitles(*ends, stem, is_usual) for ends, stem in pairs.items()]


def _stems(titles: list[str], marks: list[str]) -> list[tuple[int, str]]:
    """Each title that has one of the marks, by its index, and what else it has."""
    return [
        (at, stem)
        for at, title in enumerate(titles)
        for mark in marks
        for stem in (title.removeprefix(mark), title.removesuffix(mark))
        if stem != title
    ]


def _squeezed(title: str) -> str:
    return "".join(filter(str.isalnum, title.casefold()))
