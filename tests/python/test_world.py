import copy
import os
import pickle
import signal
import threading
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import hollow


def test_gives_the_commands_digest_and_census(world, small, command):
    world.step(130)
    world.step(220)
    changes = [f"--set={key}={value}" for key, value in small.items()]
    summary = command("run", "--seed=5", "--ticks=350", "--out=run", *changes)
    assert (world.tick, world.digest) == (350, summary["digest"])
    assert world.books() == summary["books"]
    table = pd.read_csv("run/census.csv")
    pd.testing.assert_frame_equal(
        pd.DataFrame(world.census()), table, check_dtype=False, atol=0.006
    )
    assert hollow.World.load("run").digest == world.digest
    assert hollow.__version__ == summary["release"]


@pytest.mark.parametrize(
    "again",
    [hollow.World.copy, copy.copy, copy.deepcopy, lambda world: pickle.loads(pickle.dumps(world))],
)
def test_a_copy_has_the_same_past_and_future(world, again):
    world.step(150)
    other = again(world)
    other.step(100)
    assert world.tick == 150
    world.step(100)
    assert other.digest == world.digest
    assert other.census()["tick"].tolist() == [0, 100, 200, 250]


def test_saves_for_the_command_to_resume(world, command):
    world.step(60)
    world.save("a.hollow")
    world.step(40)
    assert command("resume", "a.hollow", "--ticks=40")["digest"] == world.digest


def test_events_join_the_scenario(world, command):
    world.step(30)
    world.event("fire", x=np.int64(10), y=10, width=8, height=8)
    world.step(30)
    world.event("add", kind="hunter", count=3)
    world.set({"climate.light": 9.5, "kinds.browser.controller": "rule"})
    world.step(30)
    assert [event["type"] for event in world.events] == ["fire", "add", "set", "set"]
    assert world.parameter("climate.light") == 9.5
    Path("again.toml").write_text(world.scenario())
    assert command("run", "again.toml")["digest"] == world.digest


def test_fields_add_up_to_the_books(world):
    world.step(200)
    ground, plants, creatures = world.ground, world.plants, world.creatures
    assert ground["moisture"].shape == world.shape == (48, 56)
    energy = [
        ground["litter"],
        plants["mass"],
        plants["seed_mass"],
        creatures["mass"],
        creatures["store"],
    ]
    assert sum(stock.sum() for stock in energy) == world.books()["energy"]["closing"]
    assert (ground["terrain"][creatures["y"].astype(int), creatures["x"].astype(int)] == 2).all()
    assert (np.diff(creatures["id"]) > 0).all()
    grass = plants["species"] == world.species.index("grass") + 1
    assert grass.sum() == world.census()["plants.grass"][-1]
    browsers = creatures["kind"] == world.kinds.index("browser")
    genomes = world.genomes("browser")
    assert genomes.shape == (browsers.sum(), 8, 56)
    # Instinct gives the third neuron a strong bias.
    assert genomes[:, 2, 47].mean() == pytest.approx(90, abs=5)


def test_arrays_outlive_steps_and_their_world():
    world = hollow.World("paddock")
    held = [
        *world.ground.values(),
        *world.plants.values(),
        *world.creatures.values(),
        *world.observe(),
    ]
    copies = [array.copy() for array in held]
    world.step(500)
    del world
    hollow.World("paddock", seed=9).step(100)
    for array, before in zip(held, copies, strict=True):
        np.testing.assert_array_equal(array, before)


def test_a_valley_with_nobody_gives_empty_arrays():
    world = hollow.World("meadow", overrides={"world.width": 16, "world.height": 16})
    assert world.creatures["id"].shape == (0,)
    assert world.observe().senses.shape == (0, 36)
    assert world.act([], np.zeros((0, 4))).rewards.shape == (0,)
    assert world.tick == 1


def test_draws_a_picture_for_a_notebook(world):
    assert world._repr_png_().startswith(b"\x89PNG")
    picture = world.picture(scale=0.5, region=(4, 4, 10, 6))
    assert picture.pixels.shape == (48, 80, 3)
    picture.save("a.png")
    assert Path("a.png").read_bytes() == picture._repr_png_()


