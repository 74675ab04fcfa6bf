"""Walks the states with the solver's own moves, which test_moves.py holds to the plain rules."""

from functools import cache

from clew.budget import Meter
from clew.elevator.solver.bounds.total import Bound
from clew.elevator.solver.depth_first import DepthFirst
from clew.elevator.solver.table_file import table
from clew.pacer import Pacer
from tests.elevator.oracle import layout_of


def walker(layout):
    """Its `each_move` adds each new successor of the loaded state to `seen.values`."""
    return DepthFirst(layout, Bound(layout.floors, layout.capacity, table()), Pacer(Meter()))


def _breadth_first(walk):
    """Loads every state in turn, and gives it with its distance from the start."""
    states, distances = walk.seen.values, [0]
    for state, distance in zip(states, distances, strict=True):
        walk.load(state)
        yield state, distance
        walk.each_move()
        distances += [distance + 1] * (len(states) - len(distances))


@cache
def from_the_goal(count, floors, capacity):
    """A walker, and every solvable state with its distance, since steps can be undone."""
    goal = layout_of([(floors, floors)] * count, floors, capacity, floors)
    walk = walker(goal)
    return walk, list(_breadth_first(walk))


def distance_by_breadth_first(layout):
    walk = walker(layout)
    return next(distance for _, distance in _breadth_first(walk) if walk.is_done())
