import multiprocessing
import subprocess
import sys
import threading
import time
from concurrent.futures import InterpreterPoolExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pandas as pd
import pytest
from distributed import Client

import hollow

SPEC = """
scenario = "pen.toml"
years = 1
seeds = { from = 1, to = 30 }
[vary]
"kinds.browser.sight" = [4, 12]
"""


@pytest.fixture
def local(command):
    """The command's own tables, for a sweep whose scenario and map are files."""
    Path("pen.txt").write_text(("." * 20 + "\n") * 16)
    Path("pen.toml").write_text('world.map = "pen.txt"\nkinds.browser.instinct = 1\n')
    Path("sweep.toml").write_text(SPEC)
    assert command("sweep", "sweep.toml", "--out=local")["ran"] == 60
    return tables("local")


def tables(folder):
    return [Path(folder, name).read_bytes() for name in ("results.csv", "census.csv")]


def test_any_executor_gives_the_commands_tables(local):
    assert hollow.sweep("sweep.toml", "plain").ran == 60
    assert hollow.sweep("sweep.toml", "plain").ran == 0
    with ThreadPoolExecutor(3) as threads:
        hollow.sweep("sweep.toml", "threads", executor=threads)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as processes:
        done = hollow.sweep(Path("sweep.toml"), Path("processes"), processes)
    assert tables("plain") == tables("threads") == tables("processes") == local
    assert pd.read_csv(done.results)["kinds.browser.sight"].tolist() == [4] * 30 + [12] * 30


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_forked_workers_keep_no_lock_and_subinterpreters_work(local):
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as processes:
        assert hollow.sweep("sweep.toml", "forked", processes).ran == 60
        assert hollow.sweep("sweep.toml", "forked", processes).ran == 0
    with InterpreterPoolExecutor(2) as interpreters:
        hollow.sweep("sweep.toml", "interpreters", interpreters)
    assert tables("forked") == tables("interpreters") == local


def test_a_failed_worker_is_reported_and_its_runs_are_tried_again(local):
    class Unlucky(ThreadPoolExecutor):
        def submit(self, work, bundle, runs):
            return super().submit(work, bundle, runs) if runs != [7] else super().submit(int, "x")

    with Unlucky(2) as executor, pytest.warns(UserWarning, match="run 7: its worker failed"):
        assert hollow.sweep("sweep.toml", "out", executor).failed == 1
    assert hollow.sweep("sweep.toml", "out").ran == 1
    assert tables("out") == local


def test_dask_survives_the_loss_of_a_worker_and_needs_no_shared_disk(local, tmp_path):
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    contact = str(tmp_path / "scheduler.json")
    with ExitStack() as stack:

        def start(*words):
            words = [sys.executable, "-m", "dask", *words, "--host=127.0.0.1", "--no-dashboard"]
            process = subprocess.Popen([*words, f"--scheduler-file={contact}"], cwd=elsewhere)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        start("scheduler", "--port=0", "--dashboard-address=127.0.0.1:0")
        client = stack.enter_context(Client(scheduler_file=contact, timeout=120))
        options = ["--nthreads=1", "--no-nanny", "--dashboard-address=127.0.0.1:0"]
        doomed, _ = start("worker", *options), start("worker", *options)
        client.wait_for_workers(2, timeout=120)

        journal, sizes = Path("dask/records/all"), []

        def kill_midway():
            while not (journal.exists() and journal.stat().st_size > 0):
                time.sleep(0.002)
            doomed.kill()
            sizes.append(journal.stat().st_size)

        threading.Thread(target=kill_midway, daemon=True).start()
        assert hollow.sweep("sweep.toml", "dask", executor=client).failed == 0
        assert doomed.wait(10) == -9
        assert sizes[0] < journal.stat().st_size / 2
    assert tables("dask") == local
