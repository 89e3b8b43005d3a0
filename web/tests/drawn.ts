// Reading a chart as a person does: by where its marks lie against the labels on its axes.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { csvParse } from "d3-dsv";

export const figure = (scope, name) => scope.getByRole("figure", { name, exact: true });
export const rowsOf = (hollow, name) => csvParse(hollow.read(name));
export const openReport = (page, hollow, folder) =>
  page.goto(`file://${hollow.path(`${folder}/report.html`)}`);

export function numberOf(label) {
  const [, digits, suffix] = label
    .replaceAll(",", "")
    .replaceAll("−", "-")
    .match(/^(.*?)([KMBT]?)$/);
  return Number(digits) * 1000 ** (suffix ? "KMBT".indexOf(suffix) + 1 : 0);
}

/** The labels and marks of a chart, in the pixels of its picture. */
export async function drawn(chart) {
  await expect(chart.locator(".plot > svg")).toBeVisible();
  return chart.locator(".plot > svg").evaluate((picture) => {
    const placed = (element, x = 0, y = 0) => {
      const point = new DOMPoint(x, y).matrixTransform(element.getCTM());
      return { x: point.x, y: point.y };
    };
    const frame = picture.getBoundingClientRect();
    const texts = (group) =>
      [...(group?.querySelectorAll("text") ?? [])].map((text) => {
        const { left, right, top, bottom } = text.getBoundingClientRect();
        const inside =
          left > frame.left - 1 &&
          right < frame.right + 1 &&
          top > frame.top - 1 &&
          bottom < frame.bottom + 1;
        const slanted = text.getCTM().b !== 0;
        return {
          text: text.firstChild.textContent,
          ...placed(text),
          left,
          right,
          top,
          bottom,
          inside,
          slanted,
        };
      });
    const marks = [...picture.querySelectorAll("g[aria-description]")].map((group) => ({
      sort: group.getAttribute("aria-label"),
      label: group.getAttribute("aria-description"),
      texts: texts(group),
      points: [...group.querySelectorAll("path, circle, line")].flatMap((shape) => {
        const at = (x, y) => placed(shape, shape[x].baseVal.value, shape[y].baseVal.value);
        if (shape.tagName === "circle") return [at("cx", "cy")];
        if (shape.tagName === "line") return [at("x1", "y1"), at("x2", "y2")];
        if (shape.hasAttribute("transform")) return [placed(shape)];
        return [...(shape.getAttribute("d") ?? "").matchAll(/([\d.e-]+),([\d.e-]+)/g)].map(([, x, y]) =>
          placed(shape, Number(x), Number(y)),
        );
      }),
    }));
    const axis = (name) => texts(picture.querySelector(`[aria-label="${name}-axis tick label"]`));
    return { x: axis("x"), y: axis("y"), marks };
  });
}

export const marksOf = ({ marks }, sort, label) =>
  marks.filter((mark) => mark.sort === sort && (label === undefined || mark.label === label));

/** The pixel at which a value belongs, by the first and last labels of an axis. */
export function pixelOf(chart, axis, value, warp = (same) => same) {
  const [first, last] = [chart[axis][0], chart[axis].at(-1)];
  if (first === last) return value === numberOf(first.text) ? first[axis] : Number.NaN;
  const [from, to] = [first, last].map(({ text }) => warp(numberOf(text)));
  return first[axis] + ((warp(value) - from) / (to - from)) * (last[axis] - first[axis]);
}

export function expectNear(pixel, wanted, what, within = 0.6) {
  expect(Math.abs(pixel - wanted), what).toBeLessThan(within);
}

/** No label is repeated, cut off or printed over its neighbour. */
export function expectLegible(chart) {
  for (const labels of [chart.x, chart.y]) {
    const all = labels.map(({ text }) => text).join(" | ");
    expect(new Set(labels.map(({ text }) => text)).size, all).toBe(labels.length);
    expect(
      labels.filter(({ inside }) => !inside),
      all,
    ).toEqual([]);
    const overprinted = labels.slice(1).filter((label, place) => {
      const before = labels[place];
      if (labels === chart.y) return label.bottom > before.top;
      return label.slanted ? label.x - before.x < 17 : label.left < before.right;
    });
    expect(overprinted, all).toEqual([]);
  }
}

/** Each label lies where its number belongs. */
export function expectTrue(chart, axis, warp) {
  for (const label of chart[axis])
    expectNear(label[axis], pixelOf(chart, axis, numberOf(label.text), warp), label.text);
}

export async function saved(chart, name) {
  const arriving = chart.page().waitForEvent("download");
  await chart.getByRole("button", { name }).click();
  return readFileSync(await (await arriving).path(), "utf8");
}
