"""The Hollow: an ecosystem simulator whose books close.

>>> world = hollow.World("valley", seed=5)
>>> world.step(3600)
>>> pandas.DataFrame(world.census())
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from hollow._benches import Budget, Ray, fan, plant_budget
from hollow._core import MODEL, RELEASE, AuditError, InputError
from hollow._sweep import SweepResult, sweep
from hollow._world import Observation, Outcome, Picture, World

if TYPE_CHECKING:
    from hollow import envs as envs

__version__ = RELEASE
__all__ = [
    "MODEL",
    "AuditError",
    "Budget",
    "InputError",
    "Observation",
    "Outcome",
    "Picture",
    "Ray",
    "SweepResult",
    "World",
    "fan",
    "plant_budget",
    "sweep",
]


def __getattr__(name: str) -> ModuleType:
    # The environments need an optional extra, so they load on first use.
    if name == "envs":
        return importlib.import_module("hollow.envs")
    raise AttributeError(f"module 'hollow' has no attribute {name!r}")
