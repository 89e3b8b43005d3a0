import { type HCLColor, hcl, hsl } from "d3-color";
import { clamp, radians } from "./format";

/** What a chart is drawn on. The first three agree with the style sheets; the rest are in CIELAB. */
export const GROUNDS = {
  night: { surface: "#151d18", ink: "#eee9da", quiet: "#9aa89c", darkest: 52, lightest: 96, chroma: 0 },
  paper: { surface: "#ffffff", ink: "#1c241f", quiet: "#59645c", darkest: 30, lightest: 58, chroma: 32 },
};
export type Ground = keyof typeof GROUNDS;

/** For series that have no colour in the valley. */
const SERIES = ["#f2c14e", "#4a9fe0", "#e8603c", "#6fc487", "#a878d8", "#2aa7a0", "#f29ab8", "#8a9440"];
/** For those whose colour is taken. */
const SPARE = [34, 50, 66, 82].flatMap((lightness) =>
  Array.from({ length: 24 }, (_, hue) => hcl(15 * hue, 42, lightness).formatHex()),
);
/** Colours that are nearer than this are taken for one another. */
const APART = 18;

/** By CIE94, in which two strong colours need more between them than two dull ones. */
function difference(one: HCLColor, other: HCLColor): number {
  const [first, second] = [one.c || 0, other.c || 0];
  const chroma = Math.sqrt(first * second);
  const hue = 2 * chroma * Math.sin(radians(one.h - other.h || 0) / 2);
  return Math.hypot(one.l - other.l, (first - second) / (1 + 0.045 * chroma), hue / (1 + 0.015 * chroma));
}

function suited(colour: string, ground: Ground, area: boolean): HCLColor {
  const { darkest, lightest, chroma } = GROUNDS[ground];
  const { h, c, l } = hcl(colour);
  // A thin line needs more contrast than an area, and a pale colour that is darkened turns grey.
  const lightness = clamp(l, area ? 40 : darkest, area ? 84 : lightest);
  return hcl(hcl(h, l > lightness ? Math.max(c || 0, chroma) : c, lightness).formatHex());
}

/** For each wish, the nearest colour that shows on the ground and is unlike those before it. */
export function distinct(wishes: (string | undefined)[], ground: Ground, areas = false): string[] {
  const spare = SPARE.map((colour) => suited(colour, ground, areas));
  const taken: HCLColor[] = [];
  const room = (colour: HCLColor): number =>
    Math.min(APART, ...taken.map((other) => difference(colour, other)));
  for (const [place, wish] of wishes.entries()) {
    const wanted = suited(wish ?? SERIES[place % SERIES.length] ?? "", ground, areas);
    const choices =
      room(wanted) === APART ? [] : spare.toSorted((a, b) => difference(a, wanted) - difference(b, wanted));
    taken.push(choices.reduce((best, colour) => (room(colour) > room(best) ? colour : best), wanted));
  }
  return taken.map((colour) => colour.formatHex());
}

export const channels = (colour: string): number[] =>
  [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));

export function toned(colour: string, tone: number): string {
  const hex = (channel: number): string =>
    Math.min(255, Math.round(channel * tone))
      .toString(16)
      .padStart(2, "0");
  return `#${channels(colour).map(hex).join("")}`;
}

/** The valley's colour, made light enough to read on the page. */
export function legible(colour: string): string {
  const brightest = Math.max(...channels(colour));
  return brightest < 24 ? "#9aa7a0" : toned(colour, Math.max(1, 175 / brightest));
}

const named = new Map<string, string>();

/** A name keeps its colour, and names that come one after another get colours far apart. */
export function colourOfName(name: string): string {
  const colour =
    named.get(name) ?? hsl(45 + 137.5 * named.size, 0.5, [0.68, 0.55, 0.76][named.size % 3] ?? 0).formatHex();
  named.set(name, colour);
  return colour;
}
