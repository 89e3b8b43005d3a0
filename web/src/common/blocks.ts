import "./blocks.css";
import { type Child, html, styled } from "./dom";
import { clamp } from "./format";

export const block = (title: string, ...children: Child[]): HTMLElement =>
  html("section", { class: "block", "aria-label": title }, html("h3", {}, title), ...children);

export function meter(label: Child, value: number, most: number, text: string, colour = ""): HTMLElement {
  const bar = styled(html("i"), { width: `${100 * clamp(value / most || 0, 0, 1)}%`, background: colour });
  return html(
    "div",
    { class: "meter" },
    html("span", { class: "quiet" }, label),
    html("span", {}, text),
    html("div", {}, bar),
  );
}
