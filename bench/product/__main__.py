"""Times the whole product through each interface, and prints one Markdown table.

Arguments name the groups to run; with none, it runs them all. docs/performance.md has the method.
"""

import os
import sys
import tempfile

import features
import fronts
import runs

GROUPS = {
    "peer": runs.beside_the_peer,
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


def main() -> None:
    if unknown := set(sys.argv[1:]) - GROUPS.keys():
        sys.exit(f"there is no group {unknown.pop()}; use some of: {' '.join(GROUPS)}")
    print("| what | measured | target |\n|---|---|---|", flush=True)
    for name in sys.argv[1:] or GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            for what, measured, *target in GROUPS[name]():
                print(f"| {what} | {measured} | {''.join(target)} |", flush=True)


main()
