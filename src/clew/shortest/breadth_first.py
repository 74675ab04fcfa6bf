"""Breadth-first search.

A *layer* is the states that lie equally many moves from the start. States are numbered as they are
seen, so the list of them is also the queue. A state is tested for the goal when it is first seen,
which saves expanding the whole last layer.
"""

from collections.abc import Iterator
from typing import Any, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

from clew.pacer import Pacer
from clew.shortest.arguments import states_of
from clew.shortest.numbering import Numbering
from clew.shortest.plan_graph import NONE, Parents


@final
class BreadthFirst:
    """The layers up to `depth` are complete, and are the first `layer_end` states.

    The starts are the first layer. They are met as the children of no state, at a depth of -1.
    """

    def __init__(self, start: Any, successors: Any, key: Any, pacer: Pacer) -> None:
        self.successors = successors
        self.key = key
        self.pacer = pacer
        self.seen = Numbering(pacer.meter)
        # Under a key, only the first state seen of each class is expanded, so plans are real.
        self.states: list[Any] = self.seen.values if key is None else []
        self.parents = vec[i32]()
        self.all_parents: Parents | None = None  # kept only by `find_all`
        self.parent: i64 = NONE  # the state that is being expanded
        self.children: Any = iter(states_of(start))  # those of its children that are still to come
        self.layer_end: i64 = 0
        self.depth: int = -1
        self.goals: list[int] = []  # the numbers of the nearest goals found

    def width(self) -> int:
        """How many states of the last complete layer are yet to be expanded."""
        return self.layer_end - self.parent - 1

    def is_exhausted(self) -> bool:
        return self.depth >= 0 and self.width() == 0

    def has_seen(self, state: Any) -> bool:
        return self.seen.number(state, False) >= 0

    def find(self, is_goal: Any) -> bool:
        """Search until a goal is the last of `states`, or until there can be none."""
        while not self.find_in_layer(is_goal):
            if self.is_exhausted():
                return False
        return True

    def find_in_layer(self, is_goal: Any) -> bool:
        """The same, but give up once the next layer is complete."""
        while self._discover():
            if is_goal(self.states[-1]):
                self.goals.append(len(self.states) - 1)
                return True
        return False

    def find_all(self, is_goal: Any) -> Parents:
        """Reach every nearest goal, and note every move from one layer to the next."""
        parents = self.all_parents = Parents()
        is_found = self.find(is_goal)
        while is_found:
            is_found = self.find_in_layer(is_goal)
        return parents

    def each(self) -> Iterator[tuple[Any, int]]:
        """Every state with its number of moves, nearest first."""
        while not self.is_exhausted():
            while self._discover():
                yield self.states[-1], self.depth + 1

    def path_to(self, state: Any) -> list[Any]:
        path: list[Any] = []
        number = self.seen.number(state if self.key is None else self.key(state))
        while number != NONE:
            path.append(self.states[number])
            number = i64(self.parents[number])
        return path[::-1]

    def _discover(self) -> bool:
        """Add one new state to the next layer. If there is none, that layer is complete."""
        while True:
            for child in self.children:
                self.pacer.tick_on_clock()
                number = self.seen.number(child if self.key is None else self.key(child))
                if self.all_parents is not None and number >= self.layer_end:
                    self.all_parents.add(number, self.parent)
                if number == len(self.parents):
                    self.parents = append(self.parents, i32(self.parent))
                    if self.key is not None:
                        self.states.append(child)
                    return True
            if self.parent + 1 == self.layer_end:
                self.children, self.layer_end = (), len(self.states)
                self.depth += 1
                return False
            self.pacer.step_on_clock()
            self.parent += 1
            self.children = iter(self.successors(self.states[self.parent]))
