"""The command without a process of its own, which would take longer to start than most tests do."""

from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from subprocess import CompletedProcess

from clew.cli.main import _run


def clew(*words):
    """As `tests.support.clew`, for a command that needs neither stdin nor a signal."""
    with redirect_stdout(StringIO()) as stdout, redirect_stderr(StringIO()) as stderr:
        try:
            code = _run(list(map(str, words)))
        except SystemExit as leaving:
            code = leaving.code
    assert "Traceback" not in stderr.getvalue(), stderr.getvalue()
    return CompletedProcess(words, code, stdout.getvalue(), stderr.getvalue())
