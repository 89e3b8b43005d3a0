import type { Table } from "../common/csv";
import type { Nature, Species } from "./types";

/** A valley's species at one tick, with what species.csv has of their past. */
export class Records {
  private readonly byName: Map<string, Species>;
  private readonly rows = new Map<string, number[]>();
  private readonly columns = new Map<string, number[]>();

  /** `year` is in ticks. The table may run on past the tick. */
  constructor(
    readonly nature: Nature,
    private readonly table: Table,
    readonly year: number,
  ) {
    this.byName = new Map(nature.species.map((species) => [species.name, species]));
    const ticks = this.column("tick");
    for (const [row, name] of table.texts("species").entries()) {
      if ((ticks[row] ?? 0) > nature.tick) break;
      if (!this.rows.get(name)?.push(row)) this.rows.set(name, [row]);
    }
  }

  named(name: string | null): Species | undefined {
    return this.byName.get(name ?? "");
  }

  /** One column of a species' rows. */
  of({ name }: Species, column: string): number[] {
    const values = this.column(column);
    return (this.rows.get(name) ?? []).map((row) => values[row] ?? Number.NaN);
  }

  /** The tick and how many lived then, from its origin to its end or to now. */
  numbers(species: Species): [number, number][] {
    const { origin_tick: origin, end_tick: end, living, peak } = species;
    const counts = this.of(species, "living");
    const points = this.of(species, "tick").map((tick, row): [number, number] => [tick, counts[row] ?? 0]);
    // One that came and went between two rows is known only by its peak.
    if (end !== null && points.length === 0) points.push([(origin + end) / 2, peak]);
    if (points.at(-1)?.[0] !== (end ?? this.nature.tick)) points.push([end ?? this.nature.tick, living]);
    return points[0]?.[0] === origin ? points : [[origin, 0], ...points];
  }

  private column(name: string): number[] {
    const values = this.columns.get(name) ?? this.table.numbers(name);
    this.columns.set(name, values);
    return values;
  }
}

/** Whether most of its last year's food was prey. */
export const hunts = ({ diet }: Species): boolean => (diet.prey ?? 0) > 0.5;
