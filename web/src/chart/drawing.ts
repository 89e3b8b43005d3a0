// A graph as SVG. Observable Plot makes the scales, the axes and the marks.

import * as Plot from "@observablehq/plot";
import { GROUNDS, type Ground } from "../common/colours";
import { html, painter, svg } from "../common/dom";
import { tickLabel } from "../common/format";
import type { Graph } from "./graph";
import { levelAxis, levelMarks, tallies } from "./levels";
import { type Drawn, drawnOf, fillOf } from "./looks";

export const FONT = { family: "Inter, system-ui, sans-serif", size: 11 };
/** Of a series' sample in a key. */
export const SAMPLE = { width: 22, height: 11 };
const LINE = 1.6;
/** Plot moves axes and lines by half a pixel to keep them crisp, but not areas, which must go with them. */
const WITH_AXES = devicePixelRatio > 1 ? {} : { dx: 0.5, dy: 0.5 };

export type Picture = SVGSVGElement & Plot.Plot;

const ruler = painter(html("canvas"));

export function widest(texts: string[], size = FONT.size): number {
  ruler.font = `${size}px ${FONT.family}`;
  return Math.ceil(Math.max(0, ...texts.map((text) => ruler.measureText(text).width)));
}

export function picture(options: Plot.PlotOptions, ...patterns: (SVGElement | undefined)[]): Picture {
  const made = Plot.plot(options) as Picture;
  // The viewer's Content-Security-Policy allows no inline sheet.
  made.querySelector("style")?.remove();
  made.prepend(svg("defs", {}, ...patterns));
  made.setAttribute("font-family", FONT.family);
  made.setAttribute("font-size", `${FONT.size}`);
  return made;
}

function lineMarks({ x }: Graph, drawn: Drawn[]): Plot.Markish[] {
  const bands = drawn.map(
    ({ label, low, high, colour }) =>
      low &&
      Plot.areaY(x, {
        ...WITH_AXES,
        x,
        y1: low,
        y2: high,
        fill: colour,
        fillOpacity: 0.16,
        ariaDescription: label,
      }),
  );
  const lines = drawn.map(({ label, values, colour, dash }) => [
    Plot.line(x, {
      x,
      y: values,
      stroke: colour,
      strokeWidth: LINE,
      strokeDasharray: dash,
      strokeLinecap: "butt",
      ariaDescription: label,
    }),
    // A value with no neighbour makes no line.
    Plot.dot(x, {
      x,
      y: values,
      filter: values.map((_, place) => ![values[place - 1], values[place + 1]].some(Number.isFinite)),
      r: 2.5,
      fill: colour,
      ariaDescription: label,
    }),
  ]);
  return [bands, lines];
}

function stackMarks({ x }: Graph, drawn: Drawn[], fills: string[], edge: string): Plot.Markish[] {
  let [above, below] = [x.map(() => 0), x.map(() => 0)];
  return drawn.map(({ label, values }, place) => {
    const sinks = values.some((value) => value < 0);
    const y1 = sinks ? below : above;
    const y2 = y1.map((base, row) => base + (values[row] || 0));
    [above, below] = sinks ? [above, y2] : [y2, below];
    const style = { x, y1, y2, fill: fills[place], stroke: edge, strokeWidth: 0.4, ariaDescription: label };
    return x.length > 1
      ? Plot.areaY(x, { ...style, ...WITH_AXES })
      : Plot.ruleX(x, { ...style, fill: undefined, stroke: fills[place], strokeWidth: 24 });
  });
}

function yScale({ logarithmic, floating }: Graph, drawn: Drawn[]): Plot.ScaleOptions {
  if (!logarithmic) return { type: "linear", zero: !floating, nice: true, insetBottom: floating ? 6 : 0 };
  const most = Math.max(10, ...drawn.flatMap(({ values }) => values.filter(Number.isFinite)));
  const powers = Array.from({ length: Math.log10(most) }, (_, power) => 10 ** (power + 1));
  return { type: "symlog", domain: [0, most], ticks: [0, ...powers] };
}

/** `height` is that of the area inside the axes. `marker` is a place along x at which to draw a line. */
export function draw(graph: Graph, ground: Ground, width: number, height: number, marker?: number): Picture {
  const { ink, quiet, surface } = GROUNDS[ground];
  const drawn = drawnOf(graph, ground);
  const fills = drawn.map(fillOf);
  const plot = (left: number, along: number): [Picture, number, number] => {
    const labels: Record<"x" | "y", string[]> = { x: [], y: [] };
    const noting = (axis: "x" | "y") => (tick: number, place: number, ticks?: number[]) => {
      labels[axis][place] = tickLabel(tick, ticks);
      return labels[axis][place];
    };
    const right = 4 + along / 2;
    const levels = graph.levels && levelAxis(graph, width - left - right, widest);
    const tallied = levels ? tallies(graph, drawn, levels.places, quiet) : { marks: [], height: 0 };
    const [top, bottom] = [10 + tallied.height, 22 + (levels?.depth ?? 0)];
    const made = picture(
      {
        width,
        height: top + height + bottom,
        marginTop: top,
        marginRight: right,
        marginBottom: bottom,
        marginLeft: left,
        style: { color: quiet },
        x: {
          label: null,
          tickSize: 3,
          ...(levels?.scale ?? { type: "linear", tickSpacing: 45 + 1.6 * along, tickFormat: noting("x") }),
        },
        y: { label: null, tickSize: 0, tickSpacing: 36, tickFormat: noting("y"), ...yScale(graph, drawn) },
        marks: [
          Plot.gridY({ tickSpacing: 36, ticks: yScale(graph, drawn).ticks, strokeOpacity: 0.2 }),
          Plot.frame({ anchor: "bottom", strokeOpacity: 0.5 }),
          levels
            ? levelMarks(drawn, levels)
            : graph.stacked
              ? stackMarks(
                  graph,
                  drawn,
                  fills.map(({ fill }) => fill),
                  surface,
                )
              : lineMarks(graph, drawn),
          tallied.marks,
          marker === undefined ? null : Plot.ruleX([marker], { stroke: ink, ariaDescription: "now" }),
        ],
      },
      ...fills.map(({ pattern }) => pattern),
    );
    return [made, 8 + widest(labels.y), widest(labels.x)];
  };
  // The labels are known only once Plot has chosen the ticks, and wide ones need a second try.
  const usual = [44, 24] as const;
  const [first, left, along] = plot(...usual);
  return left <= usual[0] && along <= usual[1]
    ? first
    : plot(Math.max(left, usual[0]), Math.max(along, usual[1]))[0];
}

/** What stands for a series in a key. */
export function sample(graph: Graph, series: Drawn): SVGSVGElement {
  const { colour, dash, symbol } = series;
  if (graph.levels)
    return picture({
      ...SAMPLE,
      margin: 0,
      marks: [Plot.dot([0], { frameAnchor: "middle", symbol, r: 3.5, fill: colour })],
    });
  const { fill, pattern } = fillOf(series);
  const y = SAMPLE.height / 2;
  return svg(
    "svg",
    SAMPLE,
    pattern,
    graph.stacked
      ? svg("rect", { ...SAMPLE, rx: 2, fill })
      : svg("line", {
          x2: SAMPLE.width,
          y1: y,
          y2: y,
          stroke: colour,
          "stroke-width": 2,
          "stroke-dasharray": dash,
        }),
  );
}
