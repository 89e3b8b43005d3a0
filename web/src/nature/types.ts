// What src/hollow/lab/runs/field_guide.cpp gives both the viewer and the report.

import type { Portrait } from "../common/figure";
import type { Row } from "../common/types";

export interface Species extends Row {
  number: number;
  parent: string | null;
  kind: string;
  origin_tick: number;
  end_tick: number | null;
  merged_into: string | null;
  peak: number;
  living: number;
  /** The share of its last year's food from each plant, and from `prey`. */
  diet: Record<string, number>;
  portrait?: Portrait;
}

export interface Meal {
  eater: string;
  food: string;
  sort: "plant" | "prey";
  grams: number;
  kills: number;
}

export interface NewsItem {
  tick: number;
  what: string;
  x: number;
  y: number;
  species: string | null;
  text: string;
}

export interface Nature {
  tick: number;
  species: Species[];
  plants: Row[];
  /** The colour of prey as food. */
  meat: string;
  web: Meal[];
  news: NewsItem[];
}

/** What is worked out for one species at a time. */
export interface Details {
  /** Each block is x, y and how many live in the square of `side` cells from there. */
  range?: { side: number; blocks: [number, number, number][] };
  reliance?: { asked: number; senses: { name: string; meaning: string; degrees: number }[] };
  portrait?: Portrait;
}

export interface Sample {
  living: number;
  traits: string[];
  /** Of the traits that run from 0 to a fixed end. */
  ends: Record<string, number>;
  groups: (Row & { traits: Record<string, number[]> })[];
}
