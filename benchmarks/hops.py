import json
import random
import time

from benchmarks.harness import (
    CLEW,
    Row,
    call,
    check,
    command,
    compiled,
    each,
    growth,
    scratch,
    start_row,
)
from clew import hops
from clew.hops import picture
from tests.hops.boards import CASES, symmetries

PEER = "hops_dfs.c"


def measure(quick, seed):
    yield from _batches(seed)
    yield from _hard_boards(quick, seed)
    yield from _other_rules_and_stars(quick, seed)
    yield from _one_board(seed)


def _batches(seed):
    count, search = 200_000, compiled(PEER)
    made = command(CLEW, "hops", "generate", "--count", count, "--seed", seed)
    yield Row(f"generate {count:,} boards", "command", made)
    boards = made.output.split()
    many, few = (
        scratch("boards.txt", made.output),
        scratch("few.txt", "\n".join(boards[: count // 10])),
    )
    peer, ours = command(search, stdin=many), command(CLEW, "hops", "solve", many, repeat=3)
    check(ours.output == peer.output, "the batch")
    note = growth(command(CLEW, "hops", "solve", few), ours)
    yield Row(f"solve {count:,} boards", "command", ours, PEER, peer.seconds, 2, note)

    answers = list(map(int, peer.output.split()))[: count // 10]
    timing = command(CLEW, "hops", "solve", few, "--json")
    check([json.loads(line)["hops"] for line in timing.output.splitlines()] == answers, "JSON")
    yield Row(
        "solve with the move as JSON, per board",
        "command",
        each(timing, len(answers)),
        PEER,
        peer.seconds / count,
    )
    timing = call(lambda: [hops.solve(board).cost for board in boards[: len(answers)]], repeat=2)
    check(timing.output == answers, "the boards one by one")
    yield Row(
        "solve with the move, per board",
        "Python",
        each(timing, len(answers)),
        PEER,
        peer.seconds / count,
    )


def _seconds(board, repeat=1):
    times = []
    for _ in range(repeat):
        began = time.process_time()
        hops.solve(board)
        times.append(time.process_time() - began)
    return min(times)


def _climb(boards, seconds, rng):
    """Hill-climbing against the solver, from hard boards, with a few holes changed at a time."""
    deadline, worst = time.monotonic() + seconds, (0.0, "")
    while time.monotonic() < deadline:
        board = rng.choice(boards)
        cost = _seconds(board, 3)
        for _ in range(3000):
            cells = list(board)
            for hole in rng.sample(range(len(cells)), rng.randint(1, 3)):
                cells[hole] = "01"[cells[hole] == "0"]
            trial = "".join(cells)
            if _seconds(trial) > 0.98 * cost < (measured := _seconds(trial, 2)):
                board, cost = trial, measured
            if time.monotonic() > deadline:
                break
        worst = max(worst, (_seconds(board, 5), board))
    return worst[1]


def _hard_boards(quick, seed):
    standard = [c for c in CASES if c["rules"] == "standard" and len(c["board"]) == 121]
    (yardstick,) = [case["board"] for case in standard if case["name"] == "lattice_p80_2"]
    peer = (
        f"{PEER} on lattice_p80_2",
        command(compiled(PEER), stdin=scratch("p80.txt", yardstick)).seconds,
    )
    boards = []
    for case in standard:
        boards += symmetries(case["board"])
        check({hops.solve(b).cost for b in boards[-12:]} == {int(case["answer"])}, case["name"])
    boards.sort(key=lambda board: -_seconds(board, 2))
    seconds = 3 if quick else 300
    climbed = _climb(boards[:300], seconds, random.Random(seed))
    for job, board, must in (
        ("slowest listed standard board, of all symmetries", boards[0], 100),
        (f"slowest board from {seconds} s of hill-climbing", climbed, 30),
    ):
        timing = call(lambda board=board: hops.solve(board), repeat=5)
        check(hops.verify(board, timing.output.path) is None, board)
        yield Row(job, "Python", timing, *peer, must)
    timings = [call(lambda c=c: hops.solve(c["board"], rules=c["rules"]).cost) for c in CASES[150:]]
    check([t.output for t in timings] == [int(c["answer"]) for c in CASES[150:]], "listed boards")
    yield Row("slowest listed board of other rules or sizes", "Python", max(timings))


def _other_rules_and_stars(quick, seed):
    count = 100 if quick else 1000
    for tip, rules in (4, "long"), (4, "revisit"), (12, "standard"), (12, "long"), (12, "revisit"):
        boards = [
            hops.generate(tip, seed=seed, number=n)
            for n in range(count if tip == 4 else count // 5)
        ]
        timing = call(lambda bs=boards, rules=rules: [hops.solve(b, rules=rules).path for b in bs])
        for board, move in zip(boards, timing.output, strict=True):
            check(hops.verify(board, move, rules=rules) is None, board)
        peer = ()
        if rules == "standard":
            search = command(compiled(PEER), stdin=scratch("big.txt", "\n".join(map(str, boards))))
            check(
                [max(len(move) - 1, 0) for move in timing.output]
                == list(map(int, search.output.split())),
                "big stars",
            )
            peer = PEER, search.seconds / len(boards)
        yield Row(
            f"solve, {rules}, k = {tip}, per random board",
            "Python",
            each(timing, len(boards)),
            *peer,
        )


def _one_board(seed):
    board = hops.generate(pieces=45, seed=seed)
    move, drawing = hops.solve(board).path, board.drawing()
    path = scratch("star.txt", drawing)
    yield start_row("solve one board", command(CLEW, "hops", "solve", path, repeat=15))
    names = map(board.star.name, move)
    yield Row("verify a move", "command", command(CLEW, "hops", "verify", path, *names, repeat=3))
    timing = command(CLEW, "hops", "solve", path, "--picture", scratch("hops.svg"), repeat=3)
    yield Row("solve with a picture", "command", timing)
    yield Row("parse a drawn star", "Python", call(lambda: hops.parse(drawing), repeat=9))
    yield Row("verify a move", "Python", call(lambda: hops.verify(board, move), repeat=9))
    yield Row("picture", "Python", call(lambda: picture.draw(board, move).svg(), repeat=9))
