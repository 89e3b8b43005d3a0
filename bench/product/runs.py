"""Whole runs through the command line, and the kernels through C++."""

import shlex
import subprocess
from statistics import median

from measuring import PROGRAM, PROJECT, Rows, command, rate_of, require_same, target, timed

import hollow

SERIAL_PHASES = ("fire", "strikes", "naming", "lineage")


def peer_rate(peer: str, steps: float, threads: int) -> float:
    words = shlex.split(peer.replace("{threads}", str(threads)))
    _, seconds = timed(lambda: subprocess.run(words, capture_output=True, check=True))
    return steps / seconds


def origins_beside(valley: float, peer: float | None) -> Rows:
    run = command("run", "origins", "--years=20", "--threads=2")
    rate = rate_of(run)
    measured = f"{rate / 1e6:.2f} million, or {rate / valley:.0%} of `valley`'s rate"
    if peer is None:
        yield "20 years of `origins`, on 2 threads", measured
    else:
        measured += f" and **{rate / peer:.1f} times** the peer's"
        yield "20 years of `origins`, on 2 threads", measured, target("6", rate >= 6 * peer)


def beside_the_peer(peer: str, steps: float) -> Rows:
    ours, theirs = {1: [], 2: []}, {1: [], 2: []}
    for threads in (2, 1) * 3:
        if peer:
            theirs[threads].append(peer_rate(peer, steps, threads))
        ours[threads].append(command("run", "--threads", threads))
    require_same(run["digest"] for runs in ours.values() for run in runs)
    rates = {threads: median(map(rate_of, runs)) for threads, runs in ours.items()}
    for threads, rate in rates.items():
        where = f"on {threads} thread{'s' * (threads - 1)}"
        yield f"`hollow run`, {where}", f"{rate / 1e6:.2f} million creature-steps a second"
        if theirs[threads]:
            other = median(theirs[threads])
            goal = target("5; the goal is 8", rate >= 5 * other) if threads == 2 else ""
            yield (
                f"the peer, {where}",
                f"{other / 1e6:.2f} million; ours is **{rate / other:.1f} times** that",
                goal,
            )
    gain = rates[2] / rates[1]
    yield "two threads over one", f"{gain:.2f}", target("1.7", gain >= 1.7)

    yield from origins_beside(rates[2], median(theirs[2]) if theirs[2] else None)
    run = ours[1][0]
    shares = {phase: 100 * seconds / run["wall"] for phase, seconds in run["phases"].items()}
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)
    listed = ", ".join(f"{phase} {shares[phase]:.1f}" for phase in ranked)
    yield (
        "each phase's % of the one-thread run",
        f"{listed}; start and end {100 - sum(shares.values()):.1f}",
    )
    serial = [shares[phase] for phase in SERIAL_PHASES]
    yield "serial phases", f"{sum(serial):.2f}% in all", target("5% each", max(serial) <= 5)

    if run["simd"] == "avx512":
        narrow = command("run", "--threads=2", "--simd=avx2")
        require_same([narrow["digest"], run["digest"]])
        share = rate_of(narrow) / rates[2]
        yield "AVX2 over AVX-512", f"{share:.0%}", target("70%", share >= 0.7)
    else:
        yield "AVX2 over AVX-512", "not measured: this processor has no AVX-512", "70%"


def at_scale() -> Rows:
    valleys = [command("run", "--years=1") for _ in range(3)]
    continent = command("run", "continent", "--years=1", "--out=continent")
    ratio = median(map(rate_of, valleys)) / rate_of(continent)
    cost = f"{1e9 / rate_of(continent):.0f} ns, or {ratio:.2f} times `valley`'s first year"
    yield "a creature-tick over a year of `continent`", cost, target("1.5", ratio <= 1.5)

    world, loading = timed(lambda: hollow.World.load("continent/final.hollow"))
    _, saving = timed(lambda: world.save("again.hollow"))
    require_same([continent["digest"], world.digest, hollow.World.load("again.hollow").digest])
    what = f"saving and loading it, with {sum(continent['creatures'].values()):,} creatures"
    yield what, f"{saving:.1f} s and {loading:.1f} s", target("2 s", max(saving, loading) < 2)
    yield "`hollow render` of it", f"{command('render', 'continent', '--to=a.png')['wall']:.1f} s"

    keys = {
        "world.width": 4096,
        "world.height": 4096,
        "kinds.browser.founders": 980_000,
        "kinds.hunter.founders": 20_000,
    }
    world, founding = timed(lambda: hollow.World("continent", overrides=keys))
    yield (
        "founding a million creatures on 4096x4096",
        f"{founding:.1f} s",
        target("10 s", founding <= 10),
    )
    run = command(
        "run", "continent", "--ticks=20", *(f"--set={key}={value}" for key, value in keys.items())
    )
    world.step(20)
    require_same([world.digest, run["digest"]])
    yield (
        "its peak memory, over a short run and its saving",
        f"{run['peak'] / 1e9:.1f} GB",
        target("4 GB", run["peak"] <= 4e9),
    )


def small_and_plain() -> Rows:
    meadows = [command("run", "meadow", "--years=3", "--threads", threads) for threads in (1, 2)]
    require_same(run["digest"] for run in meadows)
    cost = 1e9 * meadows[0]["wall"] / meadows[0]["cell_ticks"]
    yield "`meadow`, a cell-tick on one thread", f"{cost:.2f} ns", target("2.5 ns", cost <= 2.5)

    tanks = [command("run", "terrarium", "--years=200") for _ in range(5)]
    require_same(run["digest"] for run in tanks)
    seconds = median(run["wall"] for run in tanks)
    herd = tanks[0]["creature_ticks"] / tanks[0]["tick"]
    yield (
        f"two centuries of `terrarium`, with {herd:.0f} browsers on average",
        f"{seconds:.2f} s",
        target("about 1 s", seconds <= 1.25),
    )

    start = median(
        timed(lambda: subprocess.check_output([PROGRAM, "--version"]))[1] for _ in range(15)
    )
    yield "starting the program", f"{1e3 * start:.0f} ms", target("50 ms", start <= 0.05)


def kernel_rows(pattern: str) -> list[tuple[str, ...]]:
    words = [PROJECT / "build/release/bench/hollow_bench", f"--benchmark_filter={pattern}"]
    return [
        tuple(line.split("\t")) for line in subprocess.check_output(words, text=True).splitlines()
    ]


def kernels() -> Rows:
    yield from kernel_rows(".")
