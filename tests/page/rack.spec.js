// A board whose pieces fall.

import { centreOf, expect, MOTION, PHONE, pairNextTaps, test } from "../support/page.js";

const discs = (page) => page.locator(".shown .taken");

async function twoPeople(player, ...lines) {
  await player.open("#four-in-a-row");
  await player.type("level human", ...lines);
}

async function tap(player, square) {
  const { x, y } = await centreOf(player.place(square));
  await player.page.touchscreen.tap(x, y);
}

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap anywhere in a column drops one disc, until it is full", async ({ player, page }) => {
    await twoPeople(player);
    await pairNextTaps(page);
    await tap(player, "C6");
    await tap(player, "C6");
    await expect(player.place("C1")).toHaveAccessibleName(/^C1, taken by Red/);
    await expect(discs(page)).toHaveCount(1);
    for (const square of ["C1", "C3", "C1", "C6", "C2"])
      await player.hear(() => tap(player, square));
    await expect(player.place("C6")).toHaveAccessibleName(/^C6, taken by Yellow/);
    expect(await player.hear(() => tap(player, "C5"))).toMatch(/is full/);
    await expect(discs(page)).toHaveCount(6);
  });

  test("a second tap anywhere in the same column confirms", async ({ player, page }) => {
    await twoPeople(player);
    await player.setting("Confirm with a second tap", true);
    for (const square of ["A5", "B5"]) await player.hear(() => tap(player, square));
    await expect(discs(page)).toHaveCount(0);
    await tap(player, "B2");
    await expect(player.place("B1")).toHaveAccessibleName(/^B1, taken by Red/);
  });

  test("in the editor a tap drops a disc, and a tap on it takes it out", async ({
    player,
    page,
  }) => {
    await twoPeople(player, "setup");
    await player.hear(() => tap(player, "E5"));
    await expect(player.place("E1")).toHaveAccessibleName(/^E1, taken by Red/);
    await player.hear(() => tap(player, "E1"));
    await expect(page.locator(".shown .taken.side-0")).toHaveCount(0);
    await expect(player.place("E2")).not.toHaveAccessibleName(/Red|Yellow/);
  });
});

test("the mouse and the keys show where a disc would land", async ({ player, page }) => {
  const ghost = page.locator(".shown .ghost .disc");
  const expectGhostAt = async (square) => {
    const [shown, wanted] = [await centreOf(ghost), await centreOf(player.place(square))];
    expect(Math.hypot(shown.x - wanted.x, shown.y - wanted.y)).toBeLessThan(2);
  };
  await twoPeople(player, "b");
  await player.place("B6").hover();
  await expectGhostAt("B2");
  await page.mouse.move(0, 0);
  await page.keyboard.press("Shift+Tab");
  for (const key of ["Home", "PageUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect(player.place("B6")).toBeFocused();
  await expectGhostAt("B2");
  await player.hear(() => page.keyboard.press("Enter"));
  await expect(player.place("B2")).toHaveAccessibleName(/^B2, taken by Yellow/);
  await expectGhostAt("B3");
});

test("the sides keep their colours on the screen, and another game keeps its own", async ({
  player,
  page,
}) => {
  const second = () =>
    page.locator("#move-headings .side-1").evaluate((heading) => getComputedStyle(heading).color);
  await player.open("#crossways");
  const blue = await second();
  await page.goto("#four-in-a-row");
  await expect.poll(second).not.toBe(blue);
  await page.goto("#crossways");
  await expect.poll(second).toBe(blue);
});

test.describe("with motion", () => {
  test.use(MOTION);

  test("a disc falls from above the rack", async ({ player, page }) => {
    await twoPeople(player);
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        window.fall = animate.apply(this, given);
        window.fall.pause();
        return window.fall;
      };
    });
    await player.type("a");
    const height = async (shape) => (await centreOf(shape)).y;
    const disc = discs(page).locator(".disc");
    expect(await height(disc)).toBeLessThan(await height(player.place("A6")));
    await page.evaluate(() => window.fall.finish());
    await expect(page.locator(".growing > svg")).toHaveCount(0);
    expect(await height(disc)).toBeCloseTo(await height(player.place("A1")), 0);
  });
});
