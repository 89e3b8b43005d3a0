// One creature's page in the panel.

import { block, meter } from "../common/blocks";
import { colourOfName, legible } from "../common/colours";
import { type Child, html, svg, swatch, table } from "../common/dom";
import { amount, count, fixed, percent, radians, signed, words } from "../common/format";
import { reasons, toward } from "./reasons";
import type { About, Absent, Living } from "./types";

const DEATHS: Record<string, string> = {
  hunger: "starved",
  age: "died of age",
  fire: "died in a fire",
  hunter: "was killed",
  removed: "was taken away",
};
const LINES: Record<string, string> = {
  prey: "prey",
  child: "a child",
  food: "plants eaten",
  acting: "other actions",
  living: "staying alive",
  legs: "keeping legs",
};

function intent({ action, rest, choices }: Living): string {
  const way = action.turn === 0 ? "Holds its course" : `Turns ${toward(action.turn)}`;
  const pace = action.thrust === 0 ? "without pushing on" : `at ${percent(action.thrust)} thrust`;
  const also = [action.bite && "bites", action.breed && "breeds"].filter(Boolean).join(" and ");
  const chosen = choices
    .filter(({ value }) => value > 0)
    .map(
      ({ name, value, most }) => ` It chooses to ${name}${most > 1 ? `, at ${percent(value / most)}` : ""}.`,
    );
  return `${way} ${pace}${also && `, and ${also}`}.${chosen.join("")}${rest > 0 ? ` It cannot bite for ${rest} more ticks.` : ""}`;
}

function fan({ rays, action, traits }: Living, about: About): SVGElement {
  const sight = traits.find(({ name }) => name === "sight")?.value ?? 1;
  // Near things matter most, so they get more of the room.
  const place = (angle: number, share: number): [number, number] => [
    Math.sin(radians(angle)) * 100 * Math.sqrt(share),
    -Math.cos(radians(angle)) * 100 * Math.sqrt(share),
  ];
  const line = (angle: number, share: number, attributes: Record<string, string>): SVGElement => {
    const [x2, y2] = place(angle, share);
    return svg("line", { x2, y2, ...attributes });
  };
  const parts = rays.flatMap(({ angle, distance, met }) => {
    const [cx, cy] = place(angle, distance / sight);
    const [x, y] = place(angle, 1.22);
    return [
      line(angle, 1, { class: "reach" }),
      line(angle, distance / sight, { stroke: about.rays[met] }),
      met !== "nothing" &&
        svg("circle", { cx, cy, r: 4, class: met, fill: about.rays[met], stroke: about.rays[met] }),
      svg("text", { x, y: y + 3 }, met === "nothing" ? "·" : `${distance}`),
    ];
  });
  const arrow = svg("path", { class: "turn", d: "M0-13 6 5 0 1-6 5z", transform: `rotate(${action.turn})` });
  return svg(
    "svg",
    { class: "fan", viewBox: "-110 -120 220 130", role: "img", "aria-label": "Its nine rays" },
    ...parts,
    arrow,
  );
}

function nose({ name, sides }: Living["smells"][number]): HTMLElement {
  const most = Math.max(32, ...sides);
  const petals = sides.map((strength, side) =>
    svg(
      "path",
      {
        d: "M0-2-13-15A20 20 0 0 1 13-15z",
        transform: `rotate(${90 * side})`,
        opacity: 0.1 + (0.9 * strength) / most,
      },
      svg("title", {}, `${strength}`),
    ),
  );
  return html(
    "span",
    { class: `nose ${name}` },
    svg(
      "svg",
      { viewBox: "-21 -21 42 42", role: "img", "aria-label": `${name}: ${sides.join(", ")}` },
      ...petals,
    ),
    name,
  );
}

function sense({ name, meaning, columns }: Living["senses"][number]): HTMLElement {
  const stirred = Object.entries(columns).filter(([, value]) => value > 0);
  const values = stirred.map(([column, value]) => `${column} ${value}`).join(", ");
  return html(
    "p",
    { class: "intent", title: meaning },
    `${words(name)}: `,
    html("span", { class: "quiet" }, values || "nothing"),
  );
}

