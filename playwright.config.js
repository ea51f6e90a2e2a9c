import { defineConfig } from "@playwright/test";
import { headlessOptions } from "./tests/support/chromium.js";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // More than two cores have, since a test spends much of its time waiting for the page.
  workers: 4,
  timeout: 240_000,
  expect: { timeout: 15_000 },
  reporter: [["list"], ["./tests/support/skips.js"]],
  outputDir: "build/test-results",
  // The longest tests come first, so that none is left running alone at the end.
  projects: [
    { name: "install", testDir: "tests/cli", testMatch: "install.spec.js" },
    {
      name: "page",
      testDir: "tests/page",
      use: {
        launchOptions: headlessOptions,
        serviceWorkers: "block",
        contextOptions: { reducedMotion: "reduce" },
      },
    },
    { name: "cli", testDir: "tests/cli", testIgnore: "install.spec.js" },
  ],
});
