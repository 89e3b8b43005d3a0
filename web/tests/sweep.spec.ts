// What the charts of a sweep draw, against its results.

import { expect } from "@playwright/test";
import { csvParse } from "d3-dsv";
import {
  drawn,
  expectLegible,
  expectNear,
  expectTrue,
  figure,
  marksOf,
  openReport,
  pixelOf,
  rowsOf,
  saved,
} from "./drawn";
import { test } from "./program";

async function sweep(page, hollow, vary, head = "ticks = 60\nseeds = [1, 2]") {
  hollow.write("s.toml", `scenario = "paddock"\n${head}\n[vary]\n${vary}\n`);
  try {
    hollow.json("sweep", "s.toml", "--out=s");
  } catch (error) {
    // A run's audit has failed.
    expect(error.status, `${error.stderr}`).toBe(3);
  }
  await openReport(page, hollow, "s");
  return rowsOf(hollow, "s/results.csv");
}

const mean = (rows, column) => rows.reduce((sum, row) => sum + Number(row[column]), 0) / rows.length;
const texts = (labels) => labels.map(({ text }) => text);
const tally = (chart, name) => texts(marksOf(chart, "text", name)[0].texts);

const LEVELS = {
  tiny: ["fire.lightning", [1e-5, 5e-5, 1e-4]],
  "narrow and far from zero": ["kinds.browser.store", [1000, 1000.001, 1000.003]],
  "many powers of ten": ["fire.lightning", [1e-9, 1e-8, 1e-6, 1e-4], Math.log],
  huge: ["kinds.browser.lifespan", [1e6, 2e6, 1e7]],
};

for (const [range, [key, values, warp]] of Object.entries(LEVELS)) {
  test(`each level has its own true place, in a range that is ${range}`, async ({ page, hollow }) => {
    const rows = await sweep(page, hollow, `"${key}" = [${values}]`);
    const chart = await drawn(figure(page, "cover"));
    expectLegible(chart);
    expectTrue(chart, "x", warp);
    expectTrue(chart, "y");
    const { points } = marksOf(chart, "dot", "cover")[0];
    expect(points).toHaveLength(values.length);
    for (const [place, value] of values.entries()) {
      const runs = rows.filter((row) => Number(row[key]) === value);
      expectNear(points[place].x, pixelOf(chart, "x", value, warp), `${value}`);
      // The table has four decimals.
      const rounding = Math.abs(pixelOf(chart, "y", 5e-5) - pixelOf(chart, "y", 0)) || 0;
      expectNear(points[place].y, pixelOf(chart, "y", mean(runs, "cover")), `${value}`, 0.6 + rounding);
    }
  });
}

test("twelve uneven levels stay apart on a phone", async ({ page, hollow }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await sweep(page, hollow, '"climate.light" = [0, 0.001, 0.002, 1, 2, 3, 4, 5, 6, 7.125, 8, 90]');
  const chart = await drawn(figure(page, "cover"));
  expectLegible(chart);
  expect(marksOf(chart, "dot", "cover")[0].points).toHaveLength(12);
});

test("a sampled whole number is drawn at its values, and other samples in named stretches", async ({
  page,
  hollow,
}) => {
  const rows = await sweep(
    page,
    hollow,
    `"kinds.browser.sight" = { from = 1, to = 4 }
     "kinds.browser.founders" = { from = 1, to = 20 }
     "kinds.browser.store" = { from = 1000, to = 1000.6 }`,
    "ticks = 20\nsamples = 40",
  );
  const [sight, founders, store] = await Promise.all((await figure(page, "cover").all()).map(drawn));
  expect(texts(sight.x)).toEqual(["1", "2", "3", "4"]);
  for (const [place, { x }] of marksOf(sight, "dot", "cover")[0].points.entries())
    expectNear(x, sight.x[place].x, `${place + 1}`);
  const within = ({ text }) => {
    const [from, to] = text.split("–").map(Number);
    const count = (row) => Number(row["kinds.browser.founders"]);
    return `${rows.filter((row) => count(row) >= from && count(row) <= to).length}`;
  };
  expect(tally(founders, "runs")).toEqual(founders.x.map(within));
  expect(store.x[1].text).toBe("1,000.1–1,000.2");
  for (const chart of [sight, founders, store]) expectLegible(chart);
});

test("a point says how many runs it rests on, and a level whose runs failed stays", async ({
  page,
  hollow,
}) => {
  const rows = await sweep(
    page,
    hollow,
    '"world.fault" = ["none", "unpaid"]\n"kinds.browser.living_cost" = [0.01, 1]',
    "ticks = 100\nseeds = [1, 2, 3]",
  );
  const level = figure(page, "mass").first();
  await expect(level).toContainText("unpaid");
  const chart = await drawn(level);
  const at = (fault, counts) => `${rows.filter((row) => row["world.fault"] === fault && counts(row)).length}`;
  const both = (counts) => [at("none", counts), at("unpaid", counts)];
  expect(texts(chart.x)).toEqual(["none", "unpaid"]);
  expect(tally(chart, "failed")).toEqual(both(({ status }) => status === "failed"));
  for (const kind of ["browser", "hunter"])
    expect(tally(chart, `runs of ${kind}`)).toEqual(both((row) => row[`mass.${kind}`] !== ""));
  expect(csvParse(await saved(level, "Data (CSV)")).slice(0, 2)).toMatchObject([
    { "world.fault": "none", series: "browser", runs: "3", failed: "0" },
    { "world.fault": "unpaid", series: "browser", value: "", runs: "0" },
  ]);
});

test("a bar spans the interval that the saved data gives", async ({ page, hollow }) => {
  await sweep(page, hollow, '"climate.light" = [4, 12]', "ticks = 200\nseeds = [1, 2, 3]");
  const chart = await drawn(figure(page, "cover"));
  const ends = csvParse(await saved(figure(page, "cover"), "Data (CSV)")).flatMap(({ low, high }) => [
    low,
    high,
  ]);
  const { points } = marksOf(chart, "rule", "cover")[0];
  expect(points).toHaveLength(4);
  for (const [place, { y }] of points.entries())
    expectNear(y, pixelOf(chart, "y", Number(ends[place])), "an end");
});
