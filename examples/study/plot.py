"""Draws the study's figure, and prints its table.

hollow sweep examples/study/sweep.toml --out study
python examples/study/plot.py study/results.csv study.png
"""

import sys

import matplotlib.pyplot as plt
import pandas as pd

OUTCOMES = {
    "survived.hunter": "Share of valleys with hunters left",
    "sight.browser": "Browsers' sight, in cells",
    "mass.browser": "Browsers' mass, in grams",
    "gain_over_rule.browser": "Intake over the rule's",
    "gain_over_blinded.browser": "Intake over their own, blinded",
}


def main() -> None:
    table, picture = sys.argv[1:]
    runs = pd.read_csv(table).rename(
        columns={"world.width": "side", "kinds.browser.sight": "sight"}
    )
    sides = sorted(runs["side"].unique())
    figure, charts = plt.subplots(1, len(OUTCOMES), figsize=(15, 3.4), layout="constrained")
    for chart, (outcome, title) in zip(charts, OUTCOMES.items(), strict=True):
        for shift, (sight, group) in zip((-0.08, 0.08), runs.groupby("sight"), strict=True):
            places = group["side"].map(sides.index) + shift
            (line,) = chart.plot(
                group[outcome].groupby(places).mean(), label=f"founded with sight {sight}"
            )
            if not outcome.startswith("survived"):
                chart.scatter(places, group[outcome], s=14, alpha=0.6, color=line.get_color())
        chart.set_xticks(range(len(sides)), [f"{side}x{side}" for side in sides])
        chart.set_title(title, fontsize=11)
        chart.spines[["top", "right"]].set_visible(False)
    figure.legend(handles=charts[0].lines, loc="outside lower center", ncols=2, frameon=False)
    figure.savefig(picture, dpi=100)
    columns = ["survived.browser", *OUTCOMES]
    print(runs.groupby(["side", "sight"])[columns].agg(["mean", "std"]).round(2).to_string())


if __name__ == "__main__":
    main()
