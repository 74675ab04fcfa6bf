"""The examples in the README, the docs, the docstrings and examples/ do what they say."""

import doctest
import inspect
import os
import pkgutil
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from subprocess import PIPE, STDOUT

import pytest

import clew
from tests.support import DATA, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [
    module.name
    for module in pkgutil.walk_packages(clew.__path__, "clew.")
    if "._" not in module.name
]


@pytest.mark.parametrize("example", sorted((ROOT / "examples").glob("*.py")), ids=lambda p: p.stem)
def test_an_example_prints_what_its_comments_say(example):
    promised = re.findall(r"print\(.*\)  # (.*)", example.read_text())
    done = subprocess.run([sys.executable, example], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == promised != []


def test_docstrings():
    results = [doctest.testmod(import_module(name)) for name in MODULES]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 10


def public_members(package=clew):
    for name in package.__all__:
        if inspect.ismodule(member := getattr(package, name)):
            yield from public_members(member)
        else:
            yield package.__name__, name, member


def test_public_functions_are_documented_and_their_types_exported():
    names = {name for _, name, _ in public_members()}
    names |= {"Any", "Cost", "Iterator", "None", "NoneType", "Optional", "Start", "State"}
    for package, name, member in public_members():
        if inspect.isfunction(member):
            returned = re.findall(r"\b[A-Z]\w+", str(member.__annotations__["return"]))
            assert member.__doc__ and names.issuperset(returned), f"{package}.{name}"


def test_the_reference_has_every_public_name(tmp_path):
    script = [sys.executable, ROOT / "docs" / "reference.py", tmp_path]
    done = subprocess.run(script, capture_output=True, text=True, check=True, timeout=600)
    assert "does not resolve" not in done.stderr
    for package, name, _ in public_members():
        page = tmp_path / f"{package.replace('.', '/')}.html"
        assert f'id="{name}"' in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page(page, tmp_path, monkeypatch):
    text = page.read_text(encoding="utf-8")
    assert "<BLANKLINE>" not in text
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text):
        assert (page.parent / link).exists(), link

    shutil.copytree(DATA / "typed", tmp_path / "tests" / "data" / "typed")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL):
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            done = subprocess.run(command, shell=True, stdout=PIPE, stderr=STDOUT, text=True)
            is_right = doctest.OutputChecker().check_output(expected, done.stdout, doctest.ELLIPSIS)
            assert is_right, f"{command}\n{done.stdout}"

    python = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(python, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(examples).failed == 0
