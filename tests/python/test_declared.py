"""The package, with a core that also has the declarations of examples/mechanisms."""

import shutil
import subprocess
import sys
from pathlib import Path

import hollow

ROOT = Path(__file__).parents[2]

PROGRAM = """
import pickle, sys
import numpy as np
import hollow

world = hollow.World(sys.argv[1])
world.step(600)
browsers = world.creatures["kind"] == 0
assert world.creatures["fat"][browsers].std() > 0
assert abs(world.census()["fat.mean.browser"][-1] - world.creatures["fat"][browsers].mean()) < 1e-4
assert abs(world.ground["snow"].sum() - world.census()["total.snow"][-1]) < 0.01
assert world.books()["water"]["in"]["snowfall"] > 0 == world.books()["water"]["residual"]
assert world.parameter("dig.cost") == 0.05
assert world.picture("snow").pixels.any()

assert world.sense_columns[36:] == ["litter.left", "litter.underfoot", "litter.right"]
assert world.action_columns == ["turn", "thrust", "bite", "breed", "dig"]
assert world.links("browser")[56:] == [*world.sense_columns[36:], "dig"]
assert world.genomes("browser").shape[1:] == (8, 60)
ids, senses, actions = world.observe("browser")
x, y = (world.creatures[axis][browsers].astype(int) for axis in "xy")
assert (senses[:, 37] == np.minimum(world.ground["litter"][y, x].astype(int), 255)).all()


def dug(rows):
    twin = pickle.loads(pickle.dumps(world))
    twin.act(ids, rows)
    return twin.books()["energy"]["out"]["digging"] - world.books()["energy"]["out"]["digging"]


assert dug(actions) == dug(actions[:, :4])
actions[:, 4] = 0
assert dug(actions) == 0
actions[:, 4] = 1
assert dug(actions) > 0.02 * len(ids)
"""


def test_declarations_show_in_python(tmp_path):
    package = tmp_path / "hollow"
    shutil.copytree(
        Path(hollow.__file__).parent, package, ignore=shutil.ignore_patterns("_core.*", "bin")
    )
    (core,) = (ROOT / "build/wheel/python/with_examples").glob("_core*.so")
    shutil.copy(core, package)
    scenario = ROOT / "examples/mechanisms/snowy.toml"
    subprocess.run([sys.executable, "-c", PROGRAM, scenario], cwd=tmp_path, check=True)


def test_a_usual_valley_names_its_columns():
    world = hollow.World("terrarium")
    _, senses, actions = world.observe()
    assert len(world.sense_columns) == senses.shape[1] == 36
    assert len(world.action_columns) == actions.shape[1] == 4
    assert len(world.links("browser")) == world.genomes("browser").shape[2] == 56
