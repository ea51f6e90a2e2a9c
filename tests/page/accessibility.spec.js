import axe from "axe-core";
import { expect, PHONE, test } from "../support/page.js";
import { visitEveryScreen } from "../support/screens.js";

for (const colorScheme of ["light", "dark"])
  for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE }))
    test.describe(`${colorScheme}, ${device}`, () => {
      test.use({ colorScheme, contextOptions: { reducedMotion: "reduce" }, ...options });
      test("axe finds nothing on any screen", async ({ player, page }) => {
        await visitEveryScreen(player, async (screen) => {
          if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
          const { violations, passes } = await page.evaluate(() =>
            window.axe.run({ rules: { "target-size": { enabled: true } } }),
          );
          expect(passes.length).toBeGreaterThan(10);
          const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
          expect(found, screen).toEqual([]);
        });
      });
    });

test("the same command twice is two new nodes, never added together", async ({ player, page }) => {
  await player.open("#crossways");
  await page.evaluate(() => {
    window.batches = [];
    new MutationObserver((changes) =>
      window.batches.push(changes.flatMap((c) => [...c.addedNodes].map((n) => n.textContent))),
    ).observe(document.querySelector("[role=log]"), { childList: true, subtree: true });
    for (let i = 0; i < 3; i++) document.querySelector("[data-command=status]").click();
  });
  await expect(player.replies).toHaveCount(4);
  const status = (await player.heard())[1];
  expect(await page.evaluate(() => window.batches)).toEqual([
    [`${status}\u00a0`],
    [status],
    [`${status}\u00a0`],
  ]);
});

test("the computer's opening, reply and win are each said once, in order", async ({ player }) => {
  await player.open("#crossways");
  await player.type("size 2", "level perfect", "new");
  await player.playOut(async () => player.type(await player.example()));
  const said = (await player.heard()).slice(3);
  const blocks = "Blue blocks your \\w+ to \\w+\\.";
  expect(said.join("\n")).toMatch(
    new RegExp(
      `^New game\\. Blue starts\\. ${blocks}( Your turn\\.\nYou drew \\w+ to \\w+\\. ${blocks})+ Blue wins\\. [^.]*\\.$`,
    ),
  );
});

test("the board is one tab stop, played by arrows, and focus survives", async ({
  player,
  page,
}) => {
  const focused = page.locator(":focus");
  await player.open("#crossed-corners");
  await page.keyboard.press("Shift+Tab");
  await expect(focused).toHaveAccessibleName("A3, empty");
  for (const [key, name] of [
    ["ArrowLeft", "A3, empty"],
    ["ArrowUp", "A4, a starting piece of X"],
    ["End", "D4, empty"],
    ["ArrowDown", "D3, empty"],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toHaveAccessibleName(name);
  }
  await expect(page.locator("#viewport .focus-ring")).toHaveCSS("visibility", "visible");
  expect(await player.hear(() => page.keyboard.press("Space"))).toMatch(/^You took D3/);
  await expect(player.place("D3")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(focused).toHaveAccessibleName("Your games");
  await expect(player.place("D3")).toHaveAccessibleName("D3, taken by X");
});

test("arrows reach every crossing, and Enter plays it", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("size 3");
  await page.keyboard.press("Shift+Tab");
  for (let i = 0; i < 4; i++) await page.keyboard.press("ArrowDown");
  const reached = new Set();
  for (let row = 0; row < 5; row++)
    for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowUp"]) {
      await page.keyboard.press(key);
      reached.add(await page.locator(":focus").getAttribute("aria-label"));
    }
  expect(reached.size).toBe(13);
  expect(await player.hear(() => page.keyboard.press("Enter"))).toMatch(/^You drew C3 to C4/);
});

test("focus moves to the board when its button goes away", async ({ player, page }) => {
  await player.open("#crossways");
  await player.press("Proof");
  await player.hear(() => player.button("Close").press("Enter"));
  await expect(page.locator(".place:focus")).toHaveCount(1);
});

test("the word alphabet holds for replies and labels", async ({ player }) => {
  await player.open("#crossways");
  await player.setting("Word alphabet", true);
  await expect(player.place("Charlie 3 to Charlie 4")).toBeVisible();
  await player.reload();
  expect(await player.type("c3-c4")).toMatch(/^You drew Charlie 3 to Charlie 4\./);
});

test("lines are animated unless reduced motion is set", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("level human");
  await page.evaluate(() => {
    window.animations = 0;
    addEventListener("animationend", () => window.animations++);
  });
  await player.type("c3-c4");
  await page.waitForFunction(() => window.animations === 1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.type("a1-b1");
  await expect(page.locator(".last .piece")).toHaveCSS("animation-name", "none");
});
