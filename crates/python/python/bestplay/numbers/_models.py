"""The 24 Game as a test for language models: dealing data sets, and grading answers."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from bestplay import _core, _settings
from bestplay._settings import budget, flag, settings, text, whole, wrong_type
from bestplay._stored import Result
from bestplay.numbers._exact import fractions
from bestplay.numbers._hands import Number, Rules, deck_settings, hand_settings

Level = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Grade24(Result):
    """The mark for an answer. It is true if the answer is correct, and `float` gives 1.0 or 0.0.

    Attributes:
        correct: Whether it solves the hand, or rightly says that nothing does.
        expression: The expression that was judged, if the answer has one.
        reason: A name from a fixed list, such as `"solved"` or `"left-over"`.
        value: What the expression comes to, if it has a value.
    """

    correct: bool
    expression: str | None
    reason: str
    value: Fraction | None

    def __bool__(self) -> bool:
        return self.correct

    def __float__(self) -> float:
        return float(self.correct)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Deal(Result):
    """A dealt hand.

    Attributes:
        cards: In rising order.
        target: The number to make.
        solvable: Whether it can be made.
        expression: A simplest solution, if there is one.
        difficulty: From 1 to 10, if there is a solution.
        seed: The seed of the whole deal.
        level: The third of the deck's solvable deals that it is in. `None` if time ran out.
    """

    cards: tuple[int, ...]
    target: int
    solvable: bool
    expression: str | None
    difficulty: float | None
    seed: str
    level: Level | Literal["unsolvable"] | None = None


def grade24(
    cards: Iterable[Number] | str,
    answer: str | None,
    *,
    target: Number = 24,
    rules: Rules = "classic",
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
) -> Grade24:
    r"""Find the final answer in a model's text, and judge it exactly. It is never run as code.

    Whatever the text is, it gets a mark, so `float(grade24(...))` can serve as a reward. Only a
    claim that there is no solution needs a search, which raises `TimeoutError` or `MemoryError` if
    the budget ends first. The benchmark called Countdown has the default rules, with a `target`.

    >>> grade24([3, 3, 8, 8], "<think>8*3?</think><answer>8/(3-8/3)</answer>").reason
    'solved'
    >>> grade24("12 40 71", "40-12=28\n71-28=43", target=43).expression
    '71-(40-12)'
    >>> float(grade24([3, 3, 8, 8], "It is impossible."))
    0.0
    """
    if isinstance(cards, str):
        request = hand_settings([], target, rules) | {"cards": cards}
    else:
        request = hand_settings(cards, target, rules)
    # A model's text may be cut off in the middle of a surrogate pair.
    written = "" if answer is None else text("answer", answer)
    request["answer"] = written.encode(errors="replace").decode()
    record = _core.run("24 grade", request, budget(time_limit, memory_limit, None))
    return Grade24._of(fractions(record, "value"))


def deal(
    count: int = 1,
    *,
    seed: str | int | None = None,
    rules: Rules = "classic",
    cards: int | None = None,
    max_card: int | None = None,
    target: int | str | None = None,
    difficulty: Level | None = None,
    distinct: bool = False,
    unsolvable: float = 0.0,
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
) -> tuple[Deal, ...]:
    """Deal random hands. A seed always gives the same ones, here and in the command.

    `cards` is the size of a hand, and `target` may be a range such as `"10-100"`. `distinct` rules
    out repeats, and `unsolvable` is the share of hands that have no solution. There is a warning if
    hands repeat, or if the deck or the budget allows fewer than `count`.

    >>> deal(2, seed="abc")[1].cards
    (3, 7, 9, 10)
    """
    if isinstance(unsolvable, str) or not hasattr(unsolvable, "__float__"):
        raise wrong_type("unsolvable", "a number", unsolvable)
    request = deck_settings(rules, cards, max_card, target) | settings(
        count=whole("count", count),
        seed=_settings.number_seed(seed),
        difficulty=None if difficulty is None else text("difficulty", difficulty),
        distinct=flag("distinct", distinct),
        unsolvable=str(float(unsolvable)),
        label=True,
    )
    record = _core.run("24 deal", request, budget(time_limit, memory_limit, None))
    notes = [note["text"] for note in record["notes"]]
    if record["stopped"]:
        notes.append(f"the deal ended after {len(record['hands'])} hands: {record['stopped']}")
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return tuple(Deal._of(hand) for hand in record["hands"])
