import { Chart } from "../common/chart";
import { seriesColour } from "../common/colours";
import { html, select, table } from "../common/dom";
import { count, counted, words } from "../common/format";
import { card, heading, listing, section } from "./parts";

type Figures = (number | null)[];

/** Every outcome against one varied key. */
interface Effect {
  key: string;
  /** Each level's place along the axis, and its name. */
  x: number[];
  labels: string[];
  outcomes: Record<string, { mean: Figures; low: Figures; high: Figures }>;
}

export interface SweepReport {
  of: "sweep";
  name: string;
  runs: number;
  failures: { run: number; error: string }[];
  failed: number;
  /** Each group is a measure, with its outcome for each species or kind. */
  groups: { title: string; members: { label: string; outcome: string }[] }[];
  effects: Effect[];
  sweep: string;
}

const numbers = (figures: Figures = []): number[] => figures.map((figure) => figure ?? Number.NaN);

function effectSection(report: SweepReport, effect: Effect, page: HTMLElement): void {
  const cards = html("div", { class: "cards" });
  page.append(section(effect.key, cards));
  for (const { title, members } of report.groups) {
    const draw = (): void => {
      const series = members
        .map(({ label, outcome }, place) => {
          const { mean, low, high } = effect.outcomes[outcome] ?? {};
          return {
            label,
            colour: seriesColour(place),
            values: numbers(mean),
            low: numbers(low),
            high: numbers(high),
          };
        })
        .filter(({ label }) => !choice?.selectedIndex || label === choice.value);
      chart.show({ x: effect.x, xLabel: effect.key, points: effect.labels, series, floating: true });
    };
    const labels = members.map(({ label }) => label);
    const choice =
      labels.length > 1
        ? select([["", "all"], ...labels], { "aria-label": `${title} to show`, onchange: draw })
        : null;
    const chart = new Chart(words(title), "", choice, 170);
    cards.append(chart.element);
    draw();
  }
}

export function sweepReport(report: SweepReport, page: HTMLElement): void {
  const method =
    "Each point is the mean of the runs at one level of a key, over every seed and every level of the other keys. Bars are 95% confidence intervals; a mean of one run has none.";
  page.append(heading("a sweep", report.name, `${counted(report.runs, "run")}. ${method}`));
  if (report.failed > 0) {
    const rows = report.failures.map(({ run, error }) => [error, `${run}`]);
    page.append(
      section(
        `${count(report.failed)} failed`,
        html("p", {}, "They are left out of the charts, and results.csv lists them all."),
        card("", table(["why", "run"], rows)),
      ),
    );
  }
  for (const effect of report.effects) effectSection(report, effect, page);
  page.append(section("The sweep file", listing("sweep.toml", report.sweep)));
}
