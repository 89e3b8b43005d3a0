// The parts of a drawing that only a sweep's charts have: levels along x, and the runs at each.

import * as Plot from "@observablehq/plot";
import { count } from "../common/format";
import type { Graph } from "./graph";
import type { Drawn } from "./looks";

/** In pixels: what is left clear at each end of the axis, and the least that parts two levels. */
const [INSET, LEAST_GAP] = [18, 20];
const SLANT = 40;
/** A longer label is cut in the middle. In ems. */
const LONGEST = 9;
const ROW = 13;

export interface LevelAxis {
  scale: Plot.ScaleOptions;
  /** Of each level, on that scale. */
  places: number[];
  /** In pixels, between the nearest two. */
  gap: number;
  /** The further pixels that its labels need beneath it. */
  depth: number;
  /** Whether there is anything between one level and the next. */
  continuous: boolean;
  labels: Plot.Markish;
}

/** The first of a linear scale, a logarithmic one and even steps that keeps the levels apart. */
export function levelAxis(
  { x, levels = [] }: Graph,
  width: number,
  widest: (texts: string[]) => number,
): LevelAxis {
  const continuous = x.every(Number.isFinite);
  const gapOn = (type: "linear" | "log"): number => {
    const { apply } = Plot.scale({
      x: { type, domain: [Math.min(...x), Math.max(...x)], range: [INSET, width - INSET] },
    });
    return Math.min(width, ...x.slice(1).map((place, before) => apply(place) - apply(x[before])));
  };
  const type = (["linear", "log"] as const).find(
    (type) => continuous && (type === "linear" || Math.min(...x) > 0) && gapOn(type) >= LEAST_GAP,
  );
  const places = type ? x : levels.map((_, place) => place);
  const gap = type ? gapOn(type) : width / levels.length;
  const length = widest(levels.map(({ label }) => label));
  const crowded = length + 6 > gap;
  return {
    scale: {
      ...(type
        ? { type, inset: Math.max(INSET, crowded ? 0 : length / 2) }
        : { type: "point", domain: places }),
      axis: null,
    },
    places,
    gap,
    depth: crowded ? Math.min(length, 11 * LONGEST) * Math.sin((SLANT * Math.PI) / 180) : 0,
    continuous,
    labels: Plot.axisX(places, {
      text: levels.map(({ label }) => label),
      label: null,
      tickSize: 3,
      ...(crowded && { tickRotate: -SLANT, lineWidth: LONGEST, textOverflow: "ellipsis-middle" }),
    }),
  };
}

/** The series stand a little apart at each level, so that their bars can be told apart. */
export function levelMarks(
  drawn: Drawn[],
  { places: x, gap, continuous, labels }: LevelAxis,
): Plot.Markish[] {
  const step = Math.min(5, (0.6 * gap) / drawn.length);
  const series = drawn.map(({ label, values: y, low, high, colour, symbol }, place) => {
    const shared = { x, dx: step * (place - (drawn.length - 1) / 2), ariaDescription: label };
    return [
      continuous ? Plot.line(x, { ...shared, y, stroke: colour, strokeWidth: 1, strokeOpacity: 0.5 }) : null,
      Plot.ruleX(x, { ...shared, y1: low, y2: high, stroke: colour, strokeWidth: 1.3 }),
      Plot.dot(x, { ...shared, y, symbol, r: 3.5, fill: colour }),
    ];
  });
  return [labels, series];
}

/** Rows above the chart that say how many runs each point rests on, and how many failed. */
export function tallies(
  { levels = [] }: Graph,
  drawn: Drawn[],
  x: number[],
  quiet: string,
): { marks: Plot.Markish[]; height: number } {
  const alike = new Set(drawn.map(({ runs }) => `${runs}`)).size === 1;
  const failed = levels.map(({ failed }) => failed);
  const rows: { name: string; counts?: number[]; series?: Drawn }[] = [
    ...(alike
      ? [{ name: "runs", counts: drawn[0]?.runs }]
      : drawn.map((series) => ({ name: "runs", counts: series.runs, series }))),
    ...(failed.some(Boolean) ? [{ name: "failed", counts: failed }] : []),
  ];
  const marks = rows.map(({ name, counts = [], series }, row) => {
    const style = { dy: ROW * (row - rows.length) - 3, fill: series?.colour ?? quiet, fontSize: 10 };
    const text = { ...style, lineAnchor: "middle" } as const;
    return [
      Plot.text([name], { ...text, frameAnchor: "top-left", textAnchor: "end", dx: series ? -13 : -3 }),
      series && Plot.dot([0], { ...style, frameAnchor: "top-left", dx: -6, symbol: series.symbol, r: 2.5 }),
      Plot.text(x, {
        ...text,
        x,
        text: counts.map(count),
        frameAnchor: "top",
        ariaDescription: series ? `${name} of ${series.label}` : name,
      }),
    ];
  });
  return { marks, height: ROW * rows.length };
}
