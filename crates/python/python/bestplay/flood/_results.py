"""What the calls on one board give."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from bestplay._settings import Stopped
from bestplay._stored import Result, columns
from bestplay.flood._by_color import ByColor


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Scored(Result):
    """A `color` that would `gain` cells, and the `score` that a strategy gave it, in words."""

    color: str
    gain: int
    score: str = ""


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Step(Result):
    """The `color` that a strategy played at one move, and all its `options`."""

    color: str
    options: tuple[Scored, ...]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Layer(Result):
    """The positions that `bfs` found after some number of moves.

    Attributes:
        kept: Those that it went on from.
        duplicates: Those that it had found already.
        contained: Those whose flood is a part of a kept one's.
    """

    kept: int
    duplicates: int
    contained: int


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Solution(Result):
    """Moves that finish a board, and what is proved about them.

    Attributes:
        moves: The colors to play from where the board stands. They were replayed on it.
        length: How many there are.
        lower_bound: It is proved that no solution is shorter.
        optimal: Whether `length` is proved shortest.
        stopped: The budget that ended the search, if one did.
        spare_moves: What is left of the board's move limit, if it has one.
        states: The states expanded. Equality ignores this and `seconds`.
        seconds: The time that the search took.
        steps: With `explain`, one for each move. They end early if a budget ran out.
        layers: With `explain`, for the strategy `bfs`.
    """

    moves: tuple[str, ...]
    length: int
    lower_bound: int
    optimal: bool
    stopped: Stopped = None
    spare_moves: int | None = None
    states: int = field(default=0, compare=False, repr=False)
    seconds: float = field(default=0.0, compare=False, repr=False)
    steps: tuple[Step, ...] | None = field(default=None, repr=False)
    layers: tuple[Layer, ...] | None = field(default=None, repr=False)

    @classmethod
    def _from_job(cls, record: dict[str, Any]) -> Self:
        if "steps" not in record:
            return cls._of(record)
        steps = [
            Step._of(step, options=tuple(map(Scored._of, step["options"])))
            for step in record["steps"]
        ]
        layers = tuple(map(Layer._of, record.get("layers", ()))) or None
        return cls._of(record, steps=tuple(steps), layers=layers)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Option(Result):
    """A next move, and the game that starts with it.

    Attributes:
        color: The color to play.
        gain: The cells that it floods.
        length: The shortest game found that starts with it, this move included.
        lower_bound: It is proved that no such game is shorter.
        optimal: Whether `length` is proved.
        best: Whether it is proved that no move is better.
    """

    color: str
    gain: int
    length: int
    lower_bound: int
    optimal: bool
    best: bool


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Analysis(Result):
    """What each next move leads to.

    Attributes:
        options: One for each color that gains a cell, in label order.
        hint: The first of `moves`, or `None` on a finished board.
        moves: The best solution found. `length`, `lower_bound` and `optimal` are its own.
        stopped: The budget that left anything unproved, if one did.
        count: On request, the number of optimal solutions.
        count_is_exact: If false, `count` is a lower bound.
        solutions: On request, the first optimal solutions in label order.
    """

    options: tuple[Option, ...]
    hint: str | None
    moves: tuple[str, ...]
    length: int
    lower_bound: int
    optimal: bool
    stopped: Stopped = None
    count: int | None = None
    count_is_exact: bool | None = None
    solutions: tuple[tuple[str, ...], ...] | None = None

    @property
    def costs(self) -> ByColor[int | None]:
        """The moves that each of `options` loses: 0 or 1, or `None` if that is not proved."""
        return ByColor(
            (own.color, 0 if own.best else 1 if own.lower_bound > self.length else None)
            for own in self.options
        )

    @classmethod
    def _from_job(cls, record: dict[str, Any]) -> Self:
        options = tuple(map(Option._of, record["options"]))
        solutions = tuple(map(tuple, record["solutions"])) if "solutions" in record else None
        return cls._of(record, options=options, solutions=solutions)

    def _items(self) -> Iterable[dict[str, Any]]:
        costs = self.costs
        return (columns(own) | {"cost": costs[own.color]} for own in self.options)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class ReviewedMove(Result):
    """One played move.

    Attributes:
        color: The color played.
        gain: The cells that it flooded.
        lost: Whether it made the best finish longer, or `None` if a budget left that unproved.
        length: The shortest whole game found once it is made.
        lower_bound: It is proved that no such game is shorter.
        better: A move that is proved better, if there is one.
        better_line: That move and the rest of its game.
        reason: The name of a simple reason why it lost, if there is one.
        why: That reason in words.
    """

    color: str
    gain: int
    lost: bool | None
    length: int
    lower_bound: int
    better: str | None = None
    better_line: tuple[str, ...] | None = None
    reason: str | None = None
    why: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Review(Result):
    """A played game, judged move by move.

    Attributes:
        moves: One for each move played.
        lost_moves: The numbers of those that are proved to have lost one, counted from 1.
        finished: Whether they finish the board.
        length: The shortest solution found. `lower_bound` and `optimal` are its own.
        stopped: The budget that left anything unproved, if one did.
    """

    moves: tuple[ReviewedMove, ...]
    lost_moves: tuple[int, ...]
    finished: bool
    length: int
    lower_bound: int
    optimal: bool
    stopped: Stopped = None

    def _items(self) -> Iterable[dict[str, Any]]:
        return ({"number": number} | columns(own) for number, own in enumerate(self.moves, 1))


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Verdict(Result):
    """What a list of moves does to a board. It is true if they solve it.

    Attributes:
        solved: Whether the board ends in one color.
        length: The number of moves.
        cells_left: The cells that stay unflooded.
        idle_moves: The moves that gain nothing, counted from 1.
        spare_moves: What is left of the board's move limit, if it has one.
    """

    solved: bool
    length: int
    cells_left: int
    idle_moves: tuple[int, ...]
    spare_moves: int | None = None

    def __bool__(self) -> bool:
        return self.solved
