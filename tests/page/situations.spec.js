// Situations that break other board-game apps.

import { centreOf, expect, gesture, PHONE, pairNextTaps, test } from "../support/page.js";

test.use(PHONE);

test("a double tap that is off-centre or drifts is one move, and never the other person's", async ({
  player,
  page,
}) => {
  for (const [game, place, [dx, dy]] of [
    ["crossways", "C3 to C4", [7, 7]],
    ["crossed-corners", "B1", [38, 0]],
  ]) {
    await player.open(`#${game}`);
    await player.type("level human");
    const { x, y } = await centreOf(player.place(place));
    const at = (more) => ({ x: x + dx + more, y: y + dy });
    await pairNextTaps(page);
    await player.hear(() => gesture(page, at(-8), at(0)));
    await gesture(page, at(12));
    expect(await player.type("history")).toMatch(/^1: [^:]*$/);
  }
});

test("a tap that just misses your own dot selects it", async ({ player, page }) => {
  await player.open("#crossways");
  const { x, y, width } = await centreOf(player.dot("C3"));
  await page.touchscreen.tap(x + 0.65 * width, y);
  await expect(page.locator(".picked")).toBeVisible();
  expect(await player.type("history")).toMatch(/^No move/);
});

test("a hidden tab asks for no work until it is shown", async ({ player, page }) => {
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await player.open("#crossways");
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.requests = 0;
    Worker.prototype.postMessage = function (message) {
      window.requests++;
      post.call(this, message);
    };
  });
  await setHidden(true);
  await player.enter("hint");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  expect(await player.hear(() => setHidden(false))).toMatch(/^Hint/);
});
