"""Chunks solved on this machine's threads."""

import contextlib
import threading
from collections.abc import Iterable
from queue import Empty, SimpleQueue
from typing import TypeAlias

from bestplay import _core
from bestplay.flood._stream import Chunk, Games, Work

_ResultQueue: TypeAlias = "SimpleQueue[Chunk | BaseException]"


class Threads:
    """The searches share one memory limit, and lend idle threads to a hard board.

    The threads are daemons. An executor's would hold up Python's exit for as long as a
    half-read iterator had boards queued.
    """

    seconds = 0.01

    def __init__(self, work: Work, budget: _core.Budget) -> None:
        self._work = work
        self._budget = budget
        self._queue: SimpleQueue[tuple[Chunk, _ResultQueue] | None] = SimpleQueue()
        self._started = 0

    def threads(self) -> int:
        return self._budget.threads

    def submit(self, chunk: Chunk) -> _ResultQueue:
        if self._started < self.threads():
            self._started += 1
            threading.Thread(target=self._take_chunks, name="bestplay", daemon=True).start()
        results: _ResultQueue = SimpleQueue()
        self._queue.put((chunk, results))
        return results

    def _take_chunks(self) -> None:
        while (job := self._queue.get()) and not self._budget.canceled:
            chunk, results = job
            try:
                chunk.search(self._work, self._budget)
            except BaseException as error:
                results.put(error)
            else:
                results.put(chunk)

    def collect(self, ticket: _ResultQueue) -> Chunk:
        while True:
            # On Windows, Ctrl-C cannot end a wait that has no timeout.
            with contextlib.suppress(Empty):
                outcome = ticket.get(timeout=0.1)
                break
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    def games(self, chunk: Chunk) -> Iterable[Games]:
        """Play the user's functions here: on the user's thread, and in the boards' order."""
        return chunk.complete(self._work, self._budget)

    def close(self) -> None:
        self._budget.cancel()
        for _ in range(self._started):
            self._queue.put(None)
