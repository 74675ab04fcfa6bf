"""Frontier-based dynamic programming: decide link by link, and remember only the frontier.

    frontier   the vertices that have some links decided, and some still to come
    level      the number of links decided; the `Schedule` gives their order
    state      what the choices so far mean for the rest: see `states`
    loss       how much of the dual bound those choices gave up: see `losses`

Of all the ways to one state, the one with the least loss is enough. So the work grows only with
the length of the graph, but exponentially with the width of its frontier.

A beam search keeps only the states that have lost least. That finds good circuits quickly, and is
still a proof if all that it dropped had lost too much to win. A state that has lost little may be
doomed, though. So a beam always keeps the state of the best circuit known, its guide, and favours
states that are like it.
"""

from typing import Final, final

from mypy_extensions import i64

from clew.bits import count
from clew.longest.graph import NO_EDGE, filled
from clew.longest.sweep.layers import BYTES_PER_STATE, History, Layer
from clew.longest.sweep.losses import BACKWARD, CHOICES, FORWARD, IMPOSSIBLE, SKIP, USES, Losses
from clew.longest.sweep.schedule import Schedule
from clew.longest.sweep.states import (
    SLOTS,
    is_dead,
    use_of,
    vacated,
    with_path_edge,
    with_trail_edge,
)
from clew.pacer import Pacer

NO_GUIDE: Final = -1
PULL: Final = 1 / 16  # in typical weights: what each bit unlike the guide adds to a state's rank
CACHED: Final = 4000  # states; those of a larger layer take twice as long
SAMPLED: Final = 32  # ranks, to find the beam's cut-off


