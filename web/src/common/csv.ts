import { csvParseRows } from "d3-dsv";

/** Puts an apostrophe before what a spreadsheet would run or pandas read as missing, as io/tables/csv.hpp does. */
export const asText = (text: string): string =>
  /^ *[=+\-@\t\r]|^(#N\/A( N\/A)?|#NA|1\.#(IND|QNAN)|<NA>|N\/A|NA|NULL|NaN|None|n\/a|nan|null)$/.test(text)
    ? `'${text}`
    : text;

/** One of a run's tables. */
export class Table {
  readonly names: string[];
  private readonly rows: string[][];

  constructor(text: string) {
    [this.names = [], ...this.rows] = csvParseRows(text);
  }

  texts(name: string): string[] {
    const place = this.names.indexOf(name);
    return this.rows.map((row) => row[place] ?? "");
  }

  /** NaN where a cell is empty, or there is no such column. */
  numbers(name: string): number[] {
    return this.texts(name).map(Number.parseFloat);
  }

  /** What lies between `start` and `end` in each name that has both. */
  between(start: string, end = ""): string[] {
    return this.names
      .filter((name) => name.startsWith(start) && name.endsWith(end))
      .map((name) => name.slice(start.length, name.length - end.length));
  }
}
