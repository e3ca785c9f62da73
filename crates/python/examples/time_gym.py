"""Print the steps a second of the Gymnasium environment. docs/python-studies.md has the results."""

import time

import gymnasium

import bestplay.gym  # noqa: F401

SECONDS = 3


def steps_a_second(size: str, costs: bool) -> float:
    """Play random moves that gain a cell. Only `step` and `reset` are timed."""
    env = gymnasium.make("bestplay/Flood-v0", size=size, costs=costs)
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    steps, spent = 0, 0.0
    while spent < SECONDS:
        action = env.action_space.sample(info["action_mask"])
        began = time.perf_counter()
        _, _, is_over, _, info = env.step(action)
        if is_over:
            _, info = env.reset()
        spent += time.perf_counter() - began
        steps += 1
    return steps / spent


if __name__ == "__main__":
    print("| Size | Steps a second | With `costs` |\n|---|--:|--:|")
    for size in ["6x6c6", "14x14c6", "24x24c6"]:
        print(
            f"| {size} | {steps_a_second(size, False):,.0f} | {steps_a_second(size, True):,.0f} |"
        )
