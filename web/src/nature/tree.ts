// The tree of life: time runs to the right, and each branch is as wide as its numbers.

import { picture, widest } from "../chart/drawing";
import type { Subject } from "../chart/sketch";
import { GROUNDS, type Ground } from "../common/colours";
import { svg } from "../common/dom";
import { body } from "../common/figure";
import { count, counted, tickLabel } from "../common/format";
import { type Branch, branchesOf } from "./branches";
import { type Choose, label, target } from "./parts";
import type { Records } from "./records";

/** In pixels: the widest branch, all their widths together, and the least for a living or an ended row. */
const [WIDEST, ALL_WIDTHS, LIVING_ROW, ENDED_ROW] = [56, 190, 26, 14];
const [PORTRAIT, AXIS, BEND] = [36, 36, 10];

interface Lane {
  middle: number;
  height: number;
}

/** Over a long run, numbers are averaged over this many years, or seasons would ripple each branch. */
const spanOf = ({ nature, year }: Records): number =>
  nature.tick < 10 * year ? 0 : Math.ceil(nature.tick / year / 30);

/** Its beginning and its end stay points. */
function smoothed(numbers: Branch["numbers"], ticks: number): Branch["numbers"] {
  return numbers.map(([tick, living]) => {
    const near = numbers.filter(([other, some]) => some > 0 && Math.abs(other - tick) <= ticks / 2);
    return [tick, living && near.reduce((sum, [, some]) => sum + some, 0) / near.length];
  });
}

const peakOf = ({ numbers }: Branch): number => Math.max(1, ...numbers.map(([, living]) => living));

class Tree {
  private readonly lanes = new Map<Branch, Lane>();
  /** Pixels to a creature. */
  private readonly thickness: number;
  private readonly height: number;
  private x: (tick: number) => number = () => 0;

  constructor(
    private readonly records: Records,
    private readonly branches: Branch[],
    private readonly ground: Ground,
    private readonly choose: Choose,
  ) {
    const peaks = branches.map(peakOf);
    this.thickness = Math.min(WIDEST / Math.max(...peaks), ALL_WIDTHS / peaks.reduce((a, b) => a + b));
    let top = 4;
    for (const branch of branches) {
      const least = branch.species.end_tick === null ? LIVING_ROW : ENDED_ROW;
      const height = Math.max(least, peakOf(branch) * this.thickness + 4);
      this.lanes.set(branch, { middle: top + height / 2, height });
      top += height;
    }
    this.height = top + AXIS;
  }

  draw(width: number): SVGSVGElement {
    const { branches, records, ground } = this;
    const names = widest(branches.map(({ species }) => `${species.name} ${count(species.living)}`));
    const made = picture({
      width,
      height: this.height,
      marginTop: 0,
      marginLeft: 10,
      marginRight: PORTRAIT + names + 14,
      marginBottom: AXIS - 4,
      style: { color: GROUNDS[ground].quiet },
      x: {
        domain: [0, Math.max(records.nature.tick, 1) / records.year],
        label: "year",
        labelArrow: false,
        labelAnchor: "center",
        tickSize: 3,
        tickSpacing: 70,
        tickFormat: (tick: number, _: number, ticks?: number[]) => tickLabel(tick, ticks),
        grid: true,
      },
    });
    const scale = made.scale("x");
    this.x = (tick) => scale?.apply(tick / records.year);
    made.append(
      ...branches.flatMap((branch) => this.links(branch)),
      ...branches.map((branch) => this.spindle(branch, width)),
    );
    return made;
  }

  private middleOf(branch: Branch): number {
    return this.lanes.get(branch)?.middle ?? 0;
  }

  /** The lines from its ancestor, along its life, and into the species that it merged with. */
  private links(branch: Branch): SVGElement[] {
    const { species, from, parted } = branch;
    const [start, end, y] = [
      this.x(parted),
      this.x(species.end_tick ?? this.records.nature.tick),
      this.middleOf(branch),
    ];
    const source = from ? this.middleOf(from) : y;
    const bend = Math.min(BEND, Math.abs(y - source));
    const turn = `V${y - Math.sign(y - source) * bend}Q${start} ${y} ${Math.min(start + bend, end)} ${y}`;
    const style = { fill: "none", stroke: species.colour, "stroke-width": 1.4 };
    const lines = [svg("path", { class: "descent", d: `M${start} ${source}${turn}H${end}`, ...style })];
    const heir = this.branches.find((other) => other.species.name === species.merged_into);
    if (heir)
      lines.push(
        svg("path", { d: `M${end} ${y}V${this.middleOf(heir)}`, ...style, "stroke-dasharray": "2 3" }),
      );
    return lines;
  }

  private spindle(branch: Branch, width: number): SVGElement {
    const { species, parted } = branch;
    const numbers = smoothed(branch.numbers, spanOf(this.records) * this.records.year);
    const { ground } = this;
    const { middle: y = 0, height = 0 } = this.lanes.get(branch) ?? {};
    const edge = (side: number): string[] =>
      numbers.map(
        ([tick, living]) =>
          `${this.x(tick).toFixed(1)},${(y + (side * living * this.thickness) / 2).toFixed(2)}`,
      );
    const end = this.x(species.end_tick ?? this.records.nature.tick);
    const lives = species.end_tick === null;
    const name = lives
      ? label(species.name, ground, { x: end + PORTRAIT + 6, y })
      : label(`${species.name}${species.merged_into ? "" : " †"}`, ground, {
          x: end + 4,
          y,
          fill: GROUNDS[ground].quiet,
        });
    if (lives) name.append(svg("tspan", { fill: GROUNDS[ground].quiet }, ` ${count(species.living)}`));
    const left = this.x(parted);
    const right = lives ? width : end + 20 + widest([species.name]);
    return target(
      species,
      this.choose,
      svg("rect", { x: left, y: y - height / 2, width: right - left, height, rx: 4, fill: "none" }),
      svg("polygon", { points: [...edge(-1), ...edge(1).reverse()].join(" "), fill: species.colour }),
      species.portrait &&
        svg(
          "g",
          { transform: `translate(${end + 3 + PORTRAIT / 2} ${y})` },
          body(species.portrait, PORTRAIT),
        ),
      name,
    );
  }
}

/** It has at most `most` branches, unless more species than that are alive. */
export function tree(records: Records, ground: Ground, most: number, choose: Choose): Subject {
  const branches = branchesOf(records, most);
  const hidden = records.nature.species.length - branches.length;
  return {
    draw: (width) =>
      branches.length > 0
        ? new Tree(records, branches, ground, choose).draw(width)
        : "No creature has lived here.",
    rows: () => [
      ["species", "parent", "year", "living"],
      ...branches.flatMap(({ species, numbers }) =>
        numbers.map(([tick, living]) => [species.name, species.parent ?? "", tick / records.year, living]),
      ),
    ],
    note: [
      spanOf(records) > 0 && `Widths are means over ${counted(spanOf(records), "year")}.`,
      hidden > 0 && `Left out: the ${count(hidden)} least of the species that have ended.`,
    ]
      .filter(Boolean)
      .join(" "),
  };
}
