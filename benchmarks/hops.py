import json
import random
import time
from itertools import permutations, product

from benchmarks.harness import (
    CLEW,
    Row,
    call,
    check,
    command,
    compiled,
    each,
    growth,
    mean_row,
    rows,
    scratch,
    start_row,
)
from clew import hops
from clew.hops.star import DIRECTIONS

PEER = "hops_dfs.c"
CASES = rows("boards.tsv")


def measure(quick, seed):
    yield from _batches(seed)
    yield from _every_size(quick, seed)
    yield from _colours(seed)
    yield from _all_moves(seed)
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

    answers = list(map(int, peer.output.split()))
    timing = command(CLEW, "hops", "solve", many, "--json", repeat=3)
    check([json.loads(line)["hops"] for line in timing.output.splitlines()] == answers, "JSON")
    yield Row(
        f"solve {count:,} boards, with the moves as JSON", "command", timing, PEER, peer.seconds, 2
    )
    timing = call(lambda: [hops.solve(board).cost for board in boards], repeat=3)
    check(timing.output == answers, "the boards one by one")
    timing = each(timing, count)
    yield Row("solve with the move, per board", "Python", timing, PEER, peer.seconds / count, 2)


def _every_size(quick, seed):
    """Whole processes on 15 MB of boards."""
    table = []
    for tip, percent in product((2, 12) if quick else (2, 5, 6, 8, 12), (15, 35, 50)):
        holes = len(hops.generate(tip, seed=seed).cells)
        options = "--tip", tip, "--pieces", round(holes * percent / 100), "--seed", seed
        made = command(CLEW, "hops", "generate", *options, "--count", 15 * 10**6 // (holes + 1))
        path = scratch("sized.txt", made.output)
        peer = command(compiled(PEER), stdin=path, repeat=3 if percent == 15 else 1)
        ours = command(CLEW, "hops", "solve", path, repeat=3)
        job = f"solve 15 MB of boards, k = {tip}, {percent}% full"
        check(ours.output == peer.output, job)
        table.append(Row(job, "command", ours, PEER, peer.seconds, 0.5))
        yield table[-1]
    yield mean_row("those sizes", table, 2)._replace(interface="command")


def _colours(seed):
    """Games of six players with ten pieces each. The peer knows no colours, so it has no row."""
    rng, marks, count = random.Random(seed), "123456" * 10 + "0" * 61, 50_000
    boards = ["".join(rng.sample(marks, len(marks))) for _ in range(count)]
    path = scratch("colours.txt", "\n".join(boards))
    timing = command(CLEW, "hops", "solve", path, "--colour", 3, repeat=3)
    yield Row(f"solve {count:,} games for one of six colours", "command", timing)
    answers, few = list(map(int, timing.output.split())), list(map(hops.parse, boards[:2000]))
    timing = call(lambda: [hops.solve(board, colour=3).cost for board in few], repeat=3)
    by_pieces = call(lambda: [_best_piece(board, "3") for board in few])
    check(timing.output == by_pieces.output == answers[: len(few)], "colours")
    peer = "its pieces one by one", by_pieces.seconds / len(few)
    yield Row("solve for one of six colours, per board", "Python", each(timing, len(few)), *peer)


def _best_piece(board, colour):
    pieces = [hole for hole, mark in enumerate(board.marks) if mark == colour]
    return max(hops.solve(board, piece=piece).cost for piece in pieces)


def _all_moves(seed):
    """The peer gets its table of hops for nothing."""
    rng, marks = random.Random(seed), "123456" * 10 + "0" * 61
    texts = ["".join(rng.sample(marks, len(marks))) for _ in range(2000)]
    star = hops.parse(texts[0]).star
    table = [
        [
            (star.hole_at[q + a, r + b], star.hole_at[q + 2 * a, r + 2 * b])
            for a, b in DIRECTIONS
            if (q + 2 * a, r + 2 * b) in star.hole_at
        ]
        for q, r in star.places
    ]

    def count(list_moves, boards):
        return call(lambda: sum(len(list_moves(board)) for board in boards), repeat=5)

    peer = count(lambda text: _plain_moves(text, "3", table), texts)
    for form, boards, must in (
        ("a `Board`", list(map(hops.parse, texts)), 5),
        ("text", texts, 5),
        ("a list", [list(map(int, text)) for text in texts], None),
    ):
        timing = count(lambda board: hops.moves(board, colour=3), boards)
        check(timing.output == peer.output, "the number of moves")
        job = f"all moves of one of six colours, from {form}"
        plain = "breadth-first search in Python", peer.seconds / len(texts)
        yield Row(job, "Python", each(timing, len(texts)), *plain, must)


def _plain_moves(marks, colour, table):
    moves = []
    for start, mark in enumerate(marks):
        if mark == colour:
            seen, queue = {start}, [[start]]
            for move in queue:
                for over, landing in table[move[-1]]:
                    if marks[over] != "0" and marks[landing] == "0" and landing not in seen:
                        seen.add(landing)
                        queue.append([*move, landing])
            moves += queue[1:]
    return moves


def _symmetries(cells):
    """Each order of the three cube coordinates, with each sign."""
    star = hops.Board(cells).star
    cubes = [(q, r, -q - r) for q, r in star.places]
    for (one, other), sign in product(permutations(range(3), 2), (1, -1)):
        yield "".join(cells[star.hole_at[sign * cube[one], sign * cube[other]]] for cube in cubes)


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
        boards += _symmetries(case["board"])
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
    yield Row("picture", "Python", call(lambda: hops.draw(board, move).svg(), repeat=9))
