import * as Plot from "@observablehq/plot";
import type { Setting } from "../chart/chart";
import { picture } from "../chart/drawing";
import { Sketch } from "../chart/sketch";
import { GROUNDS, legible } from "../common/colours";
import { fill, html, select } from "../common/dom";
import { count, tickLabel, words } from "../common/format";
import type { Sample } from "./types";

/** Any two traits of a sample of the creatures, a dot for each. */
export class Scatter {
  readonly element: HTMLElement;
  private readonly sketch: Sketch;
  private readonly across = select([], { "aria-label": "Trait across", onchange: () => this.draw() });
  private readonly up = select([], { "aria-label": "Trait upward", onchange: () => this.draw() });
  private sample: Sample = { living: 0, traits: [], ends: {}, groups: [] };

  constructor(private readonly setting: Setting) {
    this.sketch = new Sketch("Two traits", "", setting, this.up, this.across);
    this.element = this.sketch.element;
  }

  show(sample: Sample): void {
    if (`${sample.traits}` !== `${this.sample.traits}`) {
      for (const [place, choice] of [this.up, this.across].entries()) {
        fill(choice, ...sample.traits.map((value) => html("option", { value }, words(value))));
        choice.selectedIndex = place;
      }
    }
    this.sample = sample;
    this.draw();
  }

  private draw(): void {
    const { ground, height } = this.setting;
    const { living, ends } = this.sample;
    const [across, up] = [this.across.value, this.up.value];
    const groups = this.sample.groups
      .map(({ name, colour, traits }) => ({
        name,
        colour: ground === "night" ? legible(colour) : colour,
        x: traits[across] ?? [],
        y: traits[up] ?? [],
      }))
      .filter(({ x, y }) => x.length > 0 && y.length > 0);
    const shown = groups.reduce((sum, { x }) => sum + x.length, 0);
    const axis = (trait: string): Plot.ScaleOptions => ({
      type: "linear",
      label: words(trait),
      labelArrow: false,
      // A fixed scale keeps still while the dots move.
      ...(trait in ends ? { domain: [0, ends[trait]] } : { nice: true }),
      inset: 6,
      grid: true,
      tickSize: 0,
      tickFormat: (tick: number, _: number, ticks?: number[]) => tickLabel(tick, ticks),
    });
    const draw = (width: number): SVGSVGElement =>
      picture({
        width,
        height: 2 * height + 56,
        marginTop: 22,
        marginLeft: 44,
        marginBottom: 34,
        style: { color: GROUNDS[ground].quiet },
        x: axis(across),
        y: axis(up),
        marks: groups.map(({ name, colour, x, y }) =>
          Plot.dot(x, { x, y, r: 2.2, fill: colour, fillOpacity: 0.65, ariaDescription: name }),
        ),
      });
    this.sketch.show({
      draw: shown > 0 ? draw : () => "No living creature has both.",
      rows: () => [
        ["group", across, up],
        ...groups.flatMap(({ name, x, y }) => x.map((value, place) => [name, value, y[place] ?? ""])),
      ],
      key: groups,
      note: `A dot for each of ${count(shown)} of the ${count(living)} alive.`,
    });
  }
}
