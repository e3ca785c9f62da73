"""A dictionary whose keys are colors."""

import operator
from typing import Any, Self, SupportsIndex, TypeVar, final

from bestplay._stored import Stored

_T = TypeVar("_T")


def _key(color: Any) -> Any:
    """A whole number as the label that it stands for, and anything else as it is."""
    is_number = isinstance(color, SupportsIndex) and not isinstance(color, bool)
    return str(operator.index(color)) if is_number else color


@final
class ByColor(Stored, dict[str, _T]):
    """A `dict` from labels, in which `2` may stand for `"2"`."""

    __slots__ = ()

    def __getitem__(self, color: str | SupportsIndex) -> _T:
        return super().__getitem__(_key(color))

    def __setitem__(self, color: str | SupportsIndex, value: _T) -> None:
        super().__setitem__(_key(color), value)

    def __delitem__(self, color: str | SupportsIndex) -> None:
        super().__delitem__(_key(color))

    def __contains__(self, color: object) -> bool:
        return super().__contains__(_key(color))

    def get(self, color: str | SupportsIndex, default: Any = None, /) -> Any:
        return super().get(_key(color), default)

    def pop(self, color: str | SupportsIndex, /, *default: Any) -> Any:
        return super().pop(_key(color), *default)

    def setdefault(self, color: str | SupportsIndex, default: Any = None, /) -> Any:
        return super().setdefault(_key(color), default)

    def update(self, *others: Any, **named: _T) -> None:
        for color, value in dict(*others, **named).items():
            self[color] = value

    def copy(self) -> Self:
        return type(self)(self)

    def _state(self) -> dict[str, Any]:
        return dict(self)

    @classmethod
    def _from_state(cls, state: dict[str, Any]) -> Self:
        return cls(state)
