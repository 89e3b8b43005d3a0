import { count, counted, percent } from "./format";
import type { ScenarioEvent } from "./types";

export function describe(event: ScenarioEvent): string {
  const where = event.x === undefined ? "" : ` at ${event.x},${event.y ?? 0}`;
  const who = event.kind ?? event.species;
  switch (event.type) {
    case "fire":
      return `Fire${where}`;
    case "drought":
      return `Drought of ${percent(event.severity ?? 0)} for ${counted(event.lasts ?? 0, "tick")}${where}`;
    case "add":
      return `Add ${count(event.count ?? 0)} ${who}${where}`;
    case "remove":
      return `Remove ${percent(event.share ?? 0)} of ${who}${where}`;
    case "set":
      return `Set ${event.key} to ${event.value}`;
  }
}
