import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from pettingzoo.test import parallel_api_test, parallel_seed_test

import hollow
import hollow.envs

tasks = pytest.mark.parametrize("task", ["forage", "hunt"])


def homing(rows):
    """Turn to the nearest plant, run, bite and breed."""
    rows = np.atleast_2d(rows)
    turn = (rows[:, 0:36:4].argmax(axis=1) - 4) / 3
    return np.column_stack([turn, np.ones((len(rows), 3))]).clip(-1, 1).astype(np.float32)


@tasks
def test_gymnasiums_checker_passes(task):
    check_env(gymnasium.make(f"hollow/{task.title()}-v0", render_mode="rgb_array").unwrapped)


@tasks
@pytest.mark.filterwarnings("ignore:No agents present but not all possible_agents")
def test_pettingzoos_tests_pass(task):
    parallel_api_test(hollow.envs.parallel_env(task), num_cycles=1200)
    parallel_seed_test(lambda: hollow.envs.parallel_env(task))


def test_a_herd_repeats_with_its_seed_and_no_name_returns():
    def episode(seed):
        env = hollow.envs.parallel_env(max_cycles=2500, max_agents=1000)
        observations, _ = env.reset(seed=seed)
        founders, gone, story = len(env.agents), set(), []
        while env.agents:
            stores = dict(
                zip(*(env.world.creatures[key].tolist() for key in ("id", "store")), strict=True)
            )
            acting = list(env.agents)
            actions = homing([observations[agent] for agent in acting])
            observations, rewards, dead, cut, infos = env.step(
                dict(zip(acting, actions, strict=True))
            )
            assert not gone & observations.keys()
            assert all(
                env.observation_space(acting[0]).contains(row)
                for row in list(observations.values())[:2]
            )
            assert all(
                rewards[agent] == -stores[infos[agent]["id"]] for agent in acting if dead[agent]
            )
            gone |= {agent for agent in observations if dead[agent] or cut[agent]}
            story.append((rewards, dead, cut, np.stack(list(observations.values())).tobytes()))
        assert env.world.tick == 2500
        assert len(gone) > 2 * founders
        return story, env.world.digest

    first = episode(3)
    assert episode(3) == first
    assert episode(4)[1] != first[1]


def test_creatures_beyond_the_names_live_by_their_own_brains():
    env = hollow.envs.parallel_env(max_agents=5)
    observations, _ = env.reset(seed=1)
    assert list(observations) == env.possible_agents
    assert len(env.world.observe("browser").ids) == 24


@tasks
def test_vectors_repeat_on_any_thread_count_and_reset_on_the_next_step(task):
    def story(threads):
        envs = hollow.envs.make_vec(6, task, threads=threads, max_episode_steps=400)
        envs.action_space.seed(1)
        steps = [envs.reset(seed=7)[0]]
        ended, deaths = np.zeros(6, dtype=bool), 0
        for _ in range(1500):
            observations, rewards, terminated, truncated, _ = envs.step(envs.action_space.sample())
            assert envs.observation_space.contains(observations)
            assert not np.stack([rewards, terminated, truncated])[:, ended].any()
            assert (observations[ended, 50] == 0).all()
            ended = terminated | truncated
            deaths += terminated.sum()
            steps += [observations, rewards, ended]
        assert deaths > 0
        return [step.tobytes() for step in steps]

    assert story(1) == story(3)


def test_a_vector_agrees_with_single_valleys_and_skill_pays():
    envs = RecordEpisodeStatistics(gymnasium.make_vec("hollow/Forage-v0", 8, max_episode_steps=200))
    single = gymnasium.make("hollow/Forage-v0")
    observations, _ = envs.reset(seed=10)
    observation, _ = single.reset(seed=12)
    for _ in range(200):
        np.testing.assert_array_equal(observations[2], observation)
        actions = homing(observations)[:, :3]
        observations, _, _, truncated, info = envs.step(actions)
        observation, *_ = single.step(actions[2])
    assert info["episode"]["r"][truncated].mean() > 10


def test_mistakes_are_refused():
    envs = hollow.envs.make_vec(2)
    with pytest.raises(hollow.InputError, match="reset first"):
        envs.step(np.zeros((2, 3)))
    first, _ = envs.reset(seed=1)
    with pytest.raises(hollow.InputError, match="shape"):
        envs.step(np.zeros((2, 4)))
    with pytest.raises(hollow.InputError, match="finite"):
        envs.step([[0, 0, 0], [0, np.nan, 0]])
    again, _ = envs.reset(seed=5, options={"reset_mask": np.array([False, True])})
    assert (again[0] == first[0]).all()
    assert (again[1] != first[1]).any()
    with pytest.raises(hollow.InputError, match="task"):
        hollow.envs.make_vec(task="swim")
    with pytest.raises(hollow.InputError, match="founds no hunter"):
        hollow.envs.make_vec(task="hunt", scenario="terrarium").reset()
    with pytest.raises(hollow.InputError, match="memory"):
        hollow.envs.make_vec(10**9)
