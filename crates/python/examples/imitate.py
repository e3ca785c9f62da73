"""Train a rule on exact labels from the Gymnasium environment, and compare it with `learned`.

Run it as `python imitate.py [GAMES]`. It needs the extra `gym`.
"""

import sys

import gymnasium
import numpy as np
from numpy.typing import NDArray

from bestplay import flood
from bestplay.gym import FloodEnv

SIZE = "10x10c5"


def features(board: flood.Board, color: str) -> list[float]:
    """Describe the position after a move: how far its cells are, and whether the color is gone."""
    after = board.play(color)
    distances = np.array(after.distances)
    is_gone = not (np.asarray(after).astype(str) == color)[distances > 0].any()
    far = [np.log((growth**distances).sum()) for growth in (1.5, 3.0)]
    return [*far, np.log1p((distances > 1).sum()), float(is_gone)]


def collect(games: int) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Play mostly best moves. Give each action's features, and whether it is best."""
    env = gymnasium.make("bestplay/Flood-v0", size=SIZE, costs=True)
    game = env.unwrapped
    assert isinstance(game, FloodEnv)
    env.action_space.seed(1)
    rows, labels = [], []
    for number in range(games):
        _, info = env.reset(seed=number)
        is_over = False
        while not is_over:
            if set(game.labels) == set(game.board.colors):
                rows.append([features(game.board, color) for color in game.labels])
                labels.append(info["costs"] == 0)
            allowed = info["action_mask"] if len(rows) % 5 == 0 else info["costs"] == 0
            _, _, is_over, _, info = env.step(env.action_space.sample(allowed.astype(np.int8)))
    return np.array(rows), np.array(labels)


def fit(rows: NDArray[np.float64], is_best: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Find weights under which a softmax of the scores favors the best actions."""
    weights = np.zeros(rows.shape[2])
    for _ in range(300):
        scores = rows @ weights
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        wanted = odds * is_best / (odds * is_best).sum(axis=1, keepdims=True)
        error = wanted - odds / odds.sum(axis=1, keepdims=True)
        weights += 5 * np.einsum("pa,paf->f", error, rows) / len(rows)
    return weights


def main(games: int) -> flood.Comparison:
    """Train on so many games, and measure the rule on as many other boards."""
    weights = fit(*collect(games))

    def mine(board: flood.Board) -> str:
        return max(board.options, key=lambda color: float(features(board, color) @ weights))

    boards = flood.RandomBoards(SIZE, games, seed="unseen")
    return flood.compare(boards, ["greedy", mine, "learned"])


if __name__ == "__main__":
    print(main(int(sys.argv[1]) if len(sys.argv) > 1 else 300))
