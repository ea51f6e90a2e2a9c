// A board of stones.

import { centreOf, expect, PHONE, pairNextTaps, test } from "../support/page.js";

const stones = (page) => page.locator(".shown .taken");

async function twoPeople(player, ...lines) {
  await player.open("#gomoku");
  await player.type("level human", ...lines);
}

async function tap(player, point, aside = 0) {
  const { x, y } = await centreOf(player.place(point));
  await player.page.touchscreen.tap(x + aside, y - aside);
}

test.describe("by touch", () => {
  test.use(PHONE);

  test("on a phone a tap aims, and only a second on the same point places", async ({
    player,
    page,
  }) => {
    await twoPeople(player);
    expect(await player.hear(() => tap(player, "G8"))).toContain("G8, empty. Tap again");
    await expect(page.locator(".crosshair")).toHaveCount(1);
    await player.hear(() => tap(player, "H8", 7));
    await expect(stones(page)).toHaveCount(0);
    await player.hear(() => tap(player, "H8", -7));
    await expect(player.place("H8")).toHaveAccessibleName(/^H8, taken by Black/);
    await expect(stones(page)).toHaveCount(1);
    await player.hear(() => tap(player, "C3"));
    await player.press("Hint");
    await expect(page.locator(".crosshair")).toHaveCount(0);
  });

  test("where the points are wide enough, a double tap places one stone", async ({
    player,
    page,
  }) => {
    await twoPeople(player, "size 7");
    await pairNextTaps(page);
    await tap(player, "C3");
    await tap(player, "C3");
    await expect(player.place("C3")).toHaveAccessibleName(/^C3, taken by Black/);
    await expect(stones(page)).toHaveCount(1);
  });
});

test("a click places at once, and a proof looks unlike a chance", async ({ player, page }) => {
  await twoPeople(player, "size 9");
  await player.hear(() => player.place("E5").click());
  await player.type("values on");
  await expect(page.locator(".shown .chance-box")).toHaveCount(3);
  await expect(page.locator(".shown .proven-box")).toHaveCount(0);
  await player.type("a1", "d5", "a9", "f5", "i1");
  await expect(player.place("C5")).toHaveAccessibleName(/wins in 2/);
  await expect(page.locator(".shown .proven-box")).toHaveCount(2);
  await expect(page.locator(".shown .proven-text")).toHaveText(["win in", "2", "win in", "2"]);
  await expect(page.locator(".shown .chance-box")).toHaveCount(0);
});

test("Help says which rule is on", async ({ player, page }) => {
  await twoPeople(player, "exact yes");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page.locator("#help")).toContainText("exactly five: six or more do not win");
  await expect(page.locator("#help")).not.toContainText("win too");
});
