"""What a text says about a layout, gathered as it is read and then checked to be one."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from clew.bits import bit, bit_at
from clew.elevator.model import KINDS, MAX_FLOORS, MAX_PAIRS, Layout
from clew.elevator.reading.words import LONGEST_WORD, suggestion
from clew.errors import InputError
from clew.text import quote

USUAL_FLOORS: Final = 4
NOWHERE: Final = 0  # as a floor
FLOOR_LIMIT: Final[i64] = MAX_FLOORS
PAIR_LIMIT: Final[i64] = MAX_PAIRS


def second_layout(floor: i64, line: i64) -> InputError:
    cause = f"floor {floor} is described again, so this may be a second layout"
    return InputError(f"{cause}; give one layout, with each floor's items together", line)


@final
class Findings:
    """Item 2i is the generator of element i, and 2i + 1 is its microchip."""

    def __init__(self) -> None:
        self.elements: list[str] = []
        self.numbers: dict[str, int] = {}  # of the elements, in any case
        self.floors = vec[i64](capacity=16)  # of the items
        self.lines = vec[i64](capacity=16)
        self.highest_named: i64 = NOWHERE
        self.listed: i64 = 0  # a bit for each floor whose contents have been given
        self.last_listed: i64 = NOWHERE
        self.reopened: i64 = NOWHERE
        self.elevator: i64 = NOWHERE
        self.claims: list[tuple[str, int, int]] = []  # a title's parameter, its value, and the line

    def name_floor(self, floor: i64, line: i64) -> i64:
        if not 1 <= floor <= FLOOR_LIMIT:
            raise InputError(f"floors count from 1 to {MAX_FLOORS}, so there is no {floor}", line)
        self.highest_named = max(self.highest_named, floor)
        return floor

    def begin_list(self, floor: i64, line: i64) -> None:
        """A text may come back to one floor, as to add part two's pairs, but not to two."""
        if floor != self.last_listed and bit_at(self.listed, floor):
            if self.reopened not in (NOWHERE, floor):
                raise second_layout(floor, line)
            self.reopened = floor
        self.listed |= bit(floor)
        self.last_listed = floor

    def place_elevator(self, floor: i64, line: i64) -> None:
        if self.elevator not in (NOWHERE, floor):
            raise InputError(f"the elevator is already on floor {self.elevator}", line)
        self.elevator = floor

    def add(self, element: str, is_chip: bool, floor: i64, line: i64) -> None:
        key = element.casefold()
        number = self.numbers.get(key)
        item = 2 * (self._new_element(element, key, line) if number is None else i64(number))
        item += i64(is_chip)
        if self.floors[item] != NOWHERE:
            cause = f"{self._quoted(item)} is named twice; it is also on line {self.lines[item]}"
            raise InputError(cause, line)
        self.floors[item], self.lines[item] = floor, line

    def add_pair(self, element: str) -> None:
        """On the first floor, and with a number after its name if that is taken."""
        name, count = element, 1
        while name in self.numbers:
            count += 1
            name = f"{element}{count}"
        self.add(name, False, 1, 0)
        self.add(name, True, 1, 0)

    def layout(self, floors: i64, capacity: i64, prefix: str) -> Layout:
        """`floors` may be `NOWHERE`. Messages put `prefix` before the name of a parameter."""
        if floors == NOWHERE:
            floors = self.highest_named
            if floors < USUAL_FLOORS:
                raise InputError(
                    f"the highest floor named is {floors}, so a line may be missing; if not, say"
                    f" how many floors there are with {prefix}floors{'' if prefix else '='}"
                )
        self._check_claims(floors, capacity, prefix)
        if self.elevator > floors:
            raise InputError(
                f"the elevator is on floor {self.elevator}, but {prefix}floors is {floors}"
            )
        for item in range(len(self.floors)):
            if self.floors[item] > floors:
                cause = f"is on floor {self.floors[item]}, but {prefix}floors is {floors}"
                raise InputError(f"{self._quoted(item)} {cause}", self.lines[item])
        for kind in range(i64(2)):
            for item in range(kind, len(self.floors), 2):
                if self.floors[item ^ 1] == NOWHERE:
                    raise self._unpaired(item)
        at = self.floors
        pairs = tuple([(at[item], at[item + 1]) for item in range(0, len(at), 2)])
        new: Any = tuple.__new__  # calling `Layout` would check all of this again
        layout: Layout = new(
            Layout, (tuple(self.elements), pairs, floors, capacity, max(self.elevator, 1))
        )
        return layout

    def _new_element(self, element: str, key: str, line: i64) -> i64:
        number: i64 = len(self.elements)
        if number == PAIR_LIMIT:
            raise InputError(f"there are more than the limit of {MAX_PAIRS:,} pairs", line or None)
        if len(element) > LONGEST_WORD or not element.isprintable():
            raise InputError(f"{quote(element)} is too long or too odd for a name", line)
        self.numbers[key] = number
        self.elements.append(element)
        self.floors = append(append(self.floors, NOWHERE), NOWHERE)
        self.lines = append(append(self.lines, 0), 0)
        return number

    def _check_claims(self, floors: i64, capacity: i64, prefix: str) -> None:
        for name, claimed, line in self.claims:
            actual = floors if name == "floors" else capacity
            if claimed != actual:
                setting = f"{prefix}{name}{' ' if prefix else '='}{claimed}"
                cause = f"this line gives the {name} as {claimed}, not {actual}; say {setting}"
                raise InputError(f"{cause}, or put # before the line", line)

    def _unpaired(self, item: i64) -> InputError:
        kind, element = item & 1, self.elements[item >> 1]
        spare = [
            other
            for number, other in enumerate(self.elements)
            if self.floors[2 * number + kind] == NOWHERE
        ]
        cause = f"{self._quoted(item)} has no {KINDS[1 - kind]}{suggestion(element, spare)}"
        return InputError(cause, self.lines[item])

    def _quoted(self, item: i64) -> str:
        return quote(f"{self.elements[item >> 1]} {KINDS[item & 1]}")
