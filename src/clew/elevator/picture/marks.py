"""The marks that all of the elevator's pictures share, and their legend.

A generator is a square and a microchip a circle. Each bears its element's *symbol*.
"""

from collections.abc import Iterable
from functools import partial

from clew.drawing.palette import BLUE, INK, ON_ORANGE, ORANGE, PAPER
from clew.drawing.shapes import Layer, Point, shortened, text_width
from clew.drawing.words import Mark
from clew.elevator.model import GENERATOR, KINDS, Layout
from clew.text import printable

MOST_SYMBOLS = 40  # with more pairs, marks stand for counts
SIDE = 22  # of a mark
PITCH = 26  # from one mark to the next


def symbols_of(layout: Layout) -> list[str]:
    """A symbol for each element that fits a mark: the text diagram's, if that one does.

    None is a bare `E`, which in the puzzle's diagrams is the elevator.
    """
    if len(layout.pairs) > MOST_SYMBOLS:
        return []
    symbols: dict[str, str] = {"e": ""}
    for element, usual in zip(layout.elements, layout.item_symbols()[::2], strict=True):
        later = element[-1:] + element[1:] if element[-1].isdigit() else element[1:]
        tries = [usual[:-1], *(printable(element[0].upper() + letter) for letter in later)]
        tries += [f"{start}{n}" for start in (tries[0][0], "") for n in range(1, MOST_SYMBOLS + 1)]
        free = (each for each in tries if each.casefold() not in symbols)
        symbol = next(each for each in free if len(each) < 3 and text_width(each, 1) < 1.75)
        symbols[symbol.casefold()] = symbol
    return list(symbols.values())[1:]


def kind_of(name: str) -> int:
    """0 for a generator's name and 1 for a microchip's, as in `KINDS`."""
    return 0 if name.endswith(GENERATOR) else 1


def item_mark(layer: Layer, at: Point, kind: int, words: str = "") -> None:
    if kind:
        layer.circle(at, SIDE / 2 + 0.5, fill=BLUE)
    else:
        layer.box(at, SIDE, SIDE, rx=2, fill=ORANGE)
    if words:
        layer.text(
            at,
            words,
            15 if text_width(words, 15) < SIDE - 3 else 12.5,
            PAPER if kind else ON_ORANGE,
        )


def carried_mark(layer: Layer) -> None:
    layer.box((0, 0), SIDE + 2.5, SIDE + 2.5, rx=3, fill="none", stroke=INK, stroke_width=2)


def elevator_mark(layer: Layer) -> None:
    """The sign for a lift: a car with an arrow each way."""
    layer.box((0, 0), 18, 24, rx=3, fill=INK)
    layer.path("M0-9l5 7h-10zM0 9l5-7h-10z", fill=PAPER)


def kinds_legend(kinds: Iterable[int]) -> dict[str, Mark]:
    return {KINDS[kind]: partial(item_mark, at=(0, 0), kind=kind) for kind in sorted(set(kinds))}


def symbols_legend(named: Iterable[tuple[str, str]]) -> dict[str, Mark]:
    """Entries for (element, symbol) pairs, except where the symbol says it all."""
    legend: dict[str, Mark] = {}
    for element, symbol in named:
        meaning = shortened(printable(element), 30)
        if element.casefold() != symbol.casefold():
            mark = partial(Layer.text, at=(10, 0), words=symbol, size=14, anchor="end", bold=True)
            legend[f"{meaning} ({symbol})" if meaning in (*legend, *KINDS) else meaning] = mark
    return legend
