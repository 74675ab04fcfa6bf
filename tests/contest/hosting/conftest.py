import subprocess

import pytest

from tests.support import program


@pytest.fixture(scope="session")
def oldest_python():
    """The oldest Python that exports promise, with no packages."""
    ask = [program("python3.8", "-V"), "-c", "import sys; print(sys.executable)"]
    return [subprocess.check_output(ask, text=True).strip(), "-I", "-S"]
