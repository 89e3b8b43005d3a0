import type { Setting } from "../chart/chart";
import { type Child, html } from "../common/dom";
import { downloads } from "./downloads";

export const ON_PAPER: Setting = { ground: "paper", height: 150, footer: downloads };

export const heading = (sort: string, name: string, line: string): HTMLElement =>
  html(
    "header",
    {},
    html("div", { class: "eyebrow" }, `The Hollow · ${sort}`),
    html("h1", {}, name),
    html("p", { class: "quiet" }, line),
  );

export const section = (title: string, ...children: Child[]): HTMLElement =>
  html("section", {}, html("h2", {}, title), ...children);

export const card = (title: string, ...children: Child[]): HTMLElement =>
  html("div", { class: "card" }, html("h3", {}, title), ...children);

/** A file's text, folded away, with a link that saves it. */
export function listing(name: string, text: string): HTMLElement {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  return html(
    "details",
    {},
    html("summary", {}, `${name} · `, html("a", { href, download: name }, "save a copy")),
    html("pre", {}, text),
  );
}
