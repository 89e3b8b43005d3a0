import "./chart.css";
import { type Child, fill, html, onResize, refill, swatch } from "../common/dom";
import type { Row } from "../common/types";
import type { Setting } from "./chart";

/** What a sketch shows for now. */
export interface Subject {
  /** Text in place of a picture says why there is none. */
  draw(width: number): SVGSVGElement | string;
  /** The numbers in it, under a row of headings. */
  rows(): (string | number)[][];
  key?: Row[];
  note?: string;
}

/** A figure that is not a graph of series, with a chart's caption, key and downloads. */
export class Sketch {
  readonly element: HTMLElement;
  subject: Subject = { draw: () => "", rows: () => [] };
  private readonly area = html("div", { class: "plot" });
  private readonly key = html("div", { class: "key" });
  private readonly note = html("p", { class: "note quiet" });

  constructor(
    readonly title: string,
    readonly unit: string,
    setting: Setting,
    ...choices: Child[]
  ) {
    this.element = html(
      "figure",
      { class: "chart sketch", "aria-label": title },
      html("figcaption", {}, html("h3", {}, title), html("span", { class: "quiet" }, unit), ...choices),
      this.area,
      this.key,
      this.note,
      setting.footer?.(this),
    );
    onResize(this.area, () => this.redraw());
  }

  show(subject: Subject): void {
    this.subject = subject;
    const entries = (subject.key ?? []).map(({ name, colour }) => html("span", {}, swatch(colour), name));
    fill(this.key, ...entries).hidden = entries.length === 0;
    fill(this.note, subject.note).hidden = !subject.note;
    this.redraw();
  }

  private redraw(): void {
    if (this.area.clientWidth === 0) return;
    const drawn = this.subject.draw(this.area.clientWidth);
    refill(
      this.area,
      typeof drawn === "string"
        ? html("p", { class: "quiet" }, drawn)
        : Object.assign(drawn, { role: "group" }),
    );
  }
}
