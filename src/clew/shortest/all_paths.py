"""Every shortest plan."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from clew.budget import Budget
from clew.errors import Stopped
from clew.result import Result, Status
from clew.shortest.solving import State, shortest_path


class AllPaths(Result[State]):
    """A `Result` for one shortest plan, which also counts them all and iterates over them.

    `count` is 0 if there is no plan, and None if the search was stopped.
    """

    __slots__ = ("_goals", "_parents", "count")

    def __init__(
        self, one: Result[State], goals: list[State], parents: dict[State, list[State]]
    ) -> None:
        known = one.best_path, one.best_cost, one.bound
        super().__init__(one.status, *known, one.expanded, one.seconds, one.reason)
        self._goals, self._parents = goals, parents
        self.count: int | None = None
        if self.status is not Status.STOPPED:
            ways: dict[State, int] = {}
            for state, before in parents.items():  # in order of distance
                ways[state] = sum([ways[parent] for parent in before]) if before else 1
            self.count = sum(ways[goal] for goal in goals)

    def __iter__(self) -> Iterator[list[State]]:
        if self.status is Status.STOPPED:
            raise Stopped(self.reason)
        backwards: list[State] = []
        pending = [(goal, 0) for goal in reversed(self._goals)]
        while pending:
            state, depth = pending.pop()
            backwards[depth:] = [state]
            pending += [(parent, depth + 1) for parent in reversed(self._parents[state])]
            if not self._parents[state]:
                yield backwards[::-1]


def all_shortest_paths(
    start: State,
    successors: Callable[[State], Iterable[State]],
    is_goal: Callable[[State], object],
    *,
    budget: Budget | None = None,
) -> AllPaths[State]:
    """All plans with the fewest moves. They are counted without being listed, and listed lazily.

    >>> plans = all_shortest_paths(0, lambda n: [n + 1, n + 2], lambda n: n == 5)
    >>> plans.count, sorted(plans)
    (3, [[0, 1, 3, 5], [0, 2, 3, 5], [0, 2, 4, 5]])
    """
    parents: dict[State, list[State]] = {start: []}
    depths = {start: 0}
    goals = [start] if is_goal(start) else []
    beyond = object()  # follows every goal, so that the search finishes the layer before them

    def recording(state: State) -> Iterator[Any]:
        depth = depths[state] + 1
        if goals and depth > depths[goals[0]]:
            yield beyond
        for child in successors(state):
            if depths.setdefault(child, depth) < depth:
                continue
            if child not in parents:
                parents[child] = [state]
                if is_goal(child):
                    goals.append(child)
                yield child
            elif parents[child][-1] is not state:
                parents[child].append(state)

    found = shortest_path(start, recording, lambda state: state is beyond, budget=budget)
    paths = AllPaths(found, goals, parents)
    if found.status is Status.OPTIMAL:
        paths.best_path = next(iter(paths))
        paths.best_cost = paths.bound = depths[goals[0]]
    elif found.status is Status.STOPPED and goals:
        paths.bound = depths[goals[0]]
    return paths
