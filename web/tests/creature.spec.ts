// One creature: why it turns, how it died, and saving, editing and releasing it.

import { expect } from "@playwright/test";
import { button, clickCell, download, open, RADIATION, SMALL, tab, test, tickShown } from "./program";

const edit = async (page, path) => {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open a saved creature").click();
  await (await choosing).setFiles(path);
};
const creatureOf = async (viewer, id) => (await viewer.status(`creature=${id}`)).creature;
const traitOf = ({ traits }, wanted) => traits.find(({ name }) => name === wanted);

test("the reasons add up to the turn, and the first points its way", async ({ page, hollow }) => {
  const viewer = await hollow.view("showcase", "--set=world.width=64", "--set=world.height=48", "--paused");
  await open(page, viewer);
  await button(page, "Follow a creature").click();
  const id = (await page.getByRole("heading", { name: /#\d/ }).textContent()).match(/\d+/)[0];
  const cells = page.getByRole("region", { name: "What it does next" }).locator("td:last-child");
  const degrees = (text) => (text.includes("left") ? -1 : 1) * Number.parseInt(text || "0", 10);
  let turns = 0;
  for (let tick = 1; tick <= 15; ++tick) {
    await page.keyboard.press(".");
    await expect.poll(() => tickShown(page), { intervals: [50] }).toBe(tick);
    const { turn } = (await creatureOf(viewer, id)).action;
    const pulls = (await cells.allTextContents()).map(degrees);
    expect(pulls.pop()).toBe(turn);
    expect(pulls.reduce((sum, pull) => sum + pull)).toBe(turn);
    if (turn === 0) continue;
    expect(pulls[0] * turn).toBeGreaterThan(0);
    ++turns;
  }
  expect(turns).toBeGreaterThan(3);
});

test("the founders' traits are those of this run's founders", async ({ hollow }) => {
  const words = [
    "showcase",
    "--set=world.width=64",
    "--set=world.height=48",
    "--set=kinds.browser.founders=640",
  ];
  const { traits } = hollow.json("run", ...words, "--ticks=0");
  const viewer = await hollow.view(...words, "--paused");
  await viewer.order("event", { type: "set", key: "kinds.browser.mass", value: "20" });
  for (const name of ["mass", "sight"]) {
    const { founders } = traitOf(await creatureOf(viewer, 1), name);
    expect(founders / traits.browser[name].mean).toBeCloseTo(1, 2);
  }
});

test("a death is told after a jump in time, and in a second tab", async ({ page, hollow }) => {
  hollow.json(
    "run",
    ...SMALL,
    "--set=run.log=lives",
    "--set=kinds.browser.lifespan=90",
    "--set=kinds.hunter.founders=0",
    "--set=kinds.browser.founders=2",
    "--ticks=400",
    "--out=a",
  );
  const viewer = await hollow.view("a");
  await viewer.seek(0);
  const tabs = [page, await page.context().newPage()];
  for (const [place, own] of tabs.entries()) {
    await open(own, viewer);
    const { x, y } = await creatureOf(viewer, place + 1);
    await clickCell(own, x, y);
    await expect(own.getByRole("heading", { name: `browser #${place + 1}` })).toBeVisible();
  }
  await viewer.seek(400);
  for (const own of tabs) await expect(own.getByText("It died of age at tick 90.")).toBeVisible();
});

test("a creature is saved, edited, and released in another valley as an event", async ({ page, hollow }) => {
  await open(page, await hollow.view(RADIATION, "--set=kinds.hunter.founders=0", "--paused"));
  await tab(page, "Inspect");
  await button(page, "Follow a creature").click();
  await download(page, "Save this creature", hollow.path("mine.creature"));
  expect(hollow.read("mine.creature")).toMatch(/^\S{100,2000}\n$/);
  await button(page, "Edit and release").click();
  await expect(page.getByLabel("taste", { exact: true })).toHaveValue(/^0\.(3|2999)/);

  const viewer = await hollow.view(RADIATION, "--seed=9", "--set=kinds.browser.founders=0", "--paused");
  await open(page, viewer);
  await tab(page, "Change");
  await button(page, "Release").click();
  await edit(page, hollow.path("mine.creature"));
  const portrait = page.getByRole("img", { name: "A portrait of mine.creature" });
  const before = await portrait.innerHTML();
  for (const [trait, value] of Object.entries({ carnivory: "0.75", mass: "100", sight: "20" }))
    await page.getByLabel(trait, { exact: true }).fill(value);
  await expect.poll(() => portrait.innerHTML()).not.toBe(before);
  await page.getByLabel("How many").fill("5");
  await clickCell(page, 30, 20);
  await expect(page.getByRole("region", { name: "Events" })).toContainText(
    "Release 5 of a saved browser at 26,16",
  );
  const released = await creatureOf(viewer, 11);
  expect(["carnivory", "mass", "sight"].map((name) => traitOf(released, name).value)).toEqual([
    0.75, 100, 20,
  ]);
  expect(traitOf(released, "taste").value).toBeCloseTo(0.3, 4);

  await download(page, "Save it as edited", hollow.path("edited.creature"));
  const brainOf = (name) => hollow.read(name).split(",")[6];
  expect(brainOf("edited.creature")).toBe(brainOf("mine.creature"));
  for (let step = 0; step < 20; ++step) await viewer.order("step");
  const { digest } = await viewer.status("digest");
  await page.goto("about:blank");
  await viewer.quit();
  expect(hollow.read("runs/radiation-seed9/scenario.toml")).toContain(hollow.read("edited.creature").trim());
  expect(hollow.json("run", "runs/radiation-seed9/scenario.toml").digest).toBe(digest);
});

test("a bad or oversized file is refused, with the reason", async ({ page, hollow, complaints }) => {
  const viewer = await hollow.view(RADIATION, "--paused");
  const good = await (await fetch(`${viewer.url}api/download?what=creature&creature=1`)).text();
  await open(page, viewer);
  await tab(page, "Change");
  await button(page, "Release").click();
  for (const [text, reason] of [
    ["", "it is not a saved creature"],
    [good.repeat(2000), "it is too large"],
    [Buffer.from([137, 80, 78, 71, 0, 255, 10, 1]), "it is not a saved creature"],
    [good.replace(/^\d+/, "0"), "its mass must be a whole number from 1"],
    [good.slice(0, 300), "neurons, but kinds.browser.neurons is 8"],
    [good.replace(/taste=[\d.]+/, "taste=7"), "its taste must be from 0 to 1"],
    [`${good.trim()},<b>wings</b>=1`, '"<b>wings</b>" is not a trait'],
  ]) {
    hollow.write("bad", text);
    await edit(page, hollow.path("bad"));
    await expect(page.getByRole("alert")).toContainText("bad cannot be released");
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await button(page, "Whole valley").click();
  await expect(page.getByRole("status")).toContainText("First open a saved creature");
  expect((await viewer.status()).edition).toBe(0);
  for (const text of complaints.splice(0)) expect(text).toContain("400");
});
