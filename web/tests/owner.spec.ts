// What the viewer does and says is so: it loses nothing, and acts once, at the tick on show.

import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, download, open, playPast, SMALL, tab, test } from "./program";

const steps = async (viewer, count) => {
  for (let step = 0; step < count; ++step) await viewer.order("step");
};
const fetched = (viewer, what) => fetch(`${viewer.url}api/download?what=${what}`);
const eventsOf = async (viewer) => (await (await fetch(`${viewer.url}api/about`)).json()).events;

async function kill(viewer) {
  viewer.process.kill("SIGKILL");
  await once(viewer.process, "close");
}

test("a viewer that is killed while paused opens again at that tick", async ({ hollow }) => {
  const viewer = await hollow.view(...SMALL, "--paused");
  await steps(viewer, 137);
  const { digest } = await viewer.status("digest");
  await expect
    .poll(() => existsSync(hollow.path("runs/valley-seed1/checkpoints/tick-0000000000137.hollow")))
    .toBe(true);
  await kill(viewer);
  expect(await (await hollow.view("runs/valley-seed1")).status("digest")).toMatchObject({
    tick: 137,
    digest,
  });
});

test("a folder with no snapshot opens at the end of its census, and can be completed", async ({
  page,
  hollow,
}) => {
  const { digest } = hollow.json("run", ...SMALL, "--ticks=400", "--out=cut");
  for (const name of ["final.hollow", "summary.json"]) rmSync(hollow.path(`cut/${name}`));
  const viewer = await hollow.view("cut");
  expect(await viewer.status("digest")).toMatchObject({ tick: 400, digest });
  expect(viewer.said).toContain("ticks 0 to 400 are replayed");
  await open(page, viewer);
  await viewer.seek(100);
  await tab(page, "Save");
  await button(page, "Complete it now").click();
  await expect(page.getByText("Saved in runs/cut-branch. At tick 400")).toContainText(digest);
  expect(JSON.parse(hollow.read("runs/cut-branch/summary.json")).digest).toBe(digest);
  expect(hollow.read("runs/cut-branch/census.csv")).toBe(hollow.read("cut/census.csv"));
});

test("after a failed audit nothing is said to be saved", async ({ hollow }) => {
  const viewer = await hollow.view(...SMALL, "--fault=unpaid", "--paused");
  await steps(viewer, 45);
  for (const reply of [await viewer.order("keep"), await fetched(viewer, "snapshot")])
    expect((await reply.json()).error).toContain("the audit failed");
});

test("a change during a replay is refused", async ({ hollow }) => {
  hollow.json(
    "run",
    "--set=world.width=1100",
    "--set=world.height=1000",
    "--set=kinds.browser.founders=9",
    "--ticks=600",
    "--out=long",
  );
  const viewer = await hollow.view("long");
  await viewer.order("seek", { tick: 599 });
  expect((await (await viewer.order("event", { type: "fire", x: 9, y: 9 })).json()).error).toContain(
    "replaying to tick 599",
  );
  expect(await viewer.status()).toMatchObject({ last: 600, edition: 0 });
});

test("Enter only sets a field, and a double click acts once", async ({ page, hollow }) => {
  const viewer = await hollow.view(...SMALL, "--paused");
  await open(page, viewer);
  await tab(page, "Change");
  await button(page, "Remove").dblclick();
  await page.getByLabel("Patch, in cells across").fill("3");
  await page.getByLabel("Patch, in cells across").press("Enter");
  await page.locator(".map").dblclick();
  await button(page, "Add").click();
  await button(page, "Whole valley").dblclick();
  await expect(page.getByRole("region", { name: "Events" })).toContainText("Add 20");
  expect(await eventsOf(viewer)).toMatchObject([{ type: "remove", width: 3 }, { type: "add" }]);
});

test("a change on a census tick gives the tables that a run gives", async ({ hollow }) => {
  const viewer = await hollow.view(...SMALL, "--set=run.census_every=10", "--set=run.follow=7", "--paused");
  await viewer.order("event", { type: "add", kind: "hunter", count: 4 });
  await steps(viewer, 20);
  await viewer.order("event", { type: "remove", kind: "browser" });
  await steps(viewer, 5);
  await viewer.quit();
  hollow.json("run", "runs/valley-seed1/scenario.toml", "--out=again");
  for (const name of ["census.csv", "lineages.csv", "paths.csv"])
    expect(hollow.read(`runs/valley-seed1/${name}`)).toBe(hollow.read(`again/${name}`));
});

test("changes made by hand stay out of a branch from before them, and of a new seed", async ({ hollow }) => {
  hollow.write("s.toml", 'events = [{ type = "drought", tick = 25 }]');
  const first = await hollow.view("s.toml", ...SMALL, "--paused");
  await steps(first, 20);
  await first.order("event", { type: "fire" });
  await steps(first, 10);
  await first.quit();
  const viewer = await hollow.view("runs/s-seed1");
  await viewer.seek(10);
  expect(await (await fetched(viewer, "scenario")).text()).not.toContain('type = "fire"');
  await viewer.order("branch");
  expect(await eventsOf(viewer)).toMatchObject([{ type: "drought" }]);
  await viewer.order("found", { scenario: "", seed: 2 });
  expect(await eventsOf(viewer)).toMatchObject([{ type: "drought" }]);
});

test("a saved file is of the tick that it is named for, and a scenario carries its map", async ({
  page,
  hollow,
}) => {
  hollow.write("mine.txt", `${".".repeat(30)}\n`.repeat(20));
  const land = ["--set=world.map=mine.txt", "--set=kinds.browser.instinct=1"];
  const viewer = await hollow.view(...land, "--paused");
  await open(page, viewer);
  await playPast(page, 500);
  await viewer.seek(250);
  const { digest } = hollow.json("run", ...land, "--ticks=250", "--out=a");
  await tab(page, "Save");
  await download(page, "Census", hollow.path("elsewhere/a.csv"));
  await download(page, "Scenario", hollow.path("elsewhere/a.toml"));
  expect(hollow.read("elsewhere/a.csv")).toBe(hollow.read("a/census.csv"));
  expect(hollow.json("run", "elsewhere/a.toml").digest).toBe(digest);

  await viewer.order("speed", { speed: "full" });
  const arriving = page.waitForEvent("download");
  await button(page, "Census").click();
  const file = await arriving;
  const last = readFileSync(await file.path(), "utf8")
    .trim()
    .split("\n")
    .at(-1);
  expect(file.suggestedFilename()).toBe(`valley-tick${last.split(",")[0]}.csv`);
});
