"""The 8-puzzle, by A* with the Manhattan distance. 0 is the gap."""

import clew

SOLVED = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def distance(one, other):
    return abs(one // 3 - other // 3) + abs(one % 3 - other % 3)


def slides(tiles):
    gap = tiles.index(0)
    for place in range(9):
        if distance(gap, place) == 1:
            moved = list(tiles)
            moved[gap], moved[place] = moved[place], 0
            yield tuple(moved)


def manhattan(tiles):
    return sum(distance(place, tile - 1) for place, tile in enumerate(tiles) if tile)


start = (8, 6, 7, 2, 5, 4, 3, 0, 1)
result = clew.shortest_path(start, slides, lambda tiles: tiles == SOLVED, heuristic=manhattan)
print(result.cost, "moves")  # 31 moves
