"""setup.py, on a project of one tiny kernel."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copy(ROOT / "setup.py", folder)
    (folder / "clew").mkdir()
    (folder / "clew" / "__init__.py").touch()
    (folder / "clew" / "kernel.py").write_text("ANSWER = 42\n")
    (folder / "compiled.txt").write_text("clew/kernel.py\n")
    return folder


def build(project, compiler):
    words, env = [sys.executable, "setup.py", "build_ext"], os.environ | {"CC": str(compiler)}
    return subprocess.run(words, cwd=project, env=env, capture_output=True, text=True)


def test_without_a_compiler_the_kernels_stay_interpreted(project):
    done = build(project, project / "absent")
    assert done.returncode == 0, done.stderr
    assert "will run interpreted" in done.stderr
    assert not list(project.rglob("*.so"))


@pytest.mark.parametrize("refused", ["-mpopcnt", "-flto=auto"])
def test_a_flag_is_used_if_the_compiler_takes_it_and_a_compile_error_is_an_error(
    project, tmp_path, refused
):
    compiler = tmp_path / "picky-compiler"
    compiler.write_text(
        "#!/bin/sh\n"
        f'case "$*" in *probe*{refused}*) exit 1;; *probe*) exit 0;; esac\n'
        f'echo "$@" >> "{tmp_path}/arguments"; exit 1\n'
    )
    compiler.chmod(0o755)
    assert build(project, compiler).returncode != 0
    used = set((tmp_path / "arguments").read_text().split())
    assert {"-mpopcnt", "-flto=auto", "-ffp-contract=off"} - used == {refused}
