"""New 21 and Bag of Mice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from bestplay import _core, _settings
from bestplay._settings import budget, flag, listed, settings, whole
from bestplay._stored import Result
from bestplay.numbers._exact import fractions

# A die has no more faces than this, so an endless iterable is refused here.
_MOST_FACES = 10**7


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Chance(Result):
    """A `probability`, and on request the exact `fraction` and the share of `simulated` games."""

    probability: float
    fraction: Fraction | None = None
    simulated: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Total(Chance):
    """The chance of ending on one `total`."""

    total: int


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class New21(Chance):
    """The chance of ending at the limit or below.

    Attributes:
        mean: The mean final total.
        mean_overshoot: The mean minus the stopping point, which stays precise when both are huge.
        mean_fraction: With both `exact` and `distribution`, the exact mean.
        distribution: On request, every final total.
        games: With `simulate`, the games that were played, from `seed`.
        stopped: The budget that ended before the fractions were known, if one did.
        table: With `explain`, `table[i]` is the chance that the total is ever exactly `i`.
        explanation: With `explain`, a lesson in the textbook method on this input.
    """

    mean: float
    mean_overshoot: float
    mean_fraction: Fraction | None = None
    distribution: tuple[Total, ...] | None = None
    games: int | None = None
    seed: str | None = None
    stopped: _settings.Stopped = None
    table: tuple[float, ...] | None = field(default=None, repr=False)
    explanation: str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Mice(Chance):
    """The first player's chance, and the two ways in which the second wins.

    Attributes:
        games: With `simulate`, the games that were played, from `seed`.
        stopped: The budget that ended before the fractions were known, if one did.
        table: With `explain`, `table[w][g]` is that chance with `w` white mice and `g` gray.
        explanation: With `explain`, a lesson in the textbook method on this input.
    """

    second_draws_white: Chance
    nobody_draws_white: Chance
    games: int | None = None
    seed: str | None = None
    stopped: _settings.Stopped = None
    table: tuple[tuple[float, ...], ...] | None = field(default=None, repr=False)
    explanation: str | None = field(default=None, repr=False)

    @property
    def second_wins(self) -> Chance:
        """The second player's whole chance of winning."""
        if self.fraction is not None:
            return Chance(probability=float(1 - self.fraction), fraction=1 - self.fraction)
        both = self.second_draws_white.probability + self.nobody_draws_white.probability
        return Chance(probability=min(both, 1.0))


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class StoppingPoint(Result):
    """Rolling until `stop_at`: the chance of a `bust`, which scores 0, and the `expected_score`."""

    stop_at: int
    bust: float
    expected_score: float


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class StoppingPoints(Result):
    """The `stopping_points` that are worth a thought, and the `best` by expected score."""

    best: StoppingPoint
    stopping_points: tuple[StoppingPoint, ...]

    def _items(self) -> Iterable[Result]:
        return self.stopping_points


def new21(
    *,
    limit: int,
    stop_at: int,
    die: int | str | Iterable[int] | Mapping[int, int],
    exact: bool = False,
    distribution: bool = False,
    simulate: int | None = None,
    seed: str | int | None = None,
    explain: bool = False,
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
) -> New21:
    """Roll while the total is below `stop_at`, and find the chance of ending at `limit` or less.

    `die` is the size of a fair die, a list of faces, a dict of faces and whole weights, or
    text such as `"1-9,10:4"` or `"cards"`. Floats are within 1e-12. `simulate` also plays so
    many random games, as a check.

    >>> new21(limit=6, stop_at=1, die=10, exact=True).fraction
    Fraction(3, 5)
    """
    request = _simulation(simulate, seed) | settings(
        limit=whole("limit", limit),
        stop_at=whole("stop_at", stop_at),
        die=_die_text(die),
        exact=flag("exact", exact),
        distribution=flag("distribution", distribution),
        explain=flag("explain", explain),
    )
    record = _core.run("new21", request, budget(time_limit, memory_limit, None))
    if distribution:
        totals = record["distribution"]
        record["distribution"] = [Total(**fractions(total, "fraction")) for total in totals]
    return New21._of(fractions(record, "fraction", "mean_fraction"))


def stopping_points(
    *,
    limit: int,
    die: int | str | Iterable[int] | Mapping[int, int],
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
) -> StoppingPoints:
    """Compare the points at which to stop rolling in New 21. `die` is as for `new21`.

    >>> stopping_points(limit=21, die=6).best.stop_at
    16
    """
    request = settings(limit=whole("limit", limit), die=_die_text(die))
    record = _core.run("new21 compare", request, budget(time_limit, memory_limit, None))
    points = tuple(map(StoppingPoint._of, record["stopping_points"]))
    return StoppingPoints(best=StoppingPoint._of(record["best"]), stopping_points=points)


def _simulation(games: int | None, seed: str | int | None) -> dict[str, str]:
    if games is None and seed is not None:
        raise ValueError("seed needs simulate")
    if games is None:
        return {}
    return settings(simulate=whole("simulate", games), seed=_settings.number_seed(seed))


def _die_text(die: int | str | Iterable[int] | Mapping[int, int]) -> str:
    if isinstance(die, str):
        return die
    if isinstance(die, Mapping):
        pairs = list(die.items())
    elif isinstance(die, Iterable):
        pairs = [(face, 1) for face in listed("die", die, _MOST_FACES)]
    else:
        return str(whole("die", die))
    return ",".join(f"{whole('die', face)}:{whole('die', weight)}" for face, weight in pairs)


def mice(
    white: int,
    gray: int,
    *,
    exact: bool = False,
    simulate: int | None = None,
    seed: str | int | None = None,
    explain: bool = False,
    time_limit: _settings.TimeLimit = 30,
    memory_limit: _settings.MemoryLimit = None,
) -> Mice:
    """Find the chance that the first player is the first to draw a white mouse.

    The first player draws, then the second, then a mouse escapes, and so on. If nobody draws
    white, the second player wins. Floats are within 1e-15. `simulate` is as for `new21`.

    >>> mice(1, 3).probability
    0.5
    """
    request = _simulation(simulate, seed) | settings(
        white=whole("white", white),
        gray=whole("gray", gray),
        exact=flag("exact", exact),
        explain=flag("explain", explain),
    )
    record = _core.run("mice", request, budget(time_limit, memory_limit, None))
    for ending in ("second_draws_white", "nobody_draws_white"):
        record[ending] = Chance._of(fractions(record[ending], "fraction"))
    if explain:
        record["table"] = [tuple(row) for row in record["table"]]
    return Mice._of(fractions(record, "fraction"))
