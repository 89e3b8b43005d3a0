// One cell's page in the panel: its plant, if it has one, and its ground.

import { block, meter } from "../common/blocks";
import { legible } from "../common/colours";
import { type Child, html, swatch, table } from "../common/dom";
import { amount, count, fixed, percent, signed } from "../common/format";
import type { About, Cell, Plant } from "./types";

function plantPage(plant: Plant): Child[] {
  const { mass, ceiling } = plant;
  const budget = [
    ["caught", "from light", fixed(plant.caught, 4)],
    ["drawn", "in water", fixed(plant.drawn, 4)],
    ["paid", "in upkeep", fixed(plant.paid, 4)],
    ["grown", "caught less paid", signed(plant.grown, 4)],
  ].map(([name, gloss, value]) => [
    html("span", {}, `${name} `, html("span", { class: "quiet" }, gloss)),
    value,
  ]);
  const limit = `It gets ${amount(plant.light)} of light and is offered ${amount(plant.water)} of water, so ${plant.limit} sets its income.`;
  return [
    meter(
      "mass",
      mass,
      ceiling ?? mass,
      `${amount(mass)} g; ${ceiling === null ? "no ceiling" : `ceiling ${amount(ceiling)} g`}`,
    ),
    block(
      "Its budget for the next tick",
      table(null, budget),
      html("p", { class: "quiet" }, `${limit} The ceiling is the mass whose upkeep would take it all.`),
    ),
    block(
      "Traits",
      table(null, [
        ...Object.entries(plant.genes).map(([name, value]) => [name, signed(value, 2)]),
        ["out of a bite's reach", `${amount(plant.reserve)} g`],
        ["ticks to live", count(plant.life_left)],
      ]),
    ),
  ];
}

export function cellTitle({ plant, terrain, x, y }: Cell, about: About): Child[] {
  const species = plant && about.cast.species[plant.species];
  return [species && swatch(legible(species.colour)), `${species?.name ?? terrain} at ${x},${y}`];
}

export function cellPage(cell: Cell, about: About): Child[] {
  if (cell.terrain !== "soil")
    return [html("p", { class: "quiet" }, "It holds no stocks, and stops both rays and bodies.")];
  const stocks = [
    ["moisture", `${amount(cell.moisture)} (${percent(cell.wetness)})`],
    ["free minerals", amount(cell.minerals)],
    ["litter", `${fixed(cell.litter, 2)} g`],
    ["minerals in the litter", fixed(cell.litter_minerals, 3)],
    ["shade", percent(cell.shade)],
    ["scent", amount(cell.scent)],
    ["waiting seed", about.cast.species[cell.seed ?? -1]?.name ?? "none"],
    ["height", amount(cell.elevation)],
    ...Object.entries(cell.grids).map(([name, value]) => [name, amount(value)]),
  ];
  return [
    cell.burning && html("p", { class: "loss" }, "It is on fire."),
    ...(cell.plant ? plantPage(cell.plant) : []),
    block("The ground", table(null, stocks)),
  ];
}
