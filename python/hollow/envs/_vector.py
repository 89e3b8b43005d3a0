import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from hollow import _core
from hollow._values import Overrides, PathLike, changes_of, numbers_of
from hollow.envs._task import (
    EPISODE_TICKS,
    RENDERING,
    SEEDS,
    Floats,
    action_box,
    checked_mode,
    hunts,
    observation_box,
)


class ValleyVectorEnv(VectorEnv[Floats, ArrayLike, NDArray[Any]]):
    """Many valleys with one learner each, stepped in C++ across threads.

    A valley whose episode has ended is reset by the next step, which ignores its action.

    Args:
        scenario, overrides: as for ``hollow.World``.
        max_episode_steps: the time limit, in ticks.
        threads: 0 takes every core. The episodes are the same on any number.
    """

    def __init__(
        self,
        num_envs: int = 16,
        task: str = "forage",
        *,
        scenario: PathLike = "paddock",
        overrides: Overrides | None = None,
        max_episode_steps: int = EPISODE_TICKS,
        threads: int = 0,
        render_mode: str | None = None,
    ) -> None:
        changes = changes_of(overrides)
        self._arena = _core.Arena(
            os.fspath(scenario), changes, hunts(task), num_envs, max_episode_steps, threads
        )
        self.metadata = {**RENDERING, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = checked_mode(render_mode)
        self.num_envs = num_envs
        self.single_observation_space = observation_box()
        self.single_action_space = action_box(breeds=False)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Floats, dict[str, Any]]:
        """Founds the valleys with ``seed``, ``seed + 1`` and so on, or with a list of seeds.

        ``options={"reset_mask": mask}`` resets only some.
        """
        if seed is None:
            seed = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            seed = range(seed, seed + self.num_envs)
        given = [int(one) for one in seed if one is not None]
        super().reset(seed=given[0] if given else None)
        mask = (options or {}).get("reset_mask", [True] * len(seed))
        seeds = [int(self.np_random.integers(SEEDS) if one is None else one) for one in seed]
        return self._arena.reset(
            [s if due else None for s, due in zip(seeds, mask, strict=True)]
        ), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Floats, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        return (*self._arena.step(numbers_of(actions)), {})

    def render(self) -> tuple[Any, ...] | None:
        return tuple(map(self._arena.pixels, range(self.num_envs))) if self.render_mode else None
