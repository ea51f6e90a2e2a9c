import { expect, PHONE, test } from "../support/page.js";

test.use(PHONE);

test("taps explore for both sides, step between ideas, and leave the game alone", async ({
  player,
  page,
}) => {
  const taken = page.locator(".shown .taken");
  const tap = (name) => player.hear(() => player.place(name).tap());
  await player.open("#crossways");
  await player.press("Explore");
  await expect(page.locator(".shown .chance-box")).toHaveCount(3);
  await tap("A1 to A2");
  expect(await tap("E5 to E6")).toContain("Blue blocks your E5 to E6");
  await player.press("Undo");
  // Blue's line is drawn between Blue's own dots, which lie to either side of the place.
  const { x, y, width, height } = await player.place("C3 to C4").boundingBox();
  await page.touchscreen.tap(x, y + height / 2);
  expect(await player.hear(() => page.touchscreen.tap(x + width, y + height / 2))).toContain(
    "Blue blocks your C3 to C4",
  );
  await player.reload();
  await expect(page.locator("#panel-title")).toHaveText("Idea 2 of 2");
  await expect(taken).toHaveCount(2);
  expect(await player.press("Next idea")).toContain("The game, at move 0.");
  await player.press("Next idea");
  await expect(player.place("E5 to E6")).toHaveAccessibleName(/Blue/);
  await player.press("Close");
  await expect(taken).toHaveCount(0);
});

test("the last places, which are all ranked, are still the mover's", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("size 2", "explore", "a1-a2", "a2-a3", "b2-b3");
  await expect(page.locator(".shown .chance-box")).toHaveCount(2);
  await expect(page.locator(".shown .slots")).toHaveClass(/side-1/);
});

test("values are off by default, and the best stands out with its chance", async ({
  player,
  page,
}) => {
  await player.open("#tic-tac-toe?moves=a1,b2,c3,a3&v=1");
  await expect(page.locator("#viewport .sign")).toHaveCount(0);
  expect(await player.press("Show values")).toContain("Winning: C1. Every other move loses.");
  await expect(player.place("C1")).toHaveAccessibleName(/^C1, empty, wins, best move, chance /);
  await expect(player.place("A2")).toHaveAccessibleName("A2, empty, loses");
  await expect(page.locator("#viewport .sign")).toHaveCount(1);
  await expect(page.locator(".shown .chance-text")).toHaveText(/^\d+%$/);
});
