"""A program written against release 0.1.0. Later releases may add to it, but never change it."""

import dataclasses
import inspect
import io
from collections.abc import Callable
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import bestplay
from bestplay import flood, numbers

SMALL = "1231/2231/3312"

BUDGETS = {"time_limit": 30, "memory_limit": None, "threads": None}
CLUSTER = {"client": None, "chunk_size": None}
RULES = {"start": None, "neighbors": None, "wrap": None}
READING = {**RULES, "format": "auto", "case": None, "size": None}
HAND = {"target": 24, "rules": "classic"}
REQUIRED = inspect.Parameter.empty

# For each call: the parameters that may be given by position, and the defaults by name.
SIGNATURES: dict[Callable[..., object], tuple[str, dict[str, object]]] = {
    flood.Board: ("source", READING),
    flood.Board.svg: ("self", {"cell_size": None}),
    flood.RandomBoards: ("size count", {"seed": None, **RULES}),
    flood.read: ("file", READING),
    flood.solve: ("board", {"strategy": "optimal", **BUDGETS}),
    flood.analyze: ("board", {"count": False, "list": None, **BUDGETS}),
    flood.verify: ("board moves", {}),
    flood.convert: ("board to", BUDGETS),
    flood.generate: (
        "size",
        {"size": "14x14c6", "seed": None, "par": None, "greedy_loses": None, "strategy": "cells"}
        | BUDGETS,
    ),
    flood.solve_many: ("boards", {"strategy": "optimal", **BUDGETS, **CLUSTER}),
    flood.compare: ("boards strategies", {**BUDGETS, **CLUSTER}),
    numbers.can_i_win: ("pool target", {"used": (), "moves": False, **BUDGETS}),
    numbers.game24: ("cards", {**HAND, "all": False, "merge": "players", "rate": False, **BUDGETS}),
    numbers.check24: ("cards answer", HAND),
    numbers.new21: (
        "",
        {
            "limit": REQUIRED,
            "stop_at": REQUIRED,
            "die": REQUIRED,
            "exact": False,
            "distribution": False,
        },
    ),
    numbers.flowers: ("values", {}),
    numbers.mice: ("white gray", {"exact": False}),
}


def assert_same(value: Any, expected: Any) -> None:
    """Compare types as well as values. A type in the place of a value stands for any value."""
    # A subclass of `dict` is one in every way that a program can rely on.
    value = dict(value) if isinstance(value, dict) else value
    assert type(value) is (expected if isinstance(expected, type) else type(expected))
    if isinstance(expected, tuple):
        for item, expected_item in zip(value, expected, strict=True):
            assert_same(item, expected_item)
    elif isinstance(expected, float):
        assert value == pytest.approx(expected, abs=1e-12)
    elif not isinstance(expected, type):
        assert value == expected


def assert_result(result: Any, kind: type, /, **fields: object) -> None:
    """Check that a result is a frozen dataclass with at least these fields."""
    assert type(result) is kind
    assert set(fields) <= set(dataclasses.asdict(result))
    assert result in {dataclasses.replace(result)}
    for name, expected in fields.items():
        assert_same(getattr(result, name), expected)
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, name, expected)


def test_names() -> None:
    assert isinstance(bestplay.__version__, str)
    for module, names in {
        bestplay: "flood numbers",
        flood: """Analysis Board BoardLike Comparison FormatWarning Option RandomBoards Solution
            Strategy Summary Verdict analyze compare convert generate read solve solve_many
            verify""",
        numbers: """CanIWin Chance Check24 Flowers Game24 Mice Nearest New21 Scores Total
            can_i_win check24 flowers game24 mice new21""",
    }.items():
        assert set(names.split()) <= set(module.__all__) & set(dir(module))


@pytest.mark.parametrize("call", SIGNATURES)
def test_signatures(call: Callable[..., object]) -> None:
    positional, defaults = SIGNATURES[call]
    names = positional.split()
    signature = inspect.signature(call)
    # Each of these fails if a parameter is gone, or if a new one has no default.
    by_name = signature.bind(**(defaults | {name: name for name in names}))
    keywords = {name: value for name, value in defaults.items() if name not in names}
    assert signature.bind(*names, **keywords) == by_name
    assert {name: signature.parameters[name].default for name in defaults} == defaults


