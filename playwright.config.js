import { defineConfig } from "@playwright/test";
import { headlessOptions } from "./tests/support/chromium.js";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // More than two cores have, since a test spends much of its time waiting for the page.
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  outputDir: "build/test-results",
  projects: [
    { name: "cli", testDir: "tests/cli" },
    {
      name: "page",
      testDir: "tests/page",
      use: { launchOptions: headlessOptions, serviceWorkers: "block" },
    },
  ],
});
