import { defineConfig } from "@playwright/test";
import { BROWSER } from "./tests/hollow.mjs";

export default defineConfig({
  testDir: "tests",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: BROWSER,
  },
});
