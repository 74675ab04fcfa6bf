"""Every best plan."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from clew.budget import Budget, Meter
from clew.errors import Stopped
from clew.pacer import Pacer
from clew.result import Cost, Result, State, Status
from clew.shortest.arguments import AnyOf, Moves, check_arguments
from clew.shortest.best_first import BestFirst
from clew.shortest.breadth_first import BreadthFirst
from clew.shortest.plan_graph import NONE, Parents, PlanGraph
from clew.shortest.solving import NO_GOAL, shortest_path
from clew.shortest.ties import Ties


class _Plans(NamedTuple):
    """A `PlanGraph` with its states, as plain data, so that a result can be pickled."""

    states: list[Any]
    goal_count: int
    parents: Sequence[int]
    ends: Sequence[int]
    costs: list[Any]  # of each node, but only if the graph has a cycle

    def parents_of(self, node: int) -> Sequence[int]:
        return self.parents[self.ends[node] : self.ends[node + 1]]

    def each(self) -> Iterator[list[Any]]:
        """Depth-first search from the goals, in which `trail` is the plan so far, backwards."""
        trail: list[int] = []
        pending = [(goal, 0) for goal in reversed(range(self.goal_count))]
        while pending:
            node, depth = pending.pop()
            del trail[depth:]
            if node == NONE:
                yield [self.states[step] for step in reversed(trail)]
            elif not self.costs or self._leads_back(node, trail):
                trail.append(node)
                pending += [(parent, depth + 1) for parent in self.parents_of(node)]

    def _leads_back(self, node: int, trail: list[int]) -> bool:
        """Whether a start can be reached without crossing the trail.

        Asking first keeps the listing out of dead ends, which may be exponentially many. It is
        enough to reach a cheaper node, since none on the trail is cheaper.
        """
        taken, cost = set(trail), self.costs[node]
        return node not in taken and bool(
            shortest_path(
                node,
                lambda child: [parent for parent in self.parents_of(child) if parent not in taken],
                lambda other: other == NONE or self.costs[other] < cost,
            )
        )


class AllPaths(Result[State, Cost]):
    """A `Result` for one best plan, which also knows all the others. Iterate over it to list them.

    Attributes:
        count: how many best plans there are. It is 0 if there is none, `math.inf` if one can go
            round a cycle that costs nothing, and None if the search was stopped.
    """

    __slots__ = ("_plans", "_states", "count")

    def __init__(
        self, one: Result[State, Cost], count: int | float | None, plans: _Plans | None
    ) -> None:
        known = one.best_path, one.best_cost, one.bound
        super().__init__(one.status, *known, one.expanded, one.seconds, one.reason)
        self.count = count
        self._plans = plans
        self._states: set[State] | None = None

    @property
    def states(self) -> set[State]:
        """The states that lie on some best plan. It raises `Stopped` if the search was stopped."""
        if self._states is None:
            self._states = set(self._known_plans().states)
        return self._states

    def __iter__(self) -> Iterator[list[State]]:
        """The best plans that repeat no state, lazily. It raises `Stopped` if the search was."""
        yield from self._known_plans().each()

    def __repr__(self) -> str:
        text = super().__repr__().replace("Result", "AllPaths", 1)
        if self.status is not Status.OPTIMAL or self.count is None:
            return text
        count = self.count if self.count < 10**18 or self.count == inf else "over 10**18"
        return f"{text[:-1]}, count={count})"

    def _known_plans(self) -> _Plans:
        if self._plans is None:
            raise Stopped(self.reason)
        return self._plans


def all_shortest_paths(
    start: AnyOf[State] | State,
    successors: Callable[[State], Iterable[State]],
    is_goal: Callable[[State], object],
    *,
    budget: Budget | None = None,
) -> AllPaths[State, int]:
    """All plans with the fewest moves. They are counted without being listed, and listed lazily.

    The arguments are those of `shortest_path`.

    >>> plans = all_shortest_paths(0, lambda n: [n + 1, n + 2], lambda n: n == 5)
    >>> plans.count, sorted(plans)
    (3, [[0, 1, 3, 5], [0, 2, 3, 5], [0, 2, 4, 5]])
    """
    check_arguments(start, successors=successors, is_goal=is_goal)
    pacer = Pacer(Meter(budget))
    search = BreadthFirst(start, successors, None, pacer)

    def standing() -> tuple[list[State], int | None, int]:
        if not search.goals:
            return [], None, search.depth + 1
        path = search.path_to(search.states[search.goals[0]])
        return path, len(path) - 1, len(path) - 1

    def find_all() -> tuple[Parents, list[int]]:
        return search.find_all(is_goal), search.goals

    return _collect(find_all, standing, search.states, [], pacer)


def all_cheapest_paths(
    start: AnyOf[State] | State,
    moves: Moves[State, Cost],
    is_goal: Callable[[State], object],
    *,
    budget: Budget | None = None,
) -> AllPaths[State, Cost]:
    """All plans of least total cost. They are counted without being listed, and listed lazily.

    The arguments are those of `cheapest_path`. A plan ends at the first goal that it reaches.
    Float costs that differ only by rounding, as 0.1 + 0.2 and 0.3 do, count as equal.

    If a best plan can go round a cycle that costs nothing, then `count` is `math.inf`, `states`
    includes the cycle, and iterating gives the plans that repeat no state.

    >>> plans = all_cheapest_paths(0, lambda n: [(n + 1, 2), (n + 2, 4)], lambda n: n == 3)
    >>> plans.cost, plans.count, plans.states
    (6, 3, {0, 1, 2, 3})
    """
    check_arguments(start, moves=moves, is_goal=is_goal)
    pacer = Pacer(Meter(budget))
    search = BestFirst(start, moves, None, None, None, True, pacer)
    search.keeps_ties = True
    tree = search.tree

    def standing() -> tuple[list[State], Any, Any]:
        cost = search.best_cost()
        return tree.path_to(search.best), cost, search.bound if cost is None else cost

    def find_all() -> tuple[Parents, list[int]]:
        search.run(is_goal)
        ties = Ties(tree, pacer)
        return ties.parents(), ties.goals(search.goals, search.best)

    return _collect(find_all, standing, tree.states, tree.costs, pacer)


def _collect(
    find_all: Callable[[], tuple[Parents, list[int]]],
    standing: Callable[[], tuple[list[Any], Any, Any]],
    states: list[Any],
    costs: list[Any],
    pacer: Pacer,
) -> AllPaths[Any, Any]:
    """Search and count, both within the budget.

    `find_all` gives the nodes' parents and the best goals, and `standing` a plan, its cost and the
    bound. `states` and `costs` are those of the nodes.
    """
    meter = pacer.meter
    try:
        with meter.reporting(lambda: standing()[1:]):
            graph = PlanGraph(*find_all(), pacer)
            count = graph.count(pacer)
    except Stopped as stop:
        return AllPaths(meter.stopped(stop, *standing()), None, None)
    pacer.settle()
    plans = _Plans(
        list(map(states.__getitem__, graph.nodes)),
        graph.goal_count,
        array("i", graph.parents),
        array("i", graph.ends),
        [costs[node] for node in graph.nodes] if count == inf else [],
    )
    path, cost, _ = standing()
    return AllPaths(meter.optimal(path, cost) if path else meter.impossible(NO_GOAL), count, plans)
