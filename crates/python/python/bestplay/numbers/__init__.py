"""Exact answers to five number games.

>>> mice(5, 5, exact=True).fraction
Fraction(83, 126)

The games take the budgets that `bestplay.flood` describes.
Each takes `explain=True`, which adds a lesson in its textbook method and the table that it fills.
"""

from bestplay.numbers._census import Census, CensusLine, census
from bestplay.numbers._chances import (
    Chance,
    Mice,
    New21,
    StoppingPoint,
    StoppingPoints,
    Total,
    mice,
    new21,
    stopping_points,
)
from bestplay.numbers._duels import (
    CanIWin,
    Flowers,
    LosingTargets,
    Position,
    Reply,
    Scores,
    can_i_win,
    flowers,
    losing_targets,
)
from bestplay.numbers._hands import Check24, Game24, Nearest, Pair, check24, game24
from bestplay.numbers._models import Deal, Grade24, deal, grade24

__all__ = [
    "CanIWin",
    "Census",
    "CensusLine",
    "Chance",
    "Check24",
    "Deal",
    "Flowers",
    "Game24",
    "Grade24",
    "LosingTargets",
    "Mice",
    "Nearest",
    "New21",
    "Pair",
    "Position",
    "Reply",
    "Scores",
    "StoppingPoint",
    "StoppingPoints",
    "Total",
    "can_i_win",
    "census",
    "check24",
    "deal",
    "flowers",
    "game24",
    "grade24",
    "losing_targets",
    "mice",
    "new21",
    "stopping_points",
]
