import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { button, clickCell, download, open, playPast, SMALL, tab, test, tickShown } from "./program";

const CHARTS = [
  "Creatures",
  "Lineages",
  "Plants",
  "Plant mass",
  "Traits",
  "Deaths",
  "Energy",
  "Water",
  "Minerals",
];

async function rewind(page, tick) {
  await page.getByLabel("Timeline").fill(`${tick}`);
  await expect.poll(() => tickShown(page)).toBe(tick);
}

async function expectCharts(page) {
  for (const name of CHARTS)
    await expect(page.getByRole("figure", { name, exact: true }).locator(".key b").first()).toBeVisible();
}

test("the timeline ends where it was left, though an earlier move is still on its way", async ({
  page,
  hollow,
}) => {
  await open(page, await hollow.view(...SMALL, "--paused"));
  await playPast(page, 300);
  const held = new Promise((hold) => page.route(/api\/seek/, hold, { times: 1 }));
  await page.getByLabel("Timeline").fill("200");
  const first = await held;
  await page.getByLabel("Timeline").fill("100");
  for (let frame = 0; frame < 2; ++frame) await page.waitForResponse(/api\/frame/);
  await expect(page.getByLabel("Timeline")).toHaveValue("100");
  await first.continue();
  await expect.poll(() => tickShown(page)).toBe(100);
});

test("watching, inspecting and rewinding leave the digest alone", async ({ page, hollow }) => {
  const viewer = await hollow.view(...SMALL, "--paused");
  await open(page, viewer);
  await button(page, "Follow a creature").click();
  await expect(page.getByRole("region", { name: "Brain" })).toBeVisible();
  await tab(page, "Charts");
  const last = await playPast(page, 2000);
  await expectCharts(page);
  await page.getByLabel("Traits to show").selectOption("pace");
  await expect(page.getByRole("figure", { name: "Traits" })).toContainText("grass");

  const box = await page.getByLabel("Timeline").boundingBox();
  await page.mouse.move(box.x + box.width - 2, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + 10, { steps: 6 });
  await page.mouse.up();
  await expect.poll(async () => (await tickShown(page)) / last).toBeCloseTo(0.5, 1);
  await rewind(page, 777);
  expect((await viewer.status("digest")).digest).toBe(
    hollow.json("run", ...SMALL, "--ticks=777", "--out=a").digest,
  );
  await button(page, "Latest").click();
  await expect.poll(() => tickShown(page)).toBe(last);

  await page.goto("about:blank");
  expect(await viewer.quit()).toBe(0);
  hollow.json("run", ...SMALL, `--ticks=${last}`, "--out=b");
  for (const file of ["census.csv", "lineages.csv", "phylogeny.csv"])
    expect(hollow.read(`runs/valley-seed1/${file}`)).toBe(hollow.read(`b/${file}`));
  expect(JSON.parse(hollow.read("runs/valley-seed1/summary.json")).digest).toBe(
    JSON.parse(hollow.read("b/summary.json")).digest,
  );
});

test("every action is an event, and a branch keeps both histories", async ({ page, hollow, complaints }) => {
  const viewer = await hollow.view(...SMALL, "--paused");
  await open(page, viewer);
  await tab(page, "Change");
  const events = page.getByRole("region", { name: "Events" }).locator("tbody tr");
  await playPast(page, 300);
  await button(page, "Fire").click();
  await clickCell(page, 30, 20);
  await expect(events).toHaveText([/Fire at 26,16/]);
  const first = await playPast(page, (await tickShown(page)) + 100);

  await rewind(page, 200);
  await page.getByLabel("Value", { exact: true }).fill("bright");
  await button(page, "Set").click();
  await expect(page.getByRole("status")).toContainText('climate.light is "bright", but must be a number');
  expect(complaints.pop()).toContain("400");
  expect((await viewer.status()).last).toBe(first);
  await page.getByLabel("Value", { exact: true }).fill("9.5");
  await button(page, "Set").click();
  await expect(events).toHaveText([/Set climate.light to 9.5.*200/]);
  for (const [place, tool] of ["Drought", "Add", "Remove"].entries()) {
    await button(page, "One tick").click();
    await button(page, tool).click();
    if (tool !== "Drought")
      await page
        .getByLabel("What", { exact: true })
        .selectOption({ label: tool === "Add" ? "hunter" : "scrub" });
    await button(page, "Whole valley").click();
    await expect(events).toHaveCount(place + 2);
  }
  await rewind(page, 100);
  await expect(page.getByLabel("Value", { exact: true })).toHaveValue(/^12/);
  const last = await playPast(page, 500);
  const { digest } = await viewer.status("digest");

  await tab(page, "Save");
  for (const [name, file] of Object.entries({
    Scenario: "a.toml",
    Snapshot: "a.hollow",
    Picture: "a.png",
    Census: "a.csv",
  }))
    await download(page, name, hollow.path(file));
  expect(hollow.json("run", "a.toml", "--out=again")).toMatchObject({ tick: last, digest });
  expect(hollow.json("resume", "a.hollow", "--ticks=0", "--out=resumed").digest).toBe(digest);
  expect(readFileSync(hollow.path("a.png")).subarray(1, 4).toString()).toBe("PNG");
  expect(hollow.read("a.csv")).toMatch(/^tick,year,.*\n0,.*\n100,.*\n200,.*\n300,/);
  await button(page, "Complete it now").click();
  await expect(page.getByText("Saved in runs/valley-seed1-2")).toContainText(digest);

  const abandoned = JSON.parse(hollow.read("runs/valley-seed1/summary.json"));
  expect(hollow.json("run", "runs/valley-seed1/scenario.toml", "--out=first")).toMatchObject({
    tick: first,
    digest: abandoned.digest,
  });
});

