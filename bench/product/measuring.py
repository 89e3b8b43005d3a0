"""What every group of benchmarks needs."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]
PROGRAM = PROJECT / "build/release/hollow"

# What was timed, the figure and, if there is one, the target.
Rows = Iterator[tuple[str, ...]]


def timed[Result](work: Callable[..., Result], *arguments: object) -> tuple[Result, float]:
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def command(*words: object) -> dict[str, Any]:
    """The command's JSON, with the whole process's `wall` seconds and `peak` bytes."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            [PROGRAM, *map(str, words), "--json"], stdout=output, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        output.seek(0)
        result: dict[str, Any] = json.load(output)
    process.returncode = status
    if status != 0:
        raise RuntimeError(f"hollow {words}: {result}")
    return result | {"wall": wall, "peak": 1024 * usage.ru_maxrss}


def twice(*words: object) -> dict[str, Any]:
    """The quicker of two runs of a command, which must agree."""
    runs = [command(*words) for _ in range(2)]
    require_same(str(run.get("digest") or run["intake"]) for run in runs)
    return min(runs, key=lambda run: run["wall"])


def rate_of(run: dict[str, Any]) -> float:
    """Creature-steps a second, over the whole process."""
    return float(run["timed"]["creature_ticks"] / run["wall"])


def require_same(results: Iterable[object]) -> None:
    if len(distinct := set(results)) != 1:
        raise RuntimeError(f"the results differ: {distinct}")


def target(words: str, met: bool) -> str:
    return words if met else f"{words}: **missed**"