def test_a_board() -> None:
    board = flood.Board("4x3:012011202201,4").play(1, "2")
    for name, expected in {
        "width": 4,
        "height": 3,
        "rows": (tuple("2220"), tuple("2220"), tuple("2201")),
        "colors": ("0", "1", "2"),
        "start": (0, 0),
        "neighbors": 4,
        "wrap": False,
        "played": ("1", "2"),
        "move_limit": 4,
        "options": {"0": 3},
        "flooded": ((True, True, True, False),) * 2 + ((True, True, False, False),),
        "cells_left": 4,
    }.items():
        assert_same(getattr(board, name), expected)
    assert str(board) == "2220\n2220\n2201"
    assert np.asarray(board).tolist() == [[2, 2, 2, 0], [2, 2, 2, 0], [2, 2, 0, 1]]
    assert board.svg(cell_size=20).startswith("<svg")
    assert board in {flood.Board("2220/2220/2201")}

    other = flood.Board("gG/Gr", start=(1, 0), neighbors=8, wrap=True, case="match", size="2x2")
    assert (other.start, other.neighbors, other.wrap) == ((1, 0), 8, True)
    assert flood.Board(SMALL, start="2,3").start == flood.Board(SMALL, start="center").start


def test_the_sources_of_boards(tmp_path: Path) -> None:
    path = tmp_path / "board"
    path.write_text("12\n23\n")
    board = flood.Board("12/23")
    rows = [[1, 2], [2, 3]]
    for source in [board, path, b"12\n23", ["12", "23"], rows, np.array(rows)]:
        assert flood.Board(source) == board
    for file in [path, str(path), io.StringIO("12\n23"), io.BytesIO(b"12\n23")]:
        assert list(flood.read(file, format="grid")) == [board]
    assert [solution.length for solution in flood.solve_many(path)] == [2]

    boards = flood.read(io.StringIO("123\n3\n\n12\n23\n"))
    with pytest.raises(ValueError, match="line 2"):
        next(boards)
    assert next(boards) == board


def test_seeded_boards() -> None:
    assert str(flood.generate("4x3c4", seed="abc")) == "3211\n2103\n3212"
    boards = flood.RandomBoards("4x3c4", 10, seed=7)
    assert_same((boards.size, boards.seed, len(boards)), ("4x3c4", "7", 10))
    assert_same(boards[2:], flood.RandomBoards)
    assert boards[2:][1] == flood.generate("4x3c4", seed="7-3")
    assert flood.solve(flood.generate("4x4c4", seed="abc", par=7)).length == 7
    trap = flood.generate("4x4c4", seed="abc", greedy_loses=1, strategy="share")
    assert flood.solve(trap, strategy="share").length > flood.solve(trap).length


def test_solve() -> None:
    solution = flood.solve("4x3:012011202201,5", time_limit="1m", memory_limit="64M", threads=1)
    assert_result(solution, flood.Solution, moves=tuple("1201"), length=4, lower_bound=4)
    assert_result(solution, flood.Solution, optimal=True, stopped=None, spare_moves=1)
    assert_result(solution, flood.Solution, states=int, seconds=float)
    for limit in [None, 60, 60.5, timedelta(minutes=1)]:
        assert flood.solve(SMALL, time_limit=limit, memory_limit=1 << 26).spare_moves is None
    hard = flood.generate("60x60c8", seed="abc")
    assert_result(flood.solve(hard, time_limit="1ms"), flood.Solution, stopped="time-limit")
    assert flood.solve("123/331", strategy=lambda board: max(board.options)).moves == tuple("3231")

    solutions = flood.solve_many([SMALL, "12", "13"], strategy="bfs", chunk_size=1)
    assert next(solutions) == flood.solve(SMALL)
    solutions.close()


