"""A valley, from Python."""

import json
import os
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hollow import _core
from hollow._values import Overrides, PathLike, changes_of, ids_of, numbers_of

Fields = dict[str, NDArray[Any]]


class Observation(NamedTuple):
    """Some creatures as the coming tick finds them, a row each."""

    ids: NDArray[np.int64]
    senses: NDArray[np.int16]
    """The 36 columns of docs/model.md, and any declared ones: see ``World.sense_columns``."""
    actions: NDArray[np.int16]
    """What their own controllers would do: see ``World.action_columns``."""


class Outcome(NamedTuple):
    """What a tick did to the creatures that were given actions, a row each."""

    rewards: NDArray[np.float64]
    """The change in the store. One that died has lost all of it."""
    alive: NDArray[np.bool_]


class Picture:
    """A drawing of a valley. A notebook shows it."""

    def __init__(self, canvas: _core.World.Canvas) -> None:
        self._canvas = canvas

    @property
    def pixels(self) -> NDArray[np.uint8]:
        """Rows by columns by red, green and blue."""
        return self._canvas.pixels()

    def save(self, path: PathLike) -> None:
        """Writes a PNG file."""
        Path(path).write_bytes(self._canvas.png())

    def _repr_png_(self) -> bytes:
        return self._canvas.png()


