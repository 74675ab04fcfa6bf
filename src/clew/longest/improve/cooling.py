"""Anneals again and again, each time for longer, from the heaviest circuit known."""

from collections.abc import Iterator
from typing import NamedTuple

from clew.longest.dual_bound import DualBound
from clew.longest.improve.annealing import Worm
from clew.longest.improve.metropolis import BATCH, Metropolis
from clew.longest.improve.trail_annealing import TrailWorm
from clew.pacer import Pacer

FIRST_STEPS = 24  # for each vertex
TUNING_ROUNDS = 16
JOINING_WORK = 3 * BATCH
SETUP_WORK = 10  # for each edge


class _Setting(NamedTuple):
    hot: float  # the first temperature
    joining: float  # the one at which loose cycles begin to be taken in
    cold: float  # the last
    fatigue: float
    cycle_price: float


# No one setting suits all graphs, so the runs take these in turn. Once all have been tried, one is
# kept for as long as the circuit improves.
SETTINGS = [
    _Setting(0.06, 0.04, 0.04, 0.1, 1.0),  # for a path through every vertex
    _Setting(0.2, 0.03, 0.03, 0.1, 1.0),  # for weights
    _Setting(0.35, 0.35, 0.05, 0.25, 4.0),  # for bottlenecks, where the best cycles mislead
    _Setting(0.05, 0.02, 0.02, 0.04, 0.2),  # for directions, where any change splits off a cycle
    _Setting(0.25, 0.25, 0.03, 0.08, 4.0),  # for small clusters
]


def anneal(dual: DualBound, pacer: Pacer) -> Iterator[int]:
    problem, metropolis = dual.problem, Metropolis()
    batches = FIRST_STEPS * problem.graph.size // BATCH + 1
    run = turn = 0
    while True:
        setting, before = SETTINGS[turn % len(SETTINGS)], problem.heaviest
        if problem.trail:
            yield from _anneal_trail(TrailWorm(dual, metropolis, pacer), setting, batches)
        else:
            # With equal weights, equal shares are right if some path visits every vertex.
            if run or max(dual.weights) > dual.typical:
                yield dual.tune_to(TUNING_ROUNDS, pacer)
            yield from _anneal_path(Worm(dual, metropolis, pacer), setting, batches)
        yield SETUP_WORK * len(problem.weights)
        if run < len(SETTINGS) or problem.heaviest is before:
            turn += 1
        run, batches = run + 1, batches + batches // 4 + 1


def _cooling(first: float, last: float, batches: int) -> list[float]:
    """A temperature for each batch, or none if there is nothing to cool."""
    if first == last:
        return []
    return [first * (last / first) ** (batch / batches) for batch in range(batches)]


def _anneal_path(worm: Worm, setting: _Setting, batches: int) -> Iterator[int]:
    for temperature in _cooling(setting.hot, setting.joining, batches):
        worm.wander(temperature, setting.fatigue)
        yield BATCH
    worm.start_joining(setting.cycle_price)
    for temperature in _cooling(setting.joining, setting.cold, 2 * batches):
        worm.wander(temperature, setting.fatigue)
        yield JOINING_WORK
    idle = since_offer = 0
    while 2 * idle < batches:  # it goes on for as long as it finds better circuits
        record = worm.record
        worm.wander(setting.cold, setting.fatigue)
        idle = 0 if worm.record > record else idle + 1
        since_offer += BATCH
        if since_offer > worm.count or worm.may_be_optimal():
            worm.offer_record()
            since_offer = 0
        yield JOINING_WORK
    worm.offer_record()


def _anneal_trail(worm: TrailWorm, setting: _Setting, batches: int) -> Iterator[int]:
    for temperature in _cooling(setting.hot, setting.cold, batches):
        worm.cool(temperature, setting.fatigue)
        yield BATCH
    for _ in range(batches):
        if worm.close(setting.cold, setting.fatigue):
            return
        yield BATCH
