import { Chart } from "../chart/chart";
import type { Graph } from "../chart/graph";
import { html, select, table } from "../common/dom";
import { count, counted, rounded, tickLabel, words } from "../common/format";
import { card, heading, listing, ON_PAPER, section } from "./parts";

type Figures = (number | null)[];

/** Every outcome against one varied key. */
interface Effect {
  key: string;
  numeric: boolean;
  /** A level is one value, or a stretch of them. `failed` counts runs. */
  levels: { from: number; to: number; label: string; failed: number }[];
  outcomes: Record<string, Record<"mean" | "low" | "high" | "runs", Figures>>;
}

interface Group {
  title: string;
  members: { label: string; outcome: string }[];
}

export interface SweepReport {
  of: "sweep";
  name: string;
  runs: number;
  failures: { run: number; error: string }[];
  failed: number;
  /** Each group is a measure, with its outcome for each species or kind. */
  groups: Group[];
  effects: Effect[];
  sweep: string;
}

const numbers = (figures: Figures = []): number[] => figures.map((figure) => figure ?? Number.NaN);

function axisOf({ key, numeric, levels }: Effect): Omit<Graph, "series"> {
  const ends = levels.flatMap(({ from, to }) => [from, to]);
  const end = (value: number): string => tickLabel(rounded(value, ends), ends);
  return {
    x: levels.map(({ from, to }) => (numeric ? (from + to) / 2 : Number.NaN)),
    xLabel: key,
    levels: levels.map(({ from, to, label, failed }) => ({
      label: !numeric ? label : from === to ? tickLabel(from, ends) : `${end(from)}–${end(to)}`,
      failed,
    })),
  };
}

function effectChart(effect: Effect, { title, members }: Group): HTMLElement {
  const draw = (): void => {
    const series = members.map(({ label, outcome }) => {
      const shown = !choice?.selectedIndex || label === choice.value;
      const { mean, low, high, runs } = (shown && effect.outcomes[outcome]) || {};
      return { label, values: numbers(mean), low: numbers(low), high: numbers(high), runs: numbers(runs) };
    });
    chart.show({ ...axisOf(effect), series, floating: true });
  };
  const labels = members.map(({ label }) => label);
  const choice =
    labels.length > 1
      ? select([["", "all"], ...labels], { "aria-label": `${title} to show`, onchange: draw })
      : undefined;
  const chart = new Chart(words(title), "", ON_PAPER, choice);
  draw();
  return chart.element;
}

export function sweepReport(report: SweepReport, page: HTMLElement): void {
  const method =
    "Each point is the mean of the runs at one level of a key, over every seed and every level of the other keys. The number above it counts the runs that gave a value. Bars are 95% confidence intervals; a mean of one run has none.";
  page.append(heading("a sweep", report.name, `${counted(report.runs, "run")}. ${method}`));
  if (report.failed > 0) {
    const rows = report.failures.map(({ run, error }) => [html("span", { class: "name" }, error), `${run}`]);
    page.append(
      section(
        `${count(report.failed)} failed`,
        html("p", {}, "The charts count them, and leave them out of the means. results.csv lists them all."),
        html(
          "details",
          { open: rows.length <= 5 },
          html("summary", {}, "Why they failed"),
          card("", table(["why", "run"], rows)),
        ),
      ),
    );
  }
  for (const effect of report.effects) {
    const charts = report.groups.map((group) => effectChart(effect, group));
    page.append(section(effect.key, html("div", { class: "cards" }, ...charts)));
  }
  page.append(section("The sweep file", listing("sweep.toml", report.sweep)));
}
