import { Chart } from "../chart/chart";
import { ask } from "../common/api";
import { html } from "../common/dom";
import { fault, worked } from "./parts";

interface Lesson {
  ticks: number[];
  residuals: Record<string, number[]>;
  failure?: string;
}

const COLOURS: Record<string, string> = { water: "#6fb7e8", minerals: "#ef7b57", energy: "#f2c14e" };

const FAULTS = {
  greedy: "A bite is never cut down to what the plant holds.",
  unpaid: "The minerals in a bite vanish, in place of going back to the soil.",
};

export function booksLesson(): HTMLElement {
  const verdict = html("p", { class: "verdict", role: "status" });
  const chart = new Chart("Residuals", "what no flow explains", { ground: "night", height: 170 });
  const update = worked(verdict, async () => {
    const name = switches.find(({ input }) => input.checked)?.name ?? "none";
    const { ticks, residuals, failure } = await ask<Lesson>("lessons/books", { fault: name });
    const series = Object.entries(residuals).map(([label, values]) => ({
      label,
      values,
      colour: COLOURS[label],
    }));
    chart.show({ x: ticks, xLabel: "tick", series, floating: true });
    verdict.textContent = failure
      ? `The audit fails: ${failure}.`
      : "All three books close to exactly zero on every tick.";
    verdict.classList.toggle("loss", Boolean(failure));
  });
  const switches = Object.entries(FAULTS).map(([name, what]) => {
    // A valley runs one fault at a time.
    const changed = (): void => {
      for (const other of switches) other.input.checked &&= other.name === name;
      update();
    };
    return { name, ...fault(name, what, changed) };
  });
  update();
  return html(
    "section",
    { "aria-label": "The books" },
    html("h2", {}, "3. The books must close"),
    html(
      "p",
      {},
      "Nothing enters or leaves the valley except along a named flow. So the opening stock, plus what came in, less what went out, must equal what is there now. This is a terrarium with four browsers. A mistake would not look wrong in it; switch one on, and see which book gives it away.",
    ),
    html(
      "div",
      { class: "pair" },
      html("div", { class: "card stack" }, verdict, chart.element),
      html("div", { class: "card stack" }, ...switches.map(({ element }) => element)),
    ),
  );
}
