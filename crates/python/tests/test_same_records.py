"""The command and Python give the same record for a request."""

import dataclasses
import json
import re
from fractions import Fraction

import pytest

from bestplay import flood, numbers

TIMES = {"states", "seconds", "seconds_per_board"}
# In Python these are attributes of the board.
ON_THE_BOARD = {"played", "move_limit"}
# The record leaves these out before the first move, or when there are none.
ALWAYS_IN_PYTHON = {"to_move", "undecided_moves"}
# The record has rows in its place, or nothing.
ALWAYS_IN_PYTHON |= {"board"}


def assert_same(ours, theirs):
    """Python's value is the command's, and neither has a key with a value that the other lacks."""
    if dataclasses.is_dataclass(ours):
        given = {key for key, value in dataclasses.asdict(ours).items() if value not in (None, "")}
        for key in (given - ALWAYS_IN_PYTHON | set(theirs)) - TIMES - ON_THE_BOARD:
            assert_same(getattr(ours, key), theirs[key])
    elif isinstance(ours, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    elif isinstance(ours, dict):
        assert {str(key): value for key, value in ours.items()} == theirs
    else:
        assert (str(ours) if isinstance(ours, Fraction) else ours) == theirs


@dataclasses.dataclass
class Written:
    """The record of `convert`, of which Python gives just the text."""

    text: str


TEXT = "1231/2231/3312"

CALLS = {
    f"flood solve {TEXT}": lambda: flood.solve(TEXT),
    f"flood solve {TEXT} --strategy cells:2 --start center --neighbors 8 --wrap": lambda: (
        flood.solve(flood.Board(TEXT, start="center", neighbors=8, wrap=True), strategy="cells:2")
    ),
    "flood solve 9x7c5m2#abc": lambda: flood.solve("9x7c5m2#abc"),
    "flood solve 9x7c5#abc --strategy tatham": lambda: flood.solve("9x7c5#abc", strategy="tatham"),
    f"flood convert {TEXT} --to json": lambda: Written(flood.convert(TEXT, "json")),
    "flood convert 5x5c4#a --to tatham-save": lambda: Written(
        flood.convert("5x5c4#a", "tatham-save")
    ),
    "flood analyze 123/312/231 --list 3": lambda: flood.analyze("123/312/231", list=3),
    "flood analyze 123/331 --count": lambda: flood.analyze("123/331", count=True),
    "flood analyze 11/11": lambda: flood.analyze("11/11"),
    f"flood verify {TEXT} --moves 2,2,3": lambda: flood.verify(TEXT, "2,2,3"),
    "flood verify 4x3:012011202201,5 --moves 1201": lambda: flood.verify(
        "4x3:012011202201,5", [1, 2, 0, 1]
    ),
    "flood solve 14x14c6#a --strategy learned --explain": lambda: flood.solve(
        "14x14c6#a", strategy="learned", explain=True
    ),
    f"flood solve {TEXT} --strategy bfs --explain": lambda: flood.solve(
        TEXT, strategy="bfs", explain=True
    ),
    "flood review 6x6c4#a --moves 0,1,1,2,3,0,1": lambda: flood.review("6x6c4#a", "0,1,1,2,3,0,1"),
    "flood counterexample --strategy share --colors 3 --seed 4": lambda: flood.counterexample(
        "share", colors=3, seed=4
    ),
    "can-i-win 6 --table": lambda: numbers.losing_targets(6),
    "24 census --max-card 6 --all": lambda: numbers.census(max_card=6, all=True),
    "new21 --limit 9 --die 6 --compare": lambda: numbers.stopping_points(limit=9, die=6),
    "new21 --limit 9 --stop-at 7 --die 6 --simulate 100 --seed a": lambda: numbers.new21(
        limit=9, stop_at=7, die=6, simulate=100, seed="a"
    ),
    "mice 5 5 --simulate 100 --seed a": lambda: numbers.mice(5, 5, simulate=100, seed="a"),
    "can-i-win 10 11": lambda: numbers.can_i_win(10, 11),
    "can-i-win 3 7": lambda: numbers.can_i_win(3, 7),
    "can-i-win 3 -1": lambda: numbers.can_i_win(3, -1),
    "can-i-win 20 100 --used 7,20,3 --moves": lambda: numbers.can_i_win(
        20, 100, used=[7, 20, 3], moves=True
    ),
    "can-i-win --pool 1,1,2,5,8,13 21": lambda: numbers.can_i_win([1, 1, 2, 5, 8, 13], 21),
    "24 3 3 8 8": lambda: numbers.game24([3, 3, 8, 8]),
    "24 4878": lambda: numbers.game24([4878]),
    "24 1e3 10^2 --target 10": lambda: numbers.game24(["1e3", "10^2"], target=10),
    "24 3 3 8 8 --rate": lambda: numbers.game24([3, 3, 8, 8], rate=True),
    "24 2 5 10 --target 1e2": lambda: numbers.game24([2, 5, 10], target="1e2"),
    "24 1 1 1 1 --all": lambda: numbers.game24([1, 1, 1, 1], all=True),
    "24 A 2 3 4 --all --merge algebraic": lambda: numbers.game24(
        ["A", 2, 3, 4], all=True, merge="algebraic"
    ),
    "24 1/2 0.1 -3 --target=-7/3": lambda: numbers.game24(
        [Fraction(1, 2), 0.1, -3], target=Fraction(-7, 3)
    ),
    "24 100 3 7 --target 952 --rules countdown": lambda: numbers.game24(
        [100, 3, 7], target=952, rules="countdown"
    ),
    "24 check 4 3 4 6 --answer 4/6": lambda: numbers.check24([4, 3, 4, 6], "4/6"),
    "new21 --limit 21 --stop-at 17 --die 10": lambda: numbers.new21(limit=21, stop_at=17, die=10),
    "new21 --limit 9 --stop-at 7 --die 1,2,5:3 --exact --distribution": lambda: numbers.new21(
        limit=9, stop_at=7, die={1: 1, 2: 1, 5: 3}, exact=True, distribution=True
    ),
    "new21 --limit 9 --stop-at 7 --die 6:1 --exact": lambda: numbers.new21(
        limit=9, stop_at=7, die=[6], exact=True
    ),
    "new21 --limit 250 --stop-at 1 --die 1e3": lambda: numbers.new21(
        limit=250, stop_at=1, die="1e3"
    ),
    "flowers 3 9 1 2": lambda: numbers.flowers([3, 9, 1, 2]),
    "flowers 1 5 -2": lambda: numbers.flowers(iter([1, 5, -2])),
    "flowers 9223372036854775807 0 9223372036854775807": lambda: numbers.flowers(
        [2**63 - 1, 0, 2**63 - 1]
    ),
    "can-i-win 10 40 --explain": lambda: numbers.can_i_win(10, 40, explain=True),
    "can-i-win 4 7 --used 1 --explain": lambda: numbers.can_i_win(4, 7, used=[1], explain=True),
    "24 3 3 8 8 --explain": lambda: numbers.game24([3, 3, 8, 8], explain=True),
    "24 1 24 999 1002 --explain": lambda: numbers.game24([1, 24, 999, 1002], explain=True),
    "new21 --limit 21 --stop-at 10 --die 10 --explain": lambda: numbers.new21(
        limit=21, stop_at=10, die=10, explain=True
    ),
    "flowers 3 9 1 2 --explain": lambda: numbers.flowers([3, 9, 1, 2], explain=True),
    "mice 2 5 --explain": lambda: numbers.mice(2, 5, explain=True),
    "mice 5 5 --exact": lambda: numbers.mice(5, 5, exact=True),
    "mice 1e18 1e9": lambda: numbers.mice(10**18, 1e9),
}

REFUSALS = {
    "flood solve 123/12 --format grid": lambda: flood.Board("123/12", format="grid"),
    f"flood solve {TEXT} --strategy best": lambda: flood.solve(TEXT, strategy="best"),
    f"flood solve {TEXT} --start 9,1": lambda: flood.Board(TEXT, start="9,1"),
    f"flood solve {TEXT} --neighbors 5": lambda: flood.Board(TEXT, neighbors=5),
    f"flood solve {TEXT} --format gif": lambda: flood.Board(TEXT, format="gif"),
    f"flood solve {TEXT} --size 5x5": lambda: flood.Board(TEXT, size="5x5"),
    f"flood solve {TEXT} --time-limit -1": lambda: flood.solve(TEXT, time_limit=-1),
    f"flood solve {TEXT} --memory-limit 1M": lambda: flood.solve(TEXT, memory_limit="1M"),
    f"flood solve {TEXT} --threads 0": lambda: flood.solve(TEXT, threads=0),
    f"flood verify {TEXT} --moves 2,7": lambda: flood.verify(TEXT, [2, 7]),
    f"flood convert {TEXT} --to lines": lambda: flood.convert(TEXT, "lines"),
    "flood generate 0x5": lambda: flood.generate("0x5"),
    "flood generate 3x3 --par 50": lambda: flood.generate("3x3", par=50),
    "can-i-win 1e10 5": lambda: numbers.can_i_win(10**10, 5),
    "can-i-win 5 9 --used 2,2": lambda: numbers.can_i_win(5, 9, used=[2, 2]),
    "24 3 3 8 Z": lambda: numbers.game24([3, 3, 8, "Z"]),
    "24 1/2 2 --rules krypto": lambda: numbers.game24(["1/2", 2], rules="krypto"),
    "24 check 1 1 --answer 1/(1-1)": lambda: numbers.check24([1, 1], "1/(1-1)"),
    "new21 --limit 1 --stop-at 1 --die 0": lambda: numbers.new21(limit=1, stop_at=1, die=0),
    "mice 1e6 1e6 --explain": lambda: numbers.mice(10**6, 10**6, explain=True),
    "24 deal --seed a --cards 9": lambda: numbers.deal(seed="a", cards=9),
    "mice -1 2": lambda: numbers.mice(-1, 2),
    "mice 1e6 1e6 --exact": lambda: numbers.mice(10**6, 10**6, exact=True),
}


@pytest.mark.parametrize("line", CALLS)
def test_python_gives_the_command_s_record(command, line):
    (theirs,) = command(*line.split())
    assert_same(CALLS[line](), theirs)


def test_deal(command):
    theirs = command(*"24 deal --seed abc --count 9 --distinct --unsolvable 0.3".split())
    assert_same(numbers.deal(9, seed="abc", distinct=True, unsolvable=0.3), theirs)


@pytest.mark.parametrize(
    "answer", ["<answer>8/(3-8/3)</answer>", "8/3=8/3, 3-8/3=1", "No solution", "8/(3-3)", None]
)
def test_grade(command, answer):
    row = json.dumps({"cards": [3, 3, 8, 8], "answer": answer})
    (theirs,) = command(*"24 grade - --cards-from cards --answer-from answer".split(), text=row)
    # These two are about the file and its totals.
    del theirs["row"], theirs["standard_level"]
    assert_same(numbers.grade24([3, 3, 8, 8], answer), theirs)


def cause_of_refusal(command, line):
    """The command's error without its place, which each front end words in its own terms."""
    output = command(*line.split())
    message = output if isinstance(output, str) else output[0]["error"]
    return message.splitlines()[0].rsplit(": ", 1)[-1]


@pytest.mark.parametrize("line", REFUSALS)
def test_python_refuses_for_the_command_s_cause(command, line):
    with pytest.raises(ValueError, match=re.escape(cause_of_refusal(command, line)) + "$"):
        REFUSALS[line]()


def test_compare(command):
    theirs = command(*"flood compare --random 8x7c5 --count 60 --seed 5 --start center".split())
    ours = flood.compare(flood.RandomBoards("8x7c5", 60, seed=5, start="center"))
    assert_same(ours.summaries, theirs)


def test_generate(command):
    theirs = command(*"flood generate 6x4c12 --count 3 --seed abc".split())
    ours = flood.RandomBoards("6x4c12", 3, seed="abc")
    assert [flood.Board(board["rows"]) for board in theirs] == list(ours)
    (theirs,) = command(*"flood generate 6x6 --seed 1 --par 9 --greedy-loses 3".split())
    assert flood.Board(theirs["rows"]) == flood.generate("6x6", seed=1, par=9, greedy_loses=3)


def test_vertex_cover(command):
    (theirs,) = command("flood", "vertex-cover", text="a b\nb c\nc d\n")
    assert_same(flood.vertex_cover(map(tuple, ["ab", "bc", "cd"])), theirs)


def test_census_by_hand(command):
    theirs = command(*"24 census --max-card 4 --all --by hand".split())
    assert_same(numbers.census(max_card=4, all=True, by="hand").lines, theirs)
