import { html, table } from "./dom";
import { count, counted, exactPercent } from "./format";
import type { ScenarioEvent } from "./types";

function place({ region }: ScenarioEvent): string {
  if (!region) return "over the whole valley";
  const { x, y, width, height } = region;
  return `at ${x},${y}${width * height > 1 ? `, over ${width}×${height} cells` : ""}`;
}

export function describe(event: ScenarioEvent): string {
  const who = event.kind ?? event.species;
  switch (event.type) {
    case "fire":
      return `Fire ${place(event)}`;
    case "drought":
      return `Drought of ${exactPercent(event.severity ?? 0)} for ${counted(event.lasts ?? 0, "tick")} ${place(event)}`;
    case "add":
      if (event.genome) return `Release ${count(event.count ?? 0)} of a saved ${who} ${place(event)}`;
      // Plants take only the cells that are free.
      return `Add ${event.species ? "up to " : ""}${count(event.count ?? 0)} ${who} ${place(event)}`;
    case "remove":
      return `Remove ${exactPercent(event.share ?? 0)} of ${who} ${place(event)}`;
    case "set":
      return `Set ${event.key} to ${event.value}`;
  }
}

export const eventTable = (events: ScenarioEvent[]): HTMLElement =>
  table(
    ["", "tick"],
    events.map((event) => [html("span", { class: "name" }, describe(event)), count(event.tick)]),
  );

/** The founding seed, and each that a branch has put in its place up to `tick`. */
export function seeds(first: string, events: ScenarioEvent[], tick: number): string {
  const later = events.filter((event) => event.key === "world.seed" && event.tick <= tick);
  return [
    `seed ${first}`,
    ...later.map((event) => `seed ${event.value} from tick ${count(event.tick)}`),
  ].join(", then ");
}
