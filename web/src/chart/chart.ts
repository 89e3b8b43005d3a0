import "./chart.css";
import type { Ground } from "../common/colours";
import { type Child, fill, html, onResize } from "../common/dom";
import { amount } from "../common/format";
import { draw, sample } from "./drawing";
import type { Graph } from "./graph";
import { drawnOf } from "./looks";
import type { Sketch } from "./sketch";

/** How one page has its charts. */
export interface Setting {
  ground: Ground;
  /** In pixels, inside the axes. */
  height: number;
  /** What goes under each. */
  footer?: (figure: Chart | Sketch) => Child;
}

/** The one chart of the viewer, the lessons and the reports: a caption, a drawing and a key. */
export class Chart {
  readonly element: HTMLElement;
  graph: Graph = { x: [], xLabel: "", series: [] };
  private readonly area = html("div", { class: "plot" });
  private readonly along = html("p", { class: "along quiet" });
  private readonly key = html("div", { class: "key" });
  private marker?: number;
  /** The pixel of each place along x. */
  private pixels: number[] = [];
  private readings: { values: number[]; shown: HTMLElement }[] = [];

  constructor(
    readonly title: string,
    readonly unit: string,
    private readonly setting: Setting,
    readonly choice?: HTMLSelectElement,
  ) {
    this.element = html(
      "figure",
      { class: "chart", "aria-label": title },
      html("figcaption", {}, html("h3", {}, title), html("span", { class: "quiet" }, unit), choice),
      this.area,
      this.along,
      this.key,
      setting.footer?.(this),
    );
    this.area.addEventListener("pointermove", ({ clientX }) => this.read(this.placeNear(clientX)));
    this.area.addEventListener("pointerleave", () => this.read());
    onResize(this.area, () => this.redraw());
  }

  /** `marker` is a place along x at which to draw a line. */
  show(graph: Graph, marker?: number): void {
    this.graph = graph;
    this.marker = marker;
    const drawn = drawnOf(graph, this.setting.ground);
    this.readings = drawn.map(({ values }) => ({ values, shown: html("b") }));
    const entries = drawn.map((series, place) =>
      html(
        "span",
        {},
        Object.assign(sample(graph, series), { ariaHidden: "true" }),
        html("span", {}, series.label),
        this.readings[place]?.shown,
      ),
    );
    fill(this.key, ...entries);
    this.redraw();
    this.read();
  }

  private redraw(): void {
    const { graph, setting } = this;
    const width = this.area.clientWidth;
    this.along.hidden = this.readings.length === 0;
    if (this.along.hidden) {
      fill(this.area, html("p", { class: "quiet" }, "Nothing to show."));
    } else if (width > 0) {
      const picture = draw(graph, setting.ground, width, setting.height, this.marker);
      const scale = picture.scale("x");
      this.pixels = graph.x.map((x, place) => scale?.apply(scale.type === "point" ? place : x));
      fill(this.area, Object.assign(picture, { role: "group" }));
    }
  }

  private placeNear(clientX: number): number {
    const pointer = clientX - this.area.getBoundingClientRect().left;
    const distances = this.pixels.map((pixel) => Math.abs(pixel - pointer));
    return distances.indexOf(Math.min(...distances));
  }

  /** Gives the key the values under the pointer, or else those at the marker or the end. */
  private read(pointed?: number): void {
    const { x, xLabel, levels } = this.graph;
    const place = pointed ?? (levels ? -1 : x.findLastIndex((along) => along <= (this.marker ?? along)));
    for (const { values, shown } of this.readings) {
      const value = values[place] ?? Number.NaN;
      shown.textContent = Number.isFinite(value) ? amount(value) : "";
    }
    this.along.textContent =
      place < 0 ? xLabel : `${xLabel} ${levels?.[place]?.label ?? amount(x[place] ?? 0)}`;
  }
}
