// What floats over the map: the date, the layers and their legends, the zoom, and messages.

import { legible } from "../common/colours";
import { fill, html, styled, swatch } from "../common/dom";
import { seeds } from "../common/events";
import { amount, count } from "../common/format";
import { iconButton } from "./icons";
import type { ValleyMap } from "./map";
import type { Session } from "./session";
import type { About, Layer, Status } from "./types";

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

function rampLegend(layer: Layer, about: About): HTMLElement[] {
  const marks = (layer.marks ?? []).map(({ value, share }) =>
    styled(html("span", {}, amount(value)), { left: `${100 * share}%`, translate: `${-100 * share}%` }),
  );
  return [
    html(
      "div",
      { class: "scale" },
      html("span", {}, layer.title),
      styled(html("div", { class: "ramp" }, ...marks), {
        background: `linear-gradient(90deg, ${layer.ramp})`,
      }),
    ),
    ...Object.entries(about.plain).map(([name, colour]) => html("span", {}, swatch(colour), name)),
  ];
}

function castLegend({ cast }: About, status: Status): HTMLElement[] {
  const living = [...status.creatures, ...status.plants];
  return [...cast.kinds, ...cast.species].map(({ name, colour }, place) =>
    html(
      "span",
      {},
      swatch(legible(colour)),
      html("span", { class: "name", title: name }, name),
      html("b", {}, count(living[place] ?? 0)),
    ),
  );
}

function layers(session: Session, map: ValleyMap): HTMLElement {
  const legend = html("div", { class: "key", role: "note", "aria-label": "Legend" });
  let explained = 0;
  const explain = (): void => {
    const { about, status } = session;
    const layer = about.layers.find(({ name }) => name === map.layer);
    fill(legend, ...(layer?.ramp ? rampLegend(layer, about) : castLegend(about, status)));
    for (const button of buttons) button.ariaPressed = `${button.textContent === map.layer}`;
    explained = performance.now();
  };
  const buttons = session.about.layers.map(({ name }) => {
    const onclick = (): void => {
      map.show(name);
      explain();
    };
    return html("button", { onclick }, name);
  });
  session.on("frame", ({ speed }) => (speed === 0 || performance.now() - explained > 500) && explain());
  return html(
    "div",
    { class: "glass layers" },
    html("div", { class: "choices", role: "group", "aria-label": "Layer" }, ...buttons),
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
