"""The cheapest way across a grid, where entering a cell costs its digit."""

import clew

GRID = ["11893", "91991", "11191", "19111", "11991"]
LAST = len(GRID) - 1


def moves(cell):
    row, column = cell
    for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
        if 0 <= r <= LAST and 0 <= c <= LAST:
            yield (r, c), int(GRID[r][c])


def is_goal(cell):
    return cell == (LAST, LAST)


def cells_left(cell):
    return 2 * LAST - sum(cell)


print(clew.check_heuristic((0, 0), moves, is_goal, cells_left))  # None
print(clew.cheapest_path((0, 0), moves, is_goal, heuristic=cells_left).cost)  # 8
