"""Chunks solved on a Dask cluster, which does the scheduling and the retries."""

import contextlib
import functools
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

import distributed
from dask.system import CPU_COUNT

from bestplay import _core, _settings
from bestplay._settings import wrong_type
from bestplay.flood._stream import Chunk, Games, Work

# The smallest memory limit that a budget accepts.
_LEAST_MEMORY = 16 << 20
# Fetching more finished chunks at once saves round trips, but holds more of them in memory.
_MOST_GATHERED = 64
# How often a task checks that it is still wanted. Each check takes the GIL from the worker.
_POLL_SECONDS = 0.2

_POOLS_LOCK = threading.Lock()


class Cluster:
    """Each chunk is one task, and uses one of a worker's threads."""

    seconds = 0.5

    def __init__(self, client: distributed.Client, task: "Task") -> None:
        if not isinstance(client, distributed.Client):
            raise wrong_type("client", "a distributed.Client", client)
        if client.asynchronous:
            raise ValueError("client must not be asynchronous")
        if client.status in ("closing", "closed"):
            raise ValueError("the client is closed")
        self._client: Any = client
        self._task = task
        self._futures: deque[Any] = deque()
        self._places: dict[str, range] = {}
        self._gathered: deque[Chunk] = deque()
        self._threads = 1
        self._counted = -float("inf")

    def threads(self) -> int:
        # Workers come and go. With none yet, a few tasks tell an adaptive cluster to grow.
        if time.monotonic() - self._counted > 2:
            self._threads = max(1, sum(self._client.nthreads().values()))
            self._counted = time.monotonic()
        return self._threads

    def submit(self, chunk: Chunk) -> None:
        # Results are taken in order, so an earlier chunk goes first, also when it is run again.
        settings = {"pure": False, "priority": -chunk.first}
        future = self._client.submit(solve_chunk, self._task, chunk, **settings)
        self._futures.append(future)
        self._places[future.key] = range(chunk.first, chunk.first + len(chunk.boards))

    def collect(self, ticket: None) -> Chunk:
        if not self._gathered:
            # One round trip fetches all that are ready in a row.
            ready = takewhile(lambda future: future.status == "finished", self._futures)
            futures = list(islice(ready, _MOST_GATHERED)) or [self._futures[0]]
            try:
                self._gathered.extend(self._client.gather(futures))
            except distributed.KilledWorker as error:
                places = self._places[futures[0].key]
                error.add_note(
                    f"Every worker that took boards[{places.start}:{places.stop}] died. If they "
                    "ran out of memory, lower memory_limit; chunk_size=1 finds the board."
                )
                raise
            for future in futures:
                del self._places[future.key]
                self._futures.popleft().release()
        return self._gathered.popleft()

    def games(self, chunk: Chunk) -> Iterable[Games]:
        return chunk.games

    def close(self) -> None:
        # The scheduler cancels a task that nobody wants.
        while self._futures:
            self._futures.pop().release()


@dataclass(repr=False, eq=False)
class Task:
    """What a worker must know besides the boards."""

    work: Work
    time_limit: str
    memory: int | None
    keep_moves: bool


def solve_chunk(task: Task, chunk: Chunk) -> Chunk:
    """Run on a worker. It leaves its arguments as they are, since Dask may run it again."""
    began = time.perf_counter()
    worker = distributed.get_worker()
    budget = _share(worker, task)
    done = Chunk(chunk.first, chunk.boards, chunk.cells)
    with _ending_if_unwanted(worker, budget):
        done.search(task.work, budget)
        done.games = list(done.complete(task.work, budget))
    if budget.canceled:
        # Games that were cut short must not pass for results, should they be wanted again.
        raise distributed.Reschedule
    if not task.keep_moves:
        for games in done.games:
            for game in games:
                del game["moves"]
    done.boards = ()
    done.seconds = time.perf_counter() - began
    return done


def _share(worker: distributed.Worker, task: Task) -> _core.Budget:
    """One thread, and memory from a pool that all the worker's tasks draw on."""
    if own := worker.memory_manager.memory_limit:
        # Dask pauses a worker at 80% of its limit, and Python and the results need room too.
        memory = min(own // 2, task.memory or own)
    else:
        # The worker has `memory_limit=0`, which is no limit. Others may share its machine, so by
        # default it takes a share by its threads, as Dask's own default does.
        share = min(1, worker.state.nthreads / CPU_COUNT)
        memory = task.memory or int(share * _settings.budget(None, None, 1).memory)
    memory = max(memory, _LEAST_MEMORY)
    with _POOLS_LOCK:
        return _pool(worker.id, memory).share(task.time_limit)


@functools.lru_cache(maxsize=256)
def _pool(worker: str, memory: int) -> _core.Budget:
    return _settings.budget(None, memory, 1)


@contextlib.contextmanager
def _ending_if_unwanted(worker: distributed.Worker, budget: _core.Budget) -> Iterator[None]:
    """Dask only marks a running task as canceled, and a search may have hours to go."""
    key = worker.get_current_task()
    finished = threading.Event()

    def watch() -> None:
        while not finished.wait(_POLL_SECONDS):
            state = getattr(worker.state.tasks.get(key), "state", None)
            if state == "cancelled" or worker.status.name in ("closing", "closed"):
                budget.cancel()

    watcher = threading.Thread(target=watch, name="bestplay", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()
