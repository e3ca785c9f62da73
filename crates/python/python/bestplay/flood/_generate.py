"""One seeded board, of a given difficulty if that is asked for."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict, Unpack, overload

from bestplay import _core
from bestplay._settings import MemoryLimit, TimeLimit, budget, flag, label, settings, text, whole
from bestplay._stored import Result
from bestplay.flood import _input
from bestplay.flood._board import Board, BoardLike, Color
from bestplay.flood._input import Start
from bestplay.flood._moves import Move
from bestplay.flood._random import RandomBoards, seed_text

Par: TypeAlias = int | tuple[int, int] | range | str | None
Level: TypeAlias = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Generated(Result):
    """A board with its solution.

    Attributes:
        board: The board.
        seed: The seed that makes it, with the same other arguments.
        par: The length of its shortest solution, proved.
        solution: One of that length: colors, or with `free` each a `bestplay.flood.free.Move`.
        strategy_length: With `greedy_loses`, the moves that the strategy takes.
    """

    board: Board
    seed: str
    par: int
    solution: tuple[str, ...] | tuple[Move, ...]
    strategy_length: int | None = None


class _Arguments(TypedDict, total=False):
    seed: str | int | None
    par: Par
    difficulty: Level | None
    greedy_loses: int | None
    strategy: str
    start: Start
    neighbors: int | None
    wrap: bool | None
    like: BoardLike | None
    free: bool
    target: Color | None
    time_limit: TimeLimit
    memory_limit: MemoryLimit
    threads: int | None


@overload
def generate(
    size: str = ..., *, solution: Literal[False] = ..., **arguments: Unpack[_Arguments]
) -> Board: ...
@overload
def generate(
    size: str = ..., *, solution: Literal[True], **arguments: Unpack[_Arguments]
) -> Generated: ...
def generate(
    size: str = "14x14c6",
    *,
    seed: str | int | None = None,
    par: Par = None,
    difficulty: Level | None = None,
    greedy_loses: int | None = None,
    strategy: str = "cells",
    solution: bool = False,
    start: Start = None,
    neighbors: int | None = None,
    wrap: bool | None = None,
    like: BoardLike | None = None,
    free: bool = False,
    target: Color | None = None,
    time_limit: TimeLimit = 30,
    memory_limit: MemoryLimit = None,
    threads: int | None = None,
) -> Board | Generated:
    """Make a board. A seed gives the command's board, on every machine and in every release.

    >>> print(generate("4x3c4", seed="abc"))
    3211
    2103
    3212
    >>> generate("8x8c4", seed="abc", par=(6, 7), start="center", solution=True).par
    7

    Args:
        size: The width, the height and the colors.
        seed: Any text or integer. The default is a random one.
        par: The length that its shortest solution must have, or the least and the most.
        difficulty: `"easy"` if the strategy `reach` must match par, `"medium"` if only `tatham`
            must, or `"hard"` if neither may.
        greedy_loses: The least number of moves that `strategy` must take beyond par.
        strategy: The name of that rule.
        solution: Whether to give a `Generated`, which has a shortest solution beside the board.
        start: As for `Board`.
        neighbors: Likewise.
        wrap: Likewise.
        like: In place of `size`, a board whose shape, rules and colors are used.
        free: Whether `par` is that of free moves.
        target: With `free`, the color that the board must end in.
        time_limit: For the search that a difficulty, a target or a solution needs.
        memory_limit: Likewise.
        threads: Likewise.

    Raises:
        TimeoutError: If no such board was found within the time limit.
        MemoryError: If none was found within the memory limit.
    """
    limits = budget(time_limit, memory_limit, threads)
    if greedy_loses is None and strategy != "cells":
        raise ValueError("strategy needs greedy_loses")
    if like is not None and size != "14x14c6":
        raise ValueError("give either size or like")
    if flag("free", free) and start is not None:
        raise ValueError("start: free moves have no start")
    wishes = par, difficulty, greedy_loses, target, like
    if all(wish is None for wish in wishes) and not flag("solution", solution):
        return RandomBoards(size, 1, seed=seed, start=start, neighbors=neighbors, wrap=wrap)[0]

    request = _input.rule_settings(_input.rules(start, neighbors, wrap)) | settings(
        size=text("size", size),
        par=_par_text(par),
        difficulty=None if difficulty is None else text("difficulty", difficulty),
        greedy_loses=None if greedy_loses is None else whole("greedy_loses", greedy_loses),
        strategy=text("strategy", strategy),
        solution=flag("solution", solution),
        free=flag("free", free),
        target=None if target is None else label("target", target),
    )
    shape = None
    if like is not None:
        shape = Board(like, start=start, neighbors=neighbors, wrap=wrap, free=free)._puzzle
    puzzle, (used, proved, played, moves) = _core.generate(seed_text(seed), request, shape, limits)
    if moves is None or proved is None:
        return Board._of(puzzle)
    return Generated(
        board=Board._of(puzzle),
        seed=used,
        par=proved,
        solution=tuple(map(Move._from_job, moves)) if free else tuple(moves),
        strategy_length=played,
    )


def _par_text(par: Par) -> str | None:
    if par is None or isinstance(par, str):
        return par
    if to_list := getattr(par, "tolist", None):  # It is NumPy's.
        par = to_list()
    if isinstance(par, range) and par.step == 1:
        par = (par.start, par.stop - 1)
    if isinstance(par, tuple | list) and len(par) == 2:
        return f"{whole('par', par[0])}-{whole('par', par[1])}"
    if isinstance(par, tuple | list | range):
        raise ValueError("par must be a number, the least and the most, or a range of step 1")
    return str(whole("par", par))