function brain({ direct, mirror, memory }: NonNullable<Living["brain"]>): HTMLElement {
  const lamps = (label: string, values: number[], most: number): Child[] => {
    const lamp = (value: number): HTMLElement => {
      const element = html("i", { class: value < 0 ? "below" : "", title: `${value}` });
      element.style.setProperty("--lit", `${Math.sqrt(Math.abs(value) / most)}`);
      return element;
    };
    return [html("span", { class: "quiet" }, label), html("div", { class: "lamps" }, ...values.map(lamp))];
  };
  return html(
    "div",
    { class: "brain" },
    ...lamps("neurons", direct, 127),
    ...lamps("mirrored", mirror, 127),
    ...lamps("memory", memory, 64),
  );
}

function ledger({ opening = 0, ...lines }: Record<string, number>, closing: number): HTMLElement {
  const tone = (value: number): string => (value === 0 ? "quiet" : value > 0 ? "gain" : "loss");
  const rows = Object.entries(lines).map(([name, value]) => [
    LINES[name] ?? name,
    html("span", { class: tone(value) }, signed(value, 4)),
  ]);
  return table(null, [
    ["store before", fixed(opening, 4)],
    ...rows,
    [html("b", {}, "store now"), html("b", {}, fixed(closing, 4))],
  ]);
}

function ancestry({ ancestry: [, ...ancestors] }: Living, year: number): HTMLElement {
  if (ancestors.length === 0) return html("p", { class: "quiet" }, "It is a founder.");
  const rows = ancestors.map(({ id, born, died, founder, lineage }) => [
    `#${id}${founder ? ", founder" : ""}${died === null ? ", alive" : ""}`,
    html("span", {}, swatch(colourOfName(lineage)), lineage),
    fixed(born / year, 2),
  ]);
  return table(["where lines part", "lineage", "born in year"], rows);
}

export function creatureTitle(creature: Living, about: About): Child[] {
  const kind = about.cast.kinds[creature.kind];
  return [swatch(legible(creature.portrait.coat)), `${creature.species || kind?.name} #${creature.id}`];
}

export function creaturePage(creature: Living, about: About): Child[] {
  return [
    html(
      "p",
      { class: "quiet" },
      `Generation ${count(creature.generation)}, of the lineage ${creature.ancestry[0]?.lineage}`,
    ),
    html(
      "div",
      { class: "two" },
      meter(
        "store",
        creature.store,
        creature.capacity,
        `${fixed(creature.store, 1)} of ${count(creature.capacity)}`,
      ),
      meter("age", creature.age, creature.lifespan, `${count(creature.age)} of ${count(creature.lifespan)}`),
    ),
    block("What it does next", html("p", { class: "intent" }, intent(creature)), reasons(creature)),
    block(
      "Rays and smells",
      html("div", { class: "senses" }, fan(creature, about), html("div", {}, ...creature.smells.map(nose))),
      ...creature.senses.map(sense),
    ),
    block(
      "Brain",
      creature.brain
        ? brain(creature.brain)
        : html("p", { class: "quiet" }, "It follows the hand-written rule."),
    ),
    block(
      "This tick's ledger",
      creature.ledger
        ? ledger(creature.ledger, creature.store)
        : html("p", { class: "quiet" }, "Run one tick to see it."),
    ),
    block(
      "Traits",
      table(
        ["", "its own", "the founders'"],
        creature.traits.map(({ name, value, founders }) => [words(name), amount(value), amount(founders)]),
      ),
    ),
    block("Ancestry", ancestry(creature, about.cast.year)),
  ];
}

export function fate({ unborn, death, sought }: Absent): string {
  if (unborn) return "It has not been born yet.";
  if (!death && sought) return "It is dead by this tick. Looking back for how it died…";
  if (!death) return "It is dead by this tick. Drag the timeline back to meet it again.";
  return `It ${DEATHS[death.cause]}${death.killer ? ` by #${death.killer}` : ""} at tick ${count(death.tick)}.`;
}
