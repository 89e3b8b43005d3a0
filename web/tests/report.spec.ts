// What a run's report says in words.

import { expect } from "@playwright/test";
import { openReport } from "./drawn";
import { open, SMALL, test } from "./program";

test("an event is told with its region and its true amount", async ({ page, hollow }) => {
  hollow.write(
    "s.toml",
    `events = [
      { type = "fire", tick = 1, y = 10, height = 2 },
      { type = "remove", tick = 2, kind = "browser", share = 0.004 },
      { type = "add", tick = 3, species = "grass", count = 500, x = 60, y = 5, width = 30 },
      { type = "drought", tick = 4, severity = 0.999, lasts = 1, x = 7, y = 8 },
    ]`,
  );
  hollow.json("run", "s.toml", ...SMALL, "--ticks=5", "--out=a");
  await openReport(page, hollow, "a");
  await expect(
    page.locator("section", { hasText: "Fire" }).locator("td:first-child", { hasText: /^[A-Z]/ }),
  ).toHaveText([
    "Fire at 0,10, over 64×2 cells",
    "Remove 0.4% of browser over the whole valley",
    "Add up to 500 grass at 60,5, over 4×1 cells",
    "Drought of 99.9% for 1 tick at 7,8",
  ]);
});

test("a branch says that it is one, and gives its own seed exactly", async ({ page, hollow }) => {
  hollow.json("run", "paddock", "--ticks=100", "--out=a");
  hollow.json("resume", "a", "--ticks=100", "--seed=9007199254740993", "--out=b");
  const seeds = "seed 1, then seed 9007199254740993 from tick 100";
  await openReport(page, hollow, "b");
  await expect(page.locator("header")).toContainText("a branch of");
  await expect(page.locator("header")).toContainText(seeds);
  await expect(page.getByText("Set world.seed to 9007199254740993")).toBeVisible();
  await openReport(page, hollow, "a");
  await expect(page.locator("header")).not.toContainText("branch");
  await open(page, await hollow.view("b"));
  await expect(page.getByText(seeds)).toBeVisible();
});
