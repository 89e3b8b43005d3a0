// The species of a run: their tree, food web, traits, field guide and news.

import { Sketch } from "../chart/sketch";
import { distinct } from "../common/colours";
import { Table } from "../common/csv";
import { html } from "../common/dom";
import { portrait } from "../common/figure";
import { count } from "../common/format";
import { foodWeb } from "../nature/food-web";
import { Guide } from "../nature/guide";
import { newsFeed } from "../nature/news";
import { Records } from "../nature/records";
import { Scatter } from "../nature/scatter";
import { tree } from "../nature/tree";
import type { Species } from "../nature/types";
import { card, ON_PAPER, section } from "./parts";
import type { RunReport } from "./run";

const MOST_BRANCHES = 48;

export function natureSections({
  nature,
  scatter: sample,
  chronicle,
  cast,
  summary,
  picture,
}: RunReport): HTMLElement[] {
  for (const row of [...nature.plants, ...nature.species, ...sample.groups])
    row.colour = distinct([row.colour], "paper", true).join();
  const records = new Records(nature, new Table(chronicle.species), cast.year);
  const ranked = nature.species.toSorted((a, b) => b.living - a.living || b.peak - a.peak);
  const open = (species: Species): void => {
    const details = nature.species.find(({ number }) => number === species.number)?.guide ?? {};
    guide.show(species, details, records, { ...summary, picture });
    for (const [place, button] of index.entries()) button.ariaCurrent = `${ranked[place] === species}`;
  };
  const choose = (species: Species): void => {
    open(species);
    guide.element.scrollIntoView({ block: "nearest" });
  };
  const guide = new Guide(cast.traits.inherited, ON_PAPER, choose);
  const index = ranked.map((species) => {
    const likeness = species.portrait ?? species.guide.portrait;
    return html(
      "button",
      { onclick: () => choose(species) },
      likeness && portrait(likeness, species.name),
      html("b", {}, species.name),
      html(
        "span",
        { class: "quiet" },
        species.end_tick === null ? `${count(species.living)} alive` : "ended",
      ),
    );
  });

  const branches = new Sketch("Tree of life", "as wide as their numbers", ON_PAPER);
  branches.show(tree(records, "paper", MOST_BRANCHES, choose));
  const web = new Sketch("Food web", "at the end", ON_PAPER);
  web.show(foodWeb(records, "paper", choose));
  const scatter = new Scatter(ON_PAPER);
  scatter.show(sample);
  if (ranked[0]) open(ranked[0]);
  return [
    section(
      "Its species",
      html("div", { class: "card" }, branches.element),
      html("div", { class: "cards halves" }, web.element, scatter.element),
    ),
    section(
      "Field guide",
      html("nav", { class: "index", "aria-label": "Species" }, ...index),
      html("div", { class: "card" }, guide.element),
    ),
    section("News", card("", newsFeed(nature.news, records))),
  ];
}
