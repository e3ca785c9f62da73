"""Can I Win and the Flower Game."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, SupportsIndex

from bestplay import _core, _settings
from bestplay._settings import budget, flag, listed, ordered, settings, whole
from bestplay._stored import Result

# A pool has no more numbers than this, so an endless iterable is refused here.
_MOST_NUMBERS = 10**6


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Position(Result):
    """A row of Can I Win's table.

    Attributes:
        taken: The numbers taken since the question's position, in rising order.
        needed: The target less the total.
        wins: Whether the player to move wins. `None` if undecided.
        winning_move: One number that wins, if there is any.
    """

    taken: tuple[int, ...]
    needed: int
    wins: bool | None
    winning_move: int | None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Reply(Result):
    """A `move` from a lost position, and a `reply` that beats it."""

    move: int
    reply: int


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class CanIWin(Result):
    """Who wins, why and how.

    Attributes:
        first_player_wins: For whoever made the game's first move. `None` if undecided.
        winner: `None` if undecided, or if all the numbers fall short.
        reason: How it was proved, such as `"pairing"` or `"search"`.
        line: The numbers taken from here on, up to 1,000. The winner always makes a winning
            move, and the loser always takes the smallest number.
        to_move: Whose turn it is.
        winning_moves: On request, every number that is proved to win for that player.
        undecided_moves: With them, those that the budget left open.
        stopped: The budget that left anything open, if one did.
        replies: With `explain`, if the player to move loses, a winning reply to each move.
        table: With `explain`, the positions that the lesson goes through.
        explanation: With `explain`, a lesson in the textbook method on this input.
    """

    first_player_wins: bool | None
    winner: Literal["first", "second"] | None
    reason: str | None
    line: tuple[int, ...]
    to_move: Literal["first", "second"]
    winning_moves: tuple[int, ...] | None = None
    undecided_moves: tuple[int, ...] | None = None
    stopped: _settings.Stopped = None
    replies: tuple[Reply, ...] | None = None
    table: tuple[Position, ...] | None = field(default=None, repr=False)
    explanation: str | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        raise TypeError("test first_player_wins, which may be True, False or None")


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Scores(Result):
    """How a Flower Game ends. `margin` and `result` are the first player's."""

    margin: int
    first_score: int
    second_score: int
    result: Literal["win", "draw", "loss"]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Flowers(Scores):
    """The scores under best play.

    Attributes:
        line: `L` or `R` for each move.
        larger_end_rule: The scores if the first player always takes the larger end, against an
            opponent who expects best play.
        parity_rule: The scores if they take all odd or all even places of a row of even length.
        stopped: The budget that left `larger_end_rule` as `None`, if one did.
        table: With `explain`, `table[i][j]` is the margin of whoever moves first on the values
            `i` to `j`. It is `None` where `j < i`.
        explanation: With `explain`, a lesson in the textbook method on this input.
    """

    line: str
    larger_end_rule: Scores | None
    parity_rule: Scores | None
    stopped: _settings.Stopped = None
    table: tuple[tuple[int | None, ...], ...] | None = field(default=None, repr=False)
    explanation: str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class LosingTargets(Result):
    """Which targets of a pool the first player loses.

    Attributes:
        highest_target: The sum of the pool, up to which every target was tried.
        losing_targets: Those that are proved lost.
        undecided_targets: Those that the budget in `stopped` left open.
    """

    highest_target: int
    losing_targets: tuple[int, ...]
    undecided_targets: tuple[int, ...]
    stopped: _settings.Stopped = None


def can_i_win(
    pool: int | Iterable[int],
    target: int,
    *,
    used: Iterable[int] = (),
    moves: bool = False,
    explain: bool = False,
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
    threads: int | None = None,
) -> CanIWin:
    """Decide who brings the total to `target`, taking each number of a pool once.

    `pool` is N for the numbers 1 to N, or a list, which may have repeats. `used` is the
    numbers taken so far, in turn. `moves` also lists every winning move.

    >>> can_i_win(10, 11).winner
    'second'
    >>> can_i_win(10, 11, used=[3], moves=True).winning_moves
    (8, 9, 10)
    """
    request = _pool(pool) | settings(
        target=whole("target", target, signed=True),
        used=_row("used", used),
        moves=flag("moves", moves),
        explain=flag("explain", explain),
    )
    record = _core.run("can-i-win", request, budget(time_limit, memory_limit, threads))
    if explain:
        record["table"] = [Position._of(position) for position in record["table"]]
    if "replies" in record:
        record["replies"] = [Reply._of(reply) for reply in record["replies"]]
    # The record leaves these two out when they have these values.
    omitted = {"to_move": "first", "undecided_moves": () if moves else None}
    return CanIWin._of(omitted | record)


def losing_targets(
    pool: int | Iterable[int],
    *,
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
    threads: int | None = None,
) -> LosingTargets:
    """Decide Can I Win for every target of a pool. Each gets the whole time limit.

    >>> losing_targets(4).losing_targets[0]
    5
    """
    limits = budget(time_limit, memory_limit, threads)
    return LosingTargets._of(_core.run("can-i-win table", _pool(pool), limits))


def _pool(pool: int | Iterable[int]) -> dict[str, str]:
    if isinstance(pool, Iterable):
        return settings(pool=_row("pool", pool))
    return settings(max=whole("pool", pool))


def _row(name: str, numbers: Iterable[int]) -> str:
    return " ".join(str(whole(name, number)) for number in listed(name, numbers, _MOST_NUMBERS))


def flowers(
    values: Iterable[SupportsIndex],
    *,
    explain: bool = False,
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
) -> Flowers:
    """Find best play when two players take turns taking a value from either end of a row.

    The values are integers of 64 bits, and the scores are exact even when larger.

    >>> best = flowers([3, 9, 1, 2])
    >>> best.first_score, best.second_score, best.line
    (11, 4, 'RLLL')
    """
    record = _core.flowers_of(
        ordered("values", values), flag("explain", explain), budget(time_limit, memory_limit, None)
    )
    for rule in ("larger_end_rule", "parity_rule"):
        record[rule] = record[rule] and Scores._of(record[rule])
    if explain:
        record["table"] = [tuple(row) for row in record["table"]]
    return Flowers._of(record)
