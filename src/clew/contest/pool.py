"""Worker processes for `--jobs`, which leave no solver behind when the batch is cut short."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from clew.contest.family import family


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    with family() as mark:
        pool = ProcessPoolExecutor(jobs, initializer=_join_family, initargs=(mark,))
        try:
            yield pool
        finally:
            workers = multiprocessing.active_children()
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:  # whatever they are still doing, nobody is waiting for it
                worker.kill()
                worker.join()


def _join_family(mark: str) -> None:
    os.environ[mark] = "1"
    # Ctrl-C reaches the whole process group, and is the parent's to handle. A handler, unlike
    # SIG_IGN, is not inherited by the solvers.
    signal.signal(signal.SIGINT, lambda *_: None)
