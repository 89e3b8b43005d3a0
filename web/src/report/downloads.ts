// A chart as files: the figure, and the numbers in it.

import { csvFormatRows } from "d3-dsv";
import type { Chart } from "../chart/chart";
import { draw, FONT, SAMPLE, sample, widest } from "../chart/drawing";
import { drawnOf } from "../chart/looks";
import { GROUNDS } from "../common/colours";
import { asText } from "../common/csv";
import { html, save, svg } from "../common/dom";

/** In pixels. */
const [WIDTH, HEIGHT, MARGIN, TITLE, ROW] = [640, 300, 16, 14, 17];

const subject = ({ title, choice }: Chart): string => [title, choice?.value].filter(Boolean).join(": ");

/** With its title and key, and nothing that needs the page. */
function figure(chart: Chart): string {
  const { graph, unit } = chart;
  const { ink, quiet, surface } = GROUNDS.paper;
  const title = subject(chart) + (unit && ` (${unit})`);
  const drawn = drawnOf(graph, "paper");
  const picture = draw(graph, "paper", WIDTH, HEIGHT);
  const at = (x: number, y: number, ...children: SVGElement[]): SVGElement =>
    svg("g", { transform: `translate(${x} ${y})` }, ...children);
  const [top, left] = [MARGIN + 2 * TITLE, WIDTH + 2 * MARGIN];
  const foot = top + picture.height.baseVal.value + FONT.size;
  const indent = SAMPLE.width + 6;
  const width =
    MARGIN +
    Math.max(
      left + indent + widest(drawn.map(({ label }) => label)),
      MARGIN + widest([title, graph.xLabel], TITLE),
    );
  const height = MARGIN + Math.max(foot, top + ROW * (drawn.length + 1));
  const whole = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT.family, "font-size": FONT.size },
    svg("rect", { width, height, fill: surface }),
    svg("text", { x: MARGIN, y: MARGIN + TITLE, "font-size": TITLE, fill: ink }, title),
    at(MARGIN, top, picture),
    svg(
      "text",
      {
        x: MARGIN + Math.max(WIDTH, widest([graph.xLabel])) / 2,
        y: foot,
        fill: quiet,
        "text-anchor": "middle",
      },
      graph.xLabel,
    ),
    ...drawn.map((series, row) =>
      at(
        left,
        top + ROW * (row + 0.5),
        sample(graph, series),
        svg("text", { x: indent, y: 9, fill: ink }, series.label),
      ),
    ),
  );
  // XML has no way to write most control characters.
  return new XMLSerializer().serializeToString(whole).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
}

/** A row for each series at each place. */
function table({ graph }: Chart): string {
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
  return `${csvFormatRows([head, ...rows])}\n`;
}

export function downloads(chart: Chart): HTMLElement {
  const button = (
    label: string,
    ending: string,
    type: string,
    text: (chart: Chart) => string,
  ): HTMLElement => {
    const onclick = (): void => {
      const name = `${subject(chart)} by ${chart.graph.xLabel}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      save(new Blob([text(chart)], { type }), `${name.join("-").slice(0, 80)}.${ending}`);
    };
    return html("button", { onclick }, label);
  };
  return html(
    "div",
    { class: "downloads" },
    button("Figure (SVG)", "svg", "image/svg+xml", figure),
    button("Data (CSV)", "csv", "text/csv", table),
  );
}
