// The tree of life, the food web, the scatter, the field guide and the news, against a run's tables.

import { expect } from "@playwright/test";
import { csvParse } from "d3-dsv";
import {
  drawn,
  expectLegible,
  expectNear,
  figure,
  marksOf,
  openReport,
  pixelOf,
  rowsOf,
  saved,
} from "./drawn";
import { button, cameraOf, open, playPast, RADIATION, tab, test, tickShown } from "./program";

const [YEAR, END] = [1000, 3000];
const run = (hollow) => hollow.json("run", RADIATION, `--ticks=${END}`, "--out=a");
const guide = (page) => page.getByRole("article", { name: "Field guide" });
const branch = (page, name) => figure(page, "Tree of life").getByRole("button", { name, exact: true });
const largest = ({ creature_species: all }) => all.toSorted((a, b) => b.living - a.living)[0];
const isBirth = ({ what }) => ["founded", "arose"].includes(what);

const PAGES = {
  report: (page, hollow) => openReport(page, hollow, "a"),
  viewer: async (page, hollow) => {
    await open(page, await hollow.view("a"));
    // The figures are drawn again once the tables have come.
    await expect
      .poll(async () => (await branchesIn(page)).some(({ points }) => points.length > 20))
      .toBe(true);
    await page.waitForResponse(/api\/frame/);
  },
};

/** Each branch's outline, and where the line of its descent starts. */
const branchesIn = (page) =>
  figure(page, "Tree of life")
    .locator(".plot > svg")
    .evaluate((tree) =>
      [...tree.querySelectorAll(".species")].map((group, place) => {
        const points = [...group.querySelector("polygon").points].map(({ x, y }) => ({ x, y }));
        const { x, y } = tree.querySelectorAll(".descent")[place].getPointAtLength(0);
        const { top, bottom, right } = group.querySelector("text").getBoundingClientRect();
        const inside = right <= tree.getBoundingClientRect().right;
        const middle = (points[0].y + points.at(-1).y) / 2;
        return { name: group.ariaLabel, points, middle, root: { x, y }, label: { top, bottom, inside } };
      }),
    );

function expectApart(branches) {
  for (const [place, { name, label }] of branches.entries()) {
    expect(label.inside, name).toBe(true);
    expect(label.top, name).toBeGreaterThan((branches[place - 1]?.label.bottom ?? -1e9) - 1);
  }
}