def test_analyze() -> None:
    analysis = flood.analyze("123/331", list=5)
    assert_result(analysis, flood.Analysis, hint="2", moves=tuple("231"), length=3, lower_bound=3)
    assert_result(analysis, flood.Analysis, optimal=True, stopped=None, count=1)
    assert_result(analysis, flood.Analysis, count_is_exact=True, solutions=(tuple("231"),))
    assert_result(analysis, flood.Analysis, options=(flood.Option, flood.Option))
    option = analysis.options[1]
    assert_result(option, flood.Option, color="3", gain=2, length=4, lower_bound=4)
    assert_result(option, flood.Option, optimal=True, best=False)
    assert_result(flood.analyze("11"), flood.Analysis, hint=None, count=None, solutions=None)
    assert_result(flood.analyze("12", count=True), flood.Analysis, count=1, solutions=None)


def test_verify_and_convert() -> None:
    verdict = flood.verify("4x3:012011202201,4", [1, "1", 2])
    assert_result(verdict, flood.Verdict, solved=False, length=3, cells_left=4, idle_moves=(2,))
    assert_result(verdict, flood.Verdict, spare_moves=1)
    assert not verdict
    assert flood.verify(SMALL, "2,3,1,2")
    assert flood.convert("0120/1120/2201", "tatham") == "4x3:012011202201,4\n"
    with pytest.warns(flood.FormatWarning):
        flood.convert("4x3:012011202201,4", "grid")
    assert issubclass(flood.FormatWarning, UserWarning)


def test_compare() -> None:
    comparison = flood.compare(["123/331", "12"], {"greedy": "cells", "best": "optimal"})
    assert_result(comparison, flood.Comparison, title=str, plot=str, summaries=(flood.Summary,) * 2)
    assert (len(comparison), "best" in comparison) == (2, True)
    assert tuple(comparison) == comparison.summaries
    summary = comparison["greedy"]
    assert_result(summary, flood.Summary, strategy="greedy", boards=2, mean_moves=2.5)
    assert_result(summary, flood.Summary, moves_margin=float, mean_excess=0.5, excess_margin=float)
    assert_result(summary, flood.Summary, worst_excess=1, optimal_boards=1, optimal_rate=0.5)
    assert_result(summary, flood.Summary, seconds_per_board=float, excesses={0: 1, 1: 1})
    assert_result(summary, flood.Summary, stopped_boards=0, unproved_boards=0)
    assert flood.compare([SMALL])["optimal"].moves_margin is None
    assert len(flood.compare([SMALL], "cells,share")) == 2


def test_can_i_win() -> None:
    game = numbers.can_i_win(10, 11, used=[3], moves=True)
    assert_result(game, numbers.CanIWin, first_player_wins=False, winner="second", reason=str)
    assert_result(game, numbers.CanIWin, line=(int,), to_move="second", stopped=None)
    assert_result(game, numbers.CanIWin, winning_moves=(8, 9, 10), undecided_moves=())
    assert_result(numbers.can_i_win([1, 1], 5), numbers.CanIWin, winner=None, winning_moves=None)


def test_game24() -> None:
    hand = numbers.game24([3, "3", Fraction(8), Decimal(8)], all=True, merge="algebraic", rate=True)
    assert_result(hand, numbers.Game24, solvable=True, expression="8/(3-8/3)", steps=(str,) * 3)
    assert_result(hand, numbers.Game24, solutions=("8/(3-8/3)",), difficulty=float, stopped=None)
    assert_result(hand, numbers.Game24, distance=None, numbers_used=None, nearest=None)
    hand = numbers.game24([1, 0.5], target="2.5")
    assert_result(hand, numbers.Game24, solvable=False, expression=None, solutions=None)
    assert_result(hand.nearest, numbers.Nearest, expression=str, value=Fraction(2))
    assert_result(hand.nearest, numbers.Nearest, distance=Fraction(1, 2))
    hand = numbers.game24([2, 3], target=100, rules="countdown")
    assert_result(hand, numbers.Game24, expression=str, distance=94, numbers_used=2)


def test_check24() -> None:
    wrong = numbers.check24([4, 3, 4, 6], "4 x 6")
    assert_result(wrong, numbers.Check24, correct=False, value=Fraction(24), fault="left-over")
    right = numbers.check24([4, 6], "4+6", target=10, rules="krypto")
    assert_result(right, numbers.Check24, correct=True, fault=None, reason=str)
    assert right
    assert not wrong


