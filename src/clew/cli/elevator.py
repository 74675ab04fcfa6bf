"""`clew elevator`."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from clew import elevator
from clew.budget import Meter
from clew.cli.arguments import Parser, chosen_seed, whole
from clew.cli.files import load, save_picture
from clew.cli.interrupts import Interruptible
from clew.cli.output import (
    EXIT_FOR,
    Exit,
    notice,
    print_all,
    print_json,
    result_fields,
    why_no_answer,
)
from clew.cli.progress import ProgressBar, search_budget
from clew.elevator.model import MAX_CAPACITY, MAX_FLOORS, MAX_PAIRS, MOST_DRAWN_PAIRS
from clew.elevator.reading.layouts import LAYOUT_MEGABYTES, read_layout
from clew.elevator.reviewing import review_written
from clew.elevator.solving import solve_on
from clew.errors import InputError
from clew.text import plural

LAYOUT_HELP = "the layout, as sentences or a diagram"


def configure(parser: Parser) -> None:
    parser.example("clew elevator solve input.txt --part 2")
    solve = parser.command(
        "solve",
        "print the fewest steps",
        _solve,
        "clew elevator solve input.txt --part 2",
        "clew elevator solve input.txt --plan --picture plan.html",
    )
    solve.add_argument("file", nargs="?", metavar="FILE", help=LAYOUT_HELP)
    solve.add_argument("--plan", action="store_true", help="also print each step")
    _add_layout_options(solve)
    solve.add_gap()
    solve.add_picture()

    verify = parser.command(
        "verify",
        "name a plan's first illegal step, or else its first wasteful one",
        _verify,
        "clew elevator verify input.txt plan.txt",
    )
    verify.add_argument("file", metavar="FILE", help=LAYOUT_HELP)
    verify.add_argument("plan", metavar="PLAN", help='diagrams, or steps like "up HG HM"')
    _add_layout_options(verify)

    by_hand = parser.command("try", "solve a layout by hand", _try, "clew elevator try --pairs 2")
    by_hand.add_argument("file", nargs="?", metavar="FILE", help="(default: a random layout)")
    _add_building_options(by_hand)
    pairs = whole(1, MOST_DRAWN_PAIRS)
    by_hand.add_argument("--pairs", type=pairs, default=3, metavar="P", help="(default: 3)")
    by_hand.add_seed()

    generate = parser.command(
        "generate",
        "print a solvable layout",
        _generate,
        "clew elevator generate --pairs 5 --seed 1",
    )
    generate.add_argument(
        "--pairs", type=whole(1, MAX_PAIRS), required=True, metavar="P", help="how many elements"
    )
    generate.add_seed()
    generate.add_json()

    if not parser.has_first_word:
        from clew.cli.judging.elevator import add_judge

        add_judge(parser)


def _add_layout_options(parser: Parser) -> None:
    _add_building_options(parser)
    parser.add_json()
    parser.add_limits()


def _add_building_options(parser: Parser) -> None:
    add = parser.add_argument
    add("--part", type=whole(1, 2), default=1, metavar="1|2", help="2 adds two pairs on floor 1")
    add("--floors", type=whole(1, MAX_FLOORS), metavar="F", help="(default: the highest named)")
    add("--capacity", type=whole(1, MAX_CAPACITY), default=2, metavar="C", help="(default: 2)")


def _layout_reader(args: Namespace) -> Callable[[str], elevator.Layout]:
    return partial(
        read_layout, part=args.part, floors=args.floors, capacity=args.capacity, prefix="--"
    )


def _layout(args: Namespace, meter: Meter | None = None) -> elevator.Layout:
    return load(args.file, _layout_reader(args), LAYOUT_MEGABYTES, meter)


def _solve(args: Namespace) -> int:
    with ProgressBar() as bar:
        meter = Meter(search_budget(args, bar))
        layout = _layout(args, meter)
        wants_plan = bool(args.plan or args.json or args.picture)
        with Interruptible(meter.budget):
            result = solve_on(meter, layout, wants_plan)
    plan = result.best_path
    if args.json:
        steps = [{"to": to, "carry": carry} for to, carry in plan]
        print_json(result_fields(result, "steps", "plan", steps))
    if not result:
        notice(why_no_answer(result))
        if not plan:
            return EXIT_FOR[result.status]
    elif not args.json:
        print(result.cost)
    if args.plan and not args.json:
        from clew.cli.colours import layout_diagram
        from clew.elevator.writing import plan_lines

        if len(layout.pairs) > MOST_DRAWN_PAIRS:
            notice(f"with more than {MOST_DRAWN_PAIRS} pairs, the diagrams are left out")
        print_all(plan_lines(layout, plan, layout_diagram))
    if args.picture:
        from clew.elevator.picture import draw, replay

        save_picture(args.picture, lambda: draw(layout, result), lambda: replay(layout, result))
    return EXIT_FOR[result.status]


def _verify(args: Namespace) -> int:
    from clew.elevator.reading.plans import PLAN_MEGABYTES, read_plan

    if args.file == args.plan == "-":
        raise InputError("the layout and the plan cannot both come from stdin")
    with ProgressBar() as bar:
        meter = Meter(search_budget(args, bar))
        layout = _layout(args, meter)
        plan = load(args.plan, partial(read_plan, layout=layout), PLAN_MEGABYTES, meter)
        fault = review_written(meter, layout, plan)
    if args.json:
        kind, step, reason = fault or ("optimal", None, None)
        print_json({"status": kind, "steps": len(plan.steps), "step": step, "reason": reason})
    else:
        print(fault or f"optimal: {plural(len(plan.steps), 'step')}, all legal")
    return Exit.NO if fault else Exit.OK


def _try(args: Namespace) -> int:
    from clew.cli.trying import check_source, play
    from clew.cli.trying.elevator import ElevatorGame

    check_source(args.file)
    if args.file is None:
        layout = _layout_reader(args)(str(elevator.generate(args.pairs, chosen_seed(args))))
    else:
        layout = _layout(args)
    result = elevator.solve(layout, plan=False)
    if result.cost is None:
        notice(why_no_answer(result))
        return EXIT_FOR[result.status]
    return play(ElevatorGame(layout, result.cost))


def _generate(args: Namespace) -> int:
    layout = elevator.generate(args.pairs, chosen_seed(args))
    if args.json:
        print_json({"pairs": args.pairs, "seed": args.seed, "layout": str(layout)})
    else:
        print(layout)
    return Exit.OK
