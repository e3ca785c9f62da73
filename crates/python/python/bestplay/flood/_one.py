"""The calls that take one board."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from bestplay import _core
from bestplay._settings import MemoryLimit, TimeLimit, budget, flag, listed, settings, text, whole
from bestplay.flood import _strategy
from bestplay.flood._board import BoardLike, Color, as_board
from bestplay.flood._input import warn
from bestplay.flood._results import Analysis, Review, ReviewedMove, Solution, Verdict
from bestplay.flood._strategy import Strategy

PictureKind: TypeAlias = Literal["svg", "png", "gif"]

_MOST_MOVES = 1 << 24


def solve(
    board: BoardLike,
    *,
    strategy: Strategy = "optimal",
    explain: bool = False,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> Solution:
    """Find a shortest solution and prove it, or play by another strategy.

    A function is called with the board at each move, and returns one of its `options`.
    `explain` adds `steps`, with the score that a built-in strategy gave each color at each move.

    >>> solve("123/331").moves
    ('2', '3', '1')
    >>> solve("123/331", strategy=lambda board: max(board.options)).moves
    ('3', '2', '3', '1')
    """
    strategy = _strategy.checked(strategy)
    limits = budget(time_limit, memory_limit, threads)
    board = as_board(board, limits)
    if isinstance(strategy, str):
        request = _strategy.request(strategy) | settings(explain=flag("explain", explain))
        return Solution._from_job(_core.run("solve", request, limits, board._puzzle))
    if explain:
        raise ValueError("explain needs a built-in strategy, since a function gives no scores")
    return Solution._of(_strategy.play(board, strategy, limits))


def analyze(
    board: BoardLike,
    *,
    count: bool = False,
    list: int | None = None,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> Analysis:
    """Find the length of the shortest game that starts with each color.

    `count` also counts the optimal solutions, and `list` counts them and lists so many.
    Counting shares the time limit with the rest.

    >>> {option.color: option.length for option in analyze("123/331").options}
    {'2': 3, '3': 4}
    """
    request = analysis_settings(count, list)
    limits = budget(time_limit, memory_limit, threads)
    puzzle = as_board(board, limits)._puzzle
    return Analysis._from_job(_core.run("analyze", request, limits, puzzle))


def analysis_settings(count: bool, most: int | None) -> dict[str, str]:
    """The settings for `analyze`."""
    return settings(count=flag("count", count), list=None if most is None else whole("list", most))


def review(
    board: BoardLike,
    moves: str | Iterable[Color] = (),
    *,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> Review:
    """Find the moves of a game that made its best finish longer, and say why where that is simple.

    It judges the moves that the board has `played`, as a saved game has, and then `moves`.

    >>> first = review("123/331", [3, 1, 2, 3]).moves[0]
    >>> first.lost, first.better, first.why
    (True, '2', 'a color could have been removed')
    """
    limits = budget(time_limit, memory_limit, threads)
    record = as_board(board, limits)._puzzle.review(_moves(moves), limits)
    return Review._of(record, moves=tuple(map(ReviewedMove._of, record["moves"])))


def _moves(moves: str | Iterable[Color]) -> str | Sequence[Color]:
    return moves if isinstance(moves, str) else listed("moves", moves, _MOST_MOVES)


def verify(board: BoardLike, moves: str | Iterable[Color]) -> Verdict:
    """Check whether moves finish a board. They are a list, or text such as `"2,3,1"`.

    A move that gains nothing is legal, and counts. A color that the board lacks is an error.

    >>> verify("1231/2231/3312", [2, 2, 3])
    Verdict(solved=False, length=3, cells_left=4, idle_moves=(2,))
    """
    return Verdict._of(as_board(board, None)._puzzle.verify(_moves(moves)))


def convert(
    board: BoardLike,
    to: str,
    *,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> str:
    r"""Write a board in a format, such as `"lines"` or `"tatham-link"`.

    It is solved if the format needs a move limit or a solution. What the format has no room
    for is a `FormatWarning`, or a `ValueError` if that would make it another puzzle.

    >>> convert("0120/1120/2201", "tatham")
    '4x3:012011202201,4\n'
    """
    limits = budget(time_limit, memory_limit, threads)
    request = settings(to=text("to", to))
    written = _core.run("convert", request, limits, as_board(board, limits)._puzzle)
    for note in written["notes"]:
        warn(note)
    return str(written["text"])


def render(
    board: BoardLike,
    to: PictureKind = "png",
    *,
    moves: str | Iterable[Color] | None = None,
    strategy: str | None = None,
    cell_size: int | None = None,
    marks: bool = True,
    caption: str | None = None,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> bytes:
    """Draw a board, a game or a solution, and give the bytes of the picture's file.

    A GIF plays `moves`, and then the solution of `strategy`. With neither, it plays a shortest
    solution. An SVG or a PNG shows the board after `moves`, and lists that solution below it.
    `marks` puts the labels on the cells.

    >>> render("123/331", "gif")[:6]
    b'GIF89a'
    """
    request = picture_settings(to, cell_size, marks, caption)
    if callable(strategy):
        raise TypeError("to draw a function's game, give moves=solve(board, strategy=...).moves")
    request |= settings(strategy=None if strategy is None else text("strategy", strategy))
    limits = budget(time_limit, memory_limit, threads)
    given = None if moves is None else _moves(moves)
    return _core.draw(as_board(board, limits)._puzzle, request, given, limits)


def picture_settings(
    to: str, cell_size: int | None, marks: bool, caption: str | None
) -> dict[str, str]:
    """The settings that pictures of both games have."""
    return settings(
        to=text("to", to),
        cell_size=None if cell_size is None else whole("cell_size", cell_size),
        no_marks=not flag("marks", marks),
        caption=None if caption is None else text("caption", caption),
    )
