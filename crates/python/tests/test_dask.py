"""Two worker processes on loopback give what this machine's threads do."""

import itertools
import os
import signal
import time

import pytest
from distributed import Client, KilledWorker, LocalCluster, get_worker

from bestplay import flood

BOARDS = flood.RandomBoards("12x12c6", 600, seed="abc")
HARD = flood.generate("70x70c8", seed=1)
LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": "127.0.0.1:0",
    "worker_dashboard_address": "127.0.0.1:0",
}


@pytest.fixture(scope="module")
def cluster():
    workers = {"n_workers": 2, "threads_per_worker": 1, "processes": True, "memory_limit": "1GiB"}
    with LocalCluster(**LOOPBACK, **workers) as cluster:
        yield cluster


@pytest.fixture
def client(cluster):
    with Client(cluster) as client:
        client.wait_for_workers(2, timeout=60)
        yield client


def wait_until(is_done):
    deadline = time.monotonic() + 60
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def running(client):
    return sum(client.run(lambda dask_worker: len(dask_worker.active_keys)).values())


@pytest.mark.parametrize("form", [lambda boards: boards, iter], ids=["seeded", "sent"])
def test_solve_many(client, form):
    assert list(flood.solve_many(form(BOARDS), client=client)) == list(flood.solve_many(BOARDS))
    wait_until(
        lambda: not client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))
    )


def test_analyze_many(client):
    boards = BOARDS[:50]
    assert list(flood.analyze_many(boards, client=client)) == list(flood.analyze_many(boards))


def test_earlier_chunks_have_a_higher_priority(client, monkeypatch):
    submit, priorities = client.submit, []

    def spy(*arguments, **settings):
        priorities.append(settings["priority"])
        return submit(*arguments, **settings)

    monkeypatch.setattr(client, "submit", spy)
    list(flood.solve_many(BOARDS[:30], client=client, chunk_size=10))
    assert priorities[0] > priorities[1] > priorities[2]


def test_compare(client):
    strategies = {"mine": lambda board: min(board.options), "cells": "cells", "best": "optimal"}
    boards = BOARDS[:150]
    assert flood.compare(boards, strategies, client=client) == flood.compare(boards, strategies)


def test_a_worker_is_killed_halfway(client):
    pids = list(client.run(os.getpid).values())
    solutions = flood.solve_many(BOARDS, client=client, chunk_size=10)
    first_half = list(itertools.islice(solutions, 300))
    # It holds results that have not been fetched, which must be worked out again.
    wait_until(lambda: len(client.has_what()) == 2 and all(client.has_what().values()))
    os.kill(pids[0], signal.SIGKILL)
    assert first_half + list(solutions) == list(flood.solve_many(BOARDS))
    wait_until(lambda: pids[0] not in client.run(os.getpid, on_error="ignore").values())


def test_a_worker_dies_in_the_middle_of_a_comparison(client, tmp_path):
    fatal, mark = BOARDS[50], tmp_path / "died"

    def mine(board):
        if board == fatal and not mark.exists():
            mark.touch()
            os._exit(1)
        return min(board.options)

    there = flood.compare(BOARDS[:100], [mine, "cells"], client=client, chunk_size=8)
    assert mark.exists()
    assert there == flood.compare(BOARDS[:100], [mine, "cells"])


def test_a_board_that_kills_every_worker_is_named(client):
    fatal = BOARDS[9]

    def mine(board):
        if board == fatal:
            os._exit(1)
        return min(board.options)

    solutions = flood.solve_many(BOARDS[:12], strategy=mine, client=client, chunk_size=4)
    assert len(list(itertools.islice(solutions, 8))) == 8
    with pytest.raises(KilledWorker) as caught:
        next(solutions)
    assert "boards[8:12] died" in caught.value.__notes__[0]


def test_a_worker_with_no_memory_limit():
    def memory(limit):
        from bestplay.flood import _dask

        return _dask._share(get_worker(), _dask.Task(None, "1s", limit, keep_moves=True)).memory

    settings = {"n_workers": 1, "threads_per_worker": 1, "memory_limit": 0}
    with LocalCluster(**LOOPBACK, **settings) as cluster, Client(cluster) as client:
        assert [own.length for own in flood.solve_many(["123"], client=client)] == [2]
        default, asked = client.gather(client.map(memory, [None, 64 << 20]))
    assert default > asked == 64 << 20


def test_seeded_boards_are_made_on_the_workers(client, monkeypatch):
    expected = list(flood.solve_many(BOARDS[:20]))
    monkeypatch.setattr(flood.Board, "_of", None)
    assert list(flood.solve_many(BOARDS[:20], client=client)) == expected


def test_a_worker_keeps_to_its_own_threads_and_memory(client):
    def budget(memory):
        from bestplay.flood import _dask

        share = _dask._share(get_worker(), _dask.Task(None, "1s", memory, keep_moves=True))
        return share.threads, share.memory >> 20

    limits = client.gather(client.map(budget, [None, 64 << 20, 64 << 30]))
    assert limits == [(1, 512), (1, 64), (1, 512)]
    (solution,) = flood.solve_many([HARD], client=client, memory_limit="16M", time_limit=None)
    assert solution.stopped == "memory-limit"
    with pytest.raises(ValueError, match="workers use their own"):
        flood.solve_many(BOARDS, client=client, threads=2)


def test_a_functions_exception_comes_back(client):
    def failing(board):
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine") as caught:
        flood.compare(BOARDS, failing, client=client)
    assert caught.value.__notes__ == ["while playing boards[0]"]
    assert caught.traceback[-1].name == "failing"


def test_closing_the_iterator_frees_the_workers(client):
    boards = itertools.chain(["12"], itertools.repeat(HARD))
    solutions = flood.solve_many(boards, client=client, time_limit=None, strategy="backtrack")
    next(solutions)
    wait_until(lambda: running(client) == 2)
    solutions.close()
    wait_until(lambda: running(client) == 0)
