"""An upper bound that says, for each decision of a sweep, how much of it that decision gives up.

Split each edge's weight into a share for each of its ends. Let every vertex choose edges on its
own, with no regard for its neighbours: none or two for a path, an even number for a trail, and two
for the hub. The sum of their best choices bounds every circuit, whatever the split. The split is
then tuned, so that the two ends of each edge come to agree about it.

A decision to use or skip an edge lowers the best that its two ends can still do. That is its loss.
A circuit's weight is the bound less its losses, so a state that has lost more than the gap to the
best circuit known can be dropped.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from clew.longest.circuit import HUB, Circuit
from clew.longest.graph import filled
from clew.pacer import Pacer

IMPOSSIBLE: Final = 1 << 60
HOPELESS: Final = -(1 << 59)  # a value below this is -IMPOSSIBLE, give or take some shares
PRECISION: Final = 48  # bits for the sum of all weights, which leaves room for shares to drift
FINENESS: Final = 10  # bits that a share should have, at least

# A vertex has used no edge yet, or an odd number, or an even number.
UNUSED: Final = 0
ODD: Final = 1
EVEN: Final = 2


@final
class Losses:
    """For edges in the order `edges`. Half-edge 2i is the tail of the i-th, and 2i + 1 its head.

    Weights here are the circuit's times 2**`shift`, rounded up. They are exact if `shift` >= 0.
    """

    def __init__(self, circuit: Circuit, edges: vec[i64]) -> None:
        graph, halves = circuit.graph, 2 * len(edges)
        largest = max([abs(weight) for weight in circuit.weights]).bit_length()
        room = PRECISION - len(circuit.weights).bit_length()
        self.shift: int = min(room, max(largest + 1, FINENESS)) - largest
        self.unit: i64 = 1 << (largest + self.shift)  # above every weight
        self.circuit = circuit
        self.edges = edges
        self.owner, self.share = filled(halves, 0), filled(halves, 0)
        for level in range(len(edges)):
            weight: i64 = self.scaled(circuit.weights[edges[level]])
            self.owner[2 * level], self.share[2 * level] = graph.tails[edges[level]], weight >> 1
            self.owner[2 * level + 1] = graph.heads[edges[level]]
            self.share[2 * level + 1] = weight - (weight >> 1)
        self.after = filled(3 * halves, 0)  # the best that a half's owner can add after it, by use
        self.table = filled(6 * halves, 0)  # the loss at [6 * half + 2 * use + (1 if taken)]
        self.total: i64 = 0

    def scaled(self, weight: int) -> int:
        return weight << self.shift if self.shift >= 0 else -(-weight >> -self.shift)

    def bound(self, loss: i64) -> int:
        """The most that a circuit can weigh after this loss."""
        rest: int = self.total - loss
        return rest >> self.shift if self.shift >= 0 else rest << -self.shift

    def affordable(self, weight: int) -> i64:
        """The greatest loss with which a circuit can still reach this weight."""
        return max(-1, min(int(self.total) - self.scaled(weight), -HOPELESS))

    def tune(self, rounds: i64, pacer: Pacer) -> None:
        """Balance the shares and fill the table. Maxima are smoothed at first, lest they jam."""
        for done in range(rounds):
            pacer.check()
            softness = self.unit * (rounds - done) // (2 * rounds)
            self._look_ahead(softness)
            pacer.check()
            self._balance(softness)
        pacer.check()
        self.total = self._look_ahead(0)
        self.circuit.tighten(self.bound(0))

    def _look_ahead(self, softness: i64) -> i64:
        best = filled(3 * self.circuit.graph.size, 0)
        for vertex in range(self.circuit.graph.size):
            best[3 * vertex + ODD] = -IMPOSSIBLE
        best[3 * HUB + UNUSED] = -IMPOSSIBLE
        after, table = self.after, self.table
        for half in range(len(self.share) - 1, -1, -1):
            at = 3 * self.owner[half]
            for use in range(i64(3)):
                after[3 * half + use] = best[at + use]
            for use in range(i64(3)):
                skipped, taken = self._if_skipped(half, use), self._if_taken(half, use)
                most = best[at + use] = _greater(skipped, taken, softness)
                if not softness:
                    table[6 * half + 2 * use] = IMPOSSIBLE if skipped < HOPELESS else most - skipped
                    table[6 * half + 2 * use + 1] = IMPOSSIBLE if taken < HOPELESS else most - taken
        total: i64 = 0
        for vertex in range(self.circuit.graph.size):
            total = max(total + best[3 * vertex + UNUSED], -IMPOSSIBLE)
        return total

    def _if_skipped(self, half: i64, use: i64) -> i64:
        is_required = self.edges[half >> 1] == self.circuit.required
        return -IMPOSSIBLE if is_required else self.after[3 * half + use]

    def _if_taken(self, half: i64, use: i64) -> i64:
        if use == EVEN and not self._may_return(half):
            return -IMPOSSIBLE
        return self.share[half] + self.after[3 * half + (EVEN if use == ODD else ODD)]

    def _may_return(self, half: i64) -> bool:
        return self.circuit.trail and self.owner[half] != HUB

    def _balance(self, softness: i64) -> None:
        before = filled(3 * self.circuit.graph.size, -IMPOSSIBLE)  # the best so far, by use
        for vertex in range(self.circuit.graph.size):
            before[3 * vertex + UNUSED] = 0
        for level in range(len(self.edges)):
            tail, head = 2 * level, 2 * level + 1
            disagreement = self._wish(tail, before, softness) - self._wish(head, before, softness)
            change = max(-self.unit, min(self.unit, disagreement >> 1))
            self.share[tail] -= change
            self.share[head] += change
            self._pass(tail, before, softness)
            self._pass(head, before, softness)

    def _wish(self, half: i64, before: vec[i64], softness: i64) -> i64:
        """How much better its owner does with this half-edge than without."""
        skipped: i64 = -IMPOSSIBLE
        taken: i64 = -IMPOSSIBLE
        for use in range(i64(3)):
            so_far = before[3 * self.owner[half] + use]
            skipped = _greater(skipped, so_far + self._if_skipped(half, use), softness)
            taken = _greater(taken, so_far + self._if_taken(half, use), softness)
        return taken - skipped

    def _pass(self, half: i64, before: vec[i64], softness: i64) -> None:
        at, share = 3 * self.owner[half], self.share[half]
        unused, odd, even = before[at + UNUSED], before[at + ODD], before[at + EVEN]
        if self.edges[half >> 1] == self.circuit.required:
            before[at + UNUSED] = before[at + ODD] = before[at + EVEN] = -IMPOSSIBLE
        resting = _greater(unused, even, softness) if self._may_return(half) else unused
        before[at + ODD] = _greater(before[at + ODD], resting + share, softness)
        before[at + EVEN] = _greater(before[at + EVEN], odd + share, softness)


def _greater(one: i64, other: i64, softness: i64) -> i64:
    """The maximum, rounded off by a parabola where the two are within `softness` of each other."""
    most = max(one, other)
    if most < HOPELESS:
        return -IMPOSSIBLE
    near = softness - most + min(one, other)
    return most + i64(0.25 * float(near) * float(near) / float(softness)) if near > 0 else most
