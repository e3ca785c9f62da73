"""How many hands of a whole deck can be solved."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from bestplay import _core, _settings
from bestplay._settings import budget, flag, settings, text
from bestplay._stored import Result
from bestplay.numbers._exact import fractions
from bestplay.numbers._hands import Rules, deck_settings


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class CensusLine(Result):
    """The counts for one hand, which has `cards`, or for one `target`.

    Attributes:
        solvable: The targets that the hand makes, or the hands that make the target.
        solutions: With `all`, the hand's distinct solutions.
        stopped: As in `Census`.
    """

    cards: tuple[int, ...] | None = None
    target: int | None = None
    solvable: int
    solutions: int | None = None
    stopped: _settings.Stopped = None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Census(Result):
    """The counts for a deck. A problem is a hand with a target.

    Attributes:
        hands: The distinct hands.
        problems: The hands times the targets.
        solvable: The problems that have a solution.
        hands_reaching_all: The hands that make every target.
        needing_fractions: The problems whose every solution has a fraction on the way.
        solutions: With `all`, the distinct solutions.
        deal_probability: The chance that a real deal is solvable. `deal_fraction` is exact.
        stopped: The budget that ended the count, if one did. Counts are then lower bounds.
        lines: With `by`, one for each hand or each target.
    """

    hands: int
    problems: int
    solvable: int
    hands_reaching_all: int
    needing_fractions: int | None = None
    solutions: int | None = None
    deal_probability: float | None = None
    deal_fraction: Fraction | None = None
    stopped: _settings.Stopped = None
    lines: tuple[CensusLine, ...] | None = field(default=None, repr=False)

    def _items(self) -> Iterable[Result] | None:
        return self.lines


def census(
    *,
    rules: Rules = "classic",
    cards: int | None = None,
    max_card: int | None = None,
    target: int | str | None = None,
    all: bool = False,
    merge: Literal["players", "algebraic"] = "players",
    by: Literal["hand", "target"] | None = None,
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
    threads: int | None = None,
) -> Census:
    """Count the solvable hands of a deck, which is given as for `deal`.

    `all` also counts the solutions that `merge` holds distinct, and `by` adds `lines`.

    >>> counts = census()
    >>> counts.solvable, counts.hands
    (1362, 1820)
    """
    if by not in (None, "hand", "target"):
        raise ValueError(f"by must be 'hand' or 'target', not {by!r}")
    if merge != "players" and not all:
        raise ValueError("merge needs all=True")
    request = deck_settings(rules, cards, max_card, target)
    request |= settings(all=flag("all", all), merge=text("merge", merge), by=by)
    record = _core.run("24 census", request, budget(time_limit, memory_limit, threads))
    lines = None if by is None else tuple(map(CensusLine._of, record["lines"]))
    return Census._of(fractions(record, "deal_fraction"), lines=lines)
