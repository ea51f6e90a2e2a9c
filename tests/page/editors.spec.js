// What the editors show, and parallel edges under a finger.

import { centreOf, expect, PHONE, test } from "../support/page.js";

test.use(PHONE);

for (const [game, first, second] of [
  ["crossways", "Red", "Blue"],
  ["crossed-corners", "X", "O"],
  ["switching", "Red", "Blue"],
])
  test(`the editor of ${game} shows who is to move`, async ({ player, page }) => {
    await player.open(`#${game}`);
    await player.type("setup");
    await expect(page.locator("#panel-text")).toContainText(`${first} moves first.`);
    await expect(page.locator("#caption")).toHaveText(/^Tap [^\d]{20,60}$/);
    await player.type(`first ${second}`);
    await expect(page.locator("#panel-text")).toContainText(`${second} moves first.`);
  });

test("of parallel edges, the one that is tapped is taken", async ({ player, page }) => {
  await player.open("#switching");
  await player.type("level human", "edges s-a s-a s-a a-t a-t points s/4/50 a/50/50 t/96/50");
  const edges = await Promise.all((await player.place("S to A").all()).map(centreOf));
  const heightOf = async (kind) => (await centreOf(page.locator(`.network .${kind}`))).y;
  const tap = ({ x, y }) => player.hear(() => page.touchscreen.tap(x, y));
  const [upper, middle] = edges.sort((one, another) => one.y - another.y);
  for (const edge of edges) {
    expect(await tap(edge)).toMatch(/secured S to A/);
    expect(2 * ((await heightOf("secured")) - middle.y)).toBeCloseTo(edge.y - middle.y, -0.5);
    expect((await centreOf(page.getByRole("button", { name: /^S to A, secured/ }))).y).toBe(edge.y);
    await player.type("undo");
  }
  await tap(upper);
  await player.type("status"); // so that the next tap is no double tap
  expect(await tap(upper)).toMatch(/^That edge is taken/);
  await expect(page.locator(".network .taken")).toHaveCount(1);
});
