"""Seeded boards."""

import os
from collections.abc import Sequence
from typing import Any, Self, SupportsIndex, final, overload

from bestplay import _core
from bestplay._settings import text, whole, wrong_type
from bestplay._stored import Stored
from bestplay.flood import _input
from bestplay.flood._board import Board
from bestplay.flood._input import Start


def seed_text(seed: str | int | None) -> str:
    """A seed as the command spells it, or a random one."""
    if seed is None:
        # Fifteen digits, like the command's. Seeding `random` should not fix this.
        return str(10**14 + int.from_bytes(os.urandom(8)) % (9 * 10**14))
    if isinstance(seed, bool) or not isinstance(seed, str | SupportsIndex):
        raise wrong_type("seed", "text or an integer", seed)
    return str(seed if isinstance(seed, str) else int(seed))


@final
class RandomBoards(Stored, Sequence[Board]):
    """A sequence of seeded boards, each made only when and where it is needed.

    They are those of the command's `generate --count`: seed `abc` is followed by `abc-1`,
    `abc-2` and so on. A slice is another `RandomBoards`. The rules are as for `Board`.

    >>> boards = RandomBoards("14x14c6", 10**9, seed="abc")
    >>> boards[123_456_789] == generate("14x14c6", seed="abc-123456789")
    True
    """

    __slots__ = ("_places", "_rules", "_seed", "_spec")

    def __init__(
        self,
        size: str,
        count: int,
        *,
        seed: str | int | None = None,
        start: Start = None,
        neighbors: int | None = None,
        wrap: bool | None = None,
    ) -> None:
        self._rules = _input.rules(start, neighbors, wrap)
        self._spec = _core.Spec(text("size", size), _input.rule_settings(self._rules))
        self._seed = seed_text(seed)
        self._places = range(whole("count", count))

    @property
    def size(self) -> str:
        """The width, the height and the colors, such as `"14x14c6"`."""
        return self._spec.size

    @property
    def seed(self) -> str:
        """The seed of the whole run, which is a random one if none was given."""
        return self._seed

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Board: ...
    @overload
    def __getitem__(self, index: slice) -> "RandomBoards": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "Board | RandomBoards":
        if isinstance(index, slice):
            part = object.__new__(RandomBoards)
            part._rules = self._rules
            part._spec = self._spec
            part._seed = self._seed
            part._places = self._places[index]
            return part
        try:
            place = self._places[index]
        except IndexError:
            raise IndexError(f"there are only {len(self)} boards") from None
        return Board._of(self._spec.boards(self._seed, [place])[0])

    def _seed_of(self, index: int) -> str:
        return self._spec.nth_seed(self._seed, self._places[index])

    def _all(self) -> list[Board]:
        """Make them all in one call, without the GIL."""
        return [Board._of(puzzle) for puzzle in self._spec.boards(self._seed, self._places)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, RandomBoards):
            return NotImplemented
        return self._state() == other._state()

    def __hash__(self) -> int:
        return hash((self.size, self._seed, self._places))

    def __repr__(self) -> str:
        return f"<RandomBoards {self.size}, seed {self._seed!r}, {self._places}>"

    def _state(self) -> dict[str, Any]:
        return {"size": self.size, "seed": self._seed, "rules": self._rules, "places": self._places}

    @staticmethod
    def _version(state: dict[str, Any]) -> int:
        return 2 if state["rules"][1] in ("3", "6") else 1

    @classmethod
    def _from_state(cls, state: dict[str, Any]) -> Self:
        start, neighbors, wrap = state["rules"]
        boards = cls(
            state["size"], 0, seed=state["seed"], start=start, neighbors=neighbors, wrap=wrap
        )
        boards._places = state["places"]
        return boards
