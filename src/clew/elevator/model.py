"""A layout, and a step of a plan. Floors count from 1."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple, Protocol

from clew.checks import within
from clew.errors import InputError
from clew.text import printable

MAX_FLOORS = 10
MAX_CAPACITY = 20
MAX_PAIRS = 250_000
MOST_DRAWN_PAIRS = 20  # in a printed plan: a diagram at every step makes its length quadratic
GENERATOR, MICROCHIP = KINDS = ("generator", "microchip")
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


class Step(NamedTuple):
    """The elevator goes `to` a floor with the items in `carry`, such as "helium microchip"."""

    to: int
    carry: tuple[str, ...]


class Plan(Protocol):
    """Steps that can be counted, and gone through more than once. A list will do."""

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Step]: ...


class _Fields(NamedTuple):
    elements: tuple[str, ...]
    pairs: tuple[tuple[int, int], ...]
    floors: int
    capacity: int
    elevator: int


class Layout(_Fields):
    """Where everything is. `str` gives it in the puzzle's sentences.

    Attributes:
        elements: their names.
        pairs: for each element, the floors of its generator and of its microchip.
        floors, capacity: of the building and of the elevator.
        elevator: the floor that it is on.
    """

    __slots__ = ()

    def __new__(
        cls,
        elements: Iterable[str],
        pairs: Iterable[tuple[int, int]],
        floors: int = 4,
        capacity: int = 2,
        elevator: int = 1,
    ) -> "Layout":
        floors = within("the number of floors", floors, 1, MAX_FLOORS)
        capacity = within("the capacity", capacity, 1, MAX_CAPACITY)
        elevator = within("the elevator's floor", elevator, 1, floors)
        given = [(generator, chip) for generator, chip in pairs]
        within("the number of pairs", len(given), 0, MAX_PAIRS)
        checked = {floor: within("a floor", floor, 1, floors) for floor in chain(*set(given))}
        elements = tuple(elements)
        pairs = tuple([(checked[generator], checked[chip]) for generator, chip in given])
        if not len(pairs) == len(elements) == len(set(elements)):
            raise InputError("each pair needs an element name of its own")
        return super().__new__(cls, elements, pairs, floors, capacity, elevator)

    def item_names(self) -> list[str]:
        """Item 2i is the generator of element i, and 2i + 1 is its microchip."""
        return [f"{element} {kind}" for element in self.elements for kind in KINDS]

    def item_floors(self) -> list[int]:
        """The floor of each item, in the order of `item_names`."""
        return [floor for pair in self.pairs for floor in pair]

    def item_symbols(self) -> list[str]:
        """Short names, such as HG and HM. Each element gets as many letters as tell it apart."""
        symbols: dict[str, str] = {}
        for element in self.elements:
            tries = [element[:length] for length in range(1, len(element) + 1)]
            tries.append(f"{element}{len(symbols)}")
            symbol = element if len(element) <= 2 else tries[0]
            if symbol.casefold() in symbols:
                symbol = next(short for short in tries if short.casefold() not in symbols)
            symbols[symbol.casefold()] = printable(symbol[0].upper() + symbol[1:])
        return [symbol + kind for symbol in symbols.values() for kind in "GM"]

    def diagram(self) -> str:
        """The floors as the puzzle draws them, top floor first."""
        marks = [("E", self.elevator), *zip(self.item_symbols(), self.item_floors(), strict=True)]
        return "\n".join(
            " ".join(
                [f"F{floor}".ljust(len(str(self.floors)) + 1)]
                + [(mark if at == floor else ".").ljust(max(len(mark), 2)) for mark, at in marks]
            ).rstrip()
            for floor in range(self.floors, 0, -1)
        )

    def __str__(self) -> str:
        contents: list[list[str]] = [[] for _ in range(self.floors)]
        for element, (generator, chip) in zip(self.elements, self.pairs, strict=True):
            article = "an" if element[0] in "aeiouAEIOU" else "a"
            contents[generator - 1].append(f"{article} {element} generator")
            contents[chip - 1].append(f"{article} {element}-compatible microchip")
        lines = [
            f"The {ordinal} floor contains {listed(items) or 'nothing relevant'}."
            for ordinal, items in zip(ORDINALS, contents, strict=False)
        ]
        if self.elevator != 1:
            lines.append(f"The elevator is on the {ORDINALS[self.elevator - 1]} floor.")
        return "\n".join(lines)


def sentence(step: Step, origin: int) -> str:
    """The step in words, for an elevator that comes from `origin`."""
    load = listed([f"the {name}" for name in step.carry])
    return f"{'up' if step.to > origin else 'down'} to floor {step.to} with {load}"


def listed(phrases: list[str]) -> str:
    if len(phrases) <= 2:
        return " and ".join(phrases)
    return f"{', '.join(phrases[:-1])}, and {phrases[-1]}"
