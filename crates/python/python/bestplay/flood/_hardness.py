"""Why Flood is hard: boards that a strategy gets wrong, and vertex covers found by playing."""

import os
from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bestplay import _core
from bestplay._settings import (
    MemoryLimit,
    Stopped,
    TimeLimit,
    budget,
    label,
    listed,
    settings,
    text,
    whole,
)
from bestplay._stored import Result
from bestplay.flood import _graphs
from bestplay.flood._board import Board, Color
from bestplay.flood._input import warn
from bestplay.flood._random import seed_text

# More than the library takes, so that only an endless iterable is refused here.
_MOST_EDGES = 1 << 20


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Counterexample(Result):
    """A small board on which a strategy takes more moves than it need.

    Attributes:
        strategy: Its name.
        board: The board.
        strategy_moves: The strategy's game, of `strategy_length` moves.
        optimal_moves: A shortest solution, of `optimal_length` moves.
        every_tie_break: Whether the strategy fails however its ties are broken.
        smallest: Whether it is proved that no board with fewer cells does so.
        fewest_cells: It is proved that no board with fewer cells than this does so.
        stopped: The budget that ended the search for a smaller one, if one did.
    """

    strategy: str
    board: Board
    strategy_moves: tuple[str, ...]
    strategy_length: int
    optimal_moves: tuple[str, ...]
    optimal_length: int
    every_tie_break: bool
    smallest: bool
    fewest_cells: int
    stopped: Stopped = None

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The board's cells."""
        return self.board.rows

    @property
    def width(self) -> int:
        """The board's columns."""
        return self.board.width

    @property
    def height(self) -> int:
        """The board's rows."""
        return self.board.height


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Cover(Result):
    """Vertices that touch every edge of a graph, and the game that they were read from.

    Attributes:
        cover: Their names, as strings.
        cover_lower_bound: It is proved that no cover has fewer.
        vertices: The number in the graph, like `edges`.
        board: The board that stands for the graph.
        moves: Its solution. `length`, `lower_bound`, `optimal` and `stopped` are that solution's.
    """

    cover: tuple[str, ...]
    cover_lower_bound: int
    vertices: int
    edges: int
    board: Board
    moves: tuple[str, ...] = field(repr=False)
    length: int
    lower_bound: int
    optimal: bool
    stopped: Stopped = None


def counterexample(
    strategy: str = "cells",
    *,
    gap: int = 1,
    colors: int | None = None,
    exhaust: int = 10,
    seed: str | int = "",
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> Counterexample:
    """Find a small board on which a built-in strategy takes at least `gap` moves too many.

    Every board of up to `exhaust` cells and `colors` colors is tried, and then random larger ones.

    >>> print(counterexample("cells").board)
    123
    331

    Raises:
        TimeoutError: If no such board was found within the time limit.
        MemoryError: If none was found within the memory limit.
    """
    if callable(strategy):
        raise TypeError(
            "counterexample needs a built-in strategy, whose ties it can explore; to find where a "
            "function fails, use compare(RandomBoards('4x4c4', 1000), function, per_board=True)"
        )
    request = settings(
        strategy=text("strategy", strategy),
        gap=whole("gap", gap),
        colors=None if colors is None else whole("colors", colors),
        exhaust=whole("exhaust", exhaust),
        seed=seed_text(seed),
    )
    record = _core.run("counterexample", request, budget(time_limit, memory_limit, threads))
    return Counterexample._of(record, board=Board(record["rows"]))


def vertex_cover(
    edges: str | bytes | os.PathLike[str] | Iterable[Iterable[Color]] | _graphs.Graph,
    *,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> Cover:
    """Find the fewest vertices that touch every edge of a graph, by playing Flood.

    `edges` is pairs of strings or whole numbers, a NetworkX graph, or the text or `pathlib.Path`
    of a file with an edge `u v` on each line.

    >>> vertex_cover([("a", "b"), ("b", "c")]).cover
    ('b',)
    """
    limits = budget(time_limit, memory_limit, threads)
    given: bytes | list[list[str]]
    if isinstance(edges, os.PathLike):
        given = Path(edges).read_bytes()
    elif isinstance(edges, str | bytes):
        given = edges.encode() if isinstance(edges, str) else edges
    elif _graphs.is_graph(edges):
        given = _names([*edges.edges(), *([node] for node in edges.nodes)])
    else:
        given = _names(edges)
    record, puzzle, notes = _core.vertex_cover(given, limits)
    for note in notes:
        warn(note)
    return Cover._of(record, board=Board._of(puzzle))


def _names(edges: Any) -> list[list[str]]:
    # The edges may be a set, since their order does not matter.
    edges = iter(edges) if isinstance(edges, AbstractSet) else edges
    return [
        [label(f"a vertex of edge {number}", end) for end in listed(f"edge {number}", edge, 2)]
        for number, edge in enumerate(listed("edges", edges, _MOST_EDGES), 1)
    ]
