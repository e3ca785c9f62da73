"""Boards out in chunks and games back in order, with a bounded number under way."""

import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias, TypeVar

from bestplay import _core
from bestplay.flood import _strategy
from bestplay.flood._board import Board, BoardLike, as_board
from bestplay.flood._random import RandomBoards
from bestplay.flood._strategy import Strategy

Games: TypeAlias = list[dict[str, Any]]
"""One board's solutions, or its analysis, as the native module gives them."""

# The most boards and cells in one chunk, which bound the memory of a chunk of quick boards.
_MOST_BOARDS = 2048
_MOST_CELLS = 1 << 19
# For each thread. Chunks beyond its own keep it busy while a slow one holds up the order.
_CHUNKS_AHEAD = 8
_CELLS_AHEAD = 1 << 22

_Ticket = TypeVar("_Ticket")


@dataclass(repr=False, eq=False)
class Work:
    """What to do with each board: play it with each strategy, or analyze it with these settings."""

    strategies: Sequence[Strategy] = ()
    analysis: dict[str, str] | None = None


@dataclass(repr=False, eq=False)
class Chunk:
    """Boards that go out together, and then what became of them."""

    first: int
    boards: Sequence[Board]
    cells: int
    games: list[Games] = field(default_factory=list)
    error: str | None = None
    seconds: float = 0.0

    def search(self, work: Work, budget: _core.Budget) -> None:
        """Do all the work but the user's functions, without the GIL."""
        began = time.perf_counter()
        if isinstance(self.boards, RandomBoards):
            self.boards = self.boards._all()
        job = "solve"
        requests = [_strategy.request(each) for each in work.strategies if isinstance(each, str)]
        if work.analysis is not None:
            job, requests = "analyze", [work.analysis]
        puzzles = [board._puzzle for board in self.boards]
        self.games, self.error = _core.run_all(job, puzzles, requests, budget)
        self.seconds += time.perf_counter() - began

    def complete(self, work: Work, budget: _core.Budget) -> Iterator[Games]:
        """Give each board's games, once the functions among the strategies have played it."""
        strategies = enumerate(work.strategies)
        functions = [(at, each) for at, each in strategies if not isinstance(each, str)]
        for place, games in enumerate(self.games):
            for at, function in functions:
                try:
                    games.insert(at, _strategy.play(self.boards[place], function, budget))
                except Exception as error:
                    error.add_note(f"while playing boards[{self.first + place}]")
                    raise
            yield games


class Runner(Protocol[_Ticket]):
    """Somewhere to solve chunks."""

    seconds: float
    """How long a chunk should take, to hide the cost of sending it."""

    def threads(self) -> int:
        """How many chunks it works on at once."""

    def submit(self, chunk: Chunk) -> _Ticket:
        """Queue a chunk."""

    def collect(self, ticket: _Ticket) -> Chunk:
        """Wait for the oldest chunk."""

    def games(self, chunk: Chunk) -> Iterable[Games]:
        """Give the whole games of a collected chunk."""

    def close(self) -> None:
        """Stop all work."""


@dataclass
class _ChunkSizer:
    """Sizes chunks by how long recent boards took."""

    fixed: int | None
    target: float
    boards: float = 0
    seconds: float = 0

    def record(self, chunk: Chunk) -> None:
        # Each chunk counts a tenth less than the next, so the size follows a change of boards.
        self.boards = 0.9 * self.boards + len(chunk.games)
        self.seconds = 0.9 * self.seconds + chunk.seconds

    def size(self) -> int:
        fitting = self.target * self.boards / max(self.seconds, 1e-9)
        # A few quick boards say little about the rest.
        return self.fixed or max(1, int(min(fitting, self.boards, _MOST_BOARDS)))


def run(
    boards: Iterable[BoardLike],
    runner: Runner[_Ticket],
    chunk_size: int | None,
    budget: _core.Budget,
) -> Generator[Games, None, None]:
    """Give each board's games in order. An error comes after the games before it."""
    sizer = _ChunkSizer(chunk_size, runner.seconds)
    if isinstance(boards, RandomBoards):
        chunks = _slices(boards, sizer)
    else:
        chunks = _lists(boards, sizer, budget)
    waiting: deque[_Ticket] = deque()
    cells = 0
    failure: Exception | None = None

    def has_room() -> bool:
        threads = runner.threads()
        is_light = len(waiting) < _CHUNKS_AHEAD * threads and cells < _CELLS_AHEAD * threads
        return is_light or len(waiting) <= threads

    try:
        while True:
            while failure is None and has_room():
                try:
                    chunk = next(chunks)
                except Exception as error:
                    failure = error
                else:
                    cells += chunk.cells
                    waiting.append(runner.submit(chunk))
            if not waiting:
                break
            chunk = runner.collect(waiting.popleft())
            cells -= chunk.cells
            sizer.record(chunk)
            yield from runner.games(chunk)
            if chunk.error is not None:
                raise ValueError(f"boards[{chunk.first + len(chunk.games)}]: {chunk.error}")
    finally:
        runner.close()
    if failure is not None and not isinstance(failure, StopIteration):
        raise failure


def _slices(boards: RandomBoards, sizer: _ChunkSizer) -> Iterator[Chunk]:
    each = boards._spec.cells
    first = 0
    while part := boards[first : first + min(sizer.size(), max(1, _MOST_CELLS // each))]:
        yield Chunk(first, part, each * len(part))
        first += len(part)


def _lists(
    boards: Iterable[BoardLike], sizer: _ChunkSizer, budget: _core.Budget
) -> Iterator[Chunk]:
    part: list[Board] = []
    first = 0
    cells = 0
    size = sizer.size()
    try:
        for source in boards:
            board = _placed(source, first + len(part), budget)
            part.append(board)
            cells += board.width * board.height
            if len(part) >= size or cells >= _MOST_CELLS:
                yield Chunk(first, part, cells)
                first += len(part)
                part = []
                cells = 0
                size = sizer.size()
    except Exception:
        if part:
            yield Chunk(first, part, cells)
        raise
    if part:
        yield Chunk(first, part, cells)


def _placed(source: BoardLike, place: int, budget: _core.Budget) -> Board:
    try:
        return as_board(source, budget)
    except (ValueError, TypeError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"boards[{place}]: {error}") from None
