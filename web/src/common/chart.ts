import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { type Child, fill, html, swatch } from "./dom";
import { amount, compact } from "./format";

export interface Series {
  label: string;
  colour: string;
  /** NaN leaves a gap. */
  values: number[];
  /** Drawn as a band about the line, or as a bar through each point. */
  low?: number[];
  high?: number[];
  dashed?: boolean;
}

export interface Plot {
  x: number[];
  xLabel: string;
  series: Series[];
  /** Piles the series up: those above zero upward, and the others downward. */
  stacked?: boolean;
  /** Marks each point, and each place along x with this text. */
  points?: string[];
  /** The y axis need not reach zero. */
  floating?: boolean;
  logarithmic?: boolean;
}

const AXIS: uPlot.Axis = {
  stroke: "#9aa89c",
  font: "11px Inter, system-ui, sans-serif",
  grid: { stroke: "#ffffff12", width: 1 },
  ticks: { show: false },
  gap: 4,
};

function piled(series: Series[]): number[][] {
  const [above, below]: [number[], number[]] = [[], []];
  return series.map(({ values }) => {
    const pile = values.some((value) => value < 0) ? below : above;
    for (const [place, value] of values.entries()) pile[place] = (pile[place] ?? 0) + (value || 0);
    return [...pile];
  });
}

/** The one chart of the viewer, the lessons and the reports. */
export class Chart {
  readonly element: HTMLElement;
  private readonly area = html("div", { class: "plot" });
  private readonly key = html("div", { class: "key" });
  private plot: Plot = { x: [], xLabel: "", series: [] };
  private drawn?: uPlot;
  private shape = "";
  private marker?: number;

  constructor(
    title: string,
    unit: string,
    control?: Child,
    private readonly height = 130,
  ) {
    const caption = html(
      "figcaption",
      {},
      html("h3", {}, title),
      html("span", { class: "quiet" }, unit),
      control,
    );
    this.element = html("figure", { class: "chart", "aria-label": title }, caption, this.area, this.key);
    new ResizeObserver(() => this.drawn?.setSize(this.size())).observe(this.area);
  }

  /** `marker` is a place along x at which to draw a line. */
  show(plot: Plot, marker?: number): void {
    this.plot = plot;
    this.marker = marker;
    const lines = plot.stacked ? piled(plot.series).reverse() : plot.series.map(({ values }) => values);
    const edges = plot.series.flatMap(({ low, high }) => (low && high ? [high, low] : []));
    const drawable = (value: number): boolean => Number.isFinite(value) && (!plot.logarithmic || value > 0);
    const data: uPlot.AlignedData = [
      plot.x,
      ...[...lines, ...edges].map((line) => line.map((value) => (drawable(value) ? value : null))),
    ];
    const shape = JSON.stringify([
      plot.series.map(({ label, colour }) => label + colour),
      edges.length,
      plot.logarithmic,
    ]);
    if (shape === this.shape) {
      this.drawn?.setData(data);
    } else {
      this.drawn?.destroy();
      this.drawn = new uPlot(this.options(plot), data, this.area);
      this.shape = shape;
    }
    this.read(null);
  }

  private size(): { width: number; height: number } {
    return { width: this.area.clientWidth || 300, height: this.height };
  }

  private options(plot: Plot): uPlot.Options {
    const lines = (plot.stacked ? plot.series.toReversed() : plot.series).map(
      ({ colour, dashed }): uPlot.Series => ({
        stroke: plot.stacked ? "#10161299" : colour,
        fill: plot.stacked ? colour : undefined,
        width: plot.stacked ? 0.6 : 1.6,
        dash: dashed ? [5, 4] : undefined,
        points: { show: plot.points ? true : (chart) => chart.data[0].length < 2, size: 7, fill: colour },
      }),
    );
    const banded = plot.series.filter(({ low }) => low);
    const edge = (): uPlot.Series => ({ stroke: "#0000", points: { show: false } });
    const along: uPlot.Axis = plot.points
      ? { splits: () => plot.x, values: () => plot.points ?? [] }
      : { values: (_, splits) => splits.map(amount) };
    return {
      ...this.size(),
      padding: [8, 14, 0, 0],
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
      scales: {
        x: { time: false, range: (_, least, most) => this.span(least, most) },
        y: plot.logarithmic
          ? {
              distr: 3,
              range: (_, least, most) => uPlot.rangeLog((least || 1) / 1.1, (most || 10) * 1.1, 10, false),
            }
          : {
              range: (_, least, most) =>
                plot.floating
                  ? uPlot.rangeNum(least ?? 0, most ?? 1, 0.1, true)
                  : [Math.min(0, least ?? 0) * 1.04, Math.max(0, most ?? 0) * 1.04 || 1],
            },
      },
      axes: [
        { ...AXIS, size: 22, ...along },
        {
          ...AXIS,
          size: 46,
          space: 28,
          values: (_, splits) => splits.map((split) => (split === null ? "" : compact(split))),
        },
      ],
      series: [{}, ...lines, ...banded.flatMap(() => [edge(), edge()])],
      bands: (plot.points ? [] : banded).map(({ colour }, place) => ({
        series: [lines.length + 2 * place + 1, lines.length + 2 * place + 2],
        fill: `${colour}30`,
      })),
      hooks: {
        draw: [(chart) => this.mark(chart), (chart) => this.drawBars(chart)],
        setCursor: [(chart) => this.read(chart.cursor.idx ?? null)],
      },
    };
  }

  private span(least: number | null, most: number | null): [number, number] {
    const [from, to] = [least ?? 0, most ?? 1];
    const margin = this.plot.points ? (to - from || 1) * 0.08 : 0;
    return [from - margin, Math.max(to + margin, from + 0.01)];
  }

  private drawBars(chart: uPlot): void {
    const { x, series, points } = this.plot;
    const pixel = devicePixelRatio;
    for (const { colour, low, high } of points ? series : []) {
      chart.ctx.fillStyle = colour;
      for (const [place, along] of x.entries()) {
        const [top = 0, bottom = 0] = [high, low].map((ends) =>
          chart.valToPos(ends?.[place] ?? Number.NaN, "y", true),
        );
        const middle = chart.valToPos(along, "x", true);
        chart.ctx.fillRect(middle - 0.6 * pixel, top, 1.2 * pixel, bottom - top);
        for (const end of [top, bottom])
          chart.ctx.fillRect(middle - 5 * pixel, end - 0.6 * pixel, 10 * pixel, 1.2 * pixel);
      }
    }
  }

  private mark(chart: uPlot): void {
    if (this.marker === undefined) return;
    chart.ctx.fillStyle = "#ffffffcc";
    chart.ctx.fillRect(
      chart.valToPos(this.marker, "x", true),
      chart.bbox.top,
      devicePixelRatio,
      chart.bbox.height,
    );
  }

  /** Lists the series with their values under the cursor, or else their latest. */
  private read(cursor: number | null): void {
    const { x, xLabel, series, points, stacked } = this.plot;
    const now =
      this.marker === undefined ? x.length - 1 : x.findLastIndex((along) => along <= (this.marker ?? 0));
    const place = cursor ?? now;
    const entries = series.map(({ label, colour, values }) => {
      const value = values[place] ?? Number.NaN;
      const shown = Number.isFinite(value) && (cursor !== null || !points);
      return (
        !(stacked && !value) && html("span", {}, swatch(colour), label, shown && html("b", {}, amount(value)))
      );
    });
    const at = cursor === null && points ? "" : (points?.[place] ?? amount(x[place] ?? 0));
    fill(this.key, ...entries, html("span", { class: "quiet along" }, `${xLabel} ${at}`));
  }
}
