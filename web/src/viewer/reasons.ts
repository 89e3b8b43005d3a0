// Why a creature turns.

import { type Child, html, table } from "../common/dom";
import { counted, words } from "../common/format";
import type { Living } from "./types";

/** So many are named, and the rest are summed. */
const NAMED = 3;

export const toward = (degrees: number): string =>
  degrees === 0 ? "0°" : `${Math.abs(degrees)}° ${degrees < 0 ? "left" : "right"}`;

const total = (reasons: { pull: number }[]): number => reasons.reduce((sum, { pull }) => sum + pull, 0);

/** Its rows add up to the turn, and the first is the strongest in the turn's own direction. */
export function reasons({ rays, smells, senses, action: { turn } }: Living): HTMLElement {
  const sensed = [
    ...rays.map(({ met, distance, angle, pull }) => ({
      pull,
      what: `${met} ${counted(distance, "cell")} off, ${angle === 0 ? "dead ahead" : toward(angle)}`,
    })),
    ...smells.map(({ name, pull }) => ({
      pull,
      what: name === "scent" ? "the trails of scent" : `the smell of ${name}`,
    })),
    ...senses.map(({ name, pull }) => ({ pull, what: words(name) })),
  ];
  const all = [...sensed, { what: "its own body and memory", pull: turn - total(sensed) }]
    .filter(({ pull }) => pull !== 0)
    .sort((a, b) => Math.abs(b.pull) - Math.abs(a.pull));
  all.unshift(
    ...all.splice(
      Math.max(
        0,
        all.findIndex(({ pull }) => pull * turn > 0),
      ),
      1,
    ),
  );
  const rest = all.splice(NAMED);
  const rows: Child[][] = all.map(({ what, pull }) => [what, toward(pull)]);
  if (rest.length > 0) rows.push([`${counted(rest.length, "lesser pull")}, together`, toward(total(rest))]);
  if (rows.length === 0) rows.push([html("span", { class: "quiet" }, "nothing pulls it either way"), ""]);
  // Always as many, so that the page does not jump.
  while (rows.length <= NAMED) rows.push(["\u00a0", ""]);
  return table(["Why it turns", ""], [...rows, [html("b", {}, "in all"), html("b", {}, toward(turn))]]);
}
