// The proof, by touch alone.

import { centreOf, expect, PHONE, test } from "../support/page.js";

test.use(PHONE);

test("Help leads through the proof's ideas, and the learner then mends a cut", async ({
  player,
  page,
}) => {
  const tap = (name) => player.hear(() => page.getByRole("button", { name }).first().tap());
  await page.goto("#crossways/help");
  await player.button("Proof").tap();
  await expect(page.locator("#caption")).toContainText("Red can always win");
  const board = await centreOf(page.locator("#viewport"));
  await player.press("Next");
  expect(await player.press("Both grids")).toMatch(/^The grids are duals/);
  for (const side of [0, 1]) await expect(page.locator(`.whole.side-${side}`)).toHaveCount(13);
  await player.press("Proof");
  expect(await tap(/^A1 to A2,/)).toMatch(/^Red wins with/);
  for (const title of [
    "No draws",
    "A strategy",
    "Stealing a strategy",
    "An edge is one big dot",
    "Joined up, they are one",
    "A tree",
    "Two trees",
    "Cut and mend",
  ]) {
    await player.press("Next");
    await expect(page.locator("#panel-title")).toHaveText(title);
    expect(await centreOf(page.locator("#viewport"))).toEqual(board);
  }
  await player.press("Tree 2");
  await expect(page.locator(".shown .tree-1")).toHaveCount(0);
  expect(await tap(/tree 2$/)).toMatch(/^Say Blue cuts tree 2 .* falls in two/);
  await expect(page.locator(".shown .loose").first()).toBeVisible();
  expect(await tap(/tree 2$/)).toMatch(/is not in tree 1. Try another/);
  expect(await player.press("Show me")).toMatch(/^Red mends it from tree 1/);
  await expect(page.locator(".shown .mend")).toHaveCount(1);
  await page.goto("");
  await player.button("Play").first().click();
  await expect(player.replies).toContainText(["5 by 5. You are Red, against Medium"]);
});
