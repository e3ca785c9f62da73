"""Flood with free moves, as in KAMI: a move gives any patch of one color another color.

The aim is a board of one color, and perhaps a given one, the `target`. The board may have parts
that do not touch. Rows, columns and nodes count from 0, and the budgets are as in `bestplay.flood`.

>>> solve("aba/bcb").length
2
>>> solve("aba", target="a").moves
(Move(row=0, column=1, color='a'),)
"""

from typing import Any

from bestplay import _core
from bestplay._settings import MemoryLimit, TimeLimit, budget, label, settings
from bestplay.flood._board import Board, BoardLike, Color
from bestplay.flood._free_results import (
    FreeAnalysis,
    FreeOption,
    FreeReview,
    FreeSolution,
    ReviewedFreeMove,
)
from bestplay.flood._input import Reading
from bestplay.flood._moves import FreeMoves, Move, run_with
from bestplay.flood._one import PictureKind, picture_settings
from bestplay.flood._results import Verdict

__all__ = [
    "FreeAnalysis",
    "FreeOption",
    "FreeReview",
    "FreeSolution",
    "Move",
    "ReviewedFreeMove",
    "analyze",
    "render",
    "review",
    "solve",
    "svg",
    "verify",
]


def solve(
    board: BoardLike,
    *,
    target: Color | None = None,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> FreeSolution:
    """Find the fewest free moves, and prove it. `target` replaces the board's own."""
    limits = budget(time_limit, memory_limit, threads)
    record = _core.run("free solve", settings(stats=True), limits, _puzzle(board, target, limits))
    return FreeSolution._of(record, moves=_moves(record["moves"]))


def analyze(
    board: BoardLike,
    *,
    target: Color | None = None,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> FreeAnalysis:
    """Find the length of the shortest game that starts with each move that joins patches.

    >>> [option.length for option in analyze("aba").options]
    [1, 2, 2]
    """
    limits = budget(time_limit, memory_limit, threads)
    record = _core.run("free analyze", {}, limits, _puzzle(board, target, limits))
    options = tuple(FreeOption._of(own, move=Move._from_job(own)) for own in record["options"])
    moves = _moves(record["moves"])
    return FreeAnalysis._of(record, options=options, moves=moves, hint=next(iter(moves), None))


def review(
    board: BoardLike,
    moves: FreeMoves,
    *,
    target: Color | None = None,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> FreeReview:
    """Find the moves that made the best finish longer. `moves` are as for `verify`.

    >>> review("aba", [(0, 0, "b"), (0, 2, "b")]).lost_moves
    (1,)
    """
    limits = budget(time_limit, memory_limit, threads)
    puzzle = _puzzle(board, target, limits)
    record = run_with(moves, lambda given: puzzle.review_free(given, limits))

    def reviewed(own: dict[str, Any]) -> ReviewedFreeMove:
        line = _moves(own.get("better_line", []))
        return ReviewedFreeMove._of(own, move=Move._from_job(own), better_line=line)

    return FreeReview._of(record, moves=tuple(map(reviewed, record["moves"])))


def verify(board: BoardLike, moves: FreeMoves, *, target: Color | None = None) -> Verdict:
    """Check whether free moves finish a board.

    Each is a `Move`, `(row, column, color)`, or on a graph `(node, color)`. Text is read as the
    command reads it, with rows and columns counted from 1, as they are in error messages.

    >>> verify("aba", [(0, 1, "a")]).solved, verify("aba", "1,2,a").solved
    (True, True)
    """
    return Verdict._of(run_with(moves, _puzzle(board, target, None).verify_free))


def svg(board: BoardLike, moves: FreeMoves) -> str:
    """Draw the board before each move, with a numbered spot, as one sheet in SVG."""
    puzzle = _puzzle(board, None, None)
    return run_with(moves, lambda given: puzzle.svg(None, given))


def render(
    board: BoardLike,
    to: PictureKind = "png",
    *,
    moves: FreeMoves | None = None,
    target: Color | None = None,
    cell_size: int | None = None,
    marks: bool = True,
    caption: str | None = None,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> bytes:
    """Draw `moves`, or else a shortest solution, and give the bytes of the picture's file.

    An SVG or a PNG is a sheet like that of `svg`, and a GIF shows the moves in turn.
    """
    request = picture_settings(to, cell_size, marks, caption) | settings(free=True)
    limits = budget(time_limit, memory_limit, threads)
    puzzle = _puzzle(board, target, limits)
    if moves is None:
        return _core.draw(puzzle, request, None, limits)
    return run_with(moves, lambda given: _core.draw(puzzle, request, given, limits))


def _puzzle(board: BoardLike, target: Color | None, limits: _core.Budget | None) -> _core.Puzzle:
    goal = None if target is None else label("target", target)
    reading = Reading(budget=limits, free=True, target=goal)
    return reading.with_rules(board._puzzle) if isinstance(board, Board) else reading.one(board)


def _moves(records: list[dict[str, Any]]) -> tuple[Move, ...]:
    return tuple(map(Move._from_job, records))
