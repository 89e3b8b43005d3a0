// The viewer answers the hand: clicks, keys and taps, on any screen and over a poor line.

import { expect } from "@playwright/test";
import { button, cameraOf, clickCell, open, playPast, SMALL, tab, test, tickShown } from "./program";

test("a creature can be clicked in the opening view of a laptop", async ({ page, hollow }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const viewer = await hollow.view(
    "--paused",
    "--set=kinds.browser.founders=1",
    "--set=kinds.hunter.founders=0",
  );
  await open(page, viewer);
  const { creature } = await viewer.status("creature=1");
  await clickCell(page, creature.x, creature.y);
  await expect(page.getByRole("heading", { name: "browser #1" })).toBeVisible();
});

test("the shortcuts work after a click on a control", async ({ page, hollow }) => {
  await open(page, await hollow.view(...SMALL, "--paused"));
  await playPast(page, 100);
  const speed = page.getByLabel("Speed", { exact: true });
  await speed.selectOption("1");
  await button(page, "Pause").click();
  const clicks = [
    () => button(page, "Zoom in").click(),
    () => page.getByLabel("Timeline").click(),
    () => speed.dispatchEvent("pointerdown").then(() => speed.focus()),
  ];
  for (const click of clicks) {
    await button(page, "Follow a creature").click();
    await expect(button(page, "Let go")).toBeVisible();
    await click();
    await page.keyboard.press(" ");
    await expect(button(page, "Pause")).toBeVisible();
    await page.keyboard.press(" ");
    await expect(button(page, "Play")).toBeVisible();
    const tick = await tickShown(page);
    await page.keyboard.press(".");
    await expect.poll(() => tickShown(page)).toBe(tick + 1);
    await page.keyboard.press("Escape");
    await expect(button(page, "Let go")).toBeHidden();
  }
});

test("space presses a button that Tab has reached, and a field keeps what is typed", async ({
  page,
  hollow,
}) => {
  const viewer = await hollow.view(...SMALL, "--paused");
  await open(page, viewer);
  await button(page, "Play").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press(" ");
  await expect.poll(() => tickShown(page)).toBe(1);
  await tab(page, "Change");
  await page.getByLabel("Value", { exact: true }).clear();
  await page.keyboard.type("0.5 ");
  await expect(page.getByLabel("Value", { exact: true })).toHaveValue("0.5 ");
  expect(await viewer.status()).toMatchObject({ tick: 1, speed: 0 });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });
  const EMPTY = ["--set=kinds.browser.founders=0", "--set=kinds.hunter.founders=0", "--paused"];

  test("a tapped cell stays in view when the panel opens", async ({ page, hollow }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await open(page, await hollow.view("--set=world.width=30", "--set=world.height=60", ...EMPTY));
    await clickCell(page, 15.5, 10.5);
    await expect(page.getByRole("heading", { name: / at 1\d,1?\d/ })).toBeVisible();
    const { height } = await page.locator(".map").boundingBox();
    await expect
      .poll(async () => {
        const [, y, zoom] = await cameraOf(page);
        return Math.abs(10.5 - y) * zoom;
      })
      .toBeLessThan(height / 2 - 20);
  });

  test("on its side, the map keeps most of the height", async ({ page, hollow }) => {
    await open(page, await hollow.view(...SMALL, ...EMPTY));
    for (const viewport of [
      { width: 844, height: 390 },
      { width: 667, height: 375 },
    ]) {
      await page.setViewportSize(viewport);
      for (const name of ["Charts", "Inspect"]) await tab(page, name);
      expect((await page.locator(".map").boundingBox()).height).toBeGreaterThan(0.7 * viewport.height);
    }
  });
});

test("the legend cuts off no number, and keeps a long name within it", async ({ page, hollow }) => {
  hollow.write("s.toml", `kinds.${"long".repeat(15)} = { like = "browser", founders = 5 }`);
  await open(page, await hollow.view("s.toml", ...SMALL, "--paused"));
  const legend = page.getByRole("note", { name: "Legend" });
  for (const layer of ["valley", "mass", "moisture"]) {
    await button(page, layer).click();
    expect(await legend.evaluate((key) => key.scrollWidth - key.clientWidth), layer).toBe(0);
  }
});

test("the page carries on after a request fails, and after many", async ({ page, hollow, complaints }) => {
  const viewer = await hollow.view(...SMALL, "--paused");
  const fail = (path, times) => page.route(new RegExp(`api/${path}`), (route) => route.abort(), { times });
  for (const path of ["about", "chronicle"]) await fail(path, 1);
  await page.goto(viewer.url);
  await page.getByRole("tab", { name: "Charts" }).click({ timeout: 20_000 });
  await expect(page.getByRole("figure", { name: "Creatures" })).toContainText("browser");

  for (const path of ["frame", "backdrop"]) await fail(path, 1);
  await viewer.order("step");
  await expect.poll(() => tickShown(page)).toBe(1);
  await expect(page.getByRole("status")).toBeHidden();
  await fail("step", 1);
  await button(page, "One tick").click();
  await expect(page.getByRole("status")).toContainText("did not reach the viewer");

  await fail("frame");
  await expect(page.getByRole("status")).toContainText("The viewer has stopped");
  await page.unrouteAll();
  await expect(page.getByRole("status")).toContainText("answering again");
  await button(page, "One tick").click();
  await expect.poll(() => tickShown(page)).toBe(2);
  for (const text of complaints.splice(0)) expect(text).toContain("net::ERR_");
});

test("a failure is told again each time that it happens", async ({ page, hollow }) => {
  await open(page, await hollow.view(...SMALL, "--fault=unpaid", "--paused"));
  await page.getByLabel("Speed", { exact: true }).selectOption("full");
  const message = page.getByRole("status");
  await expect(message).toContainText("does not close");
  await message.evaluate((line) => line.replaceChildren());
  await button(page, "Play").click();
  await expect(message).toContainText("does not close");
});
