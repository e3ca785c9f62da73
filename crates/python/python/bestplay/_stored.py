"""Results, and the one form in which everything is pickled.

Users' pickles name `bestplay._stored.restore` and a class's bare name, so neither may change.
A field that is added needs a default. Any other change needs a new `VERSION`, and
`restore` must go on reading the old ones.

Version 2 adds boards with holes, with a target, or of other cells than squares. Everything else is
still written as version 1, so that an older release opens it.
"""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, Self

VERSION = 2

# Python refuses to print an integer of over 4,300 digits, and nobody reads that many.
_LONGEST_BITS = 400
_MOST_ITEMS = 200

_KINDS: dict[str, type["Stored"]] = {}


class Stored:
    """A value that pickles as its name, a format version and its state."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        if cls.__module__.startswith("bestplay."):
            _KINDS[cls.__name__] = cls

    def __reduce__(self) -> tuple[Callable[..., "Stored"], tuple[int, str, dict[str, Any]]]:
        state = self._state()
        return restore, (self._version(state), type(self).__name__, state)

    @staticmethod
    def _version(_state: dict[str, Any]) -> int:
        """The oldest version that can hold a state."""
        return 1

    def _state(self) -> dict[str, Any]:
        raise NotImplementedError

    @classmethod
    def _from_state(cls, state: dict[str, Any]) -> Self:
        return cls(**state)


def restore(version: int, kind: str, state: dict[str, Any]) -> Stored:
    """Rebuild a pickled value."""
    if version > VERSION or kind not in _KINDS:
        raise ValueError(f"this {kind} was pickled by a newer bestplay; upgrade to read it")
    return _KINDS[kind]._from_state(state)


@dataclasses.dataclass(frozen=True, slots=True, repr=False)
class Result(Stored):
    """An answer. Its `repr` leaves out the fields that are at their default of `None`."""

    @classmethod
    def _of(cls, record: dict[str, Any], **converted: Any) -> Self:
        """Make it from a job's record, with `converted` in place of some values.

        Lists become tuples. Keys that are not fields are left out.
        """
        return cls._from_state(
            {key: tuple(value) if type(value) is list else value for key, value in record.items()}
            | converted
        )

    def _items(self) -> "Iterable[Result | Mapping[str, Any]] | None":
        """What it lists, which `to_pandas` makes a row each, or `None` if it is one row itself."""
        return None

    def _state(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    @classmethod
    def _from_state(cls, state: dict[str, Any]) -> Self:
        # A newer release may have added fields.
        known = cls.__dataclass_fields__
        return cls(**{name: value for name, value in state.items() if name in known})

    def __repr__(self) -> str:
        fields = [(field, getattr(self, field.name)) for field in dataclasses.fields(self)]
        shown = [
            f"{field.name}={_brief(value)}"
            for field, value in fields
            if field.repr and not (value is None and field.default is None)
        ]
        return f"{type(self).__name__}({', '.join(shown)})"


def _brief(value: object) -> str:
    if isinstance(value, Fraction) and value.denominator.bit_length() > _LONGEST_BITS:
        return f"<Fraction near {float(value)}>"
    if isinstance(value, tuple | str) and len(value) > _MOST_ITEMS:
        return f"{value[:10]!r} + <{len(value) - 10:,} more>"
    return repr(value)


def columns(item: Result | Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """A result's fields as a table's columns, with those of any results inside it."""
    found: dict[str, Any] = {}
    for name, value in (item._state() if isinstance(item, Result) else item).items():
        is_nested = isinstance(value, Result)
        found |= columns(value, f"{prefix}{name}.") if is_nested else {prefix + name: value}
    return found
