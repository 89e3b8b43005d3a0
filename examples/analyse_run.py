"""Plots a run's herds, its browsers' sight, and where its energy went.

pip install pandas matplotlib
python examples/analyse_run.py runs/valley-seed1 analysis.png
"""

import sys
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd


def main() -> None:
    folder, picture = sys.argv[1:]
    # pd.DataFrame(world.census()) has the same columns.
    census = pd.read_csv(Path(folder, "census.csv"), index_col="year")

    def columns(prefix: str) -> pd.DataFrame:
        chosen = census.loc[:, census.columns.str.startswith(prefix)]
        return chosen.rename(columns=lambda name: name.removeprefix(prefix))

    figure, (herds, sight, energy) = plt.subplots(1, 3, figsize=(13, 3.8), layout="constrained")
    columns("creatures.").plot(ax=herds, logy=True, title="Creatures alive")

    mean, spread = census["sight.mean.browser"], census["sight.sd.browser"]
    mean.plot(ax=sight, title="Browsers' sight, in cells")
    sight.fill_between(census.index, mean - spread, mean + spread, alpha=0.25)

    spent = columns("out.energy.").iloc[-1]
    shares = (100 * spent / spent.sum()).sort_values()
    shares.plot.barh(ax=energy, title="Where the energy went, %")
    figure.savefig(picture, dpi=110)
    print(f"The largest share, {shares.iloc[-1]:.0f}%, went on {shares.index[-1]}.")


if __name__ == "__main__":
    main()
