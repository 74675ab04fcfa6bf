"""Tunes the navigator's weights, starting from the present ones, and rewrites their module.

    python -m benchmarks.tune_navigator --rounds 300

It is a stochastic gradient descent (SPSA): each maze is walked with the weights nudged one random
way and then the opposite way. Failures are too rare to steer by, so the loss also grows with the
square of the steps beyond the usual, and a maze that proves hard is walked many more times.
Its seeds start at 2**50, above any that `clew maze judge` draws.
"""

import argparse
import random
from pathlib import Path
from statistics import fmean

from clew.maze import generate
from clew.maze.kernels import tuned as module
from clew.maze.kernels.explorer import Explorer
from clew.maze.kernels.walk import walk
from clew.maze.protocol.referee import Referee

FIRST_SEED = 2**50
MAZES_A_ROUND = 1910  # ten of each size
HARD = 130  # steps beyond the usual
REPEATS = 30
RATE = 0.08
# About the change in each weight that costs a third of a step.
NUDGES = dict.fromkeys(module.WEIGHTS, 0.3) | {
    "progress": 0.1,
    "off_diagonal": 0.012,
    "off_diagonal_at_border": 0.025,
    "detour": 0.45,
    "detour_at_border": 0.6,
    "rim": 0.9,
    "rim_at_border": 0.5,
    "second_chance": 0.17,
    "exit": 1.2,
    "border_odds": 0.8,
}


def nudged(weights, signs, times):
    return {
        name: max(weight + times * signs[name] * NUDGES[name], NUDGES[name] / 100)
        for name, weight in weights.items()
    }


def excess(maze, weights):
    referee = Referee(maze.size, maze.walls)
    walk(Explorer(weights), referee)
    return referee.conclude().steps - 4.6 * maze.size


def loss(steps):
    return steps + min(max(steps - 30, 0), 400) ** 2 / 60


def gradient(weights, seeds, rng):
    slopes = dict.fromkeys(weights, 0.0)

    def probe(maze, share):
        signs = {name: rng.choice((-1, 1)) for name in weights}
        up, down = (excess(maze, nudged(weights, signs, times)) for times in (1, -1))
        for name, sign in signs.items():
            slopes[name] += share * sign * (loss(up) - loss(down)) / 2 / len(seeds)
        return max(up, down)

    for seed in seeds:
        maze = generate(10 + seed % 191, seed)
        if probe(maze, 1) > HARD:
            for _ in range(REPEATS):
                probe(maze, 4 / REPEATS)
    return slopes


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=300, help="each takes about five seconds")
    rounds = parser.parse_args().rounds
    rng, weights, history = random.Random(0), module.WEIGHTS, []
    for done in range(rounds):
        first = FIRST_SEED + done * MAZES_A_ROUND
        weights = nudged(
            weights, gradient(weights, range(first, first + MAZES_A_ROUND), rng), -RATE
        )
        history.append(weights)
        print(done, *(f"{weight:.3g}" for weight in weights.values()), flush=True)
    settled = history[rounds // 3 :]
    means = {name: fmean(past[name] for past in settled) for name in weights}
    lines = "".join(f'    "{name}": {round(mean, 3)},\n' for name, mean in means.items())
    Path(module.__file__).write_text(f'"""{module.__doc__}"""\n\nWEIGHTS = {{\n{lines}}}\n')


if __name__ == "__main__":
    main()
