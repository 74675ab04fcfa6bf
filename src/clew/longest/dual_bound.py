"""An upper bound by dual decomposition, which takes linear time and needs no linear program.

Split each edge's weight into a share for each of its ends. Let every vertex choose edges on its
own, with no regard for its neighbours: two or none in a path, one in and one out or none if it is
directed, an even number in a trail, and never none at the hub. A circuit is one way for all to
choose, so the sum of their best choices bounds every circuit, whatever the split.

The split is tuned by block coordinate descent: each link in turn moves weight between its ends
until they agree on how much they want it. Maxima are smoothed meanwhile, or the descent would jam.

    share    the part of an edge's weight that one of its ends gets for choosing it
    tally    the best that some of a vertex's halves can give it: see `Tally`
    margin   how much better a vertex does with an edge than without its link

Numbers here are floats, for speed. Between tunings they are whole and below 2**53, and so exact.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.graph import NO_EDGE
from clew.longest.links import Links
from clew.longest.problem import HUB, Problem
from clew.pacer import Pacer

NEVER: Final = -1e30  # the value of a choice that cannot be made
WEIGHT_BITS: Final = 46  # for the sum of all weights
SHARE_RANGE: Final = 16.0  # a share stays within this many units, so that sums stay exact
BONUS: Final = 8.0  # units added to the required edge, so that its ends choose it
FIRST_SOFTNESS: Final = 0.5  # in typical weights
LAST_SOFTNESS: Final = 0.01
OVER_RELAXATION: Final = 1.5  # going past the point of agreement carries changes further
ROUND_WORK: Final = 2  # for each link

# The rules by which a vertex chooses.
PATH: Final = 0
DIRECTED: Final = 1
TRAIL: Final = 2

# The best sum of shares with one edge out, with one edge in, and with a full choice. Without
# directions the first is for an odd number of edges, the last for an even one, and the middle idle.
Tally = tuple[float, float, float]


@final
class DualBound:
    """Weights here are the problem's times 2**`shift`, rounded up, and so exact if `shift` >= 0."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.links = links = Links(problem.graph)
        bits = WEIGHT_BITS - (len(problem.weights) + 2).bit_length()
        self.shift: int = bits - max([abs(weight) for weight in problem.weights]).bit_length()
        self.unit = float(1 << bits)  # above every weight
        self.weights = vec[float]([float(self.scaled(weight)) for weight in problem.weights])
        self.typical = _typical(self.weights)
        self.bonus = 0.0 if problem.required == NO_EDGE else BONUS * self.unit
        self.rule: i64 = TRAIL if problem.trail else DIRECTED if problem.graph.directed else PATH
        # For each half, the share of the edge that leaves by it, and of the one that enters. An
        # undirected edge leaves by both of its halves.
        self.leaving = vec[float]([NEVER] * len(links.edges))
        self.entering = vec[float]([NEVER] * len(links.edges))
        for half in range(len(links.edges)):
            if links.edges[half] != NO_EDGE:
                self._split(half, 0.5 * self._weight(half))
        self.rounds: i64 = 0  # of tuning so far
        self.total: int = 1 << 60  # the bound after it

    def scaled(self, weight: int) -> int:
        return weight << self.shift if self.shift >= 0 else -(-weight >> -self.shift)

    def unscaled(self, value: int) -> int:
        """The most that a circuit can weigh if its scaled weights sum to this."""
        return value >> self.shift if self.shift >= 0 else value << -self.shift

    def rule_at(self, vertex: i64) -> i64:
        return PATH if vertex == HUB and self.rule == TRAIL else self.rule

    def tune_to(self, all_rounds: i64, pacer: Pacer) -> int:
        """Tune until this many rounds are done in all, and tighten the bound. Returns the work."""
        rounds = all_rounds - self.rounds
        if rounds < all_rounds // 2:  # a few more would not make up for warming up again
            return 0
        order = vec[i64](range(self.links.count))
        # A split that is tuned already is warmed up less, and a longer tuning is cooled further.
        softness = self.typical * FIRST_SOFTNESS * (0.2 if self.rounds else 1.0)
        last = self.typical * LAST_SOFTNESS * min(1.0, 30.0 / float(rounds))
        cooling = (last / softness) ** (1.0 / float(rounds))
        beyond = self.look_ahead(order, softness)[1]
        for done in range(rounds):
            pacer.check()
            softness *= cooling
            self._descend(beyond, done % 2 == 0, softness)
        self.rounds += rounds
        pacer.check()
        for half in range(len(self.leaving)):
            if self.links.edges[half] != NO_EDGE:
                self._split(half, float(int(self.leaving[half])))
        self.total = self.look_ahead(order, 0.0)[0]
        self.problem.tighten(self.unscaled(self.total))
        return int(ROUND_WORK * (rounds + 1) * self.links.count)

    def look_ahead(self, order: vec[i64], softness: float) -> tuple[int, vec[float]]:
        """The bound, and for each half the tally of its vertex's halves in later links."""
        size, vertices = self.problem.graph.size, self.links.vertices
        tallies, beyond = self._empty_tallies(), vec[float]([0.0] * (3 * len(vertices)))
        for index in range(2 * len(order) - 1, -1, -1):
            half = 2 * order[index >> 1] + (index & 1)
            self._pass(half, tallies, beyond, softness)
        total = -self.bonus
        for vertex in range(size):
            total += max(rest_value(vertex), tallies[3 * vertex + 2])
        return int(max(total, -float(1 << 60))), beyond

    def _weight(self, half: i64) -> float:
        edge = self.links.edges[half]
        return self.weights[edge] + (self.bonus if edge == self.problem.required else 0.0)

    def _split(self, half: i64, share: float) -> None:
        """Give this share of an edge to the half at its tail, and the rest to the other."""
        limit = SHARE_RANGE * self.unit
        self.leaving[half] = share = max(-limit, min(limit, share))
        if self.rule == DIRECTED:
            self.entering[half ^ 1] = self._weight(half) - share
        else:
            self.leaving[half ^ 1] = self._weight(half) - share

    def _empty_tallies(self) -> vec[float]:
        tallies = vec[float]([NEVER] * (3 * self.problem.graph.size))
        for vertex in range(self.problem.graph.size):
            if self.rule_at(vertex) == TRAIL:
                tallies[3 * vertex + 2] = 0.0
        return tallies

    def _pass(self, half: i64, tallies: vec[float], beyond: vec[float], softness: float) -> None:
        """Note its vertex's running tally beside a half, and then add the half to that tally."""
        vertex = self.links.vertices[half]
        tally = tally_at(tallies, vertex)
        _store(beyond, half, tally)
        shares = self.leaving[half], self.entering[half]
        _store(tallies, vertex, extended(self.rule_at(vertex), tally, shares, softness))

    def _descend(self, beyond: vec[float], forwards: bool, softness: float) -> None:
        """One round. It leaves in `beyond` just what a round in the other direction needs."""
        tallies, edges, count = self._empty_tallies(), self.links.edges, self.links.count
        for step in range(count):
            tail = 2 * (step if forwards else count - 1 - step)
            head = tail + 1
            tail_out, tail_in = self._margins(tail, tallies, beyond, softness)
            head_out, head_in = self._margins(head, tallies, beyond, softness)
            self._balance(tail, tail_out, head_in)
            if edges[head] != NO_EDGE:
                self._balance(head, head_out, tail_in)
            self._pass(tail, tallies, beyond, softness)
            self._pass(head, tallies, beyond, softness)

    def _balance(self, half: i64, own_margin: float, other_margin: float) -> None:
        limit = 2.0 * self.unit  # a margin is endless where there is no choice
        excess = max(-limit, min(limit, own_margin)) - max(-limit, min(limit, other_margin))
        self._split(half, self.leaving[half] - 0.5 * OVER_RELAXATION * excess)

    def _margins(
        self, half: i64, tallies: vec[float], beyond: vec[float], soft: float
    ) -> tuple[float, float]:
        """The margins of the edges that leave and enter by this half."""
        vertex = self.links.vertices[half]
        rule = self.rule_at(vertex)
        one_out, one_in, full = tally_at(tallies, vertex)
        later_out, later_in, later_full = tally_at(beyond, half)
        if rule == TRAIL:
            without = _greater(full + later_full, one_out + later_out, soft)
            partners = _greater(one_out + later_full, full + later_out, soft)
        else:
            without = _greater(_greater(full, later_full, soft), rest_value(vertex), soft)
            partners = _greater(one_out, later_out, soft)
            if rule == DIRECTED:
                straddling = _greater(one_out + later_in, one_in + later_out, soft)
                without = _greater(without, straddling, soft)
                out = self.leaving[half] + _greater(one_in, later_in, soft) - without
                return out, self.entering[half] + partners - without
            without = _greater(without, one_out + later_out, soft)
        margin = self.leaving[half] + partners - without
        return margin, margin


