"""Under `ulimit -v`, a command gives its answer or exit 3, whichever library lacks the room."""

import resource
import sys

import pytest

from tests.support import clew

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")

MATRIX = "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 1\n3 2 2\n"


def under(megabytes, *words, **options):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

    return clew(*words, preexec_fn=limit, **options)


@pytest.mark.parametrize("megabytes", [100, 130, 190, 250])
def test_too_little_room_for_a_picture_is_exit_3(megabytes, tmp_path):
    done = under(megabytes, "longest", "--picture", tmp_path / "out.svg", stdin=MATRIX)
    assert (done.returncode, done.stderr) in [(3, "stopped: the memory ran out\n"), (0, "")]


def test_a_limit_that_leaves_room_changes_nothing(tmp_path):
    done = under(500, "longest", "--picture", tmp_path / "out.svg", stdin=MATRIX)
    assert (done.returncode, done.stdout) == (0, "3\n")
