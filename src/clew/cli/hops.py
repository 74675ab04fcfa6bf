"""`clew hops`."""

from argparse import Namespace

from clew import hops
from clew.cli.arguments import Parser, chosen_seed, whole
from clew.cli.boards import AllMoves, LongestMoves, holes_in, single_board
from clew.cli.output import Exit, print_json
from clew.cli.progress import ProgressBar
from clew.hops.star import MAX_TIP, TIP_FOR_HOLES
from clew.text import plural

MOST_BOARDS = 10**9
BOARD_HELP = "a board as digits, or a file of boards, one on each line or drawn as stars"


def configure(parser: Parser) -> None:
    parser.example("clew hops generate --pieces 40 --seed 1 | clew hops solve --path")
    solve = parser.command(
        "solve",
        "print the most hops in one move, for each board",
        _solve,
        "clew hops solve board.txt --path",
        "clew hops solve game.txt --colour 2",
        "clew hops solve --rules long --piece E5 --picture move.svg board.txt",
    )
    _add_board_options(solve)
    solve.add_argument("--path", action="store_true", help="also print and draw the move")
    solve.add_json()
    solve.add_picture()
    solve.add_limits()

    moves = parser.command(
        "moves",
        "print a shortest move from each piece to each hole that it can reach by hops",
        _moves,
        "clew hops moves game.txt --colour 2",
    )
    _add_board_options(moves)
    moves.add_json()

    verify = parser.command(
        "verify", "check a move, and print its hops", _verify, "clew hops verify board.txt B2 D4"
    )
    verify.add_argument("board", metavar="BOARD|FILE", help="a board, or a file with one")
    verify.add_argument("holes", nargs="+", metavar="HOLE", help="the start, then each landing")
    _add_rules(verify)
    verify.add_json()

    by_hand = parser.command(
        "try", "look for the longest move by hand", _try, "clew hops try --tip 2"
    )
    by_hand.add_argument("board", nargs="?", metavar="BOARD|FILE", help="(default: a random one)")
    _add_rules(by_hand)
    _add_colour(by_hand)
    _add_tip_and_seed(by_hand)

    generate = parser.command(
        "generate", "print random boards", _generate, "clew hops generate --count 1000 --seed 1"
    )
    pieces, count = whole(0, max(TIP_FOR_HOLES)), whole(1, MOST_BOARDS)
    _add_tip_and_seed(generate)
    generate.add_argument("--pieces", type=pieces, metavar="P", help="(default: any number)")
    generate.add_argument("--count", type=count, default=1, metavar="C", help="(default: 1)")
    generate.add_json()

    if not parser.has_first_word:
        from clew.cli.judging.hops import add_judge

        _add_rules(add_judge(parser))


def _add_board_options(parser: Parser) -> None:
    parser.add_argument("board", nargs="?", metavar="BOARD|FILE", help=BOARD_HELP)
    _add_rules(parser)
    parser.add_argument("--piece", metavar="HOLE", help="the piece that must move, such as E13")
    _add_colour(parser)


def _add_colour(parser: Parser) -> None:
    meaning = "move only pieces of this letter or digit"
    parser.add_argument("--colour", "--color", metavar="MARK", help=meaning)


def _add_tip_and_seed(parser: Parser) -> None:
    meaning = "the side of a random star's tips (default: 4)"
    parser.add_argument("--tip", type=whole(1, MAX_TIP), default=4, metavar="K", help=meaning)
    parser.add_seed()


def _add_rules(parser: Parser) -> None:
    parser.add_argument(
        "--rules",
        choices=hops.RULES,
        default="standard",
        help="long: hop over a distant piece; revisit: land in a hole again (default: standard)",
    )


def _solve(args: Namespace) -> int:
    with ProgressBar() as bar:
        # A picture shows one board, so more are refused before any is solved.
        return LongestMoves(args, bar).answer_file(is_single=bool(args.picture))


def _moves(args: Namespace) -> int:
    with ProgressBar() as bar:
        return AllMoves(args, bar).answer_file()


def _verify(args: Namespace) -> int:
    board = single_board(args.board)
    path = holes_in(" ".join(args.holes), board)
    fault, count = hops.verify(board, path, rules=args.rules), len(path[1:])
    if args.json:
        print_json({"legal": not fault, "hops": None if fault else count, "reason": fault})
    else:
        print(f"illegal: {fault}" if fault else f"legal: {plural(count, 'hop')}")
    return Exit.NO if fault else Exit.OK


def _try(args: Namespace) -> int:
    from clew.cli.trying import check_source, play
    from clew.cli.trying.hops import HopGame, random_board

    check_source(args.board)
    board = single_board(args.board) if args.board else random_board(args.tip, chosen_seed(args))
    return play(HopGame(board, args.rules, args.colour))


def _generate(args: Namespace) -> int:
    seed = chosen_seed(args)
    for first in range(0, args.count, 1000):
        numbers = range(first, min(first + 1000, args.count))
        boards = [hops.generate(args.tip, args.pieces, seed=seed, number=n) for n in numbers]
        if args.json:
            for board in boards:
                print_json({"board": board.cells})
        else:
            print("\n".join(board.cells for board in boards))
    return Exit.OK
