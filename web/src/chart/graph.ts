// What a chart shows, wherever it is drawn.

export interface Series {
  label: string;
  /** The one that it would like. Series that would look alike are given others. */
  colour?: string;
  /** One for each place along x. NaN leaves a gap. */
  values: number[];
  /** Drawn as a band about the line, or as a bar through each level's point. */
  low?: number[];
  high?: number[];
  /** How many runs each value is the mean of. */
  runs?: number[];
  dashed?: boolean;
}

/** One setting of a sweep's key, or a stretch of them. */
export interface Level {
  label: string;
  /** Runs. */
  failed: number;
}

export interface Graph {
  /** NaN for a level that is not a number. */
  x: number[];
  xLabel: string;
  series: Series[];
  /** One for each place along x, which is then drawn as a point. */
  levels?: Level[];
  /** Piles the series up: those above zero upward, and the others downward. */
  stacked?: boolean;
  /** The y axis need not reach zero. */
  floating?: boolean;
  /** For counts. The axis still reaches zero, so that an extinction shows. */
  logarithmic?: boolean;
}
