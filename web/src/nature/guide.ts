// One species' page in the field guide.

import { Chart, type Setting } from "../chart/chart";
import type { Series } from "../chart/graph";
import { block, meter } from "../common/blocks";
import { type Child, html, refill, select, svg, swatch } from "../common/dom";
import { portrait } from "../common/figure";
import { count, percent, words } from "../common/format";
import { type Choose, inYear, mention } from "./parts";
import type { Records } from "./records";
import type { Details, Species } from "./types";

/** The valley, in cells, and the address of a picture of it all. */
export interface Valley {
  width: number;
  height: number;
  picture: string;
}

/** Of its enemies, and of its offshoots. */
const MOST_NAMED = 6;

const quiet = (text: string): HTMLElement => html("p", { class: "quiet" }, text);

function story(species: Species, records: Records, choose: Choose): HTMLElement[] {
  const { origin_tick, end_tick, merged_into, living, peak } = species;
  const who = (name: string): Child => {
    const other = records.named(name);
    return other ? mention(other, choose) : name;
  };
  const when = (tick: number): string => ` in ${inYear(tick, records.year)}.`;
  const children = records.nature.species.filter(({ parent }) => parent === species.name);
  const origin = species.parent ? ["Split from ", who(species.parent)] : [`Founded as a ${species.kind}`];
  const fate =
    end_tick === null
      ? [`It now numbers ${count(living)}.`]
      : [...(merged_into ? ["Merged into ", who(merged_into)] : ["Died out"]), when(end_tick)];
  const greatest = children.toSorted((a, b) => b.peak - a.peak).slice(0, MOST_NAMED);
  const rest = children.length - greatest.length;
  return [
    html(
      "p",
      {},
      ...origin,
      when(origin_tick),
      " ",
      ...fate,
      end_tick !== null && ` It once numbered ${count(peak)}.`,
    ),
    ...(children.length > 0
      ? [
          html(
            "p",
            {},
            "Gave rise to ",
            ...greatest.flatMap((child, place) => [place > 0 && ", ", mention(child, choose)]),
            rest > 0 ? ` and ${count(rest)} more.` : ".",
          ),
        ]
      : []),
  ];
}

function diet(species: Species, { nature }: Records): Child[] {
  const foods = Object.entries(species.diet)
    .filter(([, share]) => share >= 0.005)
    .sort(([, a], [, b]) => b - a);
  if (foods.length === 0) return [quiet("No meal has been recorded yet.")];
  const colourOf = (food: string): string =>
    nature.plants.find(({ name }) => name === food)?.colour ?? nature.meat;
  return foods.map(([food, share]) => meter(food, share, 1, percent(share), colourOf(food)));
}

function enemies({ name }: Species, records: Records, choose: Choose): Child[] {
  const meals = records.nature.web
    .filter(({ food, sort, kills }) => food === name && sort === "prey" && kills > 0)
    .sort((a, b) => b.kills - a.kills)
    .slice(0, MOST_NAMED);
  if (meals.length === 0) return [quiet("No living species took any in its last year.")];
  return meals.map(({ eater, kills }) => {
    const enemy = records.named(eater);
    const who = enemy && eater !== name ? mention(enemy, choose) : "its own kind";
    return meter(who, kills, meals[0]?.kills ?? 1, `${count(kills)} killed`, records.nature.meat);
  });
}

function range({ colour }: Species, { side, blocks }: NonNullable<Details["range"]>): SVGElement[] {
  const most = Math.max(...blocks.map(([, , living]) => living));
  return blocks.map(([x, y, living]) =>
    svg("circle", {
      cx: x + side / 2,
      cy: y + side / 2,
      r: side * (0.16 + 0.4 * Math.sqrt(living / most)),
      fill: colour,
    }),
  );
}

