"""What the pieces of one search share, and how time is divided among their circuits.

    incumbent   the best answer so far
    floor       the weight that an answer must exceed to be of interest
    side        a circuit that must be solved before the last one can be set up
    last        the circuit of the largest block, whose answer and bound hold for the whole graph
    whole       one circuit for the graph as it was before it was taken apart
    draft       a search of the same pieces, that gives each circuit little work, and proves nothing

Taking a graph apart pays while the sides are easy. But a hard side would keep the largest block
waiting, and a search that was stopped meanwhile would know nothing of it. So once the sides have
used up an allowance, the whole takes turns with them, and whichever is done first ends the search.
The whole has a good bound, but seldom finds the way across a cut vertex. Drafts do, so a search
that may be stopped also makes them, with more effort each time.
"""

from collections.abc import Callable, Iterator
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest import portfolio
from clew.longest.circuit import Circuit, Method, with_hub
from clew.longest.flow import portfolio as flow_portfolio
from clew.longest.graph import Ends, Graph, Part, heavier
from clew.longest.reduce.shrinking import shrunk
from clew.pacer import Pacer

SIDE_ALLOWANCE: Final = 100  # work for each edge of the graph: about what taking it apart costs
LEAST_ALLOWANCE: Final = 10_000
SIDE_SHARE: Final = 2  # beyond the allowance, the sides get this many times the whole's work
LONG_SEARCH: Final = 4_000_000  # work, after which a stop is likely enough to prepare for
FIRST_EFFORT: Final = 400  # of a draft: the work for each edge of each circuit
EFFORT_GROWTH: Final = 4

# Variables, which even compiled code looks up at each call, so tests can put one method here.
solve_circuit: Method = portfolio.solve
solve_directed_trail: Method = flow_portfolio.solve


def turns(circuit: Circuit, pacer: Pacer) -> Iterator[int]:
    """Solve a circuit a turn at a time, and yield the work of each."""
    if circuit.is_solved():
        return iter(())
    if circuit.trail and circuit.graph.directed:
        return solve_directed_trail(circuit, pacer)
    return solve_circuit(circuit, pacer)


def has_a_limit(pacer: Pacer) -> bool:
    """Whether the user expects a stop. If not, work that serves only a stop is wasted."""
    return pacer.meter.budget.seconds is not None or pacer.meter.budget.states is not None


def circuit_of(
    graph: Graph, starts: Ends, ends: Ends, reusable: vec[i64], floor: int | None, pacer: Pacer
) -> Circuit:
    """The circuit for the ways from `starts` to `ends`. For a path, no vertex is `reusable`."""
    pacer.check()
    closed, required = with_hub(graph, starts, ends, reusable)
    return shrunk(closed, required, 1 in reusable, floor, pacer)


@final
class Incumbent:
    """The heaviest answer that has been offered, if any was above the first `floor`."""

    def __init__(self, floor: int | None) -> None:
        self.floor = floor
        self.best: Part | None = None

    def is_beaten_by(self, weight: int) -> bool:
        return self.floor is None or weight > self.floor

    def offer(self, part: Part | None) -> None:
        if part is not None and self.is_beaten_by(part.weight):
            self.best, self.floor = part, part.weight


@final
class Companion:
    """A circuit that is worked on beside others. It is made when it is first owed some work."""

    def __init__(self, make: Callable[[], Circuit], pacer: Pacer) -> None:
        self.make = make
        self.pacer = pacer
        self.circuit: Circuit | None = None
        self.turns: Iterator[int] = iter(())
        self.work = 0

    def catch_up(self, owed: int) -> bool:
        """Take turns until it has had this much work in all. Say whether it is solved."""
        while self.work < owed:
            if self.circuit is None:
                self.circuit = self.make()
                self.turns = turns(self.circuit, self.pacer)
            self.work += next(self.turns, owed)
            if self.circuit.is_solved():
                return True
        return False

    def retire(self) -> None:
        """Free what its methods hold, and keep what they found."""
        self.turns = iter(())


class WholeSolvedError(Exception):
    """The whole was solved before the pieces, which can be left as they are."""


@final
class Search:
    """Runs the circuits into which one graph is taken apart. With an `effort`, it is a draft."""

    def __init__(
        self,
        found: Incumbent,
        take_apart: Callable[["Search"], None],
        make_whole: Callable[[], Circuit],
        edges: i64,
        pacer: Pacer,
        effort: int = 0,
    ) -> None:
        self.found = found
        self.take_apart = take_apart
        self.edges = edges
        self.pacer = pacer
        self.effort = effort
        self.next_effort = FIRST_EFFORT
        self.whole = Companion(make_whole, pacer)
        self.last: Circuit | None = None
        self.allowance: int = LEAST_ALLOWANCE + SIDE_ALLOWANCE * edges
        self.side_work = 0
        self.repeats = 1  # how many searches like the one in hand are due, itself included

    def solve_last(self, circuit: Circuit) -> None:
        self.whole.retire()
        self.last = circuit
        for _ in self._turns(circuit):
            pass

    def solve_side(self, circuit: Circuit, is_complete: bool) -> None:
        """If its answer `is_complete`, and no mere part of one, it need only beat the whole's."""
        spent = 0
        for work in self._turns(circuit):
            spent += work
            self._draft_if_due(self.side_work + spent)
            expected = self.side_work + self.repeats * spent
            if self.whole.catch_up((expected - self.allowance) // SIDE_SHARE):
                raise WholeSolvedError
            whole = self.whole.circuit
            if is_complete and whole is not None and whole.chosen and circuit.bound <= whole.best:
                break
        self.side_work += spent

    def _turns(self, circuit: Circuit) -> Iterator[int]:
        """A draft takes its few turns unseen, so it never calls on the whole or another draft."""
        if not self.effort:
            return turns(circuit, self.pacer)
        Companion(lambda: circuit, self.pacer).catch_up(self.effort * len(circuit.weights))
        return iter(())

    def _draft_if_due(self, work: int) -> None:
        effort = self.next_effort
        if work > LONG_SEARCH and work > effort * self.edges // 2 and has_a_limit(self.pacer):
            self.next_effort *= EFFORT_GROWTH
            self.take_apart(
                Search(self.found, self.take_apart, self.whole.make, self.edges, self.pacer, effort)
            )

    def standing(self, bound: int) -> tuple[Part | None, int]:
        """The best answer so far; and this bound on any better one, or a lower."""
        best = self.found.best
        for circuit in (self.whole.circuit, self.last):
            if circuit is not None:
                best = heavier(best, circuit.answer())
                bound = min(bound, max(circuit.bound, circuit.best))
        return best, bound

    def has_a_circuit(self) -> bool:
        """Whether a method has found a way through the largest block."""
        whole, last = self.whole.circuit, self.last
        return bool((whole is not None and whole.chosen) or (last is not None and last.chosen))
