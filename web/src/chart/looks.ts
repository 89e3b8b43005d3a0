// How series are told apart: by colour, and on paper also by dashes, symbols and hatching.

import { hcl } from "d3-color";
import { distinct, type Ground } from "../common/colours";
import { svg } from "../common/dom";
import type { Graph, Series } from "./graph";

const DASHES = ["none", "7 3", "2 2.5", "9 3 2 3", "4 4", "14 3", "9 3 2 3 2 3", "2 6"];
const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"] as const;
const SLANTS = [45, -45, 0, 90];
/** The gap between the lines of a hatching, and their dashes. */
const WEAVES = [
  [7, "none"],
  [6, "2 4"],
  [3.5, "none"],
] as const;

export interface Drawn extends Series {
  colour: string;
  dash: string;
  symbol: (typeof SYMBOLS)[number];
  /** 0 is plain. */
  hatching: number;
}

const cyclic = <T>(choices: readonly T[], place: number): T => choices[place % choices.length] as T;

/** The series that have something to show. Each keeps its look when another is left out. */
export function drawnOf({ series, stacked }: Graph, ground: Ground): Drawn[] {
  const colours = distinct(
    series.map(({ colour }) => colour),
    ground,
    stacked,
  );
  const printed = ground === "paper";
  return series
    .map((one, place) => ({
      ...one,
      colour: cyclic(colours, place),
      dash: cyclic(DASHES, one.dashed ? 4 : printed ? place : 0),
      symbol: cyclic(SYMBOLS, place),
      hatching: printed && stacked ? place : 0,
    }))
    .filter(({ values }) => values.some(stacked ? Boolean : Number.isFinite));
}

let patterns = 0;

/** What fills an area, and the definition that must go in the same picture. */
export function fillOf({ colour, hatching }: Drawn): { fill: string; pattern?: SVGElement } {
  if (hatching === 0) return { fill: colour };
  const id = `hatching-${++patterns}`;
  const round = Math.floor((hatching - 1) / SLANTS.length);
  const [gap, dashes] = cyclic(WEAVES, round);
  const pattern = svg(
    "pattern",
    {
      id,
      width: 6,
      height: gap,
      patternUnits: "userSpaceOnUse",
      patternTransform: `rotate(${cyclic(SLANTS, hatching - 1)})`,
    },
    svg("rect", { width: 6, height: gap, fill: colour }),
    svg("path", {
      d: "M0 1h6",
      stroke: round < WEAVES.length ? hcl(colour).darker(1.2).formatHex() : "#fff",
      "stroke-dasharray": dashes,
    }),
  );
  return { fill: `url(#${id})`, pattern };
}
