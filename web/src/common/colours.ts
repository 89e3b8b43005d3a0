/** For series that have no colour in the valley. */
const SERIES = [
  "#f2c14e",
  "#6fb7e8",
  "#ef7b57",
  "#8fd19e",
  "#c79be8",
  "#e8e0c8",
  "#4fc1b6",
  "#f29ab8",
  "#a8b061",
  "#8a93e8",
  "#c98f5a",
  "#9aa7a0",
];

export const seriesColour = (place: number): string => SERIES[place % SERIES.length] ?? "#ffffff";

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
    named.get(name) ?? `hsl(${(45 + 137.5 * named.size) % 360} 50% ${[68, 55, 76][named.size % 3]}%)`;
  named.set(name, colour);
  return colour;
}
