import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/chromium.js";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  outputDir: "build/test-results",
  projects: [
    { name: "cli", testDir: "tests/cli" },
    {
      name: "page",
      testDir: "tests/page",
      use: { launchOptions: chromiumOptions, serviceWorkers: "block" },
    },
  ],
});
