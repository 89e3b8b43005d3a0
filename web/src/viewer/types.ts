// What viewer/viewer.cpp answers.

import type { Portrait } from "../common/figure";
import type { Cast, Row, ScenarioEvent } from "../common/types";

export type Met = "nothing" | "plant" | "creature" | "water" | "rock";
export type Speed = number | "full";

export interface Scale {
  ramp?: string[];
  marks?: { value: number; share: number }[];
}

export interface Layer extends Scale {
  name: string;
  title?: string;
}

export interface Setting {
  section: string;
  name: string;
  value: string;
  unit: string;
  takes: string;
  meaning: string;
}

export interface About {
  edition: number;
  name: string;
  seed: string;
  /** The name of what the viewer was started on. */
  own: string;
  width: number;
  height: number;
  /** With fewer pixels to a cell, the creatures are part of the backdrop. */
  close_zoom: number;
  cast: Cast;
  /** What the creatures can be coloured by. The first is their own coats. */
  dyes: string[];
  shadow: string;
  plain: Record<string, string>;
  layers: Layer[];
  rays: Record<Met, string>;
  events: ScenarioEvent[];
  settings: Setting[];
  scenarios: { name: string; summary: string }[];
}

export interface Living {
  alive: true;
  id: number;
  kind: number;
  species?: string;
  portrait: Portrait;
  x: number;
  y: number;
  heading: number;
  store: number;
  capacity: number;
  age: number;
  lifespan: number;
  rest: number;
  generation: number;
  traits: { name: string; value: number; founders: number }[];
  action: { turn: number; thrust: number; bite: boolean; breed: boolean };
  /** `pull` is the degrees of its turn that are owed to that sense. */
  rays: { angle: number; distance: number; met: Met; pull: number }[];
  smells: { name: string; sides: number[]; pull: number }[];
  /** Its declared senses and actions. */
  senses: { name: string; meaning: string; columns: Record<string, number>; pull: number }[];
  choices: { name: string; meaning: string; value: number; most: number }[];
  brain?: { direct: number[]; mirror: number[]; memory: number[] };
  ledger?: Record<string, number>;
  ancestry: { id: number; born: number; died: number | null; founder: boolean; lineage: string }[];
}

export interface Absent {
  alive: false;
  id: number;
  unborn: boolean;
  /** The server is replaying the past to find its death. */
  sought?: boolean;
  death?: { tick: number; cause: string; killer: number };
}

export interface Plant
  extends Record<
    "mass" | "reserve" | "light" | "water" | "caught" | "drawn" | "paid" | "grown" | "life_left" | "species",
    number
  > {
  ceiling: number | null;
  limit: string;
  genes: Record<string, number>;
}

export interface Cell
  extends Record<
    | "x"
    | "y"
    | "elevation"
    | "moisture"
    | "wetness"
    | "minerals"
    | "litter"
    | "litter_minerals"
    | "shade"
    | "scent",
    number
  > {
  terrain: string;
  burning: boolean;
  grids: Record<string, number>;
  seed?: number;
  plant?: Plant;
}

export interface Status {
  edition: number;
  tick: number;
  last: number;
  target: number | null;
  season: string;
  speed: Speed;
  rate: number;
  trouble: string;
  /** How many items there have been, and whether it is running until there is another. */
  news: number;
  awaiting: boolean;
  /** Of the dye that was asked for. */
  legend?: Scale & { entries: Row[] };
  plants: number[];
  creatures: number[];
  creature?: Living | Absent;
  cell?: Cell;
  digest?: string;
}

export interface Spot {
  x: number;
  y: number;
}
