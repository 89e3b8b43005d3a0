// The food web: plants, those that live on them, and those that live on prey, from left to right.

import { FONT } from "../chart/drawing";
import type { Subject } from "../chart/sketch";
import { GROUNDS, type Ground } from "../common/colours";
import { svg } from "../common/dom";
import { body } from "../common/figure";
import { percent } from "../common/format";
import { type Choose, label, target } from "./parts";
import { hunts, type Records } from "./records";
import type { Meal, Species } from "./types";

/** In pixels. */
const [ROW, HEAD, PORTRAIT, THICKEST] = [54, 20, 46, 9];
/** A smaller share of an eater's food is not drawn. */
const LEAST_SHARE = 0.02;
const COLUMNS = ["plants", "live on plants", "live on prey"];

interface Member {
  name: string;
  colour: string;
  species?: Species;
  column: number;
  x: number;
  y: number;
}

interface Link {
  food: Member;
  eater: Member;
  share: number;
}

function webOf({ nature }: Records): { members: Member[]; links: Link[] } {
  const eaten = new Map<string, number>();
  for (const { eater, grams } of nature.web) eaten.set(eater, (eaten.get(eater) ?? 0) + grams);
  const shareOf = ({ eater, grams }: Meal): number => grams / (eaten.get(eater) || 1);
  const meals = nature.web.filter((meal) => shareOf(meal) >= LEAST_SHARE);
  const members: Member[] = [
    ...nature.plants.map((plant) => ({ ...plant, column: 0 })),
    ...nature.species
      .filter(({ name, end_tick }) => end_tick === null || meals.some(({ food }) => food === name))
      .map((species) => ({
        name: species.name,
        colour: species.colour,
        species,
        column: hunts(species) ? 2 : 1,
      })),
  ].map((member) => ({ ...member, x: 0, y: 0 }));
  const find = (name: string, plant: boolean): Member | undefined =>
    members.find((member) => member.name === name && plant === !member.species);
  const links = meals.flatMap((meal) => {
    const [food, eater] = [find(meal.food, meal.sort === "plant"), find(meal.eater, false)];
    return food && eater ? [{ food, eater, share: shareOf(meal) }] : [];
  });
  return { members, links };
}

/** Puts each eater near its food, so that few lines cross. Returns the height. */
function place(members: Member[], links: Link[], width: number): number {
  const columns = COLUMNS.map((_, column) => members.filter((member) => member.column === column));
  const height = ROW * Math.max(...columns.map(({ length }) => length));
  const level = (member: Member): number =>
    links.reduce(
      (sum, { food, eater, share }) =>
        sum + (eater === member && food.column < eater.column ? share * food.y : 0),
      0,
    );
  for (const [column, own] of columns.entries()) {
    for (const [row, member] of own.sort((a, b) => level(a) - level(b)).entries()) {
      member.x = width * (0.1 + 0.385 * column);
      member.y = HEAD + ((row + 0.4) * height) / own.length;
    }
  }
  return HEAD + height;
}

function strand({ food, eater, share }: Link, meat: string): SVGElement {
  const clear = PORTRAIT / 2;
  const from = food.x + (food.species ? clear : 9);
  // A meal within a column, or back from the right, loops round to the eater's right.
  const onward = food.column < eater.column;
  const to = eater.x + (onward ? -clear : clear);
  const [bend, spread] = onward ? [(from + to) / 2, 0] : [from + 26, food === eater ? 7 : 0];
  const [top, bottom] = [food.y - spread, eater.y + spread];
  const words = `${food.name} is ${percent(share)} of the food of ${eater.name}`;
  return svg(
    "path",
    {
      d: `M${from} ${top}C${bend} ${top} ${bend} ${bottom} ${to} ${bottom}`,
      fill: "none",
      stroke: food.species ? meat : food.colour,
      "stroke-width": Math.max(0.6, THICKEST * share),
      "stroke-opacity": 0.8,
    },
    svg("title", {}, words),
  );
}

function marker({ name, colour, species, x, y }: Member, ground: Ground, choose: Choose): SVGElement {
  const brief = name.length > 12 ? `${name.slice(0, 11)}…` : name;
  const parts = [
    svg("rect", { x: -30, y: -ROW / 2 + 6, width: 60, height: ROW - 2, rx: 6, fill: "none" }),
    species?.portrait ? body(species.portrait, PORTRAIT) : svg("circle", { r: 9, fill: colour }),
    label(species?.end_tick ? `${brief} †` : brief, ground, { y: 23, "text-anchor": "middle" }),
    svg("title", {}, name),
  ];
  const group = species ? target(species, choose, ...parts) : svg("g", {}, ...parts);
  group.setAttribute("transform", `translate(${x} ${y})`);
  return group;
}

export function foodWeb(records: Records, ground: Ground, choose: Choose): Subject {
  const { members, links } = webOf(records);
  const draw = (width: number): SVGSVGElement | string => {
    if (links.length === 0) return "No meal has been recorded yet.";
    const height = place(members, links, width);
    const headings = COLUMNS.map((text, column) => {
      const x = members.find((member) => member.column === column)?.x;
      return x && label(text, ground, { x, y: 8, fill: GROUNDS[ground].quiet, "text-anchor": "middle" });
    });
    return svg(
      "svg",
      {
        width,
        height,
        viewBox: `0 0 ${width} ${height}`,
        "font-family": FONT.family,
        "font-size": FONT.size,
      },
      ...headings.filter((heading) => typeof heading === "object"),
      ...links.map((link) => strand(link, records.nature.meat)),
      ...members.map((member) => marker(member, ground, choose)),
    );
  };
  const rows = (): (string | number)[][] => [
    ["eater", "food", "sort", "grams", "kills"],
    ...records.nature.web.map(({ eater, food, sort, grams, kills }) => [eater, food, sort, grams, kills]),
  ];
  return { draw, rows, note: "A line is as thick as its share of the eater's last year of food." };
}
