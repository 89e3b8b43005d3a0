// What the charts of a run draw, against its tables.

import { readFileSync, writeFileSync } from "node:fs";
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
import { open, SMALL, tab, test } from "./program";

const YEAR = 3600;
/** Every creature goes, and browsers come back. */
const RESTOCKED = `events = [
  { type = "remove", tick = 701, kind = "browser" },
  { type = "remove", tick = 701, kind = "hunter" },
  { type = "add", tick = 1004, kind = "browser", count = 150 },
]`;

function restocked(hollow, ...words) {
  hollow.write("s.toml", RESTOCKED);
  hollow.json("run", "s.toml", ...SMALL, "--ticks=1700", "--out=a", ...words);
  return rowsOf(hollow, "a/census.csv");
}

const PAGES = {
  report: (page, hollow) => openReport(page, hollow, "a"),
  viewer: async (page, hollow) => {
    await open(page, await hollow.view("a"));
    await tab(page, "Charts");
  },
};

function expectLine(chart, label, rows, column, warp) {
  const { points } = marksOf(chart, "line", label)[0];
  const given = rows.filter((row) => row[column] !== "");
  expect(points).toHaveLength(given.length);
  for (const [place, row] of given.entries()) {
    const what = `${column} at tick ${row.tick}`;
    expectNear(points[place].x, pixelOf(chart, "x", row.tick / YEAR), what);
    expectNear(points[place].y, pixelOf(chart, "y", Number(row[column]), warp), what);
  }
}

