from typing import Any

import numpy as np
from gymnasium.spaces import Space
from gymnasium.utils.seeding import np_random

from hollow._core import FEATURES, InputError
from hollow._values import Overrides, PathLike, ids_of, numbers_of
from hollow._world import World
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

try:
    from pettingzoo import ParallelEnv
except ModuleNotFoundError as error:
    error.add_note("The parallel environment needs an extra: hollow-sim[pettingzoo].")
    raise

Infos = dict[str, dict[str, Any]]


class HerdEnv(ParallelEnv[str, Floats, Floats]):
    """Every creature of one kind is an agent. ``parallel_env`` has the arguments.

    Founders and then newborns take the names in ``possible_agents`` in turn, so no name returns
    within an episode. Each info has the creature's ``id`` in ``world``.
    """

    def __init__(
        self,
        task: str = "forage",
        *,
        scenario: PathLike = "paddock",
        overrides: Overrides | None = None,
        max_cycles: int = EPISODE_TICKS,
        max_agents: int = 256,
        render_mode: str | None = None,
    ) -> None:
        if min(max_cycles, max_agents) < 1:
            raise InputError("max_cycles and max_agents must be at least 1")
        self._scenario = scenario
        self._overrides = overrides
        self._max_cycles = max_cycles
        self._random, _ = np_random()
        self.world = World(scenario, overrides=overrides)
        self._kind = self.world._core.kind_with(hunts(task))
        self._ids: dict[str, int] = {}
        self._newest = 0
        self.metadata = {**RENDERING, "name": f"hollow_{task}_v0"}
        self.render_mode = checked_mode(render_mode)
        self.agents = []
        self.possible_agents = [f"{self._kind}_{place}" for place in range(max_agents)]
        self.observation_spaces = dict.fromkeys(self.possible_agents, observation_box())
        self._actions: dict[str, Space[Any]] = {}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        # Each has its own, so that each can be seeded.
        if agent not in self._actions:
            self._actions[agent] = action_box(breeds=True)
        return self._actions[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Floats], Infos]:
        if seed is None:
            seed = int(self._random.integers(SEEDS))
        else:
            self._random, _ = np_random(int(seed))
        self.world = World(self._scenario, seed, self._overrides)
        self.agents, self._ids, self._newest = [], {}, 0
        observations = self._look(admit=True)
        if not observations:
            raise InputError(f"the scenario founds no {self._kind} for an agent to drive")
        self.agents = list(observations)
        return observations, {agent: {"id": self._ids[agent]} for agent in observations}

    def step(
        self, actions: dict[str, Floats]
    ) -> tuple[dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            return {}, {}, {}, {}, {}
        if missing := [agent for agent in self.agents if agent not in actions]:
            raise InputError(f"there is no action for {missing[0]}")
        ids = ids_of([self._ids[agent] for agent in self.agents])
        controls = numbers_of([actions[agent] for agent in self.agents])
        gains, alive = self.world._core.act(ids, controls, self._kind)

        over = self.world.tick >= self._max_cycles
        observations = self._look(admit=not over)
        rewards = dict.fromkeys(observations, 0.0) | dict(
            zip(self.agents, gains.tolist(), strict=True)
        )
        dead = {
            agent for agent, lives in zip(self.agents, alive.tolist(), strict=True) if not lives
        }
        terminations = {agent: agent in dead for agent in observations}
        truncations = {agent: over and agent not in dead for agent in observations}
        self.agents = [] if over else [agent for agent in observations if agent not in dead]
        infos = {agent: {"id": self._ids[agent]} for agent in observations}
        return observations, rewards, terminations, truncations, infos

    def _look(self, admit: bool) -> dict[str, Floats]:
        """The observation of each agent, zeroes if it is dead, and then of each newcomer."""
        ids, features = self.world._core.features(self._kind)
        rows = dict(zip(ids.tolist(), features, strict=True))
        agents = list(self.agents)
        newcomers = ids[ids > self._newest].tolist() if admit else []
        free = self.possible_agents[len(self._ids) : len(self._ids) + len(newcomers)]
        for agent, creature in zip(free, newcomers, strict=False):
            self._ids[agent] = self._newest = creature
            agents.append(agent)
            if self.agents:
                # A user cannot seed the sampling of an agent that was not yet born.
                self.action_space(agent).seed(int(self._random.integers(SEEDS)))
        nothing = np.zeros(FEATURES, np.float32)
        return {agent: rows.get(self._ids[agent], nothing) for agent in agents}

    def render(self) -> Any:
        return self.world.picture().pixels if self.render_mode else None
