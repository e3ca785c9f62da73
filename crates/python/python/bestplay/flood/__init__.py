"""Flood-It: shortest solutions with proof, and what other strategies cost.

A move turns the flood, which grows from one cell, to a color, and so takes in the touching
cells of that color. The aim is a board of one color in the fewest moves.

>>> solve([[1, 2, 3, 1], [2, 2, 3, 1], [3, 3, 1, 2]])
Solution(moves=('2', '3', '1', '2'), length=4, lower_bound=4, optimal=True)

For the game in which a move repaints any patch, as in KAMI, see `bestplay.flood.free`.

The calls that search take three budgets:

time_limit
    For each board: seconds, a `timedelta`, text such as `"500ms"`, or `None`.
memory_limit
    For the call's searches: bytes, or text such as `"4G"`. The default is half of the free memory.
threads
    The default is one for each core.

A search that meets a limit gives the best solution found, a proved lower bound and `stopped`.
"""

from bestplay.flood import free
from bestplay.flood._board import Board, BoardLike, read
from bestplay.flood._comparison import Comparison, Summary
from bestplay.flood._generate import Generated, generate
from bestplay.flood._hardness import Counterexample, Cover, counterexample, vertex_cover
from bestplay.flood._input import FormatWarning
from bestplay.flood._many import analyze_many, compare, solve_many
from bestplay.flood._one import analyze, convert, render, review, solve, verify
from bestplay.flood._random import RandomBoards
from bestplay.flood._results import (
    Analysis,
    Layer,
    Option,
    Review,
    ReviewedMove,
    Scored,
    Solution,
    Step,
    Verdict,
)
from bestplay.flood._strategy import Strategy

__all__ = [
    "Analysis",
    "Board",
    "BoardLike",
    "Comparison",
    "Counterexample",
    "Cover",
    "FormatWarning",
    "Generated",
    "Layer",
    "Option",
    "RandomBoards",
    "Review",
    "ReviewedMove",
    "Scored",
    "Solution",
    "Step",
    "Strategy",
    "Summary",
    "Verdict",
    "analyze",
    "analyze_many",
    "compare",
    "convert",
    "counterexample",
    "free",
    "generate",
    "read",
    "render",
    "review",
    "solve",
    "solve_many",
    "verify",
    "vertex_cover",
]