for (const [where, show] of Object.entries(PAGES)) {
  test(`each branch in the ${where} leaves its parent at its origin, as wide as its numbers`, async ({
    page,
    hollow,
  }) => {
    run(hollow);
    const births = rowsOf(hollow, "a/news.csv").filter(isBirth);
    const rows = rowsOf(hollow, "a/species.csv");
    expect(births.length).toBeGreaterThan(4);
    await show(page, hollow);
    const axes = await drawn(figure(page, "Tree of life"));
    const branches = await branchesIn(page);
    const named = (name) => branches.find((one) => one.name === name);
    const widthAt = ({ species, tick }) => {
      const [top, bottom] = named(species).points.filter(
        ({ x }) => Math.abs(x - pixelOf(axes, "x", tick / YEAR) + 0.5) < 0.15,
      );
      return bottom.y - top.y;
    };
    expect(branches).toHaveLength(births.length);
    for (const { species, other, tick } of births) {
      expectNear(named(species).root.x, pixelOf(axes, "x", tick / YEAR), species);
      expectNear(named(species).root.y, named(other || species).middle, species);
    }
    const each = widthAt(rows[0]) / rows[0].living;
    expect(each * rows[0].living).toBeGreaterThan(5);
    for (const row of rows) expectNear(widthAt(row), each * row.living, `${row.species} at ${row.tick}`, 0.1);
    expectApart(branches);
    expectLegible(axes);
  });

  test(`the food web in the ${where} joins each eater to its food, by its share`, async ({
    page,
    hollow,
  }) => {
    const { creature_species: alive } = run(hollow);
    const meals = rowsOf(hollow, "a/food_web.csv").filter(({ tick }) => Number(tick) === END);
    await show(page, hollow);
    const web = figure(page, "Food web");
    await expect(web.getByRole("button", { name: alive[0].name })).toBeVisible();
    const strands = await web.locator(".plot > svg").evaluate((picture) => {
      const members = [...picture.querySelectorAll(":scope > g")];
      const nearest = ({ x, y }) => {
        const far = (member) => Math.hypot(member.getCTM().e - x, member.getCTM().f - y);
        return members.toSorted((a, b) => far(a) - far(b))[0].querySelector("title").textContent;
      };
      return [...picture.querySelectorAll(":scope > path")].map((path) => [
        `${nearest(path.getPointAtLength(0))} ${nearest(path.getPointAtLength(1e4))}`,
        Number(path.getAttribute("stroke-width")),
      ]);
    });
    const widths = new Map(strands);
    const total = (name) =>
      meals.reduce((sum, { eater, grams }) => sum + (eater === name ? Number(grams) : 0), 0);
    const large = meals.filter(
      ({ eater, grams }) => grams > 0.1 * total(eater) && alive.some(({ name }) => name === eater),
    );
    expect(new Set(large.map(({ sort }) => sort)).size).toBe(2);
    for (const { eater, food, grams } of large)
      expect(widths.get(`${food} ${eater}`), `${eater} on ${food}`).toBeCloseTo(
        (9 * grams) / total(eater),
        1,
      );
  });

  test(`the scatter in the ${where} has a dot for each creature, about its species' means`, async ({
    page,
    hollow,
  }) => {
    const { creature_species: alive } = run(hollow);
    await show(page, hollow);
    await page.getByLabel("Trait upward").selectOption("mass");
    await page.getByLabel("Trait across").selectOption("gift");
    const chart = await drawn(figure(page, "Two traits"));
    expectLegible(chart);
    await expect(figure(page, "Two traits").locator(".key > span")).toHaveText(alive.map(({ name }) => name));
    for (const { name, living, traits } of alive) {
      const { points } = marksOf(chart, "dot", name)[0];
      expect(points).toHaveLength(living);
      const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / living;
      expectNear(mean("x"), pixelOf(chart, "x", traits.gift), name);
      expectNear(mean("y"), pixelOf(chart, "y", traits.mass), name);
    }
  });

  test(`a branch in the ${where} opens its page in the field guide`, async ({ page, hollow }) => {
    const summary = run(hollow);
    const { name, living, diet } = largest(summary);
    const news = rowsOf(hollow, "a/news.csv");
    const ended = news.find(({ what }) => ["merged", "died_out"].includes(what));
    const { other: parent } = news.find((item) => isBirth(item) && item.species === ended.species);
    await show(page, hollow);
    await branch(page, ended.species).click();
    await expect(guide(page)).toContainText(`Split from ${parent}`);
    await expect(guide(page)).toContainText(
      ended.what === "merged" ? `Merged into ${ended.other}` : "Died out",
    );
    await expect(guide(page).getByRole("img", { name: `A portrait of ${ended.species}` })).toBeVisible();
    await expect(guide(page).getByRole("region", { name: "Range" })).toBeHidden();

    if (where === "viewer") await button(page, "← All species").click();
    await branch(page, name).press("Enter");
    await expect(guide(page)).toContainText(`It now numbers ${living}.`);
    const [food, share] = Object.entries(diet).sort(([, a], [, b]) => b - a)[0];
    await expect(guide(page).locator(".meter").first()).toHaveText(`${food}${Math.round(100 * share)}%`);
    const { eater, kills } = rowsOf(hollow, "a/food_web.csv").findLast((meal) => meal.food === name);
    await expect(guide(page).getByRole("region", { name: "Enemies" })).toContainText(
      `${eater}${kills} killed`,
    );
    await expect(guide(page).getByRole("region", { name: "relies on" })).toContainText(
      /^\D+fan\d+\.\d°smell/,
    );
    expect(await guide(page).locator(".range circle").count()).toBeGreaterThan(living / 4);
    await page.getByLabel("Trait of the species").selectOption("mass");
    const chart = await drawn(figure(page, "Over time"));
    const rows = rowsOf(hollow, "a/species.csv").filter(({ species }) => species === name);
    const { points } = marksOf(chart, "line", name)[0];
    expect(points).toHaveLength(rows.length);
    for (const [place, row] of rows.entries())
      expectNear(points[place].y, pixelOf(chart, "y", Number(row["mass.mean"])), row.tick);
  });
}

test("a report lists the news, and saves its tree and the numbers in it", async ({ page, hollow }) => {
  const { name, living } = largest(run(hollow));
  await openReport(page, hollow, "a");
  await expect(page.getByRole("list", { name: "News" }).getByRole("listitem")).toContainText(
    rowsOf(hollow, "a/news.csv").map(({ text }) => text),
  );
  const tree = figure(page, "Tree of life");
  expect(csvParse(await saved(tree, "Data (CSV)")).findLast(({ species }) => species === name)).toMatchObject(
    {
      year: "3",
      living: `${living}`,
    },
  );
  hollow.write("tree.svg", await saved(tree, "Figure (SVG)"));
  await page.goto(`file://${hollow.path("tree.svg")}`);
  await expect(page.getByText(`${name} ${living}`)).toBeVisible();
});