@pytest.mark.parametrize("die", [2, "1-2", [1, 2], {1: 3, 2: 3}])
def test_new21(die: Any) -> None:
    half = Fraction(1, 2)
    odds = numbers.new21(limit=1, stop_at=1, die=die, exact=True, distribution=True)
    assert_result(odds, numbers.New21, probability=0.5, fraction=half, mean=1.5, mean_overshoot=0.5)
    assert_result(odds, numbers.New21, mean_fraction=3 * half, distribution=(numbers.Total,) * 2)
    assert_result(odds.distribution[1], numbers.Total, total=2, probability=0.5, fraction=half)
    odds = numbers.new21(limit=1, stop_at=1, die=die)
    assert_result(odds, numbers.New21, fraction=None, mean_fraction=None, distribution=None)


def test_flowers() -> None:
    best = numbers.flowers(iter([3, 9, 1, 2]))
    assert_result(best, numbers.Flowers, margin=7, first_score=11, second_score=4, result="win")
    assert_result(best, numbers.Flowers, line=str, parity_rule=numbers.Scores)
    assert_result(best.larger_end_rule, numbers.Scores, margin=-5, first_score=5, second_score=10)
    assert_result(best.larger_end_rule, numbers.Scores, result="loss")
    assert_result(numbers.flowers([0]), numbers.Flowers, result="draw", parity_rule=None)
    assert issubclass(numbers.Flowers, numbers.Scores)


def test_mice() -> None:
    bag = numbers.mice(1, 3, exact=True)
    assert_result(bag, numbers.Mice, probability=0.5, fraction=Fraction(1, 2))
    for ending in [bag.second_draws_white, bag.nobody_draws_white]:
        assert_result(ending, numbers.Chance, probability=0.25, fraction=Fraction(1, 4))
    assert_result(numbers.mice(1, 3), numbers.Mice, fraction=None)
    for kind in [numbers.Mice, numbers.New21, numbers.Total]:
        assert issubclass(kind, numbers.Chance)


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda: flood.Board([[1, 2], [1]])),
        (ValueError, lambda: flood.Board(SMALL, format="xml")),
        (ValueError, lambda: flood.Board(SMALL).play(9)),
        (ValueError, lambda: flood.solve(SMALL, strategy="clever")),
        (ValueError, lambda: flood.solve(SMALL, time_limit=-1)),
        (ValueError, lambda: flood.verify(SMALL, [9])),
        (ValueError, lambda: flood.convert(SMALL, "poj")),
        (ValueError, lambda: flood.compare([])),
        (ValueError, lambda: numbers.can_i_win(10, 20, used=[3, 3])),
        (ValueError, lambda: numbers.game24(["x"])),
        (ValueError, lambda: numbers.check24([4, 4, 6], "6/(4-4)")),
        (ValueError, lambda: numbers.new21(limit=1, stop_at=1, die=0)),
        (ValueError, lambda: numbers.mice(1, -1)),
        (TypeError, lambda: flood.Board(5)),
        (TypeError, lambda: flood.solve(SMALL, strategy=5)),
        (TypeError, lambda: flood.solve_many(SMALL)),
        (TypeError, lambda: numbers.flowers({1, 2})),
        (TypeError, lambda: numbers.mice("1", 1)),
        (TypeError, lambda: bool(numbers.can_i_win(2, 2))),
        (TypeError, lambda: bool(numbers.game24([4, 6]))),
        (OSError, lambda: flood.Board(Path("no/such/file"))),
        (IndexError, lambda: flood.RandomBoards("3x3c3", 1)[1]),
        (KeyError, lambda: flood.compare([SMALL], "cells")["share"]),
        (ZeroDivisionError, lambda: flood.solve(SMALL, strategy=lambda board: 1 / 0)),
        (TimeoutError, lambda: flood.generate("8x8c3", seed="abc", par=40, time_limit="20ms")),
    ],
)
def test_exceptions(error: type[Exception], call: Callable[[], object]) -> None:
    with pytest.raises(error):
        call()


def test_running_out_of_memory() -> None:
    budgets = {"memory_limit": "16M", "time_limit": None}
    with pytest.raises(MemoryError):
        flood.generate("16x16c8", seed="abc", greedy_loses=1, strategy="beam:10000000", **budgets)
