"""What the calls on free moves give."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from bestplay._settings import Stopped
from bestplay._stored import Result, columns
from bestplay.flood._moves import Move


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class FreeSolution(Result):
    """Free moves that finish a board, and what is proved about them.

    Attributes:
        moves: They were replayed on the board.
        length: How many there are.
        lower_bound: It is proved that no solution is shorter.
        optimal: Whether `length` is proved shortest.
        stopped: The budget that ended the search, if one did.
        target: The color that the board had to end in, if there was one.
        states: The patches that the search built. Equality ignores this and `seconds`.
        seconds: The time that the search took.
    """

    moves: tuple[Move, ...]
    length: int
    lower_bound: int
    optimal: bool
    stopped: Stopped = None
    target: str | None = None
    states: int = field(default=0, compare=False, repr=False)
    seconds: float = field(default=0.0, compare=False, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class FreeOption(Result):
    """A next move, and the game that starts with it.

    Attributes:
        move: The move to play.
        gain: The cells that it adds to its patch.
        length: The shortest game found that starts with it, this move included.
        lower_bound: It is proved that no such game is shorter.
        optimal: Whether `length` is proved.
        best: Whether it is proved that no move is better.
    """

    move: Move
    gain: int
    length: int
    lower_bound: int
    optimal: bool
    best: bool


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class FreeAnalysis(Result):
    """What each next move leads to.

    Attributes:
        options: The hint, and then each move that joins patches.
        hint: The first of `moves`, or `None` on a finished board.
        moves: The best solution found. `length`, `lower_bound` and `optimal` are its own.
        stopped: The budget that left anything undone, if one did.
        options_left: How many moves that budget left out of `options`, if any.
        target: The color that the board had to end in, if there was one.
    """

    options: tuple[FreeOption, ...]
    hint: Move | None
    moves: tuple[Move, ...]
    length: int
    lower_bound: int
    optimal: bool
    stopped: Stopped = None
    options_left: int | None = None
    target: str | None = None

    def _items(self) -> Iterable[Result]:
        return self.options


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class ReviewedFreeMove(Result):
    """One played move.

    Attributes:
        move: The move.
        gain: The cells that it added to its patch.
        lost: Whether it made the best finish longer, or `None` if a budget left that unproved.
        length: The shortest whole game found once it is made.
        lower_bound: It is proved that no such game is shorter.
        better_line: A move that is proved better and the rest of its game, if there is one.
    """

    move: Move
    gain: int
    lost: bool | None
    length: int
    lower_bound: int
    better_line: tuple[Move, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class FreeReview(Result):
    """A played game, judged move by move.

    Attributes:
        moves: One for each move played.
        lost_moves: The numbers of those that are proved to have lost ground, counted from 1.
        finished: Whether they finish the board.
        length: The shortest solution found. `lower_bound` and `optimal` are its own.
        stopped: The budget that left anything unproved, if one did.
    """

    moves: tuple[ReviewedFreeMove, ...]
    lost_moves: tuple[int, ...]
    finished: bool
    length: int
    lower_bound: int
    optimal: bool
    stopped: Stopped = None

    def _items(self) -> Iterable[dict[str, Any]]:
        return ({"number": number} | columns(own) for number, own in enumerate(self.moves, 1))
