import runpy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import bestplay.gym  # noqa: F401
from bestplay import flood


def make(size="6x5c4", **settings):
    return gymnasium.make("bestplay/Flood-v0", size=size, **settings)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", ["6x6c6", "2x1c2", "3x3c40", "40x3c12"])
@pytest.mark.parametrize("costs", [False, True])
def test_gymnasiums_own_checker(size, costs):
    check_env(make(size, costs=costs, render_mode="rgb_array").unwrapped)


def test_a_seed_gives_the_run_of_seeded_boards():
    env = make()
    seen = [env.reset(seed=7)[0], env.reset()[0], env.reset()[0]]
    expected = flood.RandomBoards("6x5c4", 3, seed=7)
    assert np.array_equal(seen, [np.asarray(board) for board in expected])
    assert not np.array_equal(make("9").reset()[0], make("9").reset()[0])


@pytest.mark.parametrize("rules", [{}, {"start": "center", "neighbors": 6}])
def test_the_costs_add_up_to_the_moves_above_the_optimum(rules):
    env = make(costs=True, max_moves=1000, **rules)
    env.action_space.seed(1)
    for seed in range(20):
        _, info = env.reset(seed=seed)
        optimum = flood.solve(flood.generate("6x5c4", seed=seed, **rules)).length
        assert info["moves_left"] == optimum
        total, lost, is_over = 0, 0, False
        while not is_over:
            action = env.action_space.sample()
            lost += info["costs"][action]
            gains, left = info["action_mask"][action], env.unwrapped.board.cells_left
            observation, reward, is_over, is_truncated, info = env.step(action)
            assert (env.unwrapped.board.cells_left < left, is_truncated) == (gains, False)
            total += reward
        assert (-total, len(np.unique(observation))) == (optimum + lost, 1)


def test_an_unproved_cost_is_not_a_number():
    _, info = make("40x40c9", costs=True, time_limit=0).reset(seed=1)
    assert np.isnan([info["moves_left"], *info["costs"][info["action_mask"] == 1]]).all()


def test_a_given_board_is_rendered_and_truncated():
    env = make("3x1c4", max_moves=2, render_mode="ansi")
    env.reset(options={"board": "013"})
    assert env.step(1)[2:4] == (False, False)
    assert env.step(2)[2:4] == (False, True)
    assert env.render() == "113\n"
    for board, cause in [("01", "size"), ("017", "has '7'"), ("111", "finished")]:
        with pytest.raises(ValueError, match=cause):
            env.reset(options={"board": board})
    with pytest.raises(ValueError, match="another start"):
        env.reset(options={"board": flood.Board("013", start="top-right")})
    with pytest.raises(ValueError, match="from 0 to 3"):
        env.step(-1)


def test_an_observation_can_be_started_from():
    env = make("4x4c12")
    observation, _ = env.reset(seed=3)
    assert np.array_equal(env.reset(options={"board": observation})[0], observation)


def test_environments_run_side_by_side():
    envs = gymnasium.make_vec("bestplay/Flood-v0", 3, size="4x4c3", costs=True)
    envs.reset(seed=1)
    for _ in range(30):
        observations, _, _, _, info = envs.step(envs.action_space.sample())
    assert (observations.shape, info["costs"].shape) == ((3, 4, 4), (3, 3))


def test_the_example_learns_a_rule_that_beats_greedy(root):
    result = runpy.run_path(str(root / "crates/python/examples/imitate.py"))["main"](60)
    assert result["learned"].mean_excess < result["mine"].mean_excess < 1.5
    assert result["greedy"].mean_excess > 2
