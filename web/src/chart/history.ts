// The charts of one run, from its census and its lineages.

import { colourOfName } from "../common/colours";
import { asText, Table } from "../common/csv";
import { select } from "../common/dom";
import { words } from "../common/format";
import type { Cast, Chronicle, Row } from "../common/types";
import { Chart, type Setting } from "./chart";
import type { Graph, Series } from "./graph";

interface Tables {
  cast: Cast;
  census: Table;
  lineages: Table;
}

interface Panel {
  title: string;
  unit: string;
  choices?: (cast: Cast) => string[];
  graph: (tables: Tables, choice: string) => Graph;
}

const FLOW_COLOURS: Record<string, string> = {
  rain: "#6fb7e8",
  seepage: "#4fc1b6",
  weathering: "#9aa7a0",
  leaching: "#6fb7e8",
};
const MOST_LINEAGES = 24;
/** A lineage that is never this share of the living has no name in the chart. */
const LEAST_SHARE = 0.02;

const kindNames = (cast: Cast): string[] => cast.kinds.map(({ name }) => name);

/** The census's own column of years is rounded. */
const yearsOf = ({ cast, census }: Tables): number[] =>
  census.numbers("tick").map((tick) => tick / cast.year);

function byRow(tables: Tables, rows: Row[], prefix: string): Graph {
  const series = rows.map(({ name, colour }) => ({
    label: name,
    colour,
    values: tables.census.numbers(prefix + name),
  }));
  return { x: yearsOf(tables), xLabel: "year", series };
}

/** Turns running totals into amounts for each unit of `clock`, over stretches that even out chance. */
function rates(tables: Tables, clock: "tick" | "year", totals: Series[]): Graph {
  const years = yearsOf(tables);
  const times = clock === "year" ? years : tables.census.numbers("tick");
  const stride = Math.ceil(times.length / 150);
  // Four rows of the usual census hold a whole number of the soil's steps.
  const span = times.length > 8 ? 4 * Math.ceil(stride / 4) : 1;
  const ends = times.map((_, row) => row).filter((row) => row >= span && row % stride === 0);
  const change = (values: number[], row: number): number => (values[row] ?? 0) - (values[row - span] ?? 0);
  const series = totals.map((total) => ({
    ...total,
    values: ends.map((row) => change(total.values, row) / change(times, row)),
  }));
  return { x: ends.map((row) => years[row] ?? 0), xLabel: "year", series, stacked: true };
}

function traits(tables: Tables, trait: string): Graph {
  const { cast, census } = tables;
  const rows = cast.traits.species.includes(trait) ? cast.species : cast.kinds;
  const graph = byRow(tables, rows, `${trait}.mean.`);
  for (const series of graph.series) {
    const spread = census.numbers(`${trait}.sd.${series.label}`);
    series.low = series.values.map((mean, row) => mean - (spread[row] ?? 0));
    series.high = series.values.map((mean, row) => mean + (spread[row] ?? 0));
  }
  return { ...graph, floating: true };
}

function flows(tables: Tables, book: string): Graph {
  const { census } = tables;
  const lines = (["in", "out"] as const).flatMap((way) =>
    census.between(`${way}.${book}.`).map((name) => ({
      label: words(name),
      values: census.numbers(`${way}.${book}.${name}`).map((total) => (way === "in" ? total : -total)),
    })),
  );
  return rates(
    tables,
    "tick",
    lines.map((line) => ({ ...line, colour: FLOW_COLOURS[line.label] })),
  );
}

function lineages(tables: Tables, kind: string): Graph {
  const { census, lineages: table } = tables;
  const [ticks, names, living, kinds] = [
    table.numbers("tick"),
    table.texts("lineage"),
    table.numbers("living"),
    table.texts("kind"),
  ];
  // The census has the ticks at which none lives, and counts those outside the largest lineages.
  const times = census.numbers("tick");
  const places = new Map(times.map((tick, place) => [tick, place]));
  const guarded = asText(kind);
  const counts = new Map<string, number[]>();
  for (const [row, name] of names.entries()) {
    const place = places.get(ticks[row] ?? 0);
    if (place === undefined || (kinds[row] !== kind && kinds[row] !== guarded)) continue;
    const values = counts.get(name) ?? times.map(() => 0);
    values[place] = living[row] ?? 0;
    counts.set(name, values);
  }
  const all = [...counts].map(([label, values]) => ({
    label,
    values,
    peak: Math.max(...values),
  }));
  const alive = census.numbers(`creatures.${kind}`);
  const named = new Set(
    all
      .filter(({ values }) => values.some((value, place) => value > LEAST_SHARE * (alive[place] ?? 0)))
      .toSorted((a, b) => b.peak - a.peak)
      .slice(0, MOST_LINEAGES),
  );
  const others = alive.map((total, place) =>
    [...named].reduce((rest, { values }) => rest - (values[place] ?? 0), total),
  );
  const series = [
    { label: "others", colour: "#8c948e", values: others },
    ...all
      .filter((lineage) => named.has(lineage))
      .map((lineage) => ({ ...lineage, colour: colourOfName(lineage.label) })),
  ];
  return { x: yearsOf(tables), xLabel: "year", series, stacked: true };
}

const PANELS: Panel[] = [
  {
    title: "Creatures",
    unit: "alive, on a log scale",
    graph: (tables) => ({ ...byRow(tables, tables.cast.kinds, "creatures."), logarithmic: true }),
  },
  { title: "Lineages", unit: "alive", choices: kindNames, graph: lineages },
  { title: "Plants", unit: "standing", graph: (tables) => byRow(tables, tables.cast.species, "plants.") },
  {
    title: "Plant mass",
    unit: "grams",
    graph: (tables) => byRow(tables, tables.cast.species, "plant_mass."),
  },
  {
    title: "Traits",
    unit: "mean and spread",
    choices: ({ traits }) => [...traits.kinds, ...traits.species],
    graph: traits,
  },
  {
    title: "Deaths",
    unit: "a year, by cause",
    choices: kindNames,
    graph: (tables, kind) =>
      rates(
        tables,
        "year",
        tables.cast.causes.map((cause) => ({
          label: cause,
          values: tables.census.numbers(`deaths.${cause}.${kind}`),
        })),
      ),
  },
  ...["Energy", "Water", "Minerals"].map((book) => ({
    title: book,
    unit: "in and out, a tick",
    graph: (tables: Tables) => flows(tables, book.toLowerCase()),
  })),
];

export class History {
  readonly elements: HTMLElement[];
  private readonly draws: (() => void)[] = [];
  private tables?: Tables;
  private marker?: number;

  constructor(
    private readonly cast: Cast,
    setting: Setting,
  ) {
    this.elements = PANELS.map((panel) => {
      const draw = (): void =>
        this.tables && chart.show(panel.graph(this.tables, choice?.value ?? ""), this.marker);
      const options = panel
        .choices?.(cast)
        .map((name): [string, string] => [name, panel.choices === kindNames ? name : words(name)]);
      const choice = options && select(options, { "aria-label": `${panel.title} to show`, onchange: draw });
      const chart = new Chart(panel.title, panel.unit, setting, choice);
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
