"""Python's values as the text of the command's flags, which the library reads and checks."""

import math
import operator
import secrets
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from datetime import timedelta
from itertools import islice
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, TypeVar, cast

from bestplay import _core


class _NumPyTime(Protocol):
    """A `numpy.timedelta64`. NumPy itself is never imported."""

    @property
    def dtype(self) -> Any: ...


TimeLimit: TypeAlias = float | str | timedelta | _NumPyTime | None
MemoryLimit: TypeAlias = int | str | None
Stopped: TypeAlias = Literal["time-limit", "memory-limit"] | None

_T = TypeVar("_T")


def budget(time_limit: TimeLimit, memory_limit: MemoryLimit, threads: int | None) -> _core.Budget:
    """Check the three budget arguments."""
    count = None if threads is None else whole("threads", threads, signed=True)
    time = time_text(time_limit)
    memory = memory_text(memory_limit)
    return _core.Budget(settings(time_limit=time, memory_limit=memory, threads=count))


def settings(**values: str | int | None) -> dict[str, str]:
    """A job's settings as the text that it reads. `None` leaves a setting out."""
    return {
        name: str(value).lower() if isinstance(value, bool) else str(value)
        for name, value in values.items()
        if value is not None
    }


def time_text(limit: TimeLimit) -> str:
    """A time limit as `--time-limit` takes it."""
    if isinstance(limit, str):
        return limit
    if isinstance(limit, timedelta):
        limit = limit.total_seconds()
    elif _is_numpy_time(limit):
        limit = _seconds(limit)
    if limit is None or limit == math.inf:
        return "none"
    if isinstance(limit, bool) or not hasattr(limit, "__float__"):
        raise wrong_type("time_limit", "seconds, a timedelta, a string or None", limit)
    return _decimal(cast("float", limit))


def _is_numpy_time(value: object) -> bool:
    return getattr(getattr(value, "dtype", None), "kind", "") == "m"


def _seconds(time: Any) -> float:
    # With no unit, NumPy would take the number for seconds, and months have no one length.
    if time.dtype.name in ("timedelta64", "timedelta64[M]", "timedelta64[Y]") or time != time:
        raise ValueError(f"time_limit: {time!r} is no length of time; use a unit such as 's'")
    return float(time / time.dtype.type(1, "s"))


def memory_text(limit: MemoryLimit) -> str | None:
    """A memory limit as `--memory-limit` takes it."""
    if limit is None or isinstance(limit, str):
        return limit
    return _decimal(whole("memory_limit", limit) / 1024) + "K"


def _decimal(number: float) -> str:
    return f"{float(number):.9f}".rstrip("0").rstrip(".")


def whole(name: str, value: SupportsIndex, *, signed: bool = False) -> int:
    """An integer that fits in 64 bits. A float such as `1e6` will do."""
    if isinstance(value, float):
        if not value.is_integer():
            raise ValueError(f"{name}: {value} is not a whole number")
        value = int(value)
    is_other = isinstance(value, bool) or getattr(value, "ndim", 0) > 0 or _is_numpy_time(value)
    if is_other or not hasattr(value, "__index__"):
        raise wrong_type(name, "a whole number", value)
    number = operator.index(value)
    if not -(2**63) <= number < 2**63:
        raise ValueError(f"{name}: the number is too large")
    if number < 0 and not signed:
        raise ValueError(f"{name}: {number} is negative, and must be 0 or more")
    return number


def ordered(name: str, values: Iterable[_T]) -> Iterable[_T]:
    """Refuse the iterables that would be misread as a list of items."""
    if isinstance(values, AbstractSet) or not has_items(values):
        raise wrong_type(name, "a list or another ordered iterable", values)
    return values


def listed(name: str, values: Iterable[_T], most: int) -> list[_T]:
    """The items of an iterable, which is refused if it is endless or too long."""
    items = list(islice(ordered(name, values), most + 1))
    if len(items) > most:
        raise ValueError(f"{name} may have up to {most:,} items")
    return items


def has_items(value: object) -> bool:
    """Whether iterating gives its items, and not characters, keys or a data frame's columns."""
    if isinstance(value, str | bytes | bytearray | Mapping) or hasattr(value, "columns"):
        return False
    return isinstance(value, Iterable) or hasattr(value, "__getitem__")


def flag(name: str, value: bool) -> bool:
    """Refuse what is not true or false. NumPy's booleans will do."""
    if value not in (True, False):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def text(name: str, value: str) -> str:
    """Refuse what is not a string."""
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    return value


def number_seed(seed: str | int | None) -> str:
    """The seed of a number game as the command spells it, or a random one."""
    if seed is None:
        return str(secrets.randbelow(10**9))
    return seed if isinstance(seed, str) else str(whole("seed", seed, signed=True))


def label(name: str, value: str | SupportsIndex) -> str:
    """A color as text, for which a whole number may stand."""
    if not isinstance(value, str | float | SupportsIndex):
        raise wrong_type(name, "a string or a whole number", value)
    return value if isinstance(value, str) else str(whole(name, value, signed=True))


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """The error for an argument of the wrong type."""
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")
