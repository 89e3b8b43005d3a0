import { expect } from "@playwright/test";
import { button, test } from "./program";

test.beforeEach(async ({ page, hollow }) => {
  await page.goto(`${(await hollow.view("terrarium", "--paused")).url}lessons.html`);
});

test("the plant's ceiling follows the sliders, and runs away", async ({ page }) => {
  const lesson = page.getByRole("region", { name: "One plant" });
  await expect(lesson.getByRole("status")).toContainText("The ceiling is 150 g");
  await expect(lesson.getByRole("row").nth(1)).toHaveText(["13.0001.8000.0202.9803.980"]);
  await lesson.getByLabel("Water on offer").fill("1.2");
  await expect(lesson.getByRole("status")).toContainText("The ceiling is 100 g");
  await lesson.getByLabel("Water on offer").fill("9");
  await lesson.getByRole("switch", { name: "runaway" }).check();
  await expect(lesson.getByRole("status")).toContainText(/750 g. By tick \d+ its share is above 1/);
});

test("a ray steps sample by sample, and can be blinded", async ({ page }) => {
  const lesson = page.getByRole("region", { name: "One ray" });
  await expect(lesson.getByRole("status")).toContainText("after 0.25 cells");
  await button(page, "Next sample").click();
  await expect(lesson.getByRole("row")).toHaveCount(3);
  await button(page, "To the end").click();
  await expect(lesson.getByRole("status")).toContainText("plant at 2.75");
  await lesson.getByRole("switch", { name: "blind" }).check();
  await expect(lesson.getByRole("status")).toContainText("plant at 0.25");
});

test("each fault of the bite breaks its own book", async ({ page }) => {
  const lesson = page.getByRole("region", { name: "The books" });
  await expect(lesson.getByRole("status")).toContainText("close to exactly zero");
  await lesson.getByRole("switch", { name: "greedy" }).check();
  await expect(lesson.getByRole("status")).toContainText("the energy book does not close");
  await lesson.getByRole("switch", { name: "unpaid" }).check();
  await expect(lesson.getByRole("status")).toContainText("the minerals book does not close");
});

test("the water can be halved, and the ceiling is worked out in view", async ({ page }) => {
  const lesson = page.getByRole("region", { name: "One plant" });
  await lesson.getByLabel("Water on offer").fill("1.25");
  await expect(lesson).toContainText("min(12 × 0.25, 1.25 ÷ 0.6) ÷ 0.02 = 104 g");
});

test("a runaway that only pays its way stays as it is, and shows its share", async ({ page }) => {
  const lesson = page.getByRole("region", { name: "One plant" });
  await lesson.getByRole("switch", { name: "runaway" }).check();
  for (const [light, upkeep] of [
    ["1", "0.05"],
    ["1.5", "0.075"],
  ]) {
    await lesson.getByLabel("Light that lands").fill(light);
    await lesson.getByLabel("Upkeep for each gram").fill(upkeep);
    const paid = Number(upkeep).toFixed(3);
    await expect(lesson.getByRole("row").last().getByRole("cell")).toHaveText([
      "400",
      "0.050",
      paid,
      /./,
      paid,
      /0.000/,
      "1.000",
    ]);
    await expect(lesson.getByRole("status")).toContainText("The ceiling is 1 g. Its share ends at 0.05");
  }
});

test("the ray lesson can be taken by keyboard, and has a key", async ({ page }) => {
  const lesson = page.getByRole("region", { name: "One ray" });
  await expect(lesson.getByRole("row").last()).toContainText("8, 4");
  await page.getByRole("switch", { name: "runaway" }).focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(lesson.getByRole("row").last()).toContainText("9, 5");
  await expect(lesson.getByRole("note", { name: "What a ray meets" })).toContainText("plant");
});
