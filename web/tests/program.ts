// The built program, in a folder of its own, and a page that may log no error and load nothing from elsewhere.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export const PROGRAM =
  process.env.HOLLOW ?? fileURLToPath(new URL("../../build/release/hollow", import.meta.url));
export const SMALL = ["--set=world.width=64", "--set=world.height=48", "--set=kinds.browser.instinct=1"];

export class Hollow {
  folder = mkdtempSync(join(tmpdir(), "hollow-"));
  viewers = [];

  path = (name) => join(this.folder, name);
  read = (name) => readFileSync(this.path(name), "utf8");
  write = (name, text) => writeFileSync(this.path(name), text);
  json = (...words) =>
    JSON.parse(execFileSync(PROGRAM, [...words, "--json"], { cwd: this.folder, stdio: "pipe" }));

  async view(...words) {
    const process = spawn(PROGRAM, ["view", "--no-open", ...words], { cwd: this.folder });
    const ended = once(process, "close");
    const viewer = {
      process,
      said: "",
      /** The server's own word on where it stands. */
      status: async (keys = "") => JSON.parse(await (await fetch(`${viewer.url}api/frame?${keys}`)).text()),
      order: (path, keys = {}) =>
        fetch(`${viewer.url}api/${path}`, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(keys),
        }),
      quit: async () => process.kill("SIGINT") && (await ended)[0],
    };
    this.viewers.push(viewer);
    process.stderr.on("data", (text) => {
      viewer.said += text;
    });
    const [text] = await Promise.race([once(process.stdout, "data"), ended]);
    viewer.url = `${text}`.match(/http\S+/)?.[0];
    if (!viewer.url) throw new Error(`status ${text}: ${viewer.said}`);
    return viewer;
  }

  close() {
    for (const { process } of this.viewers) process.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  hollow: async ({}, use) => {
    const hollow = new Hollow();
    await use(hollow);
    hollow.close();
  },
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
