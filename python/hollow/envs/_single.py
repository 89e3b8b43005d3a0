import os
from typing import Any

from gymnasium import Env
from gymnasium.error import ResetNeeded

from hollow import _core
from hollow._values import Overrides, PathLike, changes_of, numbers_of
from hollow.envs._task import (
    RENDERING,
    SEEDS,
    Floats,
    action_box,
    checked_mode,
    hunts,
    observation_box,
)


class ValleyEnv(Env[Floats, Floats]):
    """One valley with one learner, for libraries that make their own vectors.

    Its arguments are those of ValleyVectorEnv. Its time limit is Gymnasium's own wrapper, which
    ``gymnasium.make`` adds.
    """

    metadata = RENDERING

    def __init__(
        self,
        task: str = "forage",
        *,
        scenario: PathLike = "paddock",
        overrides: Overrides | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._arena = _core.Arena(
            os.fspath(scenario), changes_of(overrides), hunts(task), 1, SEEDS - 1, 1
        )
        self._alive = False
        self.render_mode = checked_mode(render_mode)
        self.observation_space = observation_box()
        self.action_space = action_box(breeds=False)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        features = self._arena.reset(
            [int(self.np_random.integers(SEEDS)) if seed is None else seed]
        )
        self._alive = True
        return features[0], {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        if not self._alive:
            raise ResetNeeded("there is no living creature to drive; call reset")
        features, rewards, terminated, _ = self._arena.step(numbers_of(action)[None])
        self._alive = not terminated[0]
        return features[0], float(rewards[0]), not self._alive, False, {}

    def render(self) -> Any:
        return self._arena.pixels(0) if self.render_mode else None
