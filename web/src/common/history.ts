// The charts of one run, from its census and its lineages.

import { Chart, type Plot, type Series } from "./chart";
import { colourOfName, legible, seriesColour } from "./colours";
import { Table } from "./csv";
import { select } from "./dom";
import { words } from "./format";
import type { Cast, Chronicle, Row } from "./types";

interface Tables {
  cast: Cast;
  census: Table;
  lineages: Table;
}

interface Panel {
  title: string;
  unit: string;
  choices?: (cast: Cast) => string[];
  plot: (tables: Tables, choice: string) => Plot;
}

const FLOW_COLOURS: Record<string, string> = {
  rain: "#6fb7e8",
  seepage: "#4fc1b6",
  weathering: "#9aa7a0",
  leaching: "#6fb7e8",
};
const MOST_LINEAGES = 24;

const kindNames = (cast: Cast): string[] => cast.kinds.map(({ name }) => name);

function byRow(census: Table, rows: Row[], prefix: string): Plot {
  const series = rows.map(({ name, colour }) => ({
    label: name,
    colour: legible(colour),
    values: census.numbers(prefix + name),
  }));
  return { x: census.numbers("year"), xLabel: "year", series };
}

/** Turns running totals into amounts for each unit of `clock`, over stretches that even out chance. */
function rates(census: Table, clock: string, totals: Series[]): Plot {
  const times = census.numbers(clock);
  const years = census.numbers("year");
  const stride = Math.ceil(times.length / 150);
  // Four rows of the usual census hold a whole number of the soil's steps.
  const span = times.length > 8 ? 4 * Math.ceil(stride / 4) : 1;
  const ends = times.map((_, row) => row).filter((row) => row >= span && row % stride === 0);
  const change = (values: number[], row: number): number => (values[row] ?? 0) - (values[row - span] ?? 0);
  const series = totals
    .map((total) => ({ ...total, values: ends.map((row) => change(total.values, row) / change(times, row)) }))
    .filter(({ values }) => values.some(Boolean));
  return { x: ends.map((row) => years[row] ?? 0), xLabel: "year", series, stacked: true };
}

function traits({ cast, census }: Tables, trait: string): Plot {
  const rows = cast.traits.species.includes(trait) ? cast.species : cast.kinds;
  const plot = byRow(census, rows, `${trait}.mean.`);
  for (const series of plot.series) {
    const spread = census.numbers(`${trait}.sd.${series.label}`);
    series.low = series.values.map((mean, row) => mean - (spread[row] ?? 0));
    series.high = series.values.map((mean, row) => mean + (spread[row] ?? 0));
  }
  return { ...plot, floating: true };
}

function flows({ census }: Tables, book: string): Plot {
  const lines = (["in", "out"] as const).flatMap((way) =>
    census.between(`${way}.${book}.`).map((name) => ({
      label: words(name),
      values: census.numbers(`${way}.${book}.${name}`).map((total) => (way === "in" ? total : -total)),
    })),
  );
  return rates(
    census,
    "tick",
    lines.map((line, place) => ({ ...line, colour: FLOW_COLOURS[line.label] ?? seriesColour(place) })),
  );
}

function lineages({ cast, lineages: table }: Tables, kind: string): Plot {
  const [ticks, names, living, kinds] = [
    table.numbers("tick"),
    table.texts("lineage"),
    table.numbers("living"),
    table.texts("kind"),
  ];
  const times = [...new Set(ticks)];
  const places = new Map(times.map((tick, place) => [tick, place]));
  const counts = new Map<string, number[]>();
  for (const [row, name] of names.entries()) {
    // A table guards a name that a spreadsheet could take for a formula.
    if (kinds[row] !== kind && kinds[row] !== `'${kind}`) continue;
    const values = counts.get(name) ?? times.map(() => 0);
    values[places.get(ticks[row] ?? 0) ?? 0] = living[row] ?? 0;
    counts.set(name, values);
  }
  const all = [...counts].map(([label, values]) => ({
    label,
    values,
    peak: Math.max(...values),
  }));
  const named = new Set(all.toSorted((a, b) => b.peak - a.peak).slice(0, MOST_LINEAGES));
  const rest = all.filter((lineage) => !named.has(lineage));
  const others = times.map((_, place) => rest.reduce((sum, { values }) => sum + (values[place] ?? 0), 0));
  const series = [
    ...all
      .filter((lineage) => named.has(lineage))
      .map((lineage) => ({ ...lineage, colour: colourOfName(lineage.label) })),
    { label: "others", colour: "#3c473f", values: others },
  ];
  return { x: times.map((tick) => tick / cast.year), xLabel: "year", series, stacked: true };
}

const PANELS: Panel[] = [
  {
    title: "Creatures",
    unit: "alive, on a log scale",
    plot: ({ cast, census }) => ({ ...byRow(census, cast.kinds, "creatures."), logarithmic: true }),
  },
  { title: "Lineages", unit: "the eight largest", choices: kindNames, plot: lineages },
  { title: "Plants", unit: "standing", plot: ({ cast, census }) => byRow(census, cast.species, "plants.") },
  {
    title: "Plant mass",
    unit: "grams",
    plot: ({ cast, census }) => byRow(census, cast.species, "plant_mass."),
  },
  {
    title: "Traits",
    unit: "mean and spread",
    choices: ({ traits }) => [...traits.kinds, ...traits.species],
    plot: traits,
  },
  {
    title: "Deaths",
    unit: "a year, by cause",
    choices: kindNames,
    plot: ({ cast, census }, kind) =>
      rates(
        census,
        "year",
        cast.causes.map((cause, place) => ({
          label: cause,
          colour: seriesColour(place),
          values: census.numbers(`deaths.${cause}.${kind}`),
        })),
      ),
  },
  ...["Energy", "Water", "Minerals"].map((book) => ({
    title: book,
    unit: "in and out, a tick",
    plot: (tables: Tables) => flows(tables, book.toLowerCase()),
  })),
];

export class History {
  readonly elements: HTMLElement[];
  private readonly draws: (() => void)[] = [];
  private tables?: Tables;
  private marker?: number;

  constructor(
    private readonly cast: Cast,
    height?: number,
  ) {
    this.elements = PANELS.map((panel) => {
      const draw = (): void =>
        this.tables && chart.show(panel.plot(this.tables, choice?.value ?? ""), this.marker);
      const options = panel
        .choices?.(cast)
        .map((name): [string, string] => [name, panel.choices === kindNames ? name : words(name)]);
      const choice = options && select(options, { "aria-label": `${panel.title} to show`, onchange: draw });
      const chart = new Chart(panel.title, panel.unit, choice, height);
      this.draws.push(draw);
      return chart.element;
    });
  }

  /** `tick` is marked on each chart. */
  show(chronicle: Chronicle, tick?: number): void {
    this.tables = {
      cast: this.cast,
      census: new Table(chronicle.census),
      lineages: new Table(chronicle.lineages),
    };
    this.marker = tick === undefined ? undefined : tick / this.cast.year;
    for (const draw of this.draws) draw();
  }
}
