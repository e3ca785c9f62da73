"""The calls that a study needs beyond solving: labels, tables, pictures and hard boards."""

import pickle
from datetime import timedelta

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import bestplay
from bestplay import flood, numbers
from bestplay._settings import time_text

BOARDS = flood.RandomBoards("7x6c4", 40, seed="abc")


def test_whole_numbers_are_keys_for_colors():
    board = flood.Board([[1, 2, 3], [3, 3, 10]])
    options = pickle.loads(pickle.dumps(board.options))
    assert options[3] == options["3"] == options[np.uint8(3)] == options.get(3) == 2
    assert [key in options for key in (3, "3", 10, True, None)] == [True, True, False, False, False]
    assert (options, list(options)) == ({"2": 1, "3": 2}, ["2", "3"])
    assert board.shades[10] == board.shades["10"]
    assert (options.copy().pop(2), options.get(7, 0)) == (1, 0)
    options.update({3: 7})
    assert (options.setdefault(2, 9), options) == (1, {"2": 1, "3": 7})
    with pytest.raises(KeyError):
        options[7]


def test_distances():
    board = flood.Board("ab.c/aba.", hole=".")
    assert board.distances == ((0, 1, None, None), (0, 1, 2, None))


def test_analyze_many_labels_each_board_as_analyze_does():
    assert list(flood.analyze_many(BOARDS, list=2)) == [flood.analyze(b, list=2) for b in BOARDS]
    (hurried,) = flood.analyze_many([flood.generate("40x40c9", seed=1)], time_limit=0)
    assert set(hurried.costs.values()) == {None}
    assert bestplay.to_pandas(hurried)["cost"].isna().all()


def test_results_go_into_pandas():
    frame = bestplay.to_pandas(flood.analyze_many(BOARDS))
    lengths = bestplay.to_pandas(flood.solve_many(BOARDS))["length"]
    assert list(frame.groupby("result")["length"].min()) == list(lengths)
    review = bestplay.to_pandas(flood.review("123/331", "3123"))
    assert list(review[review["lost"]]["number"]) == [1]
    assert bestplay.to_pandas(numbers.game24([1, 1]))["nearest.value"][0] == 2
    assert len(bestplay.to_pandas(numbers.census(by="hand"))) == 1820
    assert list(pd.DataFrame(flood.compare(BOARDS, "cells,reach"))["strategy"]) == [
        "cells",
        "reach",
    ]
    with pytest.raises(TypeError, match=r"results\[0\] must be a result"):
        bestplay.to_pandas([1])


def test_compare_gives_a_row_for_each_board(command):
    line = "flood compare --random 7x6c4 --count 40 --seed abc --strategies greedy,learned"
    result = flood.compare(BOARDS, ["greedy", "learned"], per_board=True)
    theirs = [row | {"board": row["board"] - 1} for row in command(*line.split(), "--per-board")]
    assert list(result.per_board) == theirs
    assert bestplay.to_pandas(result)["greedy"].mean() == result["greedy"].mean_moves
    assert flood.compare(BOARDS[5:], "cells", per_board=True).per_board[0]["seed"] == "abc-5"
    with pytest.raises(ValueError, match="two columns named seed"):
        flood.compare(BOARDS, {"seed": "cells"}, per_board=True)


def test_a_plot_is_saved_by_its_ending(tmp_path):
    result = flood.compare(BOARDS, "cells")
    for name, start in [("a.svg", b"<svg"), ("a.PNG", b"\x89PNG")]:
        result.save_plot(tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)
    with pytest.raises(ValueError, match="must end with"):
        result.save_plot(tmp_path / "a.gif")


@pytest.mark.parametrize("to", ["svg", "png", "gif"])
@pytest.mark.parametrize(
    ("flags", "call"),
    [
        ("", flood.render),
        (
            "--moves 2 --strategy cells",
            lambda *own: flood.render(*own, moves=[2], strategy="cells"),
        ),
        ("--no-marks --caption Hi", lambda *own: flood.render(*own, marks=False, caption="Hi")),
        ("--free --target 1", lambda *own: flood.free.render(*own, target=1)),
        ("--free --moves 1,2,1", lambda *own: flood.free.render(*own, moves=[(0, 1, 1)])),
    ],
)
def test_pictures_are_the_commands(command, tmp_path, to, flags, call):
    path = tmp_path / f"picture.{to}"
    command("flood", "render", "1231/2231/3312", "-o", path, *flags.split())
    assert call("1231/2231/3312", to) == path.read_bytes()


def test_vertex_cover_takes_a_graph_in_any_form(tmp_path):
    graph = nx.petersen_graph()
    text = "".join(f"{u} {v}\n" for u, v in graph.edges)
    (tmp_path / "edges").write_text(text)
    forms = [graph, graph.edges, set(graph.edges), np.array(graph.edges), text, tmp_path / "edges"]
    for form in forms:
        found = flood.vertex_cover(form)
        assert len(found.cover) == found.cover_lower_bound == 6
        assert all({str(u), str(v)} & set(found.cover) for u, v in graph.edges)
        assert flood.verify(found.board, found.moves)
    # As text, this first pair would be a heading.
    assert flood.vertex_cover([("from", "to"), ("a", "b")]).edges == 2
    for bad, cause in [([], "no edge"), ([(1, 2, 3)], "up to 2"), ([("a b", "c")], "edge 1")]:
        with pytest.raises(ValueError, match=cause):
            flood.vertex_cover(bad)


@pytest.mark.parametrize("par", [(6, 7), range(6, 8), "6-7"])
def test_generate_gives_the_commands_board_and_solution(command, par):
    line = "flood generate 6x6c4 --seed a --par 6-7 --difficulty medium --start center --solution"
    (theirs,) = command(*line.split())
    ours = flood.generate(
        "6x6c4", seed="a", par=par, difficulty="medium", start="center", solution=True
    )
    assert ours.board == flood.Board(theirs["rows"], start="center")
    assert (ours.par, list(ours.solution)) == (theirs["par"], theirs["solution"])


def test_generate_with_free_moves_and_like_another_board():
    like = flood.Board("ab.c/bcab/abca", hole=".")
    made = flood.generate(like=like, seed=1, par=(2, 3), free=True, solution=True)
    assert made.board.rows[0][2] == "."
    assert flood.free.verify(made.board, made.solution).length == made.par in (2, 3)


def test_numpy_times_are_time_limits():
    times = [np.timedelta64(1500, "ms"), np.timedelta64(1_500_000_000, "ns"), pd.Timedelta("1.5s")]
    assert set(map(time_text, times)) == {time_text(timedelta(seconds=1.5))}
    for bad in [np.timedelta64(5), np.timedelta64(1, "M"), np.timedelta64("NaT", "s")]:
        with pytest.raises(ValueError, match="no length of time"):
            flood.solve("12", time_limit=bad)


def test_a_tatham_board_keeps_its_digits():
    # It lacks a 0, and a board from elsewhere would be shifted down to have one.
    board = flood.Board("3x1:123,5")
    assert flood.convert(pickle.loads(pickle.dumps(board)), "tatham") == "3x1:123,5\n"
    played = board.play(2)
    for own in (played, pickle.loads(pickle.dumps(played))):
        assert ":123,5\n" in flood.convert(own, "tatham-save")
