import json
import os
import pty
import random
import signal
import subprocess
from subprocess import PIPE

import networkx as nx
import pytest

from clew.cli.files import save
from clew.cli.main import parse
from tests.support import CLEW, DATA, clew, rows

TYPED = DATA / "typed"
COMMANDS = [
    *("demo", "maze", "hops", "elevator", "longest", "hops moves"),
    *(
        f"maze {name}"
        for name in ("play", "generate", "run", "try", "judge", "interactor", "export")
    ),
    *(f"maze export {name}" for name in ("solution", "interactor", "package")),
    *(
        f"{puzzle} {name}"
        for puzzle in ("hops", "elevator")
        for name in ("solve", "verify", "try", "generate")
    ),
]
READERS = ["hops solve", "elevator solve", "longest", "maze run"]


@pytest.fixture
def hard_graph(tmp_path):
    rng, grid = random.Random(0), nx.convert_node_labels_to_integers(nx.grid_2d_graph(40, 40))
    edges = [(u, v, rng.randint(20, 600)) for u, v in grid.edges]
    (tmp_path / "hard").write_text("".join(f"{u} {v} {weight}\n" for u, v, weight in edges))
    return tmp_path / "hard"


@pytest.mark.both_modes
@pytest.mark.parametrize("case", rows("typed/index.tsv"), ids=lambda case: case["file"])
def test_files_as_people_type_them(case):
    done = clew(*case["command"].split(), TYPED / case["file"])
    if case["expected"].startswith("exit 2"):
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        assert case["expected"].split()[-1] in done.stderr
    else:
        assert (done.returncode, done.stdout, done.stderr) == (0, case["expected"] + "\n", "")


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_an_example(command, capsys):
    with pytest.raises(SystemExit):
        parse([*command.split(), "--help"])
    assert "example:\n  clew " in capsys.readouterr().out


def test_demo():
    text = clew("demo").stdout
    assert all(part in text for part in ("of the 350 allowed", "is 8 hops", "is 11 steps"))


@pytest.mark.parametrize(
    "words",
    [
        "nonsense",
        "maze run",
        "maze run --size 9 --seed 1",
        "maze judge --sizes 20:10",
        "maze judge --",
        "maze play -- ls",
        "hops solve missing.txt",
        "hops solve . ",
        "hops solve --time-limit nan",
        "hops generate --pieces 122 --seed 1",
        "elevator solve --capacity 21",
        "longest --picture out.png",
    ],
)
def test_bad_usage_gets_one_line(words):
    done = clew(*words.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("command", READERS)
def test_an_endless_stream_is_refused(command):
    with subprocess.Popen(["tr", "\\0", "1"], stdin=open("/dev/zero"), stdout=PIPE) as ones:
        done = subprocess.run(
            [*CLEW, *command.split(), "-"], stdin=ones.stdout, capture_output=True
        )
        ones.kill()
    assert (done.returncode, b"limit" in done.stderr) == (2, True)


@pytest.mark.parametrize("command", READERS)
def test_utf16_is_refused_by_name(command):
    done = clew(*command.split(), "-", stdin="a b 1\nb c 2\n".encode("utf-16"))
    assert (done.returncode, done.stderr) == (
        2,
        "stdin:1: this is not UTF-8 text; save the file as UTF-8\n",
    )


def test_json():
    run = json.loads(clew("maze", "run", "--size", 10, "--seed", 1, "--json").stdout)
    assert (run["verdict"], run["size"], run["steps"]) == ("accepted", 10, len(run["moves"]))
    done = clew("elevator", "solve", TYPED / "elevator_example.txt", "--part", 2, "--json")
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "impossible")
    assert "helium microchip is destroyed on floor 1" in done.stderr


def test_weights_print_exactly():
    for weights, total in ("0.1 0.2", "0.3"), ("3.5 4.5", "8"), ("1e20 1e-3", f"{10**20}.001"):
        assert (
            clew("longest", stdin="a b {}\nb c {}".format(*weights.split())).stdout == f"{total}\n"
        )


@pytest.mark.parametrize(
    "limit", [["--time-limit", 0.3], ["--memory-limit", 5]], ids=["time", "memory"]
)
def test_a_limit_keeps_the_best_so_far_off_stdout(limit, hard_graph):
    done = clew("longest", hard_graph, *limit)
    assert (done.returncode, done.stdout) == (3, "")
    assert "best so far" in done.stderr


def test_a_stop_names_the_limit_that_was_given(hard_graph):
    text = hard_graph.read_text() + "# parsing this takes some of the time\n" * 500_000
    done = clew("longest", "--time-limit", 1.25, stdin=text)
    assert (done.returncode, done.stdout) == (3, "")
    assert "the time limit of 1.25 s" in done.stderr


@pytest.mark.parametrize("colour", [{}, {"NO_COLOR": "1"}], ids=["colour", "no colour"])
def test_progress_on_a_terminal_and_ctrl_c(colour, hard_graph):
    screen, terminal = pty.openpty()
    env = {"TERM": "xterm-256color", "PATH": os.environ["PATH"], **colour}
    with subprocess.Popen(
        [*CLEW, "longest", hard_graph], stdout=PIPE, stderr=terminal, env=env
    ) as job:
        os.close(terminal)
        shown = b""
        while b"bound" not in shown:
            shown += os.read(screen, 4096)
        job.send_signal(signal.SIGINT)
        assert (job.wait(60), job.stdout.read()) == (130, b"")
    os.close(screen)
    assert (b"[38;" in shown) is not bool(colour)


def test_ctrl_c_that_a_library_turns_into_an_error_is_no_fault(hard_graph, tmp_path):
    (tmp_path / "highspy.py").write_text(
        "import signal\n"
        "signal.raise_signal(signal.SIGINT)\n"  # the first only asks the search to stop
        "try: signal.raise_signal(signal.SIGINT)\n"
        "except KeyboardInterrupt: raise ImportError('initialization failed')\n"
    )
    assert clew("longest", hard_graph, cwd=tmp_path).returncode == 130


@pytest.mark.parametrize(
    "setting",
    [
        {"PYTHONIOENCODING": "cp1252"},
        {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    ],
    ids=["as on Windows", "ASCII locale"],
)
def test_redirected_stdout_is_utf8(setting):
    env = os.environ | setting
    assert "São Paulo" in clew("longest", TYPED / "graph_sheet.csv", "--path", env=env).stdout


def test_a_pipe_that_closes_early():
    words = [*CLEW, "hops", "generate", "--count", "100000", "--seed", "1"]
    with subprocess.Popen(words, stdout=PIPE, stderr=PIPE) as job:
        job.stdout.readline()
        job.stdout.close()
        assert (job.stderr.read(), job.wait()) == (b"", 141)


def test_a_file_is_written_whole_or_not_at_all(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (tmp_path / "link").symlink_to(tmp_path / "out")
    save(str(tmp_path / "link"), "old")
    monkeypatch.setattr(os, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        save(str(tmp_path / "out"), "new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "link": "old",
        "out": "old",
    }
