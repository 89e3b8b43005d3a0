import { html, svg } from "../common/dom";

const PATHS = {
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  step: "M6 6l8 6-8 6zM18 6v12",
  closer: "M12 6v12M6 12h12",
  further: "M6 12h12",
  whole: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  close: "M7 7l10 10M17 7L7 17",
};

export const icon = (name: keyof typeof PATHS): SVGElement =>
  svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );

export const iconButton = (name: keyof typeof PATHS, label: string, onclick: () => void): HTMLButtonElement =>
  html("button", { class: "square", "aria-label": label, title: label, onclick }, icon(name));
