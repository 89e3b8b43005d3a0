import { latest } from "../common/api";
import { html } from "../common/dom";

export interface Slider {
  element: HTMLElement;
  input: HTMLInputElement;
}

export function slider(
  label: string,
  [min, max, step]: number[],
  value: number,
  changed: () => void,
): Slider {
  const shown = html("b", {}, `${value}`);
  const input = html("input", { type: "range", min, max, step, value, "aria-label": label });
  input.addEventListener("input", () => {
    shown.textContent = input.value;
    changed();
  });
  return { element: html("div", { class: "slider" }, html("span", {}, label), shown, input), input };
}

/** A switch for a fault. */
export function fault(name: string, what: string, changed: () => void): Slider {
  const input = html("input", { type: "checkbox", role: "switch", "aria-label": name, onchange: changed });
  return {
    element: html(
      "label",
      { class: "fault" },
      input,
      html("span", {}, html("b", {}, `Fault: ${name}. `), what),
    ),
    input,
  };
}

/** Runs a lesson's sums one request at a time, and says in `notice` if the server has gone. */
export const worked = (notice: HTMLElement, work: () => Promise<void>): (() => Promise<void>) =>
  latest(() => work().catch((error: Error) => void Object.assign(notice, { textContent: error.message })));
