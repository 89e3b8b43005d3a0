"""Species of creature, the food web and the news."""

import pickle
from pathlib import Path

import numpy as np

import hollow

WEB = Path(__file__).parents[1] / "data/golden/web.toml"


def test_species_agree_with_the_creatures_and_survive_a_pickle():
    world = hollow.World(WEB)
    world.step(600)
    creatures = world.creatures
    species = world.creature_species()
    assert len(species) == world.census()["creature_species"][-1] > 2
    for one in species:
        members = creatures["species"] == one["number"]
        assert members.sum() == one["living"]
        assert np.isclose(creatures["mass"][members].mean(), one["traits"]["mass"], atol=1e-3)
    names = {one["name"] for one in world.species_history()}
    assert {link["eater"] for link in world.food_web()} <= names
    assert {item["species"] for item in world.news() if item["what"] == "arose"} < names
    assert pickle.loads(pickle.dumps(world)).news() == world.news()


def test_a_valley_that_names_no_species_has_none():
    world = hollow.World("paddock")
    assert world.creature_species() == world.food_web() == world.news() == []
