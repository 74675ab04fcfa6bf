"""Walks the states with the solver's own moves, which test_moves.py holds to the plain rules."""

from clew.budget import Meter
from clew.elevator.solver.bounds.total import Bound
from clew.elevator.solver.depth_first import DepthFirst
from clew.elevator.solver.table_file import table
from clew.pacer import Pacer
from tests.elevator.oracle import layout_of


def walker(layout):
    """Its `each_move` adds each new successor of the loaded state to `seen.values`."""
    return DepthFirst(layout, Bound(layout.floors, layout.capacity, table()), Pacer(Meter()))


def breadth_first(layout):
    """The walker at every state in turn, with that state's distance from the layout."""
    walk = walker(layout)
    states, distances = walk.seen.values, [0]
    for state, distance in zip(states, distances, strict=True):
        walk.load(state)
        yield walk, distance
        walk.each_move()
        distances += [distance + 1] * (len(states) - len(distances))


def from_the_goal(count, floors, capacity):
    """Every solvable state, since steps can be undone."""
    return breadth_first(layout_of([(floors, floors)] * count, floors, capacity, floors))


def distance_by_breadth_first(layout):
    return next(distance for walk, distance in breadth_first(layout) if walk.is_done())
