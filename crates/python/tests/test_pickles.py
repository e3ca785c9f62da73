import copy
import dataclasses
import pickle

import pytest

from bestplay import _stored, flood, numbers


def samples():
    board = flood.Board([["red", "07"], ["é", "red"]], start=(1, 0), neighbors=8, wrap=True)
    boards = flood.RandomBoards("5x4c3", 10**12, seed="abc", start="center")[5:20:3]
    return [
        board.play("red"),
        flood.Board("4x3:012011202201,4").play(1, 2),
        boards,
        flood.solve("123"),
        flood.analyze("123", list=1),
        flood.verify("123", "22"),
        flood.compare(["123"], "cells"),
        numbers.can_i_win(2, 2, moves=True),
        numbers.game24([1, 1]),
        numbers.check24([1, 2], "1/2"),
        numbers.new21(limit=1, stop_at=1, die=2, exact=True, distribution=True),
        numbers.flowers([1, 2]),
        numbers.mice(1, 3, exact=True),
    ]


def assert_same(copies, originals):
    assert copies == originals
    assert list(map(hash, copies)) == list(map(hash, originals))
    assert (copies[1].played, copies[1].move_limit, copies[1].colors[0]) == (("1", "2"), 4, "0")


def test_the_results_of_studies_pickle():
    results = [
        flood.solve("123", strategy="bfs", explain=True),
        flood.review("123", "32"),
        flood.counterexample(),
        flood.vertex_cover("a b"),
        flood.generate("3x3c3", solution=True),
        flood.compare(["123"], "cells", per_board=True),
        numbers.census(max_card=3, by="target"),
        numbers.losing_targets(3),
        numbers.stopping_points(limit=5, die=2),
    ]
    assert set(pickle.loads(pickle.dumps(results))) == set(results)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_everything_pickles(protocol):
    assert_same(pickle.loads(pickle.dumps(samples(), protocol)), samples())


def test_everything_copies():
    assert_same(copy.deepcopy(samples()), samples())


def test_the_first_releases_pickles_open(root):
    # Never write this file again: add another for a new version.
    stored = (root / "crates/python/tests/version-1.pickle").read_bytes()
    assert_same(pickle.loads(stored), samples())


def test_a_newer_pickle():
    state = dataclasses.asdict(flood.solve("12"))
    assert _stored.restore(1, "Solution", {**state, "added": 1}) == flood.solve("12")
    with pytest.raises(ValueError, match="newer bestplay"):
        _stored.restore(_stored.VERSION + 1, "Solution", state)


@pytest.mark.parametrize("damage", [{"width": 0}, {"cells": b"\0"}, {"cells": b"\x09\0\0\0"}])
def test_a_damaged_board(damage):
    with pytest.raises(ValueError, match="damaged"):
        _stored.restore(1, "Board", {**flood.Board("12")._state(), **damage})
