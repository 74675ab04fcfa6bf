"""Picks the command's module, runs it, and turns what goes wrong into an exit code."""

import errno
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

import clew
from clew.cli import address_space, interrupts
from clew.cli.arguments import Parser
from clew.cli.files import check_outputs
from clew.cli.output import Exit, flush_or_discard, notice, prepare_streams
from clew.errors import InputError, Stopped

# Each is a module here, with `configure(parser)`. It sets `run`, a function from arguments to exit.
COMMANDS = {
    "demo": "solve an example of each puzzle and show it",
    "maze": "escape a maze that you cannot see, or judge a solver that tries to",
    "hops": "find the longest chain of hops in Chinese checkers",
    "elevator": "bring generators and microchips to the top floor in the fewest steps",
    "longest": "find the longest path or trail in a graph",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run `clew` with these arguments, or else the process's own, and return its exit code."""
    prepare_streams()
    interrupts.install_handlers()
    gc.set_threshold(100_000)  # clew makes many objects and few cycles, so collecting seldom pays
    try:
        code = _run(list(sys.argv[1:] if argv is None else argv))
    finally:
        flush_or_discard(sys.stdout)
        flush_or_discard(sys.stderr)
        gc.freeze()  # spares the collection at exit
    if interrupts.received:
        code = 128 + interrupts.received[0]
    supervising = sys.modules.get("clew.cli.supervising")
    if argv is None and supervising and supervising.is_working():
        os._exit(code)  # Python may crash if it shuts down under a thread that is in a library
    return code


def _run(words: list[str]) -> int:
    try:
        address_space.guard_imports()
        try:
            args = parse(words)
        except SystemExit:  # the help or the version has been printed
            sys.stdout.flush()
            raise
        if hasattr(args, "outputs"):
            check_outputs(args)
        code: int = args.run(args)
        sys.stdout.flush()
        return code
    except InputError as error:
        notice(str(error))
        return Exit.BAD_INPUT
    except Stopped as stop:
        notice(f"stopped: {stop}")
        return Exit.STOPPED
    except KeyboardInterrupt:
        notice("interrupted")
        return Exit.INTERRUPTED
    except BrokenPipeError:
        return Exit.PIPE_CLOSED
    except OSError as error:
        cause = "stdin or stdout is closed" if error.errno == errno.EBADF else error.strerror
        notice(f"{error.filename or 'input or output failed'}: {cause or error}")
        return Exit.BAD_INPUT
    except Exception as error:
        if interrupts.has_raised:  # a library that was being imported made its own error of that
            return Exit.INTERRUPTED
        if isinstance(error, MemoryError) or address_space.is_nearly_full():
            notice("stopped: the memory ran out")
            return Exit.STOPPED
        import traceback

        notice(f"this is a fault in clew itself; please report it\n{traceback.format_exc()}")
        return Exit.FAULT


def parse(words: list[str]) -> Namespace:
    solver: list[str] | None = None
    may_take_solver = words[:1] == ["maze"] or words[1:2] == ["judge"]
    if may_take_solver and "--" in words:  # else argparse takes the solver's name for FILE
        cut = words.index("--")
        words, solver = words[:cut], words[cut + 1 :]
    if words and words[0] in COMMANDS:
        parser = Parser(f"clew {words[0]}", COMMANDS[words[0]])
        parser.first_word = "".join(words[1:2])
        import_module(f"clew.cli.{words[0]}").configure(parser)
        parser.set_defaults(solver=solver, takes_solver=False)
        args = parser.parse_args(words[1:])
        if solver is not None and not args.takes_solver:
            parser.error("only run and judge take a command after --")
        return args
    return _overview().parse_args(words)


def _overview() -> Parser:
    from clew import bits

    mode = "interpreted" if bits.__file__.endswith(".py") else "compiled"
    parser = Parser("clew", "exact answers to questions about moves")
    parser.example("clew demo", "clew hops solve --help")
    parser.add_argument("--version", action="version", version=f"clew {clew.__version__} ({mode})")
    for name, summary in COMMANDS.items():
        parser.command(name, summary, None)
    return parser
