"""The plant budget and the fan, worked by the valley's own code but with no valley."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from hollow import _core
from hollow._values import PathLike


class Budget(NamedTuple):
    """One tick of one plant."""

    caught: float
    drawn: float
    paid: float
    grown: float
    ceiling: float | None
    """The mass in grams that it heads for; None if it has no upkeep."""


class Ray(NamedTuple):
    distance: float
    """In cells."""
    met: str
    """nothing, plant, creature, water or rock."""


def plant_budget(
    mass: float = 1,
    *,
    light: float = 12,
    water: float = 2.5,
    catch: float = 0.25,
    thirst: float = 0.6,
    upkeep: float = 0.02,
) -> Budget:
    """One tick of a plant of ``mass`` grams, with the options and defaults of ``hollow plant``."""
    return Budget(*_core.plant_budget(mass, light, water, catch, thirst, upkeep))


def fan(
    at: tuple[int, int],
    face: int = 0,
    *,
    sight: int = 12,
    map: PathLike | None = None,
    creatures: Iterable[tuple[int, int]] = (),
) -> list[Ray]:
    """The nine rays, from left to right, of a looker on the cell ``at``, as in ``hollow eyes``.

    ``face`` is in degrees clockwise from east. With no ``map``, the looker stands in the small
    valley, among its four creatures. ``creatures`` adds others.
    """
    path = None if map is None else os.fspath(map)
    return [Ray(*ray) for ray in _core.fan(path, list(creatures), at, face, sight)]
