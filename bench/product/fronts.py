"""Python, the learning environments and the viewer, each beside the command line."""

import json
import subprocess
from operator import attrgetter
from statistics import median

import numpy as np
from measuring import PROJECT, Rows, command, require_same, target, timed

import hollow


def stepping_seconds(run: dict) -> float:
    return sum(run["phases"].values())


def steered(world: hollow.World, ticks: int, creatures: int) -> None:
    for _ in range(ticks):
        ids, _, actions = world.observe()
        world.act(ids[:creatures], actions[:creatures])


def python() -> Rows:
    for side, ticks, repeats in ((256, 1000, 21), (810, 100, 15)):
        size = (f"--set=world.width={side}", f"--set=world.height={side}")
        command("run", "showcase", *size, "--ticks=600", f"--out=start{side}")
        stepped, arrays = [], []
        for repeat in range(repeats):
            run = command("resume", f"start{side}", "--ticks", ticks, f"--out={side}-{repeat}")
            creatures = 3000 * side**2 // 256**2
            # Each is timed straight after its loading, as the command's is.
            alone = driven = None
            alone = hollow.World.load(f"start{side}")
            stepped.append(stepping_seconds(run) / timed(alone.step, ticks)[1])
            driven = hollow.World.load(f"start{side}")
            arrays.append(stepping_seconds(run) / timed(steered, driven, ticks, creatures)[1])
            require_same([run["digest"], alone.digest, driven.digest])
        step, array = median(stepped), median(arrays)
        yield (
            f"`World.step` on {side}x{side}",
            f"{step:.0%} of the command's rate",
            target("97%", step >= 0.97),
        )
        yield (
            f"`observe` and `act` for {creatures:,} of its creatures",
            f"{array:.0%}",
            target("60%", array >= 0.6),
        )
        _, fields = timed(attrgetter("ground", "plants", "creatures"), alone)
        yield "copying all its ground, plant and creature arrays", f"{1e3 * fields:.0f} ms"


def vector_steps(valleys: int, steps: int, threads: int) -> bytes:
    envs = hollow.envs.make_vec(valleys, threads=threads)
    observations, _ = envs.reset(seed=1)
    for actions in np.random.default_rng(1).uniform(-1, 1, (steps, valleys, 3)):
        observations = envs.step(actions)[0]
    return observations.tobytes()


def herd_steps(side: int, ticks: int) -> tuple[int, str]:
    keys = {
        "world.width": side,
        "world.height": side,
        "kinds.browser.founders": 24 * side**2 // 32**2,
    }
    env = hollow.envs.parallel_env(overrides=keys, max_agents=100_000, max_cycles=ticks)
    env.reset(seed=1)
    action, steps = np.array([0.2, 1, 1, 1], np.float32), 0
    while env.agents:
        steps += len(env.agents)
        env.step(dict.fromkeys(env.agents, action))
    return steps, env.world.digest


def environments() -> Rows:
    for valleys, steps in ((16, 4000), (256, 500)):
        last, seconds = timed(vector_steps, valleys, steps, 0)
        require_same([last, vector_steps(valleys, steps, 1)])
        yield (
            f"Gymnasium, {valleys} valleys",
            f"{valleys * steps / seconds:,.0f} steps a second, with resets",
        )
    for side in (32, 256):
        first, seconds = timed(herd_steps, side, 500)
        require_same([first, herd_steps(side, 500)])
        yield f"PettingZoo, {side}x{side}", f"{first[0] / seconds:,.0f} agent-steps a second"


def viewer() -> Rows:
    def browse(*words: str) -> dict:
        return json.loads(subprocess.check_output(["node", PROJECT / "web/bench.mjs", *words]))

    shares, rewinds = [], []
    for _ in range(3):
        watched = browse("watch")
        headless = command("run", "--ticks", watched["tick"])
        require_same([watched["digest"], headless["digest"]])
        shares.append(stepping_seconds(headless) / watched["seconds"])
        rewinds += watched["rewinds"]
    share = median(shares)
    yield (
        "`valley` watched at full speed",
        f"{share:.0%} of its headless rate",
        target("85%", share >= 0.85),
    )
    yield (
        f"the slowest of {len(rewinds)} rewinds on it",
        f"{max(rewinds):.1f} s",
        target("2 s", max(rewinds) < 2),
    )
    frames = browse("pan")
    listed = ", ".join(f"{rate:.0f} {name}" for name, rate in frames.items())
    yield "frames a second in panning `continent`", listed, target("30", min(frames.values()) >= 30)
