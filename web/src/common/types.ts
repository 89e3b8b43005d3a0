// What src/hollow/lab/runs/chronicle.cpp gives both the viewer and the report.

export interface Row {
  name: string;
  colour: string;
}

export interface Cast {
  /** In ticks. */
  year: number;
  species: Row[];
  kinds: Row[];
  /** The census gives a mean and a spread of each, for the rows that have it. */
  traits: Record<"species" | "kinds" | "inherited", string[]>;
  /** Whether it has the process `taxonomy`. */
  names_species: boolean;
  /** Of death. */
  causes: string[];
}

/** Samples of census.csv, lineages.csv and species.csv. */
export interface Chronicle {
  census: string;
  lineages: string;
  species: string;
}

export interface ScenarioEvent {
  type: "drought" | "fire" | "add" | "remove" | "set";
  tick: number;
  /** In cells. An event without one covers the valley. */
  region?: Record<"x" | "y" | "width" | "height", number>;
  severity?: number;
  lasts?: number;
  species?: string;
  kind?: string;
  count?: number;
  genome?: string;
  share?: number;
  key?: string;
  value?: string;
}
