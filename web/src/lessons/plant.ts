import { Chart } from "../chart/chart";
import { ask } from "../common/api";
import { fill, html, svg, table } from "../common/dom";
import { amount, fixed } from "../common/format";
import { fault, slider, worked } from "./parts";

type Row = Record<"tick" | "share" | "caught" | "drawn" | "paid" | "grown" | "mass", number>;

interface Lesson {
  ceiling: number;
  share_passed: number | null;
  rows: Row[];
  segments: [number, number, number, number][];
}

const SLIDERS: Record<string, [string, number[], number]> = {
  light: ["Light that lands", [0, 30, 0.5], 12],
  water: ["Water on offer", [0, 10, 0.05], 2.5],
  catch: ["Share of the light caught", [0, 1, 0.01], 0.25],
  thirst: ["Thirst: water for each unit caught", [0.1, 2, 0.05], 0.6],
  upkeep: ["Upkeep for each gram", [0.01, 0.1, 0.005], 0.02],
};

function form(segments: Lesson["segments"]): SVGElement {
  const height = Math.max(...segments.map((segment) => segment[3]));
  const side = 1.06 * Math.max(height, 9);
  const path = segments.map(([fromX, fromY, toX, toY]) => `M${fromX} ${-fromY}L${toX} ${-toY}`).join("");
  return svg(
    "svg",
    {
      class: "form",
      viewBox: `${-side / 3} ${-side} ${side / 1.5} ${side}`,
      role: "img",
      "aria-label": "The form that its mass buys",
    },
    svg("path", { d: path }),
  );
}

export function plantLesson(): HTMLElement {
  const verdict = html("p", { class: "verdict", role: "status" });
  const [drawing, sums, formula] = [html("div"), html("div"), html("pre", { class: "formula" })];
  const chart = new Chart("Mass", "grams", { ground: "night", height: 190 });
  const update = worked(verdict, async () => {
    const keys = Object.fromEntries(sliders.map(({ key, input }) => [key, input.value]));
    const { ceiling, rows, segments, share_passed } = await ask<Lesson>("lessons/plant", {
      ...keys,
      runaway: Number(runaway.input.checked),
    });
    const series = [
      { label: "mass", colour: "#8fd19e", values: rows.map(({ mass }) => mass) },
      { label: "predicted ceiling", colour: "#f2c14e", values: rows.map(() => ceiling), dashed: true },
    ];
    chart.show({ x: rows.map(({ tick }) => tick), xLabel: "tick", series });
    const faulty = runaway.input.checked;
    const why =
      share_passed !== null
        ? `By tick ${share_passed} its share is above 1: it claims more light than lands.`
        : faulty
          ? `Its share ends at ${amount(rows.at(-1)?.share ?? 0)}, so it has not run away.`
          : "Upkeep grows with mass until it takes the whole income.";
    formula.hidden = faulty;
    formula.textContent = `min(light × share, water ÷ thirst) ÷ upkeep\n= min(${keys.light} × ${keys.catch}, ${keys.water} ÷ ${keys.thirst}) ÷ ${keys.upkeep} = ${amount(ceiling)} g`;
    for (const { key, input } of sliders) input.disabled = faulty && key === "catch";
    fill(verdict, "The ceiling is ", html("b", {}, `${amount(ceiling)} g`), `. ${why}`);
    fill(drawing, form(segments));
    const columns = [
      ...(faulty ? (["share"] as const) : []),
      "caught",
      "drawn",
      "paid",
      "grown",
      "mass",
    ] as const;
    fill(
      sums,
      table(
        ["tick", ...columns],
        [...rows.slice(0, 3), ...rows.slice(-1)].map((row) => [
          `${row.tick}`,
          ...columns.map((column) => fixed(row[column], 3)),
        ]),
      ),
    );
  });
  const sliders = Object.entries(SLIDERS).map(([key, [label, range, value]]) => ({
    key,
    ...slider(label, range, value, update),
  }));
  const runaway = fault(
    "runaway",
    "The share of light caught grows with the plant's mass, without limit.",
    update,
  );
  update();
  return html(
    "section",
    { "aria-label": "One plant" },
    html("h2", {}, "1. A plant keeps a budget"),
    html(
      "p",
      {},
      "Each tick a plant catches light, as far as its water allows, and pays upkeep on every gram. What is left is growth. So its final size can be worked out before it grows: income divided by upkeep. Guess what halving the water will do, then try it.",
    ),
    html(
      "div",
      { class: "pair" },
      html(
        "div",
        { class: "card stack" },
        verdict,
        formula,
        html("div", { class: "grown" }, chart.element, drawing),
        sums,
      ),
      html("div", { class: "card stack" }, ...sliders.map(({ element }) => element), runaway.element),
    ),
  );
}
