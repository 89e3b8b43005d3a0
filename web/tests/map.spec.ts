import { expect } from "@playwright/test";
import { button, cameraOf, clickCell, open, SMALL, tab, test, tickShown } from "./program";

const drawing = (page) => page.locator(".map").evaluate((map) => map.toDataURL());

test("pans and zooms by mouse and keys, and asks only for what is in view", async ({ page, hollow }) => {
  const viewer = await hollow.view("--paused");
  await open(page, viewer);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Year 0, spring");
  const [x, y, whole] = await cameraOf(page);
  expect([x, y]).toEqual([128, 128]);

  const close = page.waitForResponse(
    (response) =>
      /frame/.test(response.url()) && Number(new URL(response.url()).searchParams.get("zoom")) > 40,
  );
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, -1100);
  const response = await close;
  const asked = Object.fromEntries(
    [...new URL(response.url()).searchParams].map(([key, value]) => [key, Number(value)]),
  );
  expect(asked.right - asked.left).toBeLessThan(30);
  const body = Buffer.from(await (await fetch(response.url())).arrayBuffer());
  const start = body.indexOf("\n") + 1;
  expect((body.length - start) / 24).toBeLessThan(150);
  expect(body.length).toBeGreaterThan(start);
  for (let at = start; at < body.length; at += 24) {
    expect(body.readFloatLE(at + 8)).toBeGreaterThanOrEqual(asked.left);
    expect(body.readFloatLE(at + 12)).toBeLessThan(asked.bottom);
  }

  await expect.poll(async () => (await cameraOf(page))[2]).toBeCloseTo(whole * Math.exp(1100 * 0.0028), 0);
  const [before, , zoom] = await cameraOf(page);
  await page.mouse.down();
  await page.mouse.move(500, 300, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => (await cameraOf(page))[0]).toBeCloseTo(before - 200 / zoom, 0);
  await page.keyboard.press("0");
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await cameraOf(page))[0]).toBeCloseTo(128 + 60 / whole, 0);
  await page.keyboard.press("+");
  await expect.poll(async () => (await cameraOf(page))[2]).toBeCloseTo(1.6 * whole, 1);
});

test("shows each layer with its legend", async ({ page, hollow }) => {
  await open(page, await hollow.view(...SMALL, "--paused"));
  const legend = page.getByRole("note", { name: "Legend" });
  await expect(legend).toContainText("browser");
  for (const [layer, words] of Object.entries({
    moisture: "share of capacity",
    minerals: "free minerals",
    mass: "grams",
    scent: "scent",
  })) {
    const before = await drawing(page);
    await button(page, layer).click();
    await expect(legend).toContainText(words);
    await expect.poll(() => drawing(page)).not.toBe(before);
  }
});

test("pauses, steps and keeps a speed", async ({ page, hollow }) => {
  const viewer = await hollow.view(...SMALL);
  await open(page, viewer);
  await expect(page.getByText(/^(9|10|11) a second/)).toBeVisible();
  await page.keyboard.press(" ");
  await expect(button(page, "Play")).toBeVisible();
  const paused = await tickShown(page);
  await button(page, "One tick").click();
  await expect.poll(() => tickShown(page)).toBe(paused + 1);
  await page.keyboard.press(".");
  await expect.poll(() => tickShown(page)).toBe(paused + 2);
});

