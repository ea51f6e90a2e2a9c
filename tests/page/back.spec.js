// The browser's Back and Forward: every press does something, and only one thing.

import { test as friends } from "../support/friends.js";
import { expect, test } from "../support/page.js";

const back = (page) => page.evaluate(() => history.back());
const forward = (page) => page.evaluate(() => history.forward());

async function closeMenuByBack(player) {
  await player.button("More").click();
  await expect(player.page.getByRole("dialog")).toBeVisible();
  await back(player.page);
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
}

test("Back closes a dialog, a review or a proof, and then leaves", async ({ player, page }) => {
  await page.goto("");
  await player.button("Play").first().click();
  await player.type("c3-c4");
  for (const [line, kind] of [
    ["goto 1", "review"],
    ["proof", "proof"],
  ]) {
    await player.type(line);
    if (kind === "review") await player.reload();
    await closeMenuByBack(player);
    await expect(page.locator("#game")).toHaveAttribute("data-panel", kind);
    await player.hear(() => back(page));
    await expect(player.button("Hint")).toBeVisible();
    await expect(page).toHaveURL(/#crossways$/);
  }
  await back(page);
  await expect(page.locator("#home")).toBeVisible();
});

test("a dialog that was closed costs no press, either way", async ({ player, page }) => {
  await page.goto("");
  await player.button("Play").first().click();
  await player.openMenu();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page.locator("#help")).toBeVisible();
  for (const [press, screen] of [
    [back, "game"],
    [back, "home"],
    [forward, "game"],
    [forward, "help"],
    [back, "game"],
    [back, "home"],
  ]) {
    await press(page);
    await expect(page.locator("body")).toHaveAttribute("data-screen", screen);
  }
});

test("Back leaves the projector, and the game stays", async ({ player, page }) => {
  await page.goto("#teach");
  await player.button("Project Crossways").click();
  await closeMenuByBack(player);
  await expect(player.button("Leave projector")).toBeVisible();
  await back(page);
  await expect(player.button("Leave projector")).toHaveCount(0);
  await expect(page).toHaveURL(/#crossways$/);
});

friends("Back does not open an invitation again", async ({ pair: { bo } }) => {
  await bo.type("resign");
  const before = await bo.heard();
  await closeMenuByBack(bo);
  await bo.type("status");
  await expect(bo.page).toHaveURL(/#crossways$/);
  expect((await bo.heard()).slice(0, before.length)).toEqual(before);
});