test("opens a finished run without changing it, and starts another valley", async ({ page, hollow }) => {
  hollow.json("run", ...SMALL, "--ticks=1000", "--out=old");
  const files = () =>
    readdirSync(hollow.path("old"), { withFileTypes: true }).map(
      (file) => file.isFile() && hollow.read(`old/${file.name}`),
    );
  const before = files();
  const viewer = await hollow.view("old");
  await open(page, viewer);
  await expect.poll(() => tickShown(page)).toBe(1000);
  await tab(page, "Charts");
  await expectCharts(page);
  await rewind(page, 450);
  await button(page, "Branch here").click();
  await expect(button(page, "Latest")).toBeHidden();
  expect(hollow.read("runs/old-branch/census.csv").trim().split("\n").at(-1)).toMatch(/^400,/);

  await tab(page, "Change");
  await page.getByLabel("Scenario").selectOption("terrarium");
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await button(page, "Start it").click();
  await expect(page.getByText("terrarium · seed 7")).toBeVisible();
  expect((await viewer.status("digest")).digest).toBe(
    hollow.json("run", "terrarium", "--seed=7", "--ticks=0", "--out=new").digest,
  );
  expect(JSON.parse(hollow.read("runs/old-branch/summary.json")).tick).toBe(450);
  expect(files()).toEqual(before);
});

test("a failed audit pauses the valley and says why", async ({ page, hollow }) => {
  await open(page, await hollow.view(...SMALL, "--fault=unpaid", "--paused"));
  await page.getByLabel("Speed", { exact: true }).selectOption("full");
  await expect(page.getByRole("status")).toContainText("the minerals book does not close at tick 41");
  await expect(button(page, "Play")).toBeVisible();
  await rewind(page, 20);
});

test("one of a thing is not plural", async ({ page, hollow }) => {
  hollow.json("run", "terrarium", "--years=1", "--out=a");
  await page.goto(`file://${hollow.path("a/report.html")}`);
  await expect(page.getByText("1 year, or 3,600 ticks")).toBeVisible();
});

test("a run's report stands alone, and names stay text in it and in the viewer", async ({ page, hollow }) => {
  const name = 'z</script><img src=x onerror=alert(1)>,"';
  hollow.write(
    "odd.toml",
    `world = { width = 40, height = 40 }\n[kinds.'${name}']\nfounders = 5\nliving_cost = 0.5\n`,
  );
  const { digest } = hollow.json("run", "odd.toml", "--ticks=1200", "--out=odd");
  await page.goto(`file://${hollow.path("odd/report.html")}`);
  await expectCharts(page);
  expect(
    await page.getByRole("img").evaluateAll((images) => images.map((image) => image.naturalWidth > 100)),
  ).toEqual([true]);
  await expect(
    page.locator("section", { hasText: "Extinctions" }).getByRole("row").filter({ hasText: name }),
  ).toContainText("hunger 5");
  await expect(page.getByRole("row", { name: "residual 0" })).toHaveCount(3);
  await expect(page.getByText("hollow run scenario.toml")).toBeVisible();
  await expect(page.getByText(digest)).toBeVisible();

  await open(page, await hollow.view("odd"));
  await tab(page, "Charts");
  await expect(page.getByRole("figure", { name: "Creatures" })).toContainText(`${name}0`);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a sweep's report plots each outcome against each key", async ({ page, hollow }) => {
  hollow.write(
    "s.toml",
    'scenario = "paddock"\nticks = 200\nseeds = [1, 2]\nsamples = 8\n[vary]\n"climate.light" = { from = 4, to = 20 }\n"kinds.browser.controller" = ["brain", "rule"]\n',
  );
  hollow.json("sweep", "s.toml", "--out=s");
  await page.goto(`file://${hollow.path("s/report.html")}`);
  await expect(page.getByText("32 runs")).toBeVisible();
  await expect(page.getByRole("figure", { name: "survived" })).toHaveCount(2);
  const chart = page.getByRole("figure", { name: "mean creatures" }).last();
  await chart.locator(".plot").hover({ position: { x: 5, y: 20 } });
  const rows = hollow
    .read("s/results.csv")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const column = rows[0].indexOf("mean_creatures.browser");
  const mean = rows
    .filter((row) => row[2] === "brain")
    .reduce((sum, row) => sum + Number(row[column]) / 16, 0);
  await expect(chart).toContainText(`browser${Number(mean.toPrecision(3))}`);
});

test("a run that release 0.1 saved opens, rewinds and carries on", async ({ page, hollow }) => {
  const released = fileURLToPath(new URL("../../tests/data/released/run-format-1", import.meta.url));
  const viewer = await hollow.view(released);
  await open(page, viewer);
  await rewind(page, 450);
  expect((await viewer.status("digest")).digest).toBe(
    hollow.json("run", `${released}/scenario.toml`, "--ticks=450", "--out=a").digest,
  );
  await rewind(page, 900);
  expect((await viewer.status("digest")).digest).toBe("e3f981e647a33cd6207dcdb1e6011f34");
  await playPast(page, 1900);
  await rewind(page, 1900);
  expect((await viewer.status("digest")).digest).toBe("1e2f6a878a6163f1d0f212452981ca56");
});
