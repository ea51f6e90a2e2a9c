// Handicap boards and even starts in the New game sheet.

import { expect, PHONE, test } from "../support/page.js";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

test("a handicap board is chosen in plain words, played and kept", async ({ player, page }) => {
  await player.open("#crossways");
  await page.getByRole("button", { name: /Change$/ }).click();
  await page.getByText("Handicap boards").click();
  await page.getByRole("radio", { name: "Easier for Red", exact: true }).check();
  await expect(page.getByRole("group", { name: "Size" })).toContainText("Red needs 5 lines");
  expect(await player.hear(() => player.button("Start").click())).toContain("6 by 5");
  await player.hear(() => player.place("F5 to F6").tap());
  await player.reload();
  await expect(player.place("F5 to F6")).toHaveAccessibleName(/already drawn|yours/);
});

test("an even start is offered only where one is known", async ({ player, page }) => {
  await player.open("#crossways");
  expect(await player.choose({ Opponent: "Hard", "Head start": "Even start" })).toContain(
    "even in practice, when Hard plays itself",
  );
  await player.reload();
  expect(await player.type("new")).toContain("Blue");
  await page.getByRole("button", { name: /Change$/ }).click();
  const even = page.getByRole("radio", { name: "Even start" });
  await expect(even).toBeChecked();
  for (const [without, within] of [
    ["Perfect", "Expert"],
    ["7", "5"],
  ]) {
    await page.getByRole("radio", { name: without, exact: true }).check();
    await expect(even).toBeHidden();
    await page.getByRole("radio", { name: within, exact: true }).check();
    await expect(even).toBeVisible();
  }
});
