"""The calls that take any number of boards."""

import contextlib
import os
from collections.abc import Callable, Generator, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from bestplay import _core
from bestplay._settings import MemoryLimit, TimeLimit, budget, flag, has_items, time_text, whole
from bestplay.flood import _strategy, _stream
from bestplay.flood._board import BoardLike, BoardsInFile
from bestplay.flood._comparison import Comparison, Summary
from bestplay.flood._input import Reading
from bestplay.flood._one import analysis_settings
from bestplay.flood._random import RandomBoards
from bestplay.flood._results import Analysis, Solution
from bestplay.flood._strategy import Strategy
from bestplay.flood._threads import Threads

if TYPE_CHECKING:
    from distributed import Client

Boards: TypeAlias = Iterable[BoardLike] | os.PathLike[str]

_T = TypeVar("_T")


def solve_many(
    boards: Boards,
    *,
    strategy: Strategy = "optimal",
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
    client: "Client | None" = None,
    chunk_size: int | None = None,
) -> Generator[Solution, None, None]:
    """Solve boards on all cores or on a Dask cluster, and yield the solutions in order.

    Work starts with the first `next`, and keeps only a little ahead, so there may be any
    number of boards. Closing or dropping the iterator stops it.

    >>> [each.length for each in solve_many(RandomBoards("8x8c4", 5, seed="abc"))]
    [8, 6, 11, 9, 9]

    Args:
        boards: Any iterable of boards, or the `pathlib.Path` of a file of them.
            `RandomBoards` are made where they are solved.
        strategy: As for `solve`. A function runs on the calling thread, or on the workers.
        time_limit: For each board.
        memory_limit: For all the searches together, or with a client for each worker's.
        threads: Not with a client, whose workers use their own.
        client: A `distributed.Client` whose workers have bestplay installed.
        chunk_size: The most boards to send out together. By default their time decides.

    Raises:
        ValueError: For a bad board, after the solutions of those before it.
    """
    work = _stream.Work([_strategy.checked(strategy)])
    limits = time_limit, memory_limit, threads
    return _each(_games(boards, work, limits, client, chunk_size, keep_moves=True), Solution._of)


def analyze_many(
    boards: Boards,
    *,
    count: bool = False,
    list: int | None = None,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
    client: "Client | None" = None,
    chunk_size: int | None = None,
) -> Generator[Analysis, None, None]:
    """Label every next move of each board, as `analyze` does, in the way of `solve_many`.

    >>> [analysis.costs for analysis in analyze_many(["123/331", "12"])]
    [{'2': 0, '3': 1}, {'2': 0}]
    """
    work = _stream.Work(analysis=analysis_settings(count, list))
    limits = time_limit, memory_limit, threads
    records = _games(boards, work, limits, client, chunk_size, keep_moves=True)
    return _each(records, Analysis._from_job)


def _each(
    records: Generator[_stream.Games, None, None], result: Callable[[dict[str, Any]], _T]
) -> Generator[_T, None, None]:
    with contextlib.closing(records):
        for (record,) in records:
            yield result(record)


def compare(
    boards: Boards,
    strategies: Strategy | Iterable[Strategy] | Mapping[str, Strategy] = _core.STRATEGIES,
    *,
    per_board: bool = False,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
    client: "Client | None" = None,
    chunk_size: int | None = None,
) -> Comparison:
    """Play each board with each strategy, and measure them against the optimum.

    `strategies` holds names and functions; a dict names them as you like. Each gets the whole
    time limit on each board. `per_board` also keeps a row for each board. The other arguments are
    as for `solve_many`.

    >>> def first(board):
    ...     return min(board.options)
    >>> result = compare(RandomBoards("8x8c4", 100, seed="abc"), ["cells", first])
    >>> result["cells"].mean_excess < result["first"].mean_excess
    True
    """
    named = _strategy.by_name(strategies)
    # The optimal strategy, which the others are measured against, is played first and only once.
    played: list[Strategy] = ["optimal"]
    places = []
    for strategy in named.values():
        is_optimal = isinstance(strategy, str) and strategy == "optimal"
        places.append(0 if is_optimal else len(played))
        played += [] if is_optimal else [strategy]

    sums = _core.Comparison(list(named), flag("per_board", per_board))
    limits = time_limit, memory_limit, threads
    stream = _games(boards, _stream.Work(played), limits, client, chunk_size, keep_moves=False)
    rows = []
    with contextlib.closing(stream):
        for at, games in enumerate(stream):
            seed = boards._seed_of(at) if isinstance(boards, RandomBoards) else None
            if row := sums.add(games[0], [games[place] for place in places], seed):
                rows.append(row)
    if not sums.boards:
        raise ValueError("there are no boards to compare")

    noun = "board" if sums.boards == 1 else "boards"
    what = f"random {noun} of {boards.size}" if isinstance(boards, RandomBoards) else noun
    title = f"{sums.boards:,} {what}"
    summaries = tuple(map(Summary._of, sums.summaries()))
    return Comparison(
        title=title,
        summaries=summaries,
        plot=sums.plot(title),
        png=sums.png(title),
        per_board=tuple(rows) or None,
    )


def _games(
    boards: Boards,
    work: _stream.Work,
    limits: tuple[TimeLimit, MemoryLimit, int | None],
    client: "Client | None",
    chunk_size: int | None,
    *,
    keep_moves: bool,
) -> Generator[_stream.Games, None, None]:
    """Check the arguments now, and start the work at the first `next`."""
    time_limit, memory_limit, threads = limits
    checked = budget(*limits)
    if chunk_size is not None and (chunk_size := whole("chunk_size", chunk_size)) == 0:
        raise ValueError("chunk_size must be 1 or more")
    if isinstance(boards, os.PathLike):
        boards = BoardsInFile(boards, Reading(budget=checked))
    elif not has_items(boards) or hasattr(boards, "readline"):
        raise TypeError(
            f"boards must be an iterable of boards, not {type(boards).__name__}; "
            "for a file of them, give a pathlib.Path or use read"
        )
    if client is None:
        return _stream.run(boards, Threads(work, checked), chunk_size, checked)
    if threads is not None:
        raise ValueError("threads cannot be given with a client, whose workers use their own")

    from bestplay.flood import _dask  # Dask is optional, and slow to import.

    memory = None if memory_limit is None else checked.memory
    task = _dask.Task(work, time_text(time_limit), memory, keep_moves)
    return _stream.run(boards, _dask.Cluster(client, task), chunk_size, checked)
