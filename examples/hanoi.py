"""The towers of Hanoi, searched from both ends. A state is each disc's peg, smallest disc first."""

import clew

DISCS = 8


def moves(pegs):
    for disc, peg in enumerate(pegs):
        if peg not in pegs[:disc]:
            for other in "ABC":
                if other not in pegs[: disc + 1]:
                    yield pegs[:disc] + other + pegs[disc + 1 :]


result = clew.shortest_path_between("A" * DISCS, "C" * DISCS, moves, moves)
print(result.cost, "moves")  # 255 moves