def rest_value(vertex: i64) -> float:
    """What a vertex gets for choosing no edge."""
    return NEVER if vertex == HUB else 0.0


def tally_at(tallies: vec[float], index: i64) -> Tally:
    return tallies[3 * index], tallies[3 * index + 1], tallies[3 * index + 2]


def _store(tallies: vec[float], index: i64, tally: Tally) -> None:
    tallies[3 * index], tallies[3 * index + 1], tallies[3 * index + 2] = tally


def extended(rule: i64, tally: Tally, shares: tuple[float, float], soft: float) -> Tally:
    """The tally with one more half, which has these shares for leaving and for entering."""
    one_out, one_in, full = tally
    leaving, entering = shares
    if rule == DIRECTED:
        closed = _greater(one_out + entering, one_in + leaving, soft)
        one_in = _greater(one_in, entering, soft)
    else:
        closed = one_out + leaving
    opened = leaving + full if rule == TRAIL else leaving
    return _greater(one_out, opened, soft), one_in, _greater(full, closed, soft)


def _greater(one: float, other: float, softness: float) -> float:
    """The maximum, rounded off by a parabola where the two are within `softness` of each other."""
    near = max(0.0, softness - abs(one - other))
    return max(one, other) + near * near * (0.25 / max(softness, 1e-9))


def _typical(weights: vec[float]) -> float:
    """The median size of a sample of the weights that are not 0."""
    sizes = [abs(weight) for weight in weights if weight]
    sample = sorted(sizes[:: len(sizes) // 101 + 1])
    return sample[len(sample) // 2] if sample else 1.0
