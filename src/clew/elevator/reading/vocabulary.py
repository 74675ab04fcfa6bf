"""The words that the readers know, in English and Polish. Each has *roles*, as a set of bits."""

from typing import Final

from clew.elevator.model import ORDINALS

GENERATOR: Final = 1 << 0
MICROCHIP: Final = 1 << 1
KIND: Final = GENERATOR | MICROCHIP
QUALIFIER: Final = 1 << 2  # dropped wherever it stands
STOP: Final = 1 << 3
SEPARATOR: Final = 1 << 4
ARTICLE: Final = 1 << 5
VERB: Final = 1 << 6
FILLER: Final = 1 << 7  # may stand in a list of items, and adds nothing to it
POLISH_FILLER: Final = 1 << 8  # likewise, after a floor that was named in Polish
FLOOR: Final = 1 << 9
POLISH: Final = 1 << 10  # of a word for a floor
ELEVATOR: Final = 1 << 11
PREPOSITION: Final = 1 << 12
WHEREABOUTS: Final = 1 << 13  # may stand between the elevator and its floor
NUMBER_SHIFT: Final = 14  # the bits from here up hold the number that a word stands for

CARDINALS: Final = "one two three four five six seven eight nine ten"
POLISH_STEMS: Final = "pierwsz drug trzec czwart piąt szóst siódm ósm dziewiąt dziesiąt"


def _roles() -> dict[str, int]:
    roles: dict[str, int] = {}
    for role, words in [
        (GENERATOR, "generator rtg"),
        (MICROCHIP, "microchip chip mikrochip mikroczip czip mikroprocesor mikroukład"),
        (QUALIFIER, "compatible micro"),
        (STOP, ". ! ?"),
        (SEPARATOR, ", ; & + / and plus"),
        (ARTICLE | FILLER, "a an the one"),
        (VERB | FILLER, "contains contain has holds is are there starts"),
        (VERB | FILLER, "zawiera jest są sa ma znajduje znajdują się"),
        (FILLER, "also only nothing relevant empty none"),
        (POLISH_FILLER, "i oraz z ze kompatybilny zgodny też także również"),
        (POLISH_FILLER, "nie nic niczego istotnego ważnego puste pusty"),
        (FLOOR, "floor level"),
        (FLOOR | POLISH, "piętro piętrze piętra pietro pietrze pietra poziom poziomie poziomu"),
        (ELEVATOR, "elevator lift winda"),
        (PREPOSITION, "on na"),
        (WHEREABOUTS, "is starts start begins stands waits located now currently initially"),
        (WHEREABOUTS, "on at in from the position"),
        (WHEREABOUTS, "jest znajduje się sie stoi czeka startuje zaczyna rusza na z od"),
    ]:
        for word in words.split():
            roles[word] = roles.get(word, 0) | role
    polish_endings = ["e", "ie", "y", "i", "ym", "im", "ego", "iego"]
    for stems, endings in [
        (" ".join(ORDINALS) + " eleventh twelfth", [""]),
        (CARDINALS, [""]),
        (POLISH_STEMS, polish_endings),
        (POLISH_STEMS.replace("ą", "a").replace("ó", "o"), polish_endings),
    ]:
        for number, stem in enumerate(stems.split(), 1):
            for ending in endings:
                roles[stem + ending] = roles.get(stem + ending, 0) | (number << NUMBER_SHIFT)
    roles["forth"] = roles["fourth"]
    return roles


ROLES: Final = _roles()
