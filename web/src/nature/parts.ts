// What the figures of species share.

import "./nature.css";
import { GROUNDS, type Ground } from "../common/colours";
import { type Child, html, svg, swatch } from "../common/dom";
import type { Species } from "./types";

/** Opens a species' page in the field guide. */
export type Choose = (species: Species) => void;

export const inYear = (tick: number, year: number): string => `year ${Math.floor((10 * tick) / year) / 10}`;

/** The part of a picture that stands for a species, and opens its page. */
export function target(species: Species, choose: Choose, ...children: Child[]): SVGElement {
  const onkeydown = (event: Event): void => {
    if ((event as KeyboardEvent).key === "Enter") choose(species);
  };
  const onclick = (): void => choose(species);
  return svg(
    "g",
    { class: "species", role: "button", tabindex: 0, "aria-label": species.name, onclick, onkeydown },
    ...children,
  );
}

/** Text with a halo, so that it can lie over lines. */
export function label(text: string, ground: Ground, attributes: Record<string, string | number>): SVGElement {
  const { ink, surface } = GROUNDS[ground];
  const halo = { stroke: surface, "stroke-width": 3, "stroke-linejoin": "round", "paint-order": "stroke" };
  return svg("text", { fill: ink, dy: "0.35em", "text-anchor": "start", ...halo, ...attributes }, text);
}

/** A species' name in a sentence. */
export const mention = (species: Species, choose: Choose): HTMLElement =>
  html("button", { class: "mention", onclick: () => choose(species) }, swatch(species.colour), species.name);
