"""Random solvable layouts. Which seed gives which layout is a stored format."""

from clew.bits import bit_at
from clew.checks import whole, within
from clew.elevator.model import MAX_PAIRS, Layout
from clew.elevator.solver.table import FLOORS
from clew.elevator.solver.table_file import table
from clew.splitmix import Random

NAMES = [
    "helium",
    "lithium",
    "boron",
    "carbon",
    "neon",
    "silicon",
    "argon",
    "titanium",
    "vanadium",
    "manganese",
    "iron",
    "zinc",
    "gallium",
    "krypton",
    "rubidium",
    "yttrium",
    "platinum",
    "osmium",
    "xenon",
    "uranium",
]


def generate(pairs: int, seed: int) -> Layout:
    """A layout on four floors that needs at least one step, and can be solved at capacity two."""
    pairs = within("the number of pairs", pairs, 1, MAX_PAIRS)
    random = Random(whole("the seed", seed), pairs)
    while not table().fewest_steps(places := _safe_places(pairs, random), 1):
        pass
    rounds = [""] + [str(number) for number in range(2, pairs // len(NAMES) + 2)]
    return Layout([name + suffix for suffix in rounds for name in NAMES][:pairs], places)


def _safe_places(pairs: int, random: Random) -> tuple[tuple[int, int], ...]:
    """Choose the floors for generators first; a chip goes with its generator, or to another."""
    pattern = 1 + random.below(2**FLOORS - 1)
    hot = [floor for floor in range(1, FLOORS + 1) if bit_at(pattern, floor - 1)]
    cold = [floor for floor in range(1, FLOORS + 1) if floor not in hot]
    types = [(generator, chip) for generator in hot for chip in (generator, *cold)]
    return tuple(types[random.below(len(types))] for _ in range(pairs))
