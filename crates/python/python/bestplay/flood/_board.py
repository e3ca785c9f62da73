"""A board, perhaps in the middle of a game, and files of them."""

import os
import re
import weakref
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol, Self, SupportsIndex, TypeAlias, final

from bestplay import _core
from bestplay._settings import flag, label, whole, wrong_type
from bestplay._stored import Stored
from bestplay.flood import _input
from bestplay.flood._by_color import ByColor
from bestplay.flood._graphs import Graph
from bestplay.flood._input import Readable, Reading, Rules, Start

Color: TypeAlias = str | SupportsIndex

# Past this, SVG is slow to show and swells a notebook.
_MOST_SVG_CELLS = 4096
_MOST_SVG_NODES = 640
_PLAIN_INTEGER = r"0|-?[1-9][0-9]{0,17}"


class _Array(Protocol):
    def __array__(self) -> Any: ...


@final
class Board(Stored):
    """Cells, the rules that they are played under, and any moves made so far.

    A board never changes: `play` gives a new one. Two are equal if their cells, as they
    stand, and their rules are. Colors come out as strings, and `2` may stand for `"2"`.

    >>> board = Board("1231/2231/3312")
    >>> board.options
    {'2': 3}
    >>> print(board.play(2, 3))
    3331
    3331
    3312

    Args:
        source: Text in any format that the command reads, the bytes or `pathlib.Path` of
            such a file or of a screenshot, rows of colors, an array, another board, or a NetworkX
            graph whose nodes have a `color`. A graph is one row, with its nodes in their order.
        start: `"top-left"`, `"center"` and the like, or `(row, column)` counted from 0. For a
            graph it is a node's index in `list(graph)`.
            The default is the board's own, or top left.
        neighbors: 4 for squares, 8 if corners touch too, 6 for hexagons or 3 for triangles.
        wrap: Whether opposite edges touch.
        hole: The label of the cells that are not part of the board.
        free: Whether it is for `bestplay.flood.free`. Only then is a screenshot of KAMI 2 read,
            and a file's target color kept.
        format: The text's format, such as `"grid"` or `"lines"`.
        case: `"match"` or `"ignore"`, for labels that differ only in case.
        size: Such as `"14x14"`, to help find the board in a screenshot.

    Raises:
        ValueError: If the source is not exactly one board.
    """

    __slots__ = ("_puzzle",)
    _puzzle: _core.Puzzle

    def __init__(
        self,
        source: "BoardLike",
        *,
        start: Start = None,
        neighbors: int | None = None,
        wrap: bool | None = None,
        hole: Color | None = None,
        free: bool = False,
        format: str = "auto",
        case: str | None = None,
        size: str | None = None,
    ) -> None:
        reading = _reading(format, _input.rules(start, neighbors, wrap), case, size, hole, free)
        if isinstance(source, Board):
            self._puzzle = reading.with_rules(source._puzzle)
        else:
            self._puzzle = reading.one(source)

    @classmethod
    def _of(cls, puzzle: _core.Puzzle) -> Self:
        board = object.__new__(cls)
        board._puzzle = puzzle
        return board

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._puzzle.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._puzzle.height

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The color of each cell as it stands. It is built at each use."""
        return self._puzzle.rows()

    @property
    def colors(self) -> tuple[str, ...]:
        """The colors that the game began with, in label order. Play does not change them."""
        return tuple(self._puzzle.colors)

    @property
    def shades(self) -> ByColor[tuple[int, int, int]]:
        """The red, green and blue that each of `colors` is drawn in, such as a screenshot's."""
        return ByColor(zip(self._puzzle.colors, self._puzzle.shades, strict=True))

    @property
    def start(self) -> tuple[int, int]:
        """The row and column that the flood grows from, counted from 0."""
        return self._puzzle.rules[0]

    @property
    def neighbors(self) -> int:
        """4 for squares, 8 if corners touch too, 6 for hexagons or 3 for triangles."""
        return self._puzzle.rules[1]

    @property
    def wrap(self) -> bool:
        """Whether opposite edges touch."""
        return self._puzzle.rules[2]

    @property
    def edges(self) -> tuple[tuple[int, int], ...] | None:
        """The pairs of nodes that touch, if it is a graph."""
        edges = self._puzzle.shape[0]
        return None if edges is None else tuple(edges)

    @property
    def hole(self) -> str | None:
        """The label that `rows` has for a hole, if there are any."""
        return self._puzzle.shape[1]

    @property
    def target(self) -> str | None:
        """The color that free moves must end in, if the board came with one."""
        return self._puzzle.shape[2]

    @property
    def played(self) -> tuple[str, ...]:
        """The moves made so far, those of a saved game included."""
        return tuple(self._puzzle.played)

    @property
    def move_limit(self) -> int | None:
        """The most moves that win, if the game came with a limit."""
        return self._puzzle.move_limit

    @property
    def options(self) -> ByColor[int]:
        """Each color that would gain cells, in label order, and how many."""
        return ByColor(self._puzzle.options())

    @property
    def flooded(self) -> tuple[tuple[bool, ...], ...]:
        """Whether each cell is in the flood. It is built at each use."""
        return self._puzzle.flooded()

    @property
    def distances(self) -> tuple[tuple[int | None, ...], ...]:
        """For each cell, the fewest patches to flood to get to it, its own included.

        That is 0 in the flood, and `None` where the flood can never go. It is built at each use.
        """
        return self._puzzle.distances()

    @property
    def cells_left(self) -> int:
        """The cells that are not yet flooded. At 0 the game is over."""
        return self._puzzle.cells_left()

    def play(self, *moves: Color) -> "Board":
        """Give the board after these moves, each one of `colors`. A move may gain nothing."""
        return Board._of(self._puzzle.play(moves))

    def svg(self, *, cell_size: int | None = None) -> str:
        """Draw the board as SVG, with cells of so many pixels."""
        return self._puzzle.svg(None if cell_size is None else whole("cell_size", cell_size), None)

    def png(self, *, cell_size: int | None = None) -> bytes:
        """Draw the board as PNG. `bestplay.flood.render` also draws moves and solutions."""
        return self._puzzle.png(None if cell_size is None else whole("cell_size", cell_size))

    def _repr_svg_(self) -> str | None:
        side = max(self.width, self.height)
        if self.edges is not None and side <= _MOST_SVG_NODES:
            return self.svg()
        if self.width * self.height > _MOST_SVG_CELLS or side > 640:
            return None
        return self.svg(cell_size=min(28, 640 // side))

    def _repr_png_(self) -> bytes | None:
        if self.width * self.height <= _MOST_SVG_CELLS:
            return None
        try:
            return self.png()
        except ValueError:
            return None  # It is too long to draw, so the notebook shows the `repr`.

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Give the cells to NumPy: integers if all of `colors` are, and otherwise strings."""
        import numpy as np  # Only NumPy calls this.

        if copy is False:
            raise ValueError("a board cannot be made an array without a copy")
        labels, cells = self._puzzle.packed(False)
        are_numbers = all(re.fullmatch(_PLAIN_INTEGER, label) for label in (*labels, *self.colors))
        values = np.array([int(label) for label in labels] if are_numbers else labels, dtype=dtype)
        return values[np.frombuffer(cells, "<u2")].reshape(self.height, self.width)

    def __str__(self) -> str:
        gap = "" if all(len(label) == 1 for label in self._puzzle.packed(False)[0]) else " "
        return "\n".join(map(gap.join, self.rows))

    def __repr__(self) -> str:
        facts = [f"{self.width}x{self.height}c{len(self.colors)}"]
        facts += [f"start={self.start}"] if self.start != (0, 0) else []
        facts += [f"neighbors={self.neighbors}"] if self.neighbors != 4 else []
        facts += [] if self.edges is None else [f"a graph of {len(self.edges)} edges"]
        facts += [f"hole={self.hole!r}"] if self.hole else []
        facts += [f"target={self.target!r}"] if self.target else []
        facts += ["wrap=True"] if self.wrap else []
        facts += [f"after move {len(self.played)}"] if self.played else []
        return f"<Board {', '.join(facts)}>"

    def _key(self) -> tuple[object, ...]:
        labels, cells = self._puzzle.packed(False)
        shape = self.edges, *self._puzzle.shape[1:]
        return self.width, self._puzzle.rules, shape, tuple(labels), cells

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _state(self) -> dict[str, Any]:
        game = {"played": self.played, "move_limit": self.move_limit, "shades": self._puzzle.shades}
        game |= {"is_from_tatham": True} if self._puzzle.is_from_tatham else {}
        if json := self._puzzle.json():
            return {"json": json} | game
        colors, cells = self._puzzle.packed(True)
        rules = self._puzzle.rules
        return {"width": self.width, "colors": colors, "cells": cells, "rules": rules} | game

    @staticmethod
    def _version(state: dict[str, Any]) -> int:
        return 2 if "json" in state else 1

    @classmethod
    def _from_state(cls, state: dict[str, Any]) -> Self:
        game = state["played"], state["move_limit"]
        if "json" in state:
            puzzle = _core.Puzzle.from_json(state["json"], *game, state["shades"])
        else:
            cells = state["width"], state["colors"], state["cells"]
            rules = _input.rule_settings(_input.rules(*state["rules"]))
            puzzle = _core.Puzzle.unpack(*cells, rules, *game, state.get("shades"))
        return cls._of(puzzle.with_tatham_origin() if state.get("is_from_tatham") else puzzle)


BoardLike: TypeAlias = (
    Board | str | bytes | os.PathLike[str] | Iterable[Iterable[Color]] | _Array | Graph
)
"""A `Board`, or anything that one is made from."""


def _reading(
    format: str, rules: Rules, case: str | None, size: str | None, hole: Color | None, free: bool
) -> Reading:
    holes = None if hole is None else label("hole", hole)
    return Reading(format, rules, case, size, hole=holes, free=flag("free", free))


def as_board(board: BoardLike, budget: _core.Budget | None) -> Board:
    """The board itself, or one that is read from this within a job's budget."""
    return board if isinstance(board, Board) else Board._of(Reading(budget=budget).one(board))


def read(
    file: str | os.PathLike[str] | Readable,
    *,
    start: Start = None,
    neighbors: int | None = None,
    wrap: bool | None = None,
    hole: Color | None = None,
    free: bool = False,
    format: str = "auto",
    case: str | None = None,
    size: str | None = None,
) -> Iterator[Board]:
    r"""Read the boards of a file, one at a time, with the settings of `Board`.

    `file` is a path or an open file. A bad board raises `ValueError` in its place, and
    the iterator then goes on with the next.

    >>> import io
    >>> list(read(io.StringIO("12\n21\n\n123\n321\n")))
    [<Board 2x2c2>, <Board 3x2c3>]
    """
    rules = _input.rules(start, neighbors, wrap)
    return BoardsInFile(file, _reading(format, rules, case, size, hole, free))


class BoardsInFile(Iterator[Board]):
    """What `read` gives. It is not a generator, since an error would end one."""

    def __init__(self, file: str | os.PathLike[str] | Readable, reading: Reading) -> None:
        self._close: Callable[[], object] | None = None
        if isinstance(file, str | os.PathLike):
            file = open(file, "rb")  # noqa: SIM115
            self._close = weakref.finalize(self, file.close)
        elif not hasattr(file, "read"):
            raise wrong_type("file", "a path or an open file", file)
        self._reader = reading.reader(file)
        self._place = _input.place_of(file)

    def __next__(self) -> Board:
        puzzle = _input.take(self._reader.next, self._place)
        if puzzle is None:
            if self._close:
                self._close()
            raise StopIteration
        return Board._of(puzzle)