function reliance({ asked, senses }: NonNullable<Details["reliance"]>): Child[] {
  const ranked = senses.toSorted((a, b) => b.degrees - a.degrees);
  return [
    ...ranked.map(({ name, meaning, degrees }) =>
      Object.assign(meter(words(name), degrees, ranked[0]?.degrees ?? 1, `${degrees.toFixed(1)}°`), {
        title: meaning,
      }),
    ),
    quiet(
      `How far its turn changes when that sense is blank: the mean of ${count(asked)} of them, at this tick.`,
    ),
  ];
}

export class Guide {
  readonly element: HTMLElement;
  private readonly head = html("header");
  private readonly facts = html("div", { class: "facts" });
  private readonly land = svg("image", { preserveAspectRatio: "none" });
  private readonly dots = svg("g");
  private readonly map = svg(
    "svg",
    { class: "range", role: "img", "aria-label": "Where it lives" },
    this.land,
    this.dots,
  );
  private readonly range = block("Range", this.map);
  private readonly trait: HTMLSelectElement;
  private readonly chart: Chart;
  private shown?: [Species, Records];

  /** `traits` are those that species.csv has. */
  constructor(
    traits: string[],
    setting: Setting,
    private readonly choose: Choose,
  ) {
    this.trait = select([...traits.map((name): [string, string] => [name, words(name)]), ["", "numbers"]], {
      "aria-label": "Trait of the species",
      onchange: () => this.drawChart(),
    });
    this.chart = new Chart("Over time", "", setting, this.trait);
    this.element = html(
      "article",
      { class: "guide", "aria-label": "Field guide" },
      this.head,
      this.facts,
      this.range,
      html("div", { class: "block" }, this.chart.element),
    );
  }

  show(species: Species, details: Details, records: Records, { width, height, picture }: Valley): void {
    const { choose } = this;
    const likeness = species.portrait ?? details.portrait;
    refill(
      this.head,
      likeness && portrait(likeness, species.name),
      html(
        "div",
        {},
        html("h2", {}, swatch(species.colour), species.name),
        ...story(species, records, choose),
      ),
    );
    refill(
      this.facts,
      block("Diet", ...diet(species, records)),
      species.end_tick === null && block("Enemies", ...enemies(species, records, choose)),
      details.reliance && block("What its brain relies on", ...reliance(details.reliance)),
    );
    this.range.hidden = !details.range;
    this.map.setAttribute("viewBox", `0 0 ${width} ${height}`);
    for (const [name, value] of Object.entries({ width, height, href: picture })) {
      if (this.land.getAttribute(name) !== `${value}`) this.land.setAttribute(name, `${value}`);
    }
    refill(this.dots, ...(details.range ? range(species, details.range) : []));
    this.shown = [species, records];
    this.drawChart();
  }

  /** Its parent is drawn too, so that the two can be seen to part. */
  private drawChart(): void {
    if (!this.shown) return;
    const [species, records] = this.shown;
    const trait = this.trait.value;
    const lines = [species, records.named(species.parent)].filter((one) => one !== undefined);
    const ticks = [...new Set(lines.flatMap((one) => records.of(one, "tick")))].sort((a, b) => a - b);
    const series = lines.map((one): Series => {
      const rows = new Map(records.of(one, "tick").map((tick, row) => [tick, row]));
      const along = (column: string): number[] => {
        const own = records.of(one, column);
        return ticks.map((tick) => own[rows.get(tick) ?? -1] ?? Number.NaN);
      };
      const line = { label: one.name, colour: one.colour, dashed: one !== species };
      if (!trait) return { ...line, values: along("living") };
      const [values, spread] = [along(`${trait}.mean`), along(`${trait}.sd`)];
      const edge = (side: number): number[] => values.map((mean, row) => mean + side * (spread[row] ?? 0));
      return { ...line, values, low: edge(-1), high: edge(1) };
    });
    this.chart.show({
      x: ticks.map((tick) => tick / records.year),
      xLabel: "year",
      series,
      floating: trait !== "",
    });
  }
}
