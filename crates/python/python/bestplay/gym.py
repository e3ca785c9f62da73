"""Flood-It as a Gymnasium environment. Importing this module registers `bestplay/Flood-v0`.

>>> env = gymnasium.make("bestplay/Flood-v0", size="4x3c4", costs=True)
>>> observation, info = env.reset(seed=1)
>>> observation.shape, info["action_mask"].shape, info["costs"].shape
((3, 4), (4,), (4,))
"""

from typing import Any, ClassVar, SupportsIndex, TypeAlias

try:
    import gymnasium
except ImportError as error:
    raise ImportError("bestplay.gym needs Gymnasium: pip install 'bestplay[gym]'") from error
import numpy as np
from numpy.typing import NDArray

from bestplay import flood
from bestplay._settings import MemoryLimit, TimeLimit, budget, flag, whole
from bestplay.flood._input import Start

__all__ = ["FloodEnv"]

Observation: TypeAlias = NDArray[np.int16]

# About the longer side of a frame of `rgb_array`, in pixels.
_FRAME = 320


class FloodEnv(gymnasium.Env[Observation, np.int64]):
    """An episode is one board, and an action is the number of a color. Each move's reward is -1.

    An observation has the number of each cell's color, with the flood in the color last played.
    `info` has `action_mask`, which is 1 for the colors that gain a cell. Any other wastes a move.

    `reset(seed=7)` starts on the board of `flood.generate(size, seed=7)`, and later resets go on
    through `flood.RandomBoards` of that seed. `reset(options={"board": board})` plays that board.

    Args:
        size: The width, the height and the colors.
        costs: Whether `info` also has `costs`, the moves that each action would lose against best
            play, and `moves_left`, the length of a shortest finish. Each is NaN if a budget left it
            unproved.
        max_moves: The moves after which an episode is truncated. The default is the number of
            cells, which a player who heeds the mask never needs.
        render_mode: `"ansi"` for text, or `"rgb_array"` for pixels.
        start: As for `flood.Board`.
        neighbors: Likewise.
        wrap: Likewise.
        time_limit: For the costs of one position.
        memory_limit: Likewise.

    Attributes:
        board: The position, as a `flood.Board`.
        labels: The board's label for each action.
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc]
        "render_modes": ["ansi", "rgb_array"],
        "render_fps": 2,
    }

    def __init__(
        self,
        size: str = "14x14c6",
        *,
        costs: bool = False,
        max_moves: int | None = None,
        render_mode: str | None = None,
        start: Start = None,
        neighbors: int | None = None,
        wrap: bool | None = None,
        time_limit: TimeLimit = 30,
        memory_limit: MemoryLimit = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(
                f"render_mode must be 'ansi', 'rgb_array' or None, not {render_mode!r}"
            )
        self.render_mode = render_mode
        self._rules: dict[str, Any] = {"start": start, "neighbors": neighbors, "wrap": wrap}
        self._boards = flood.RandomBoards(size, 1, seed="", **self._rules)
        # The place of the next board among them, or `None` before there is a seed.
        self._next: int | None = None
        self.board = self._boards[0]
        self.labels = tuple(self._boards._spec.labels)
        self._actions = {label: action for action, label in enumerate(self.labels)}
        self._shades = self._shades_of_actions()

        budget(time_limit, memory_limit, None)  # A bad limit should be refused here.
        self._limits: dict[str, Any] = {"time_limit": time_limit, "memory_limit": memory_limit}
        self._has_costs = flag("costs", costs)
        shape = self.board.height, self.board.width
        self._max_moves = (
            shape[0] * shape[1] if max_moves is None else whole("max_moves", max_moves)
        )
        if self._max_moves == 0:
            raise ValueError("max_moves must be 1 or more")
        self._moves = 0
        self.action_space = gymnasium.spaces.Discrete(len(self.labels))
        self.observation_space = gymnasium.spaces.Box(0, len(self.labels) - 1, shape, np.int16)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start on the next board, or on `options["board"]`."""
        super().reset(seed=seed)
        if unknown := set(options or ()) - {"board"}:
            raise ValueError(f"the only option is 'board', not {unknown.pop()!r}")
        if seed is not None or self._next is None:
            seed = int(self.np_random.integers(10**15)) if seed is None else seed
            self._boards = flood.RandomBoards(self._boards.size, 2**62, seed=seed, **self._rules)
            self._next = 0
        if options:
            self.board = self._fitting(options["board"])
        else:
            self.board = self._boards[self._next]
            self._next += 1
        self._moves = 0
        return self._observation(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play a color. One that the board lacks changes nothing."""
        if not 0 <= (action := whole("action", action, signed=True)) < len(self.labels):
            raise ValueError(f"action must be from 0 to {len(self.labels) - 1}, not {action}")
        if self.labels[action] in self.board.colors:
            self.board = self.board.play(self.labels[action])
        self._moves += 1
        info = self._info()
        is_finished = not info["action_mask"].any()
        is_truncated = not is_finished and self._moves >= self._max_moves
        return self._observation(), -1.0, is_finished, is_truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action gains a cell, under the name that maskable agents look for."""
        mask = np.zeros(len(self.labels), np.bool_)
        mask[[self._actions[label] for label in self.board.options]] = True
        return mask

    def render(self) -> Any:
        """Give the position as text, or as pixels with a square for each cell."""
        if self.render_mode is None:
            return None
        if self.render_mode == "ansi":
            return f"{self.board}\n"
        side = max(1, _FRAME // max(self.board.height, self.board.width))
        return self._shades[self._observation()].repeat(side, axis=0).repeat(side, axis=1)

    def _shades_of_actions(self) -> NDArray[np.uint8]:
        """A color keeps its shade from board to board, also where some board lacks another."""
        shades = flood.Board([self.labels]).shades
        return np.array([shades[label] for label in self.labels], np.uint8)

    def _fitting(self, given: flood.BoardLike) -> flood.Board:
        if isinstance(given, np.ndarray) and self.observation_space.contains(given):
            given = np.array(self.labels)[given]  # It is an observation, of numbers and not labels.
        # Cells alone get this environment's rules, while a `Board` has its own.
        board = given if isinstance(given, flood.Board) else flood.Board(given, **self._rules)
        own = self._boards[0]
        if (board.height, board.width) != self.observation_space.shape or board.hole:
            raise ValueError(f"{board!r} is not of this environment's size, {self._boards.size}")
        if (board.start, board.neighbors, board.wrap) != (own.start, own.neighbors, own.wrap):
            raise ValueError(f"{board!r} has another start or other rules than this environment")
        if strange := [label for label in board.colors if label not in self._actions]:
            first, last = self.labels[0], self.labels[-1]
            raise ValueError(f"the board has {strange[0]!r}, but the colors are {first} to {last}")
        if not board.cells_left:
            raise ValueError("the board is finished already")
        return board

    def _observation(self) -> Observation:
        labels, cells = self.board._puzzle.packed(False)
        actions = np.array([self._actions[label] for label in labels], np.int16)
        return actions.take(np.frombuffer(cells, "<u2").reshape(self.board.height, -1))

    def _info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"action_mask": self.action_masks().astype(np.int8)}
        if self._has_costs:
            analysis = flood.analyze(self.board, threads=1, **self._limits)
            costs = analysis.costs
            info["costs"] = np.array([costs.get(label, 1) for label in self.labels], np.float32)
            info["moves_left"] = float(analysis.length) if analysis.optimal else np.nan
        return info


gymnasium.register("bestplay/Flood-v0", entry_point="bestplay.gym:FloodEnv")