class World:
    """A valley and its history so far.

    Every array that it gives is a copy, which never changes afterwards. One thread at a time may
    use it; a second gets a RuntimeError.

    Args:
        scenario: a built-in name or a TOML file.
        seed: replaces the scenario's.
        overrides: keys of the scenario, as in ``{"world.width": 128}``.
        threads: 0 takes as many as the valley can use. The history is the same on any number.
        simd: auto, avx512, avx2, sse4, neon or scalar.
    """

    def __init__(
        self,
        scenario: PathLike = "valley",
        seed: int | None = None,
        overrides: Overrides | None = None,
        *,
        threads: int = 0,
        simd: str = "auto",
    ) -> None:
        changes = changes_of(overrides, seed)
        self._core = _core.World.found(os.fspath(scenario), changes, threads, simd)

    @classmethod
    def _around(cls, core: _core.World) -> Self:
        world = cls.__new__(cls)
        world._core = core
        return world

    @classmethod
    def load(cls, path: PathLike, *, threads: int = 0, simd: str = "auto") -> Self:
        """Opens a snapshot, or the newest in a run's folder. Its census starts at that tick."""
        return cls._around(_core.World.load(Path(path), threads, simd))

    def save(self, path: PathLike) -> None:
        """Writes a snapshot, whole or not at all. The ``hollow`` command can open it."""
        self._core.save(Path(path))

    def copy(self) -> Self:
        """Another world with the same past, census and future."""
        return self._around(self._core.copy())

    __copy__ = copy

    def __getstate__(self) -> tuple[bytes, bytes]:
        return self._core.pickle()

    def __setstate__(self, state: tuple[bytes, bytes]) -> None:
        self._core = _core.World.unpickle(*state)

    def step(self, ticks: int = 1) -> None:
        """Runs some ticks, without the GIL. Ctrl-C stops it between two of them.

        Raises AuditError if a book fails to close at one of the census's ticks.
        """
        self._core.step(ticks)

    def observe(self, kind: str | None = None, *, ids: ArrayLike | None = None) -> Observation:
        """What one kind, some ids or else all creatures sense. Looking changes no history.

        The rows are in order of id, or in the order of ``ids``.
        """
        if kind is not None and ids is not None:
            raise _core.InputError("give a kind or ids, but not both")
        return Observation(*self._core.observe(kind, None if ids is None else ids_of(ids)))

    def act(self, ids: ArrayLike, actions: ArrayLike) -> Outcome:
        """Runs one tick in which each id does its row of actions, and the rest as they choose.

        The columns are the turn in degrees clockwise, the thrust from 0 to 255, and bite and breed,
        which mean yes above zero. The valley's declared actions may follow, and are otherwise left
        to the creatures. Raises InputError, having changed nothing, for a wrong shape, a number
        that is not finite, or an id that is not alive or comes twice.
        """
        return Outcome(*self._core.act(ids_of(ids), numbers_of(actions), None))

    def event(self, type: str, **keys: int | float | str) -> None:
        """Makes an event happen now, as in ``world.event("fire", x=40, y=12, width=3)``.

        The type and keys are those of a scenario's ``[[events]]``, which it joins.
        """
        plain = [(key, np.asarray(value).item()) for key, value in keys.items()]
        self._core.event([("type", type), *plain])

    def set(self, changes: Overrides) -> None:
        """Changes parameters now, as events: all of them or, with an InputError, none."""
        self._core.set(changes_of(changes))

    def parameter(self, key: str) -> int | float | str | None:
        """The present value of a key such as ``"climate.year"``; None if it is left unsaid."""
        return self._core.parameter(key)

    def scenario(self) -> str:
        """TOML that repeats the history up to this tick, unless ``act`` has steered it."""
        return self._core.scenario()

    @property
    def events(self) -> list[dict[str, Any]]:
        """The events that have happened or are to come, in order."""
        return list(json.loads(self._core.events()))

    @property
    def tick(self) -> int:
        """Ticks run since the founding."""
        return self._core.tick()

    @property
    def digest(self) -> str:
        """A hash of the whole state: the same for the same history, however it was run."""
        return self._core.digest()

    @property
    def shape(self) -> tuple[int, int]:
        """Height and width in cells, as the grids have them."""
        return self._core.shape()

    @property
    def kinds(self) -> list[str]:
        """The names that ``creatures["kind"]`` counts through from 0."""
        return [row["name"] for row in json.loads(self._core.cast())["kinds"]]

    @property
    def species(self) -> list[str]:
        """The names that ``plants["species"]`` counts through from 1; 0 is bare ground."""
        return [row["name"] for row in json.loads(self._core.cast())["species"]]

    @property
    def sense_columns(self) -> list[str]:
        """The name of each column of an observation's senses, such as ``"fan.4.samples"``."""
        return list(json.loads(self._core.cast())["senses"])

    @property
    def action_columns(self) -> list[str]:
        """Turn, thrust, bite, breed, and any actions that the valley's kinds declare."""
        return list(json.loads(self._core.cast())["actions"])

    def links(self, kind: str) -> list[str]:
        """The name of each weight of a neuron in ``genomes``, such as ``"fan.4.plant"``."""
        return self._core.links(kind)

    @property
    def ground(self) -> Fields:
        """Terrain, moisture, minerals, litter, scent and so on, each indexed ``[y, x]``."""
        return self._core.ground()

    @property
    def plants(self) -> Fields:
        """Species, mass, shade, seeds and so on, each indexed ``[y, x]``."""
        return self._core.plants()

    @property
    def creatures(self) -> Fields:
        """Columns with a row for each creature, in order of id. Lengths are in cells."""
        return self._core.creatures()

    def genomes(self, kind: str) -> NDArray[np.int8]:
        """A kind's brains: creatures in order of id, by neurons, by ``links``."""
        return self._core.genomes(kind)

    def census(self) -> Fields:
        """The columns of census.csv, ending with the present tick, for ``pandas.DataFrame``."""
        return self._core.census()

    def creature_species(self) -> list[dict[str, Any]]:
        """Those alive, as in summary.json. ``creatures["species"]`` holds their ``number``."""
        return list(json.loads(self._core.creature_species()))

    def species_history(self) -> list[dict[str, Any]]:
        """The species of creature that have ended too, each with its parent, origin and end."""
        return list(json.loads(self._core.species_history()))

    def food_web(self) -> list[dict[str, Any]]:
        """What each living species took of each food in its last year."""
        return list(json.loads(self._core.food_web()))

    def news(self) -> list[dict[str, Any]]:
        """Species that arose or ended, new meat-eaters and great fires, oldest first."""
        return list(json.loads(self._core.news()))

    def books(self) -> dict[str, dict[str, Any]]:
        """For each of the three: ``opening``, ``in``, ``out``, ``closing``, ``residual``."""
        return dict(json.loads(self._core.books()))

    def picture(
        self,
        layer: str = "valley",
        *,
        scale: float | None = None,
        region: tuple[int, int, int, int] | None = None,
    ) -> Picture:
        """Draws the valley, or its moisture, minerals, mass or scent, as ``hollow render`` does.

        A cell is 16 times ``scale`` pixels, and ``region`` is x, y, width and height.
        """
        return Picture(self._core.picture(layer, scale, region))

    def _repr_png_(self) -> bytes:
        return self.picture()._repr_png_()

    def __repr__(self) -> str:
        height, width = self.shape
        return f"<hollow.World {width}x{height} at tick {self.tick}>"
