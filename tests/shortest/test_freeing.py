"""However a search ends, its states go at once, without help from the garbage collector."""

import gc
from contextlib import suppress
from weakref import WeakSet

import pytest

import clew
from clew import Budget, Stopped
from tests.shortest.problems import SEARCHES

pytestmark = pytest.mark.both_modes


class State:
    pass


@pytest.fixture
def alive():
    gc.disable()
    yield WeakSet()
    gc.enable()


def give_up(progress):
    raise Stopped("enough")


@pytest.mark.parametrize("search", SEARCHES.values(), ids=SEARCHES)
@pytest.mark.parametrize("ending", ["finished", "limit", "on_progress", "error"])
def test_a_search_frees_its_states(search, ending, alive, ticking):
    ticking(0.01)

    def successors(state):
        if len(alive) < 100:
            alive.update(children := [State(), State()])
            yield from children
        elif ending == "error":
            raise KeyboardInterrupt

    budgets = {"limit": Budget(states=9), "on_progress": Budget(on_progress=give_up)}
    with suppress(Stopped, KeyboardInterrupt):
        search(successors, budgets.get(ending))
    assert not alive


@pytest.mark.parametrize("search", [clew.distances, clew.costs])
def test_a_dropped_iterator_frees_its_states(search, alive):
    def moves(state):
        alive.add(child := State())
        return {child: 1}

    states = search(0, moves)
    for _ in range(10):
        next(states)
    assert len(alive) == 9
    del states
    assert not alive
