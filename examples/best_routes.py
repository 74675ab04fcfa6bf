"""All the best routes through a maze in which a step costs 1 and a quarter turn 10."""

import clew

MAZE = [
    "###########",
    "#S..#.....#",
    "#.#.#.###.#",
    "#.......#.#",
    "#.#.#.#.#.#",
    "#...#....E#",
    "###########",
]
CELLS = {(x, y): mark for y, row in enumerate(MAZE) for x, mark in enumerate(row) if mark != "#"}
START = next(cell for cell, mark in CELLS.items() if mark == "S")
HEADINGS = (1, 0), (0, 1), (-1, 0), (0, -1)


def moves(state):
    (x, y), (dx, dy) = state
    if (x + dx, y + dy) in CELLS:
        yield ((x + dx, y + dy), (dx, dy)), 1
    yield ((x, y), (dy, -dx)), 10
    yield ((x, y), (-dy, dx)), 10


def is_goal(state):
    return CELLS[state[0]] == "E"


facing_any_way = clew.any_of((START, heading) for heading in HEADINGS)
routes = clew.all_cheapest_paths(facing_any_way, moves, is_goal)
print(routes.count, "routes of cost", routes.cost)  # 2 routes of cost 42

on_a_route = {cell for cell, _ in routes.states}
drawn = [
    "".join("o" if (x, y) in on_a_route else mark for x, mark in enumerate(row))
    for y, row in enumerate(MAZE)
]
print(drawn[1])  # #o..#.....#
print(drawn[2])  # #o#.#.###.#
print(drawn[3])  # #ooooooo#.#
print(drawn[4])  # #.#.#o#o#.#
print(drawn[5])  # #...#ooooo#
