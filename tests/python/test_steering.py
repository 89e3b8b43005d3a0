import numpy as np
import pytest

import hollow


def test_handing_back_their_own_actions_keeps_the_history(world):
    alone = world.copy()
    for _ in range(250):
        ids, _, actions = world.observe("browser")
        world.act(ids[::-1], actions[::-1])
    alone.step(250)
    assert world.digest == alone.digest


def test_only_the_chosen_obey(world):
    world.step(50)
    before = world.creatures
    chosen = before["id"][::2]
    assert world.observe(ids=chosen[::-1]).ids.tolist() == chosen[::-1].tolist()
    rewards, alive = world.act(chosen, np.tile([7.0, 0, 0, 0], (len(chosen), 1)))
    after = world.creatures
    _, was, now = np.intersect1d(before["id"], after["id"], return_indices=True)
    turned = (after["heading"][now] - before["heading"][was]) % 360
    obeyed = np.isin(after["id"][now], chosen)
    assert (turned[obeyed] == 7).all()
    assert (turned[~obeyed] != 7).mean() > 0.8
    assert alive.tolist() == np.isin(chosen, after["id"]).tolist()
    np.testing.assert_array_equal(
        rewards[alive], (after["store"][now] - before["store"][was])[obeyed]
    )


def test_a_herd_that_threads_share_out_is_steered_as_on_one():
    keys = {"kinds.browser.founders": 20_000}
    one, three = (hollow.World(overrides=keys, threads=threads) for threads in (1, 3))
    draw = np.random.default_rng(1)
    for _ in range(5):
        before = one.creatures
        order = draw.permutation(len(before["id"]))
        ids, actions = before["id"][order], draw.uniform(-50, 300, (len(order), 4))
        for whole, chosen in zip(one.observe(), three.observe(ids=ids), strict=True):
            np.testing.assert_array_equal(whole[order], chosen)
        np.testing.assert_array_equal(
            one.observe(ids=ids[-9:]).senses, three.observe().senses[order[-9:]]
        )
        one.act(ids, actions)
        rewards, alive = three.act(ids, actions)
        after = one.creatures
        stores = dict(zip(after["id"], after["store"], strict=True))
        assert alive.tolist() == [id in stores for id in ids]
        np.testing.assert_array_equal(
            rewards, [stores.get(id, 0) for id in ids] - before["store"][order]
        )
    assert one.digest == three.digest


def test_actions_past_their_range_are_cut_to_it(world):
    twin = world.copy()
    world.act([1, 2], [[1e300, 1e300, 1e300, -1e300], [-1e300, -1e300, 0, 0]])
    twin.act([1, 2], [[180, 255, 1, 0], [-180, 0, 0, 0]])
    assert world.digest == twin.digest


def test_a_steered_past_is_not_filmed_as_if_it_repeated(world, command):
    world.act([1], [[9, 255, 0, 0]])
    world.save("a.hollow")
    assert "does not repeat" in command("render", "a.hollow", "--to=a.gif")["error"]


def test_a_bad_order_changes_nothing(world):
    alone = world.copy()
    ids = world.observe("browser").ids
    good = np.ones((len(ids), 4))
    for who, what, words in [
        (ids, good[:, :3], "shape"),
        (ids, good[1:], "shape"),
        (ids, good.ravel(), "shape"),
        (ids, np.vstack([good[1:], [0, np.nan, 0, 0]]), "finite"),
        (ids, good * np.inf, "finite"),
        ([*ids[:-1], 10**9], good, "no living creature"),
        ([*ids[:-1], ids[0]], good, "twice"),
        (ids + 0.5, good, "whole numbers"),
    ]:
        with pytest.raises(hollow.InputError, match=words):
            world.act(who, what)
    world.step()
    alone.step()
    assert world.digest == alone.digest
