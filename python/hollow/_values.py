"""Users' values, in the forms that the core takes."""

import os
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hollow._core import InputError

type PathLike = str | os.PathLike[str]
type Value = int | float | PathLike
type Overrides = Mapping[str, Value]


def changes_of(overrides: Overrides | None, seed: int | None = None) -> list[tuple[str, str]]:
    """Each key with its value as it would be typed after ``--set``."""
    changes = [(key, str(value)) for key, value in (overrides or {}).items()]
    return changes if seed is None else [*changes, ("world.seed", str(seed))]


def ids_of(ids: ArrayLike) -> NDArray[np.int64]:
    given = np.asarray(ids)
    if given.size > 0 and given.dtype.kind not in "iu":
        raise InputError(f"ids must be whole numbers, but are of type {given.dtype}")
    return np.ascontiguousarray(given, dtype=np.int64)


def numbers_of(actions: ArrayLike) -> NDArray[np.float64]:
    return np.ascontiguousarray(actions, dtype=np.float64)
