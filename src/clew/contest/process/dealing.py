"""Deals cases out to an executor's workers, and gives back their outcomes in order."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

Case = TypeVar("Case")
Outcome = TypeVar("Outcome")

CHUNKS_AHEAD = 256  # enough to keep a cluster busy, and few enough to keep memory flat
LARGEST_COMMAND_CHUNK = 20
CHUNK_GROWTH = 32


def in_order(
    work: Callable[[Iterable[Case]], Iterable[Outcome]],
    cases: Iterator[Case],
    executor: Executor | None,
    largest_chunk: int = LARGEST_COMMAND_CHUNK,
) -> Generator[Outcome]:
    """The outcomes of `work(cases)`. `executor.map` would submit every case at once."""
    if executor is None:
        yield from work(cases)
        return
    submitted = (executor.submit(_listed, work, chunk) for chunk in _chunks(cases, largest_chunk))
    pending = deque(islice(submitted, CHUNKS_AHEAD))
    try:
        while pending:
            yield from pending[0].result()
            pending.popleft()
            pending.extend(islice(submitted, 1))
    finally:
        for future in pending:
            future.cancel()


def _chunks(cases: Iterator[Case], largest: int) -> Iterator[list[Case]]:
    """Each is a small part of those before it, so that an early stop waits for and loses little."""
    dealt = 0
    while chunk := list(islice(cases, min(dealt // CHUNK_GROWTH + 1, largest))):
        dealt += len(chunk)
        yield chunk


def _listed(work: Callable[[list[Case]], Iterable[Outcome]], chunk: list[Case]) -> list[Outcome]:
    return list(work(chunk))
