// A chart as files: the figure, and the numbers in it.

import { csvFormatRows } from "d3-dsv";
import { Chart } from "../chart/chart";
import { draw, FONT, SAMPLE, sample, widest } from "../chart/drawing";
import { drawnOf } from "../chart/looks";
import type { Sketch } from "../chart/sketch";
import { GROUNDS } from "../common/colours";
import { asText } from "../common/csv";
import { html, save, svg } from "../common/dom";

/** In pixels. */
const [WIDTH, HEIGHT, MARGIN, TITLE, ROW] = [640, 300, 16, 14, 17];

/** What goes into the two files. */
interface Contents {
  /** Of the files. */
  name: string;
  title: string;
  picture: SVGSVGElement;
  /** Goes under the picture. */
  xLabel: string;
  key: { label: string; sample: SVGElement }[];
  rows: string[][];
}

/** With its title and key, and nothing that needs the page. */
function figure({ title, picture, xLabel, key }: Contents): string {
  const { ink, quiet, surface } = GROUNDS.paper;
  const at = (x: number, y: number, ...children: SVGElement[]): SVGElement =>
    svg("g", { transform: `translate(${x} ${y})` }, ...children);
  const [top, left] = [MARGIN + 2 * TITLE, WIDTH + 2 * MARGIN];
  const foot = top + picture.height.baseVal.value + FONT.size;
  const indent = SAMPLE.width + 6;
  const width =
    MARGIN +
    Math.max(left + indent + widest(key.map(({ label }) => label)), MARGIN + widest([title, xLabel], TITLE));
  const height = MARGIN + Math.max(foot, top + ROW * (key.length + 1));
  const whole = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT.family, "font-size": FONT.size },
    svg("rect", { width, height, fill: surface }),
    svg("text", { x: MARGIN, y: MARGIN + TITLE, "font-size": TITLE, fill: ink }, title),
    at(MARGIN, top, picture),
    svg(
      "text",
      {
        x: MARGIN + Math.max(WIDTH, widest([xLabel])) / 2,
        y: foot,
        fill: quiet,
        "text-anchor": "middle",
      },
      xLabel,
    ),
    ...key.map((entry, row) =>
      at(
        left,
        top + ROW * (row + 0.5),
        entry.sample,
        svg("text", { x: indent, y: 9, fill: ink }, entry.label),
      ),
    ),
  );
  // XML has no way to write most control characters.
  return new XMLSerializer().serializeToString(whole).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
}

/** A row for each series at each place. */
function table({ graph }: Chart): string[][] {
  const { x, xLabel, levels } = graph;
  const drawn = drawnOf(graph, "paper");
  const columns = (["low", "high", "runs"] as const).filter((name) => drawn.some((series) => series[name]));
  const cell = (value?: number): string => (Number.isFinite(value) ? `${value}` : "");
  const rows = drawn.flatMap((series) =>
    x.map((along, place) => [
      cell(along) || asText(levels?.[place]?.label ?? ""),
      asText(series.label),
      cell(series.values[place]),
      ...columns.map((name) => cell(series[name]?.[place])),
      ...(levels ? [cell(levels[place]?.failed)] : []),
    ]),
  );
  const head = [asText(xLabel), "series", "value", ...columns, ...(levels ? ["failed"] : [])];
  return [head, ...rows];
}

function ofChart(chart: Chart): Contents {
  const { graph, unit } = chart;
  const subject = [chart.title, chart.choice?.value].filter(Boolean).join(": ");
  return {
    name: `${subject} by ${graph.xLabel}`,
    title: subject + (unit && ` (${unit})`),
    picture: draw(graph, "paper", WIDTH, HEIGHT),
    xLabel: graph.xLabel,
    key: drawnOf(graph, "paper").map((series) => ({ label: series.label, sample: sample(graph, series) })),
    rows: table(chart),
  };
}

function ofSketch({ title, subject }: Sketch): Contents {
  const picture = subject.draw(WIDTH);
  const dot = (fill: string): SVGElement =>
    svg("circle", { cx: SAMPLE.width / 2, cy: SAMPLE.height / 2, r: 4, fill });
  return {
    name: title,
    title,
    picture: typeof picture === "string" ? svg("svg", { height: 0 }) : picture,
    xLabel: subject.note ?? "",
    key: (subject.key ?? []).map(({ name, colour }) => ({ label: name, sample: dot(colour) })),
    rows: subject
      .rows()
      .map((row) => row.map((cell) => (typeof cell === "string" ? asText(cell) : `${cell}`))),
  };
}

export function downloads(shown: Chart | Sketch): HTMLElement {
  const button = (
    label: string,
    ending: string,
    type: string,
    text: (contents: Contents) => string,
  ): HTMLElement => {
    const onclick = (): void => {
      const contents = shown instanceof Chart ? ofChart(shown) : ofSketch(shown);
      const name = contents.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      save(new Blob([text(contents)], { type }), `${name.join("-").slice(0, 80)}.${ending}`);
    };
    return html("button", { onclick }, label);
  };
  return html(
    "div",
    { class: "downloads" },
    button("Figure (SVG)", "svg", "image/svg+xml", figure),
    button("Data (CSV)", "csv", "text/csv", ({ rows }) => `${csvFormatRows(rows)}\n`),
  );
}
