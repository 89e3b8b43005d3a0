// The main journeys in Firefox. Playwright drives only its own build of it, so Puppeteer drives the system's.

import { existsSync } from "node:fs";
import { expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { rowsOf } from "./drawn";
import { RADIATION, withProgram } from "./program";

const test = withProgram.extend({
  /** A page that may log no error, and saves its downloads in the program's folder. */
  fox: async ({ hollow }, use) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
      defaultViewport: { width: 1366, height: 768 },
      extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": hollow.folder },
    });
    const page = await browser.newPage();
    const complaints = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(`${error}`));
    await use(page);
    await browser.close();
    expect(complaints).toEqual([]);
  },
});

const labelled = (name) => `[aria-label="${name}"]`;
const click = (page, selector) => page.locator(selector).click();
const press = (page, words) => click(page, `::-p-xpath(//button[.="${words}"])`);
const textOf = (page, selector) =>
  page.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
const expectText = (page, selector, text) => expect.poll(() => textOf(page, selector)).toContain(text);
const countOf = (page, selector) =>
  page.evaluate((wanted) => document.querySelectorAll(wanted).length, selector);
const drawing = (page) => page.$eval(".map", (map) => map.toDataURL());

test("in Firefox, a species is awaited, looked up and picked out, and the news goes back", async ({
  fox,
  hollow,
}) => {
  hollow.json("run", RADIATION, "--ticks=1100", "--out=a");
  const { tick, species, text } = rowsOf(hollow, "a/news.csv").find((item) => item.tick > 0);
  await fox.goto((await hollow.view(RADIATION, "--paused")).url);
  await press(fox, "Run until something happens");
  await expectText(fox, "[role=timer]", Number(tick).toLocaleString("en"));
  await expectText(fox, ".news", text);
  await expect.poll(() => fox.$eval(".map", (map) => map.dataset.camera)).toMatch(/,24\.00$/);

  await click(fox, `${labelled("Tree of life")} ${labelled(species)} text`);
  await expectText(fox, ".guide h2", species);
  const before = await drawing(fox);
  await press(fox, "Show only these");
  await expect.poll(() => drawing(fox)).not.toBe(before);
  await press(fox, "Charts");
  await expect.poll(() => countOf(fox, `${labelled("Plants")} ${labelled("line")} path`)).toBe(4);
  await click(fox, ".marks .founded");
  await expect.poll(() => textOf(fox, "[role=timer]")).toBe("0");
});

test("in Firefox, a creature is followed, saved, edited and released", async ({ fox, hollow }) => {
  const viewer = await hollow.view(RADIATION, "--paused");
  await fox.goto(viewer.url);
  await press(fox, "Inspect");
  await press(fox, "Follow a creature");
  await expectText(fox, labelled("What it does next"), "in all");
  await fox.keyboard.press(".");
  await expectText(fox, "[role=timer]", "1");
  const id = (await textOf(fox, ".title h2")).match(/\d+/)[0];
  await press(fox, "Save this creature");
  const name = `radiation-${id}.creature`;
  await expect.poll(() => existsSync(hollow.path(name)) && hollow.read(name)).toMatch(/taste=/);

  await press(fox, "Change");
  await press(fox, "Release");
  await (await fox.$("input[type=file]")).uploadFile(hollow.path(name));
  await (await fox.waitForSelector(labelled("carnivory"))).press("End");
  await press(fox, "Whole valley");
  await expectText(fox, labelled("Events"), "Release 20 of a saved browser");
  const { events } = await (await fetch(`${viewer.url}api/about`)).json();
  expect(events[0].genome).toContain("carnivory=1.0");
});

test("in Firefox, a report draws every figure and saves one, and a lesson answers", async ({
  fox,
  hollow,
}) => {
  const { creature_species: alive } = hollow.json("run", RADIATION, "--ticks=3000", "--out=a");
  await fox.goto(`file://${hollow.path("a/report.html")}`);
  await expect.poll(() => countOf(fox, ".plot > svg")).toBe(await countOf(fox, "figure"));
  await click(fox, `${labelled("Food web")} ${labelled(alive.at(-1).name)}`);
  await expectText(fox, ".guide h2", alive.at(-1).name);
  await click(fox, `${labelled("Tree of life")} .downloads button`);
  await expect.poll(() => existsSync(hollow.path("tree-of-life.svg"))).toBe(true);

  await fox.goto(`${(await hollow.view("terrarium", "--paused")).url}lessons.html`);
  await expectText(fox, "main", "The ceiling is 150 g");
});
