"""Trains a forager with PPO, and compares it with random actions.

pip install ".[gymnasium]" stable-baselines3
python examples/train_forager.py
"""

import sys
from collections.abc import Callable

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import hollow.envs

EPISODES = 64


def report(name: str, policy: Callable[[np.ndarray], np.ndarray]) -> None:
    """Prints the mean return of one episode in each of some valleys that training never saw."""
    envs = hollow.envs.make_vec(EPISODES)
    observations, _ = envs.reset(seed=1_000_000)
    returns, running = np.zeros(EPISODES), np.ones(EPISODES, dtype=bool)
    while running.any():
        observations, rewards, terminated, truncated, _ = envs.step(policy(observations))
        returns += rewards * running
        running &= ~(terminated | truncated)
    margin = 2 * returns.std(ddof=1) / np.sqrt(EPISODES)
    print(f"{name:8} {returns.mean():6.1f} ± {margin:.1f} energy an episode")


def main() -> None:
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 400_000
    # The network is too small to gain from more.
    torch.set_num_threads(1)
    model = PPO(
        "MlpPolicy",
        make_vec_env("hollow/Forage-v0", n_envs=32, seed=0),
        n_steps=128,
        batch_size=512,
        gamma=0.95,
        learning_rate=1e-3,
        seed=0,
        device="cpu",
    ).learn(steps)

    dice = np.random.default_rng(0)
    report("random", lambda rows: dice.uniform(-1, 1, (len(rows), 3)))
    report("trained", lambda rows: model.predict(rows, deterministic=True)[0])


if __name__ == "__main__":
    main()
