// Times the viewer in Chromium, for bench/product, and prints JSON. The argument is "watch" or "pan".

import { chromium } from "@playwright/test";
import { BROWSER, Hollow } from "./tests/hollow.mjs";

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const seconds = (since) => (performance.now() - since) / 1000;

async function open(page, viewer) {
  const drawn = page.waitForResponse(/backdrop/, { timeout: 120_000 });
  await page.goto(viewer.url);
  await drawn;
  await pause(1000);
}

async function watch(page, hollow) {
  const viewer = await hollow.view("--paused");
  await open(page, viewer);
  await page.getByRole("tab", { name: "Charts" }).click();
  const start = performance.now();
  await viewer.order("speed", { speed: "full" });
  await pause(12_000);
  await viewer.order("speed", { speed: 0 });
  const result = { seconds: seconds(start), ...(await viewer.status("digest")), rewinds: [] };
  // The page must have heard where the history ends.
  await pause(1500);
  for (let tick = result.tick - 1; tick > 0; tick = Math.floor(tick * 0.75) - 100) {
    const asked = performance.now();
    await page.getByLabel("Timeline").fill(`${tick}`);
    await page.waitForFunction(
      (text) => document.querySelector("[role=timer]").textContent === text,
      tick.toLocaleString("en"),
      { polling: 25 },
    );
    result.rewinds.push(seconds(asked));
  }
  return result;
}

async function pan(page, hollow) {
  await open(page, await hollow.view("continent", "--paused"));
  const rates = {};
  await page.mouse.move(500, 400);
  for (const [name, wheel] of Object.entries({ whole: 0, midway: -800, close: -600 })) {
    await page.mouse.wheel(0, wheel);
    await pause(1500);
    await page.mouse.down();
    rates[name] = await page.locator(".map").evaluate(async (map) => {
      const [start, places] = [performance.now(), new Set()];
      for (let now = 0; now < 4000; now = (await new Promise(requestAnimationFrame)) - start) {
        const point = { clientX: 500 + 350 * Math.sin(now / 700), clientY: 150 + 250 * Math.cos(now / 700) };
        map.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, ...point }));
        places.add(map.dataset.camera);
      }
      return places.size / 4;
    });
    await page.mouse.up();
  }
  return rates;
}

const hollow = new Hollow();
const browser = await chromium.launch(BROWSER);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  console.log(JSON.stringify(await { watch, pan }[process.argv[2]](page, hollow)));
} finally {
  await browser.close();
  hollow.close();
}
