// Handicap boards and even starts in the New game dialog.

import { expect, test } from "../support/friends.js";
import { PHONE } from "../support/page.js";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

test("a handicap board is chosen in plain words, played and kept", async ({ player, page }) => {
  await player.open("#crossways");
  await player.openChoices();
  await page.getByText("Handicap boards").click();
  await page.getByRole("radio", { name: "Easier for Red: 6 by 5", exact: true }).check();
  await expect(page.getByRole("group", { name: "Size" })).toContainText("Red needs 5 lines");
  expect(await player.hear(() => player.button("Start").click())).toContain("6 by 5");
  await player.hear(() => player.place("F5 to F6").tap());
  await player.reload();
  await expect(player.place("F5 to F6")).toHaveAccessibleName(/already drawn|yours/);
  await player.openChoices();
  await expect(page.getByText("Easier for Red: 6 by 5")).toBeVisible();
});

test("handicap boards keep near the size that is being played", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("size 9");
  await player.openChoices();
  await page.getByText("Handicap boards").click();
  await page.getByRole("radio", { name: "Easiest for Blue: 8 by 11", exact: true }).check();
  expect(await player.hear(() => player.button("Start").click())).toContain("8 by 11");
  expect(await player.type("setup")).toContain("Set up");
  expect(await player.type("size 6 by 5")).toContain("The board is 6 by 5");
});

test("an even start is offered only where one is known", async ({ player, page }) => {
  await player.open("#crossways");
  expect(await player.choose({ Opponent: "Hard", "Head start": "Even start" })).toContain(
    "even in practice, when Hard plays itself",
  );
  await player.reload();
  expect(await player.type("new")).toContain("Blue");
  await player.openChoices();
  const even = page.getByRole("radio", { name: "Even start" });
  await expect(even).toBeChecked();
  for (const [without, within] of [
    ["Perfect", "Expert"],
    ["7", "5"],
  ]) {
    await page.getByRole("radio", { name: without, exact: true }).check();
    await expect(even).toBeHidden();
    await expect(page.getByRole("group", { name: "Head start" })).toContainText(/even start/i);
    await page.getByRole("radio", { name: within, exact: true }).check();
    await expect(even).toBeVisible();
  }
});

test("friends play live on a handicap board", async ({ newcomer }) => {
  const [ann, bo] = [await newcomer(PHONE), await newcomer(PHONE)];
  await ann.open("#crossways");
  await ann.type("size 3x2");
  await bo.accept(await ann.invite({ name: "Ann" }), "Bo");
  await ann.told("Bo has accepted");
  for (const [mover, other, place] of [
    [ann, bo, "C1 to C2"],
    [bo, ann, "A1 to B1"],
    [ann, bo, "C2 to C3"],
  ])
    await other.hear(() => mover.place(place).tap());
  await ann.told("You win!");
});