@final
class Sweep:
    """One pass over the links, which can be run a little at a time. A `beam` of 0 keeps all."""

    def __init__(self, schedule: Schedule, losses: Losses, beam: i64, pacer: Pacer) -> None:
        self.problem = problem = losses.dual.problem
        self.links = losses.dual.links
        self.schedule = schedule
        self.losses = losses
        self.beam = beam
        self.pacer = pacer
        self.level: i64 = 0
        self.work: i64 = 0
        self.least_dropped: i64 = IMPOSSIBLE  # of the losses of the states that the beam cut off
        self.guide: i64 = 0 if beam and problem.chosen else NO_GUIDE  # its index in the layer
        self.is_guide_edge = filled(len(problem.weights), 0)
        for edge in problem.chosen:
            self.is_guide_edge[edge] = 1
        self.layer, self.spare, self.history = Layer(1), Layer(0), History()
        self.layer.count, self.layer.weights = 1, [0]
        self.departures = filled(SLOTS, len(schedule.order))  # of the vertex now in each slot
        self.tail_losses, self.head_losses = filled(USES * CHOICES, 0), filled(USES * CHOICES, 0)

    def run(self, work: i64, most_states: i64) -> bool:
        """Go on until `work` is done in all, or a layer has too many states. True at the end."""
        while self.level < len(self.schedule.order) and self.layer.count:
            if self.layer.count > most_states:
                self._drop_hopeless()
            if self.work > work or self.layer.count > most_states:
                self.problem.tighten(self.losses.bound(min(self.least_dropped, self._least_loss())))
                return False
            if self.layer.count > 2 * self.beam > 0:
                self._narrow()
            self.history.add(self.layer)
            self._decide_link()
        if self.layer.count:
            self._offer()
        self.problem.tighten(self.losses.bound(self.least_dropped))
        return True

    def _decide_link(self) -> None:
        """Make the next layer: every state, with every choice that it can afford."""
        link = self.schedule.order[self.level]
        tail, tail_leaves = self._enter(2 * link)
        head, head_leaves = self._enter(2 * link + 1)
        tail_losses, head_losses = self.tail_losses, self.head_losses
        self.losses.tabulate(2 * link, tail_losses)
        self.losses.tabulate(2 * link + 1, head_losses)
        trail, directed = self.problem.trail, self.problem.graph.directed
        is_rounded = self.losses.dual.shift < 0
        guide, guide_choice, affordable = self.guide, self._guide_choice(link), self._affordable()
        choices: i64 = BACKWARD if self.links.edges[2 * link + 1] == NO_EDGE else CHOICES
        self.guide = NO_GUIDE  # unless it survives
        old, new = self.layer, self._empty_layer(choices * self.layer.count)
        for parent in range(old.count):
            self.pacer.step()
            state, lost = old.state(parent), old.loss(parent)
            tail_row = use_of(state, tail, trail) * CHOICES
            head_row = use_of(state, head, trail) * CHOICES
            for choice in range(choices):
                loss = lost + tail_losses[tail_row + choice] + head_losses[head_row + choice]
                if loss > affordable:
                    continue
                if choice == SKIP:
                    child = state
                elif trail:
                    child = with_trail_edge(state, tail, head, self.departures)
                elif choice == FORWARD:
                    child = with_path_edge(state, tail, head, directed)
                else:
                    child = with_path_edge(state, head, tail, directed)
                if tail_leaves:
                    child = vacated(child, tail, trail)
                if head_leaves:
                    child = vacated(child, head, trail)
                if is_dead(child):
                    continue
                index = new.place(child)
                if parent == guide and choice == guide_choice:
                    self.guide = index
                if is_rounded:  # losses then only prune, and exact weights choose
                    is_best = new.outweighs(index, old.weights[parent] + self._weight(link, choice))
                else:
                    is_best = loss < new.loss(index)
                if is_best:
                    new.reach(index, loss, parent, choice)
        self.layer, self.spare = new, old
        self.work += old.count if old.count < CACHED else 2 * old.count
        self.level += 1

    def _enter(self, half: i64) -> tuple[i64, bool]:
        """The slot of a half's vertex, and whether this is that vertex's last link."""
        vertex = self.links.vertices[half]
        slot = self.schedule.slots[vertex]
        self.departures[slot] = self.schedule.departures[vertex]
        return slot, self.departures[slot] == self.level

    def _edge(self, link: i64, choice: i64) -> i64:
        return NO_EDGE if choice == SKIP else self.links.edges[2 * link + choice - FORWARD]

    def _weight(self, link: i64, choice: i64) -> int:
        return 0 if choice == SKIP else self.problem.weights[self._edge(link, choice)]

    def _guide_choice(self, link: i64) -> i64:
        for choice in range(i64(FORWARD), CHOICES):
            edge = self._edge(link, choice)
            if edge != NO_EDGE and self.is_guide_edge[edge]:
                return choice
        return SKIP

    def _affordable(self) -> i64:
        """Only better circuits are wanted, but the guide must survive."""
        return self.losses.affordable(self.problem.best + (1 if self.guide == NO_GUIDE else 0))

    def _empty_layer(self, room: i64) -> Layer:
        if self.spare.room() < room:
            self.pacer.meter.reserve(room * BYTES_PER_STATE)
            self.work += room
            self.spare = Layer(0)  # frees the old one first
            self.spare = Layer(room + room // 4)
        self.spare.clear(room)
        return self.spare

    def _rank(self, index: i64, pull: i64) -> i64:
        if self.guide == NO_GUIDE:
            return self.layer.loss(index)
        state, guide = self.layer.state(index), self.layer.state(self.guide)
        unlike = count(state[0] ^ guide[0]) + count(state[1] ^ guide[1])
        return self.layer.loss(index) + unlike * pull if unlike else -1

    def _narrow(self) -> None:
        """Keep about `beam` states, those of lowest rank."""
        layer, guide, pull = self.layer, self.guide, i64(PULL * self.losses.dual.typical)
        ranks = filled(layer.count, 0)
        for index in range(layer.count):
            ranks[index] = self._rank(index, pull)
        stride = layer.count // SAMPLED + 1
        cutoff: i64 = sorted(ranks[::stride])[self.beam // stride]
        kept: i64 = 0
        for index in range(layer.count):
            if ranks[index] > cutoff or (ranks[index] == cutoff >= 0 and kept >= self.beam):
                self.least_dropped = min(self.least_dropped, layer.loss(index))
                continue
            layer.move(index, kept)
            if index == guide:
                self.guide = kept
            kept += 1
        layer.count = kept

    def _drop_hopeless(self) -> None:
        """A better circuit may have been found since this layer was made."""
        layer, affordable = self.layer, self._affordable()
        kept: i64 = 0
        for index in range(layer.count):
            if layer.loss(index) <= affordable:
                layer.move(index, kept)
                kept += 1
        layer.count = kept

    def _least_loss(self) -> i64:
        least: i64 = IMPOSSIBLE
        for index in range(self.layer.count):
            least = min(least, self.layer.loss(index))
        return least

    def _offer(self) -> None:
        """At the end only the hub is left, so there is one state."""
        self.history.add(self.layer)
        order, choices = self.schedule.order, self.history.choices(0)[1:]
        edges: list[int] = [self._edge(order[level], choices[level]) for level in range(len(order))]
        self.problem.offer([edge for edge in edges if edge != NO_EDGE])