test("explains a creature, a plant and the ground", async ({ page, hollow }) => {
  const viewer = await hollow.view("terrarium", "--paused");
  await open(page, viewer);
  for (let tick = 0; tick < 3; ++tick) await button(page, "One tick").click();
  await expect.poll(() => tickShown(page)).toBe(3);
  const { creature } = await viewer.status("creature=2");
  await clickCell(page, creature.x, creature.y);
  await expect(page.getByRole("heading", { name: "browser #2" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Its nine rays" }).locator("text")).toHaveCount(9);
  await expect(page.locator(".nose")).toHaveCount(3);
  await expect(page.locator(".lamps i")).toHaveCount(24);
  await expect(page.getByRole("region", { name: "Traits" })).toContainText("top speed");
  await expect(page.getByRole("region", { name: "Ancestry" })).toContainText("founder");
  const cells = await page.getByRole("region", { name: "ledger" }).locator("td:last-child").allTextContents();
  const lines = cells.map((text) => Number(text.replace("−", "-")));
  expect(lines.pop()).toBeCloseTo(creature.store, 3);
  expect(lines.reduce((sum, line) => sum + line)).toBeCloseTo(creature.store, 2);

  await viewer.order("event", { type: "remove", kind: "browser" });
  await expect(page.getByText("It was taken away at tick 3.")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Show the whole valley").click();
  await button(page, "mass").click();
  const ground = await Promise.all(
    [2, 3, 4, 5].flatMap((y) =>
      [2, 3, 4, 5, 6, 7, 8, 9].map(async (x) => (await viewer.status(`x=${x}&y=${y}`)).cell),
    ),
  );
  const planted = ground.find(({ plant }) => plant);
  await clickCell(page, planted.x + 0.5, planted.y + 0.5);
  await expect(page.getByRole("region", { name: "budget" })).toContainText(/caught.*drawn.*paid.*grown/);
  await expect(page.getByText(/ceiling [\d,.]+ g/)).toBeVisible();
  const bare = ground.find(({ plant, terrain }) => !plant && terrain === "soil");
  await clickCell(page, bare.x + 0.5, bare.y + 0.5);
  await expect(page.getByRole("heading", { name: `soil at ${bare.x},${bare.y}` })).toBeVisible();
  await expect(page.getByRole("region", { name: "The ground" })).toContainText("free minerals");
});

test("a creature's rays and neurons have keys, with a colour for each meaning", async ({ page, hollow }) => {
  await open(page, await hollow.view("terrarium", "--paused"));
  await button(page, "Follow a creature").click();
  for (const [name, meanings] of Object.entries({
    "What a ray meets": ["nothing", "plant", "creature", "water", "rock"],
    "A neuron's activity": ["above zero", "below zero", "at rest"],
  })) {
    const key = page.getByRole("note", { name });
    await expect(key.locator("span")).toHaveText(meanings);
    const colours = await key
      .locator("i")
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
    expect(new Set(colours).size).toBe(meanings.length);
  }
});

test("a plant that is short of minerals says so, and no other does", async ({ page, hollow }) => {
  for (const [minerals, limit] of [
    [0, /a lack of minerals sets its income/],
    [50, /so (light|water) sets its income/],
  ]) {
    const viewer = await hollow.view(
      "paddock",
      "--paused",
      "--set=kinds.browser.founders=0",
      `--set=soil.minerals=${minerals}`,
    );
    let cell = {};
    for (let x = 2; !(cell.plant?.ceiling > 2 * cell.plant?.mass); ++x)
      ({ cell } = await viewer.status(`x=${2 + (x % 12)}&y=${2 + Math.floor(x / 12)}`));
    await open(page, viewer);
    await button(page, "mass").click();
    await clickCell(page, cell.x + 0.5, cell.y + 0.5);
    await expect(page.getByRole("region", { name: "budget" })).toContainText(limit);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("pinches, drags and follows, and nothing overflows", async ({ page, hollow }) => {
    await open(page, await hollow.view(...SMALL, "--paused"));
    const [x, , zoom] = await cameraOf(page);
    const device = await page.context().newCDPSession(page);
    const gesture = async (...moments) => {
      for (const [moment, across] of moments.entries())
        await device.send("Input.dispatchTouchEvent", {
          type: moment === 0 ? "touchStart" : "touchMove",
          touchPoints: across.map((x, id) => ({ x, y: 330, id })),
        });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await gesture([165, 225], [150, 240], [135, 255]);
    await expect.poll(async () => (await cameraOf(page))[2]).toBeCloseTo(2 * zoom, 0);
    await gesture([100], [150], [200]);
    await expect.poll(async () => (await cameraOf(page))[0]).toBeCloseTo(x - 50 / zoom, 0);

    await tab(page, "Inspect");
    await button(page, "Follow a creature").click();
    await expect(page.getByRole("region", { name: "What it does next" })).toBeVisible();
    for (const name of ["Charts", "Change", "Save"]) {
      await tab(page, name);
      await expect.poll(() => page.getByRole("tabpanel").evaluate((sheet) => sheet.scrollWidth)).toBe(390);
    }
  });
});
