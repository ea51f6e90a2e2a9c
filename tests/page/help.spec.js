// A game's help page.

import { expect, test } from "../support/page.js";

test("each game's help has its own keys", async ({ page }) => {
  for (const [game, keys] of [
    ["switching", /Go round the edges of a point/],
    ["crossways", /Go from dot to dot/],
    ["tic-tac-toe", /Go from square to square/],
  ]) {
    await page.goto(`#${game}/help`);
    await expect(page.locator("#help .keys")).toContainText(keys);
    if (game !== "tic-tac-toe")
      await expect(page.locator("#help .keys")).not.toContainText("square");
  }
});