test("a sweep charts how many species its runs end with", async ({ page, hollow }) => {
  const { creature_species: alive } = run(hollow);
  hollow.write(
    "s.toml",
    `scenario = "${RADIATION}"\nticks = ${END}\nseeds = [3]\n[vary]\n"taxonomy.least" = [4, 5000]`,
  );
  hollow.json("sweep", "s.toml", "--out=s");
  await openReport(page, hollow, "s");
  const chart = await drawn(figure(page, "species"));
  const [many, few] = marksOf(chart, "dot", "species")[0].points;
  expectNear(many.y, pixelOf(chart, "y", alive.length), "with small species named");
  expect(few.y).toBeGreaterThan(many.y);
  expect(Number(rowsOf(hollow, "s/results.csv")[0].hunting_species)).toBe(
    alive.filter(({ diet }) => diet.prey > 0.5).length,
  );
});

test("it runs until something happens, and the news goes back to its tick and place", async ({
  page,
  hollow,
}) => {
  run(hollow);
  const news = rowsOf(hollow, "a/news.csv");
  const ticks = [...new Set(news.map(({ tick }) => Number(tick)))];
  const branches = figure(page, "Tree of life").getByRole("button");
  const bornBy = (tick) => news.filter((item) => isBirth(item) && item.tick <= tick).length;
  await open(page, await hollow.view(RADIATION, "--paused"));
  for (const tick of ticks.slice(1, 4)) {
    await button(page, "Run until something happens").click();
    await expect.poll(() => tickShown(page)).toBe(tick);
    await expect(page.getByRole("status")).toHaveText(
      new RegExp(
        news
          .filter((item) => Number(item.tick) === tick)
          .map(({ text }) => text)
          .join("|"),
      ),
    );
    await expect(branches).toHaveCount(bornBy(tick));
    await expect(button(page, "Play")).toBeVisible();
  }

  const first = news.find(({ tick }) => tick > 0);
  const expectAt = async ({ tick, x, y }) => {
    await expect.poll(() => tickShown(page)).toBe(Number(tick));
    await expect
      .poll(async () => (await cameraOf(page)).slice(0, 2).map(Math.floor))
      .toEqual([Number(x), Number(y)]);
    await expect(branches).toHaveCount(bornBy(Number(tick)));
  };
  const mark = page.getByRole("group", { name: "News marks" }).getByRole("button", { name: first.text });
  const [dot, line] = [await mark.boundingBox(), await page.getByLabel("Timeline").boundingBox()];
  expectNear(dot.x + dot.width / 2, line.x + (line.width * first.tick) / ticks[3], "its mark", 4);
  await mark.click();
  await expectAt(first);
  await button(page, "Older news").click();
  await page.getByRole("list", { name: "News" }).getByRole("button", { name: news[0].text }).click();
  await expectAt(news[0]);
});

test("watching evolution leaves the digest alone", async ({ page, hollow }) => {
  const viewer = await hollow.view(RADIATION, "--paused");
  await open(page, viewer);
  await page.getByLabel("Colour by").selectOption("diet");
  await figure(page, "Tree of life").getByRole("button").first().click();
  await expect(guide(page).getByRole("region", { name: "relies on" })).toBeVisible();
  const tick = await playPast(page, 2000);
  const { digest } = await viewer.status("digest");
  expect(hollow.json("run", RADIATION, `--ticks=${tick}`).digest).toBe(digest);
});

test("a valley that names no species says so, and still has its scatter", async ({ page, hollow }) => {
  await open(page, await hollow.view("paddock", "--paused"));
  await tab(page, "Life");
  await expect(page.getByText("This valley names no species")).toBeVisible();
  await expect(button(page, "Run until something happens")).toBeHidden();
  await expect(figure(page, "Two traits").locator(".key > span")).toHaveText(["browser", "hunter"]);
});

test("the tree of 200 years keeps the living, and stays legible on a phone", async ({ page, hollow }) => {
  const summary = hollow.json(
    "run",
    RADIATION,
    "--set=climate.year=200",
    ...["grass", "scrub", "moss", "tree"].map((plant) => `--set=species.${plant}.lifespan=1000`),
    "--set=kinds.hunter.founders=0",
    "--years=200",
    "--out=a",
  );
  const born = rowsOf(hollow, "a/news.csv").filter(isBirth).length;
  expect(born).toBeGreaterThan(60);
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, await hollow.view("a"));
  await tab(page, "Life");
  await expect(figure(page, "Tree of life")).toContainText("means over 7 years");
  const branches = await branchesIn(page);
  await expect(figure(page, "Tree of life")).toContainText(`the ${born - branches.length} least`);
  expect(branches.map(({ name }) => name)).toEqual(
    expect.arrayContaining(summary.creature_species.map(({ name }) => name)),
  );
  expectApart(branches);
  expectLegible(await drawn(figure(page, "Tree of life")));
  expect(await page.getByRole("tabpanel").evaluate((sheet) => sheet.scrollWidth)).toBe(390);
});
