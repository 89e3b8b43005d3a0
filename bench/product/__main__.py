"""Times the whole product through each interface, and prints one Markdown table."""

import argparse
import contextlib
import functools
import tempfile

import features
import fronts
import runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help="the groups to run; unless given, all")
    parser.add_argument("--peer", default="", help="a command, in which {threads} is 1 and then 2")
    parser.add_argument(
        "--peer-steps", type=float, default=0, help="the creature-steps that it takes"
    )
    options = parser.parse_args()
    if bool(options.peer) != (options.peer_steps > 0):
        parser.error("give a peer's command and its steps together")
    groups = {
        "valley": functools.partial(runs.beside_the_peer, options.peer, options.peer_steps),
        "scale": runs.at_scale,
        "small": runs.small_and_plain,
        "kernels": runs.kernels,
        "python": fronts.python,
        "envs": fronts.environments,
        "viewer": fronts.viewer,
        "sweep": features.sweeps,
        "commands": features.commands,
        "readers": features.readers,
    }
    if unknown := set(options.groups) - groups.keys():
        parser.error(f"there is no group {unknown.pop()}; use some of: {' '.join(groups)}")

    print("| what | measured | target |\n|---|---|---|", flush=True)
    for name in options.groups or groups:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for what, measured, *target in groups[name]():
                print(f"| {what} | {measured} | {''.join(target)} |", flush=True)


main()
