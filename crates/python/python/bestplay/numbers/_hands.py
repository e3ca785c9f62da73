"""The 24 Game, Krypto and Countdown."""

import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from numbers import Rational, Real
from typing import Literal, SupportsIndex, TypeAlias

from bestplay import _core, _settings
from bestplay._settings import budget, flag, ordered, settings, text, whole, wrong_type
from bestplay._stored import Result
from bestplay.numbers._exact import fractions

Number: TypeAlias = SupportsIndex | Fraction | Decimal | float | str
Rules: TypeAlias = Literal["classic", "krypto", "countdown"]

# These stop an endless hand and a huge number. Each is more than the library takes, so that
# otherwise its own message says what the limit is.
_MOST_CARDS = 100
_MOST_BITS = 1000


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Nearest(Result):
    """The `expression` that comes nearest, its `value`, and its `distance` from the target."""

    expression: str
    value: Fraction
    distance: Fraction


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Pair(Result):
    """One step on the way to an answer: two of the `numbers` at hand become one `result`."""

    numbers: tuple[Fraction, ...]
    left: Fraction
    operator: Literal["+", "-", "*", "/"]
    right: Fraction
    result: Fraction


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Game24(Result):
    """The simplest solution to a hand, or the nearest result.

    Attributes:
        solvable: `None` if the budget ended first.
        expression: With no solution it is `None`, or in Countdown the nearest result.
        steps: Those of the solution or of the nearest result.
        distance: Only in Countdown, from the target.
        numbers_used: Only in Countdown.
        nearest: Only with no solution.
        solutions: On request, one of each kind, the simplest first.
        difficulty: On request, from 1 to 10, for a solvable hand of up to 6 numbers.
        stopped: The budget ended, so "simplest", "nearest" and "all" are not proved.
        note: A doubt about the hand, such as that it is one card of many digits.
        pairs: With `explain`, the pairs combined on the way to the solution or the nearest result.
        nearest_values: With `explain` and no solution, the results on both sides of the target.
        explanation: With `explain`, a lesson in the textbook method on this input.
    """

    solvable: bool | None
    expression: str | None
    steps: tuple[str, ...]
    distance: int | None = None
    numbers_used: int | None = None
    nearest: Nearest | None = None
    solutions: tuple[str, ...] | None = None
    difficulty: float | None = None
    stopped: _settings.Stopped = None
    note: str | None = None
    pairs: tuple[Pair, ...] | None = field(default=None, repr=False)
    nearest_values: tuple[Fraction, ...] | None = None
    explanation: str | None = field(default=None, repr=False)

    def __bool__(self) -> bool:
        raise TypeError("test solvable, which may be True, False or None")


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Check24(Result):
    """The verdict on an answer. It is true if the answer is correct.

    Attributes:
        correct: Whether it solves the hand.
        value: What it comes to.
        fault: The first thing that is wrong with it, such as `"left-over"`.
        reason: The verdict's reason in words.
        note: As in `Game24`.
    """

    correct: bool
    value: Fraction
    fault: str | None
    reason: str
    note: str | None = None

    def __bool__(self) -> bool:
        return self.correct


def game24(
    cards: Iterable[Number],
    *,
    target: Number = 24,
    rules: Rules = "classic",
    all: bool = False,
    merge: Literal["players", "algebraic"] = "players",
    rate: bool = False,
    explain: bool = False,
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
    threads: int | None = None,
) -> Game24:
    """Make the target from up to 12 numbers, each used once, with `+ - * /` and brackets.

    A card is an integer, a `Fraction`, a decimal, or text such as `"1/2"` or `"K"`. A float
    stands for the decimal that it prints as. `all` lists the solutions that `merge` holds
    distinct, and `rate` gives the difficulty.

    >>> game24([1, 3, 4, 6]).expression
    '6/(1-3/4)'
    >>> game24([1, 1, 1, 1]).nearest.value
    Fraction(4, 1)
    """
    request = hand_settings(cards, target, rules) | settings(
        all=bool(all),
        merge=None if merge == "players" else text("merge", merge),
        rate=flag("rate", rate),
        explain=flag("explain", explain),
    )
    record = _core.run("24", request, budget(time_limit, memory_limit, threads))
    if "nearest" in record:
        record["nearest"] = Nearest._of(fractions(record["nearest"], "value", "distance"))
        # The record's own distance is not a Python integer once it passes 128 bits.
        if "distance" in record:
            record["distance"] = int(record["nearest"].distance)
    if explain:
        record["pairs"] = [
            Pair._of(fractions(pair, "numbers", "left", "right", "result"))
            for pair in record["pairs"]
        ]
    return Game24._of(fractions(record, "nearest_values"))


def check24(
    cards: Iterable[Number], answer: str, *, target: Number = 24, rules: Rules = "classic"
) -> Check24:
    """Judge an answer. One that cannot be read, or divides by zero, is a `ValueError`.

    >>> check24([4, 3, 4, 6], "4 x 6 = 24").reason
    'it leaves 3, 4 unused'
    """
    request = hand_settings(cards, target, rules) | {"answer": text("answer", answer)}
    return Check24._of(fractions(_core.run("24 check", request, _core.Budget({})), "value"))


def hand_settings(cards: Iterable[Number], target: Number, rules: str) -> dict[str, str]:
    """The settings that describe one hand."""
    words = [_text("a card", card) for card in islice(ordered("cards", cards), _MOST_CARDS)]
    for at, word in enumerate(words, 1):
        # In the joined row, "1,5" would be read as two cards and "" as none.
        if not re.fullmatch(r"[\w./^+\N{MINUS SIGN}-]+", word):
            raise ValueError(f"cards: value {at}: {word[:24]!r} is not a number or A, J, Q or K")
    return {
        "cards": " ".join(words),
        "target": _text("target", target),
        "rules": text("rules", rules),
    }


def deck_settings(
    rules: str, cards: int | None, max_card: int | None, target: int | str | None
) -> dict[str, str]:
    """The settings that describe what hands are drawn from."""
    return settings(
        rules=text("rules", rules),
        cards=None if cards is None else whole("cards", cards),
        max_card=None if max_card is None else whole("max_card", max_card),
        target=target if target is None or isinstance(target, str) else whole("target", target),
    )


def _text(name: str, number: Number) -> str:
    if isinstance(number, str):
        return number.strip()
    if isinstance(number, Real | Decimal) and not isinstance(number, Rational):
        decimal = Decimal(str(number))
        return f"{decimal:f}" if abs(decimal.adjusted()) < _MOST_BITS else str(decimal)
    if isinstance(number, bool) or not isinstance(number, Fraction | SupportsIndex):
        raise wrong_type(name, "a number or text", number)
    exact = number if isinstance(number, Fraction) else Fraction(operator.index(number))
    if max(exact.numerator.bit_length(), exact.denominator.bit_length()) > _MOST_BITS:
        raise ValueError(f"{name} has more than 40 digits")
    return str(exact)
