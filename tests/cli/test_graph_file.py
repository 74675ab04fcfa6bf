"""Files as the command meets them: by name, compressed, and with the options that it asks for."""

import bz2
import gzip
import io
import json
import lzma
import re
import zipfile
from subprocess import CompletedProcess

import pytest

from clew import InputError
from clew.cli.arguments import Parser
from clew.cli.longest import configure
from clew.graphs.reading.formats import FORMATS
from tests.support import DATA, clew, rows

CASES = [
    (DATA / folder / case["file"], case["command"], case["expected"])
    for folder in ("files", "misread")
    for case in rows(f"{folder}/index.tsv")
]


@pytest.fixture
def run(capsys):
    """Like `clew`, but `longest` runs in this process, which spares a start for each file."""

    def run(command, *words):
        if command != "longest":
            return clew(command, *words)
        configure(parser := Parser("clew longest"))
        args = parser.parse_args(list(map(str, words)))
        try:
            return CompletedProcess(words, args.run(args), *capsys.readouterr())
        except InputError as error:
            return CompletedProcess(words, 2, capsys.readouterr().out, str(error))

    return run


@pytest.mark.parametrize(
    ("path", "command", "expected"), CASES, ids=[f"{path.name} {line}" for path, line, _ in CASES]
)
def test_files_that_are_easily_misread(run, path, command, expected):
    done = run(*command.split(), path)
    answer, code, naming = re.fullmatch(
        r"([\d.]+)?(?: or )?(?:exit (\d))?(?:, naming: ?(.*))?", expected
    ).groups()
    if code and done.returncode == int(code):
        assert done.stdout == ""
        assert (naming or "") in done.stderr.split(path.name, 1)[-1]
    else:
        assert (done.returncode, done.stdout) == (0, f"{answer}\n")


@pytest.mark.parametrize(
    ("file", "options", "answer"),
    [
        ("files/genes.sif", "--ends 1,3", "6"),
        ("files/snap.txt", "--directed", "1"),
        ("files/xml_attributes.graphml", "--weight weight", "7"),
        ("misread/timestamps.txt", "--ends 1,2 --weight 3", "6"),
        ("misread/hash_ids.csv", "--no-comments", "13"),
        ("misread/thousands.csv", "--decimal ,", "2150"),
        ("misread/arrows.txt", "--ends 1,3 --directed", "3"),
        ("misread/neighbours.txt", "--format adjacency", "3"),
        ("misread/counts.txt", "--header", "3"),
        ("misread/matrix.txt", "--format matrix", "12"),
    ],
)
def test_their_refusals_name_options_that_work(run, file, options, answer):
    refusal = run("longest", DATA / file).stderr
    assert all(option in refusal for option in re.findall(r"--\S+", options))
    assert run("longest", DATA / file, *options.split()).stdout == f"{answer}\n"


def zipped(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("roads.txt", data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("compress", "tool"),
    [(gzip.compress, "gzip"), (bz2.compress, "bzip2"), (lzma.compress, "xz"), (zipped, "unzip")],
)
def test_compressed_input(compress, tool):
    done = clew("longest", stdin=compress(b"a b 2\n"))
    assert done.returncode == 2
    assert re.match(rf"stdin: .* compressed; pipe it in: {tool} -\w+ FILE \| clew", done.stderr)


def test_the_help_lists_every_format():
    text = "".join(clew("longest", "--help").stdout.split())
    for name, format in FORMATS.items():
        assert name in text
        assert "".join(format.title.split()) in text


def test_the_weights_of_vertices():
    tasks = "graph [ directed 1 node [ id 1 weight 2 ] node [ id 2 weight 3.5 ] node [ id 3 ] {} ]"
    tasks = tasks.format("edge [ source 1 target 2 ] edge [ source 2 target 3 ]")
    assert "--vertex-weight weight" in clew("longest", stdin=tasks).stderr
    done = clew("longest", "--vertex-weight", "weight", "--json", stdin=tasks)
    assert json.loads(done.stdout)["cost"] == 5.5
