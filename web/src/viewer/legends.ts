// What the colours on a creature's page mean.

import { colourKey, html } from "../common/dom";
import type { About } from "./types";

/** Puts each key under the drawing that it explains, if the page has it. */
export function addLegends(page: HTMLElement, about: About): void {
  page
    .querySelector(".senses")
    ?.after(
      colourKey("What a ray meets", Object.entries(about.rays)),
      html(
        "p",
        { class: "quiet" },
        "Numbers are distances, in cells. A smell is brightest on the side where it is strongest.",
      ),
    );
  page.querySelector(".brain")?.after(
    colourKey("A neuron's activity", [
      ["above zero", "var(--gold)"],
      ["below zero", "var(--cold)"],
      ["at rest", "var(--line)"],
    ]),
  );
}
