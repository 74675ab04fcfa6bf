"""Running out of memory under `ulimit -v` or `ulimit -d`, where an allocation simply fails.

NumPy and SciPy each bring a copy of OpenBLAS. If that cannot have a thread or a buffer, it raises
SIGINT, exits with 1 or tries again for ever. So it is loaded only where there is room for it.
"""

import os
import sys

SCIPY_WITH_OPENBLAS = {"scipy.linalg", "scipy.special"}  # the first of these loads it
OPENBLAS_BYTES = 128 << 20  # its code and buffers, on one thread


def guard_imports() -> None:
    if _is_limited():
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        sys.meta_path.insert(0, _Guard())


def is_nearly_full() -> bool:
    """Whether a library that failed, in whatever words, is likely to have lacked memory."""
    return _is_limited() and not _has_room()


class _Guard:
    def find_spec(self, name: str, *_: object) -> None:
        is_scipys = name in SCIPY_WITH_OPENBLAS and SCIPY_WITH_OPENBLAS.isdisjoint(sys.modules)
        if (is_scipys or name == "numpy") and not _has_room():
            raise MemoryError
        if is_scipys:
            import numpy

            numpy.linalg.inv(numpy.eye(2))  # NumPy's copy takes its last buffer when first used


def _is_limited() -> bool:
    if sys.platform != "linux":
        return False
    from resource import RLIM_INFINITY, RLIMIT_AS, RLIMIT_DATA, getrlimit

    return any(getrlimit(limit)[0] != RLIM_INFINITY for limit in (RLIMIT_AS, RLIMIT_DATA))


def _has_room() -> bool:
    try:
        bytes(OPENBLAS_BYTES)  # zeros are mapped but never touched, so this takes no time
    except MemoryError:
        return False
    return True
