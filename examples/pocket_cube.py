"""All 3,674,160 positions of the 2 × 2 × 2 cube, by quarter turns, with the rules over arrays.

One corner stays fixed. Each of the seven other places has five bits: 3 × its piece + its twist.
"""

import numpy as np

import clew

SOLVED = sum((3 * piece) << (5 * piece) for piece in range(7))
# For each place: where its new piece comes from, and how that is twisted on the way.
FACES = {
    "U": ((3, 0, 1, 2, 4, 5, 6), (0, 0, 0, 0, 0, 0, 0)),
    "R": ((4, 1, 2, 0, 6, 5, 3), (2, 0, 0, 1, 1, 0, 2)),
    "F": ((1, 5, 2, 3, 0, 4, 6), (1, 2, 0, 0, 2, 1, 0)),
}
TWISTED = np.array([[code - code % 3 + (code + by) % 3 for code in range(32)] for by in range(3)])


def turn(cubes, face):
    turned = 0
    for place, (source, twist) in enumerate(zip(*FACES[face], strict=True)):
        turned |= TWISTED[twist][(cubes >> (5 * source)) & 31] << (5 * place)
    return turned


def quarter_turns(cubes):
    for face in FACES:
        yield (clockwise := turn(cubes, face))
        yield turn(turn(clockwise, face), face)


scrambled = SOLVED
for face in "RUUFRFFRU":
    scrambled = turn(scrambled, face)
result = clew.bulk.shortest_path(scrambled, quarter_turns, lambda cubes: cubes == SOLVED)
print(result.cost, "turns")  # 9 turns

sizes = [len(layer) for layer in clew.bulk.layers(SOLVED, quarter_turns)]
print(sum(sizes), "positions")  # 3674160 positions
print(sizes[-1], "of them need", len(sizes) - 1)  # 276 of them need 14
