"""What a mistaken or incomplete command line is told."""

import os
import pty
import re
import shlex
import subprocess

import pytest

from clew import maze
from clew.cli.main import parse
from tests.support import CLEW, clew


def told(line, capsys):
    with pytest.raises(SystemExit) as leaving:
        parse(shlex.split(line))
    return leaving.value.code, *capsys.readouterr()


@pytest.mark.parametrize("group", ["", "maze", "hops", "elevator", "maze export"])
def test_a_bare_group_of_commands_shows_its_help(group, capsys):
    code, shown, _ = told(group, capsys)
    assert (code, shown) == told(f"{group} --help", capsys)[:2]
    assert code == 0 and "commands:" in shown


@pytest.mark.parametrize(
    ("line", "meant", "lister"),
    [
        ("mase run", "maze", "clew"),
        ("help", "--help", "clew"),
        ("-version", "--version", "clew"),
        ("hops slove", "solve", "clew hops"),
        ("maze gen", "generate", "clew maze"),
        ("maze export pakage x", "package", "clew maze export"),
        ("hops solve --pth", "--path", "clew hops solve"),
        ("hops solve -path", "--path", "clew hops solve"),
        ("longest --time=5 g.txt", "--time-limit", "clew longest"),
        ("elevator generate --piars 3", "--pairs", "clew elevator generate"),
        ("maze judge --cuont 3 -- ls", "--count", "clew maze judge"),
    ],
)
def test_a_mistyped_word_gets_a_suggestion_and_the_help_that_lists_it(line, meant, lister, capsys):
    code, _, message = told(line, capsys)
    assert code == 2 and message.endswith(f"did you mean {meant}? (see {lister} --help)\n")


@pytest.mark.parametrize("line", ["hops --json solve", "hops board.txt"])
def test_what_is_like_no_command_gets_their_list(line, capsys):
    assert "; first comes one of solve, " in told(line, capsys)[2]


@pytest.fixture
def programs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {"script": "#!/bin/sh\n", "binary": "\x7fELF\0", "grid": str(maze.generate(10, 1))}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    (tmp_path / "mine.py").touch()


@pytest.mark.parametrize(
    "command", ["maze judge --count 2", "maze run grid", "hops judge", "elevator judge"]
)
@pytest.mark.parametrize("solver", ["sh -c 'echo N'", "./script", "binary --fast", "mine.py"])
def test_a_solver_without_its_dashes_is_told_so(command, solver, programs, capsys):
    code, _, message = told(f"{command} {solver}", capsys)
    assert code == 2 and f"after --, as in: -- {solver} (see" in message


def test_neither_a_maze_nor_an_options_value_is_taken_for_a_solver(programs):
    args = parse(["maze", "judge", "--runs", "ls", "grid", "."])
    assert (args.runs, args.paths, args.solver) == ("ls", ["grid", "."], None)


@pytest.mark.parametrize(
    "line",
    [
        "maze generate --size 10",
        "maze run --size 10",
        "hops generate",
        "elevator generate --pairs 9",
    ],
)
def test_a_seed_that_was_drawn_is_said_and_gives_the_same_again(line):
    drawn = clew(*line.split(), "--json")
    (seed,) = re.findall(r"--seed (\d+)", drawn.stderr)
    again = clew(*line.split(), "--json", "--seed", seed)
    assert (again.stdout, "seed" in again.stderr) == (drawn.stdout, False)


@pytest.mark.parametrize("line", ["longest", "hops solve", "elevator solve -", "maze play"])
def test_a_command_that_waits_for_a_terminal_says_so(line):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"\x04" * 3)
    done = subprocess.run([*CLEW, *line.split()], stdin=terminal, capture_output=True, timeout=120)
    os.close(keyboard)
    os.close(terminal)
    assert re.match(rb"waiting for .* on stdin", done.stderr)
