// What floats over the map: the date, the layers and their legends, the zoom, and messages.

import { legible } from "../common/colours";
import { type Child, fill, html, select, styled, swatch } from "../common/dom";
import { seeds } from "../common/events";
import { amount, count, words } from "../common/format";
import type { Row } from "../common/types";
import { iconButton } from "./icons";
import type { Look, ValleyMap } from "./map";
import type { Session } from "./session";
import type { About, Scale, Status } from "./types";

function date(session: Session): HTMLElement {
  const name = html("p", { class: "quiet" });
  const year = html("h1");
  session.on("about", (about) => {
    document.title = `${about.name} · The Hollow`;
  });
  session.on("frame", ({ tick, season }) => {
    const { about } = session;
    const origin = `${about.name} · ${seeds(about.seed, about.events, tick)}`;
    if (name.textContent !== origin) name.textContent = origin;
    const text = `Year ${count(Math.floor(tick / about.cast.year))}, ${season}`;
    if (year.textContent !== text) year.textContent = text;
  });
  return html("header", { class: "glass date" }, year, name);
}

function ramp(title: string, layer: Scale): HTMLElement {
  const marks = (layer.marks ?? []).map(({ value, share }) =>
    styled(html("span", {}, amount(value)), { left: `${100 * share}%`, translate: `${-100 * share}%` }),
  );
  return html(
    "div",
    { class: "scale" },
    html("span", {}, title),
    styled(html("div", { class: "ramp" }, ...marks), { background: `linear-gradient(90deg, ${layer.ramp})` }),
  );
}

const entry = ({ name, colour }: Row, ...more: Child[]): HTMLElement =>
  html("span", {}, swatch(colour), html("span", { class: "name", title: name }, name), ...more);

function legendOf({ layer, dye }: Look, about: About, status: Status): HTMLElement[] {
  const scale = about.layers.find(({ name }) => name === layer);
  if (scale?.ramp)
    return [
      ramp(scale.title ?? "", scale),
      ...Object.entries(about.plain).map(([name, colour]) => entry({ name, colour })),
    ];
  if (status.legend?.ramp)
    return [ramp(dye === "flavour" ? "the plants' flavour" : words(dye), status.legend)];
  if (dye !== about.dyes[0]) return (status.legend?.entries ?? []).map((row) => entry(row));
  const living = [...status.creatures, ...status.plants];
  const { kinds, species, names_species } = about.cast;
  return [...kinds, ...species].flatMap(({ name, colour }, place) =>
    // Where hunters evolve from another kind, "hunter 0" would be taken to mean that there are none.
    names_species && place < kinds.length && !living[place]
      ? []
      : [entry({ name, colour: legible(colour) }, html("b", {}, count(living[place] ?? 0)))],
  );
}

function layers(session: Session, map: ValleyMap): HTMLElement {
  const legend = html("div", { class: "key", role: "note", "aria-label": "Legend" });
  const buttons = html("div", { class: "choices", role: "group", "aria-label": "Layer" });
  const dyes = select([], { "aria-label": "Colour by", onchange: () => map.show({ dye: dyes.value }) });
  const only = html("button", { class: "main", onclick: () => map.show({ only: undefined }) });
  let explained = 0;
  const explain = (): void => {
    fill(legend, ...legendOf(map.look, session.about, session.status));
    explained = performance.now();
  };
  const mark = (): void => {
    const { look } = map;
    for (const button of buttons.children) button.ariaPressed = `${button.textContent === look.layer}`;
    dyes.value = look.dye;
    fill(only, `Only ${look.only?.name} ✕`).hidden = !look.only;
    explain();
    // A dye's key comes with the next frame.
    explained = 0;
  };
  session.on("about", (about) => {
    fill(
      buttons,
      ...about.layers.map(({ name }) => html("button", { onclick: () => map.show({ layer: name }) }, name)),
    );
    fill(dyes, ...about.dyes.map((value) => html("option", { value }, words(value))));
    mark();
  });
  session.on("look", mark);
  session.on("frame", ({ speed }) => (speed === 0 || performance.now() - explained > 500) && explain());
  return html(
    "div",
    { class: "glass layers" },
    buttons,
    html("div", { class: "dyes" }, html("span", { class: "quiet" }, "Colour by"), dyes, only),
    legend,
  );
}

function zoom(map: ValleyMap): HTMLElement {
  const move = (change: () => void) => (): void => {
    change();
    map.moved();
  };
  return html(
    "div",
    { class: "glass zoom" },
    iconButton(
      "closer",
      "Zoom in",
      move(() => map.camera.glideBy(2)),
    ),
    iconButton(
      "further",
      "Zoom out",
      move(() => map.camera.glideBy(0.5)),
    ),
    iconButton("whole", "Show the whole valley", () => map.showWhole()),
  );
}

function messages(session: Session): HTMLElement {
  const line = html("p", { class: "glass message", role: "status", hidden: true });
  let timer = 0;
  const say = (text: string, bad: boolean): void => {
    clearTimeout(timer);
    Object.assign(line, { textContent: text, hidden: false }).classList.toggle("bad", bad);
  };
  session.on("message", (text, bad) => {
    say(text, bad);
    timer = setTimeout(() => Object.assign(line, { hidden: true }), bad ? 15000 : 6000);
  });
  session.on("lost", (lost) => {
    document.body.classList.toggle("lost", lost);
    if (!lost) return session.emit("message", "The viewer is answering again.", false);
    say(
      "The viewer has stopped, or cannot be reached. If it has stopped, its terminal says where the history was saved; hollow view opens it again.",
      true,
    );
  });
  return line;
}

export const overlays = (session: Session, map: ValleyMap): HTMLElement[] => [
  date(session),
  layers(session, map),
  zoom(map),
  messages(session),
];
