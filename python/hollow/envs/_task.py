"""What the environments share."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from hollow._core import FEATURES, InputError

TASKS = ("forage", "hunt")
EPISODE_TICKS = 1000
SEEDS = 2**63
RENDERING = {"render_modes": ["rgb_array"], "render_fps": 20}

Floats = NDArray[np.float32]


def hunts(task: str) -> bool:
    if task not in TASKS:
        raise InputError(f"the task is {task!r}, but must be 'forage' or 'hunt'")
    return task == "hunt"


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "rgb_array"):
        raise InputError(f"render_mode is {render_mode!r}, but must be None or 'rgb_array'")
    return render_mode


def observation_box() -> Space[Any]:
    return Box(0, 1, (FEATURES,), np.float32)


def action_box(breeds: bool) -> Space[Any]:
    """Turn, thrust, bite and, if it breeds, breed."""
    return Box(-1, 1, (4 if breeds else 3,), np.float32)
