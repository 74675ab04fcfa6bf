"""Worker processes for `--jobs`, which leave no solver behind when the batch is cut short."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from clew.contest.process.family import Family


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    with Family() as family:
        pool = ProcessPoolExecutor(jobs, initializer=_join_family, initargs=(family.mark,))
        try:
            with _signals_held():  # amid a fork, one would be lost or would orphan the worker
                pool.submit(int)
            yield pool
        finally:
            workers = multiprocessing.active_children()
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:  # whatever they are still doing, nobody is waiting for it
                worker.kill()
                worker.join()


@contextmanager
def _signals_held() -> Iterator[None]:
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: held.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])


def _join_family(mark: str) -> None:
    os.environ[mark] = "1"
    # Ctrl-C reaches the whole process group, and is the parent's to handle. A handler, unlike
    # SIG_IGN, is not inherited by the solvers.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