for (const [where, show] of Object.entries(PAGES)) {
  test(`lines in the ${where} pass through the census's numbers, through extinction and restocking`, async ({
    page,
    hollow,
  }) => {
    const rows = restocked(hollow);
    await show(page, hollow);
    const plants = await drawn(figure(page, "Plants"));
    for (const species of ["grass", "scrub"]) expectLine(plants, species, rows, `plants.${species}`);
    const creatures = await drawn(figure(page, "Creatures"));
    expectTrue(creatures, "y", Math.log1p);
    for (const kind of ["browser", "hunter"])
      expectLine(creatures, kind, rows, `creatures.${kind}`, Math.log1p);
    expectLine(await drawn(figure(page, "Traits")), "browser", rows, "mass.mean.browser");
    // With none alive there is no mean, so the line breaks.
    const line = figure(page, "Traits").locator('[aria-label="line"][aria-description="browser"] path');
    expect((await line.getAttribute("d")).match(/M/g)).toHaveLength(2);
  });

  // A row for every tick is more than a chart takes, so the tables are thinned.
  for (const period of [100, 1]) {
    test(`lineages in the ${where} add up to the living, with a census every ${period}`, async ({
      page,
      hollow,
    }) => {
      const rows = restocked(hollow, `--set=run.census_every=${period}`);
      const counted = new Map(
        rowsOf(hollow, "a/lineages.csv").map(({ tick, lineage, living }) => [
          `${lineage} ${tick}`,
          Number(living),
        ]),
      );
      await show(page, hollow);
      await expect(figure(page, "Lineages")).toContainText("others");
      const chart = await drawn(figure(page, "Lineages"));
      const areas = marksOf(chart, "area");
      const [left, right, floor] = [
        pixelOf(chart, "x", 0),
        pixelOf(chart, "x", 1 / YEAR),
        pixelOf(chart, "y", 0),
      ];
      const each = floor - pixelOf(chart, "y", 1);
      const tops = areas.at(-1).points.slice(0, areas[0].points.length / 2);
      const ticks = tops.map(({ x }) => Math.round((x - left) / (right - left)));
      expect(ticks.filter((tick) => tick > 701 && tick < 1004).length).toBeGreaterThan(2);
      const living = ticks.map((tick) => Number(rows[tick / period]["creatures.browser"]));
      expect(tops.map(({ y }) => Math.abs(Math.round((floor - y) / each)))).toEqual(living);
      for (const { label, points } of areas.slice(1)) {
        const heights = ticks.map((_, place) =>
          Math.round((points.at(-1 - place).y - points[place].y) / each),
        );
        expect(heights, label).toEqual(ticks.map((tick) => counted.get(`${label} ${tick}`) ?? 0));
      }
      expect(areas.length).toBeGreaterThan(5);
    });
  }

  test(`keys in the ${where} name every series, and no two look alike`, async ({ page, hollow }) => {
    hollow.write("s.toml", `${RESTOCKED}\nkinds.twin = { like = "browser", founders = 20 }`);
    hollow.json("run", "s.toml", ...SMALL, "--ticks=1700", "--out=a");
    await show(page, hollow);
    // It has taken none since tick 701.
    await page.getByLabel("Deaths to show").selectOption("browser");
    await expect(figure(page, "Deaths")).toContainText("removed");
    for (const chart of await page.getByRole("figure").all()) {
      const shown = new Set((await drawn(chart)).marks.map(({ label }) => label));
      expect(await chart.locator(".key > span > span").allTextContents()).toEqual([...shown]);
      const looks = await chart.locator(".key svg").evaluateAll((samples) =>
        samples.map((sample) => {
          const [line, fill] = [sample.querySelector("line"), sample.querySelector("rect")];
          const pattern = sample
            .querySelector("pattern")
            ?.outerHTML.replace(/ (id|fill)=".*?"|#(?!fff")\w+/g, "");
          return line
            ? [line.getAttribute("stroke"), line.getAttribute("stroke-dasharray")]
            : [fill.getAttribute("fill"), pattern];
        }),
      );
      expect(new Set(looks.map(([colour]) => colour)).size).toBe(shown.size);
      if (where === "report") expect(new Set(looks.map(([, inGrey]) => inGrey)).size).toBe(shown.size);
    }
  });
}

for (const [size, viewport] of Object.entries({
  laptop: { width: 1366, height: 768 },
  phone: { width: 340, height: 700 },
})) {
  test(`axes on a ${size} are true and legible, for tiny and huge ranges`, async ({ page, hollow }) => {
    await page.setViewportSize(viewport);
    const runs = {
      short: ["paddock", "--ticks=3", "--set=run.census_every=1"],
      long: ["terrarium", "--ticks=40000", "--set=climate.year=8"],
      heavy: [...SMALL, "--ticks=400", "--set=climate.light=900", "--set=soil.capacity=100000"],
    };
    for (const [name, words] of Object.entries(runs)) {
      hollow.json("run", ...words, `--out=${name}`);
      await openReport(page, hollow, name);
      await page.getByLabel("Traits to show").selectOption("breeds_at");
      for (const title of ["Creatures", "Plants", "Plant mass", "Traits", "Energy", "Water"]) {
        const chart = await drawn(figure(page, title));
        expectLegible(chart);
        expectTrue(chart, "x");
        expectTrue(chart, "y", title === "Creatures" ? Math.log1p : undefined);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    }
  });
}

test("a run of no ticks has a point at year 0, and no other year", async ({ page, hollow }) => {
  hollow.json("run", "paddock", "--ticks=0", "--out=a");
  await openReport(page, hollow, "a");
  const chart = await drawn(figure(page, "Plants"));
  expect(chart.x.map(({ text }) => text)).toEqual(["0"]);
  const [point] = marksOf(chart, "dot", "grass")[0].points;
  expectNear(
    point.y,
    pixelOf(chart, "y", Number(rowsOf(hollow, "a/census.csv")[0]["plants.grass"])),
    "grass",
  );
  await expect(figure(page, "Deaths")).toContainText("Nothing to show");
});

test("a trait that a kind lacks is left out for that kind", async ({ page, hollow }) => {
  hollow.json("run", ...SMALL, "--ticks=300", "--out=a");
  const path = hollow.path("a/report.html");
  writeFileSync(path, readFileSync(path, "utf8").replace(/mass\.(mean|sd)\.browser/g, "absent"));
  await openReport(page, hollow, "a");
  await expect(figure(page, "Traits").locator(".key > span > span")).toHaveText(["hunter"]);
  expect(marksOf(await drawn(figure(page, "Traits")), "line").map(({ label }) => label)).toEqual(["hunter"]);
});

test("a chart saves its figure and its data, with names as text", async ({ page, hollow }) => {
  const name = '=1+1,"</text><script>alert(1)</script>';
  hollow.write("s.toml", `[kinds.'${name}']\nfounders = 5\n`);
  hollow.json("run", "s.toml", ...SMALL, "--ticks=300", "--out=a");
  await openReport(page, hollow, "a");
  const chart = figure(page, "Creatures");
  const data = csvParse(await saved(chart, "Data (CSV)"));
  expect(
    data
      .filter(({ series }) => series === `'${name}`)
      .map(({ year, value }) => [Math.round(year * YEAR), value]),
  ).toEqual(rowsOf(hollow, "a/census.csv").map((row) => [Number(row.tick), row[`creatures.${name}`]]));

  hollow.write("figure.svg", await saved(chart, "Figure (SVG)"));
  await page.goto(`file://${hollow.path("figure.svg")}`);
  await expect(page.locator("parsererror, script")).toHaveCount(0);
  await expect(page.locator('[aria-label="line"] path')).toHaveCount(3);
  const frame = await page.locator(":root").boundingBox();
  for (const text of [name, "browser", "year", "Creatures (alive, on a log scale)"]) {
    const { x, width } = await page.getByText(text, { exact: true }).boundingBox();
    expect(x + width).toBeLessThan(frame.width);
  }
});

test("a report prints dark on white, and without its buttons", async ({ page, hollow }) => {
  hollow.json("run", ...SMALL, "--ticks=300", "--out=a");
  await openReport(page, hollow, "a");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.getByRole("button")).toHaveCount(0);
  await drawn(figure(page, "Creatures"));
  const strokes = await page
    .locator('[aria-label="line"] path')
    .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).stroke));
  for (const stroke of strokes) {
    const [red, green, blue] = stroke.match(/\d+/g).map((channel) => (channel / 255) ** 2.2);
    const contrast = 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
    expect(contrast, stroke).toBeGreaterThan(3);
  }
});