def test_errors_carry_the_commands_messages(world, command):
    with pytest.raises(hollow.InputError) as refusal:
        hollow.World(overrides={"kinds.browser.sihgt": 3})
    said = command("run", "--set=kinds.browser.sihgt=3")["error"]
    assert str(refusal.value) == said.replace("--set", "overrides")
    before = world.digest
    for mistake, words in [
        (lambda: world.step(-1), "ticks is -1"),
        (lambda: world.event("flood"), "must be"),
        (lambda: world.event("add", kind="dragon"), "dragon"),
        (lambda: world.event("fire", tick=9), "happens now"),
        (lambda: world.set({"climate.light": 3, "world.width": 9}), "cannot change"),
        (lambda: world.picture("heat"), "no layer"),
        (lambda: world.picture(scale=float("nan")), "scale"),
        (lambda: hollow.World.load("none.hollow"), "none.hollow"),
    ]:
        with pytest.raises(hollow.InputError, match=words):
            mistake()
    assert world.digest == before
    with pytest.raises(FileNotFoundError):
        world.save("no/such/folder.hollow")
    world.set({"world.fault": "unpaid"})
    with pytest.raises(hollow.AuditError, match="minerals book"):
        world.step(300)


def test_stepping_frees_the_gil_refuses_a_second_thread_and_answers_ctrl_c(world):
    refusals = []

    def meddle():
        while not refusals:
            time.sleep(0.01)
            try:
                world.step(0)
            except RuntimeError as error:
                refusals.append(str(error))
        os.kill(os.getpid(), signal.SIGINT)

    threading.Timer(0.2, meddle).start()
    with pytest.raises(KeyboardInterrupt):
        world.step(10**9)
    assert "another thread" in refusals[0]
    assert world.tick > 0
    assert world.books()["energy"]["residual"] == 0


def test_memory_is_flat_over_a_thousand_worlds():
    def resident_after(worlds):
        for seed in range(worlds):
            world = hollow.World("paddock", seed)
            world.step(2)
            assert world.ground
            assert world.observe().ids.size
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")

    before = resident_after(100)
    assert resident_after(1000) - before < 2e6


def test_the_benches_agree_with_the_command(command):
    plant = command("plant", "--water=1", "--ticks=1")
    budget = hollow.plant_budget(water=1)
    assert budget.ceiling == plant["ceiling"]
    assert budget[:4] == tuple(plant["rows"][0][key] for key in budget._fields[:4])
    rays = command("eyes", "--at=8,2", "--face=30")["rays"]
    assert hollow.fan((8, 2), 30) == [(ray["distance"], ray["met"]) for ray in rays]
    with pytest.raises(hollow.InputError, match="upkeep"):
        hollow.plant_budget(upkeep=2)


def test_a_run_that_release_0_1_saved_opens_whole_and_carries_on(source):
    world = hollow.World.load(source / "tests/data/released/run-format-1")
    assert (world.tick, world.digest) == (900, "e3f981e647a33cd6207dcdb1e6011f34")
    assert world.genomes("goat").shape[:2] == (25, 12)
    world.step(1000)
    assert world.digest == "1e2f6a878a6163f1d0f212452981ca56"


def test_a_world_whose_books_do_not_close_is_not_saved():
    world = hollow.World("terrarium", overrides={"world.fault": "greedy"})
    world.save("a.hollow")
    with pytest.raises(hollow.AuditError, match="at tick 26"):
        world.step(50)
    with pytest.raises(hollow.AuditError):
        world.save("a.hollow")
    assert hollow.World.load("a.hollow").tick == 0


def test_a_setting_that_cannot_act_is_refused(world):
    with pytest.raises(hollow.InputError, match=r"since kinds\.browser\.founders"):
        hollow.World("paddock", overrides={"kinds.browser.density": 0.5})
    with pytest.raises(hollow.InputError, match=r"since kinds\.browser\.diet"):
        world.set({"kinds.browser.reach": 3})


def test_a_steered_world_does_not_claim_that_its_scenario_repeats_it(world, command):
    ids, _, actions = world.observe("browser")
    world.act(ids, actions * 0)
    world.copy().save("a.hollow")
    assert command("resume", "a.hollow", "--ticks=0", "--out=a")["repeats"] is False
    assert '"repeats":false' in Path("a/report.html").read_text()
    assert "does not repeat it" in command("render", "a", "--to=a.gif")["error"]


def test_every_lineage_has_a_name_in_pandas(command):
    command("run", "--ticks=0", "--out=a")
    assert pd.read_csv("a/phylogeny.csv")["lineage"].notna().all()


def test_an_event_on_a_census_tick_is_in_that_row(world):
    world.step(100)
    world.event("remove", kind="browser")
    world.step(100)
    assert world.census()["creatures.browser"][1:].tolist() == [0, 0]
