"""These tests run against the installed package, in a folder of their own."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import hollow

SMALL = {"world.width": 56, "world.height": 48, "kinds.browser.instinct": 1}


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def source():
    return Path(__file__).parents[2]


@pytest.fixture
def small():
    return SMALL


@pytest.fixture
def world():
    return hollow.World("valley", seed=5, overrides=SMALL)


@pytest.fixture
def command():
    """Runs the package's `hollow` command, and gives its JSON."""

    def run(*words):
        program = Path(sys.executable).with_name("hollow")
        done = subprocess.run([program, *words, "--json"], capture_output=True, check=False)
        return json.loads(done.stdout)

    return run
