"""Reinforcement-learning environments. docs/python.md has the layout of their observations.

In each, the task is ``"forage"`` or ``"hunt"``, the reward is the change in the creature's store,
death terminates, and a time limit truncates. Importing this registers ``hollow/Forage-v0`` and
``hollow/Hunt-v0`` with Gymnasium.
"""

from typing import TYPE_CHECKING, Any

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note("The environments need an extra: hollow-sim[gymnasium] or [pettingzoo].")
    raise

from hollow.envs._single import ValleyEnv
from hollow.envs._task import EPISODE_TICKS, TASKS
from hollow.envs._vector import ValleyVectorEnv

if TYPE_CHECKING:
    from hollow.envs._parallel import HerdEnv

__all__ = ["ValleyEnv", "ValleyVectorEnv", "make_vec", "parallel_env"]

for _task in TASKS:
    gymnasium.register(
        f"hollow/{_task.title()}-v0",
        entry_point="hollow.envs:ValleyEnv",
        vector_entry_point="hollow.envs:ValleyVectorEnv",
        max_episode_steps=EPISODE_TICKS,
        kwargs={"task": _task},
    )


def make_vec(num_envs: int = 16, task: str = "forage", **options: Any) -> ValleyVectorEnv:
    """Many small valleys with one learner each. The options are those of ValleyVectorEnv."""
    return ValleyVectorEnv(num_envs, task, **options)


def parallel_env(task: str = "forage", **options: Any) -> HerdEnv:
    """A PettingZoo environment in which every creature of a kind is an agent.

    Args:
        scenario, overrides: as for ``hollow.World``; the default is ``paddock``.
        max_cycles: the time limit, in ticks; 1000 unless given.
        max_agents: how many creatures of an episode can be agents; 256 unless given. Any beyond
            that live by their own brains.
        render_mode: None or ``"rgb_array"``.
    """
    from hollow.envs._parallel import HerdEnv

    return HerdEnv(task, **options)
