"""The other commands and the file readers, each on a usual input and one ten times as large."""

import shutil
from pathlib import Path
from statistics import median

import numpy as np
from measuring import Rows, command, require_same, target, twice
from PIL import Image

SIDES = (256, 810)


def sweeps() -> Rows:
    Path("s.toml").write_text('scenario = "terrarium"\nyears = 1\nseeds = { from = 1, to = 10000 }')
    pairs, tables = [], []
    for _ in range(3):
        pairs.append([])
        for jobs in (1, 2):
            pairs[-1].append(command("sweep", "s.toml", "--out=swept", f"--jobs={jobs}"))
            tables.append(Path("swept/results.csv").read_bytes())
            shutil.rmtree("swept")
    require_same(tables)
    seconds = median(two["wall"] for _, two in pairs)
    gain = median(one["wall"] / two["wall"] for one, two in pairs)
    outside = median(1 - two["simulation_seconds"] / 2 / two["wall"] for _, two in pairs)
    yield (
        "a sweep of 10,000 `terrarium` years, on two workers",
        f"{seconds:.0f} s, or {gain:.2f} times one worker",
        target("1.85", gain >= 1.85),
    )
    yield "its time outside founding and stepping", f"{outside:.1%}", target("10%", outside < 0.1)


def both(what: str, results: list[dict]) -> tuple[str, str]:
    return f"{what}, on 256x256 and 810x810", " and ".join(
        f"{run['wall']:.2f} s" for run in results
    )


def commands() -> Rows:
    runs = [
        command(
            "run",
            "--seed=77",
            f"--set=world.width={side}",
            f"--set=world.height={side}",
            "--ticks=400",
            f"--out={side}",
        )
        for side in SIDES
    ]
    yield both("`run` for 400 ticks", runs)
    resumed = [command("resume", side, "--ticks=0", f"--out=again{side}") for side in SIDES]
    yield both("`resume` to a new folder, with no ticks", resumed)
    yield both("`render` to PNG", [twice("render", side, "--to=a.png") for side in SIDES])
    films = [command("render", side, "--to=a.mp4", "--frames=48") for side in SIDES]
    yield both("`render` of those ticks to 48 frames of MP4", films)
    yield both(
        "`trial` of 100 ticks",
        [twice("trial", side, "--ticks=100", "--replicates=1") for side in SIDES],
    )
    for results in zip(runs, resumed, films, strict=True):
        require_same(result["digest"] for result in results)


def write_land(side: int) -> None:
    """The same hills in each format."""
    y, x = np.mgrid[:side, :side]
    heights = (20000 + 9000 * np.sin(x / 23) * np.cos(y / 31) + 5 * x).astype(np.uint16)
    header = f"ncols {side}\nnrows {side}\nxllcorner 0\nyllcorner 0\ncellsize 1"
    np.savetxt(f"{side}.asc", heights, "%d", header=header, comments="")
    for ending in ("png", "tif"):
        Image.fromarray(heights).save(f"{side}.{ending}")
    np.savetxt(f"{side}.txt", np.where(heights < 14000, "~", "."), "%s", delimiter="")


def readers() -> Rows:
    for side in SIDES:
        write_land(side)
    for what, key, ending in (
        ("a text map", "map", "txt"),
        ("an ASCII grid", "elevation", "asc"),
        ("a PNG", "elevation", "png"),
        ("a TIFF", "elevation", "tif"),
    ):
        yield both(
            f"a run of no ticks from {what}",
            [twice("run", f"--set=world.{key}={side}.{ending}", "--ticks=0") for side in SIDES],
        )
    seconds = []
    for events in (1000, 10_000):
        text = "".join(
            f'[[events]]\ntype = "set"\ntick = {tick}\nkey = "climate.light"\nvalue = 9\n'
            for tick in range(events)
        )
        Path("events.toml").write_text("world = { width = 16, height = 16 }\n" + text)
        seconds.append(twice("run", "events.toml", "--ticks", events)["wall"])
    yield "a scenario with 1,000 and 10,000 events", f"{seconds[0]:.2f} s and {seconds[1]:.2f} s"
