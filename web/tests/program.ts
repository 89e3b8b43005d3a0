// The program, and a page that may log no error and load nothing from elsewhere.

import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Hollow } from "./hollow.mjs";

export const SMALL = ["--set=world.width=64", "--set=world.height=48", "--set=kinds.browser.instinct=1"];
export const RADIATION = fileURLToPath(new URL("radiation.toml", import.meta.url));

export const withProgram = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hollow: async ({}, use) => {
    const hollow = new Hollow();
    await use(hollow);
    hollow.close();
  },
});

export const test = withProgram.extend({
  /** A test that means to cause one takes it off the list. */
  complaints: [
    async ({ page, hollow: _ }, use) => {
      const complaints = [];
      page.on(
        "console",
        (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()),
      );
      page.on("pageerror", (error) => complaints.push(error.stack));
      page.on(
        "request",
        (request) =>
          /^(http:\/\/127\.0\.0\.1:|file:|data:|blob:)/.test(request.url()) || complaints.push(request.url()),
      );
      await use(complaints);
      await page.close();
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const tickShown = async (page) =>
  Number((await page.getByRole("timer").textContent()).replaceAll(",", "") || Number.NaN);
export const cameraOf = async (page) =>
  (await page.locator(".map").getAttribute("data-camera")).split(",").map(Number);

export async function open(page, viewer) {
  const drawn = page.waitForResponse(/backdrop/);
  await page.goto(viewer.url);
  await drawn;
}

export async function clickCell(page, x, y) {
  const [centreX, centreY, zoom] = await cameraOf(page);
  const box = await page.locator(".map").boundingBox();
  await page.mouse.click(
    box.x + box.width / 2 + (x - centreX) * zoom,
    box.y + box.height / 2 + (y - centreY) * zoom,
  );
}

/** Plays at full speed past a tick, and pauses. */
export async function playPast(page, tick) {
  await page.getByLabel("Speed", { exact: true }).selectOption("full");
  await expect.poll(() => tickShown(page)).toBeGreaterThan(tick);
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  return tickShown(page);
}

export async function download(page, name, path) {
  const arriving = page.waitForEvent("download");
  await button(page, name).click();
  await (await arriving).saveAs(path);
}
