import axe from "axe-core";
import { expect, PHONE, store, test } from "../support/page.js";
import { visitEveryScreen } from "../support/screens.js";

const THEMES = {
  light: { rules: { "target-size": { enabled: true } } },
  // A theme changes nothing but colours and shadows.
  dark: { runOnly: ["color-contrast", "link-in-text-block"] },
};

/** Runs in the page. Sending back axe's whole report would cost more than making it. */
async function runAxe(options) {
  const { violations, passes } = await window.axe.run({ ...options, resultTypes: ["violations"] });
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  return { found, passed: passes.map(({ id }) => id) };
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE }))
  test.describe(device, () => {
    test.use(options);
    test("axe finds nothing on any screen, light or dark", async ({ player, page }) => {
      test.slow();
      await visitEveryScreen(player, async (screen) => {
        if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
        for (const [colorScheme, rules] of Object.entries(THEMES)) {
          await page.emulateMedia({ colorScheme });
          const { found, passed } = await page.evaluate(runAxe, rules);
          expect(found, `${screen}, ${colorScheme}`).toEqual([]);
          expect(passed).toContain("color-contrast");
          if (!rules.runOnly) expect(passed.length).toBeGreaterThan(10);
        }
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
  const blocks = "Blue blocks your \\w+ to \\w+(\\. Blue needs one more line)?\\.";
  expect(said.join("\n")).toMatch(
    new RegExp(
      `^New game\\. Blue starts\\. ${blocks}( Your turn\\.\nYou drew \\w+ to \\w+\\. ${blocks})+ Blue wins\\. You 0, Perfect 1\\. Review shows where it turned\\.$`,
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
  await expect(focused).toHaveAccessibleName("B2, a starting piece of O");
  for (const [key, name] of [
    ["ArrowLeft", "A2, empty"],
    ["ArrowLeft", "A2, empty"],
    ["PageUp", "A4, a starting piece of X"],
    ["End", "D4, empty"],
    ["ArrowDown", "D3, empty"],
  ]) {
    await page.keyboard.press(key);
    await expect(focused).toHaveAccessibleName(name);
  }
  await expect(page.locator(".focus-ring")).toBeVisible();
  expect(await player.hear(() => page.keyboard.press("Space"))).toMatch(/^You took D3/);
  await expect(focused).toHaveAccessibleName("D3, taken by X");
  await page.keyboard.press("Tab");
  await expect(player.box).toBeFocused();
});

test("arrows go from dot to dot along true rows and columns", async ({ player, page }) => {
  const focused = page.locator(":focus");
  await player.open("#crossways");
  await player.type("size 3");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("PageDown");
  for (const row of [1, 2, 3, 4]) {
    await page.keyboard.press("Home");
    for (const column of "ABC") {
      await expect(focused).toHaveAccessibleName(new RegExp(`^${column}${row}[:,]`));
      await page.keyboard.press("ArrowRight");
    }
    await page.keyboard.press("ArrowUp");
  }
  await expect(focused).toHaveAccessibleName("C4, on the top edge: down open.");
  await expect(page.getByRole("grid").getByRole("row")).toHaveCount(4);
});

test("one more key draws from a dot, which then has its new state", async ({ player, page }) => {
  const focused = page.locator(":focus");
  const press = (key) => player.hear(() => page.keyboard.press(key));
  await player.open("#crossways");
  await page.keyboard.press("Shift+Tab");
  expect(await press("Shift+ArrowUp")).toMatch(/^You drew C3 to C4/);
  await expect(focused).toHaveAccessibleName(/^C3: left open, up yours/);
  await press("Enter");
  expect(await press("Escape")).toBe("Cancelled.");
  await press("Enter");
  expect(await press("ArrowLeft")).toMatch(/^You drew B3 to C3/);
  expect(await press("s")).toMatch(/^Your turn, Red/);
  expect(await press("l")).toMatch(/^You drew B3 to C3/);
  expect(await press("t")).toMatch(/^No threats/);
  await player.place("A5 to A6").focus();
  await press("Enter");
  await expect(focused).toHaveAccessibleName("A5 to A6, already drawn");
});

test("with two people the focus follows the turn to the other grid", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("level human");
  await page.keyboard.press("Shift+Tab");
  for (const [side, rows] of [
    ["Blue", 5],
    ["Red", 6],
    ["Blue", 5],
  ]) {
    await page.keyboard.press("ArrowLeft");
    expect(await player.hear(() => page.keyboard.press("Shift+ArrowUp"))).toContain(
      `turn, ${side}`,
    );
    await expect(page.getByRole("grid").getByRole("row")).toHaveCount(rows);
    await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
    await page.keyboard.press(side === "Blue" ? "End" : "ArrowDown");
  }
});

test("two people share one grid of squares, so the focus stays where it is", async ({
  player,
  page,
}) => {
  await player.open("#tic-tac-toe");
  await player.type("level human");
  await page.keyboard.press("Shift+Tab");
  const square = await page.locator(":focus").elementHandle();
  await player.hear(() => page.keyboard.press("Enter"));
  expect(
    await square.evaluate((node) => [node === document.activeElement, node.ariaLabel]),
  ).toEqual([true, "B2, taken by X, last move"]);
});

test("a swiping reader meets the lines in the order of their names", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("size 2");
  const labels = await page
    .getByRole("grid")
    .getByRole("button")
    .evaluateAll((all) => all.map((line) => line.ariaLabel));
  expect(labels).toEqual(
    ["A1 to A2", "B1 to B2", "A2 to B2", "A2 to A3", "B2 to B3"].map((name) => `${name}, open`),
  );
  await player.hear(() => player.place("A2 to B2").dispatchEvent("click"));
  await expect(player.place("A2 to B2")).toHaveAccessibleName(/already drawn/);
});

test("a dot says what the coach has marked around it", async ({ player, page }) => {
  await player.open("#crossways");
  const [from] = (await player.hint()).split(" ");
  await expect(
    page.getByRole("gridcell", { name: new RegExp(`^${from}.* (Up|Right), suggested\\.`) }),
  ).toHaveCount(1);
});

test("focus moves to the box, or else the board, when its button goes away", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("c3-c4");
  for (const home of ["#move:focus", "[role=gridcell]:focus"]) {
    await player.press("Resign");
    await player.hear(() => player.button("See what went wrong").press("Enter"));
    await expect(page.locator(home)).toHaveCount(1);
    await player.press("Close");
    await player.press("Undo");
    await player.setting("Keyboard move-entry", false);
  }
});

test("typing after a click on a button or the board goes to the box", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("new");
  await player.press("New game");
  expect(await player.hear(() => page.keyboard.type("c3-c4\n"))).toMatch(/^You drew C3 to C4/);
  await player.hear(() => player.place("A5 to B5").click());
  expect(await player.hear(() => page.keyboard.type("status\n"))).toMatch(/^Your turn, Red/);
});

test("the box recalls earlier lines with Up, and keeps what was being typed", async ({
  player,
}) => {
  await player.open("#crossways");
  await player.type("route", "threats", "threats");
  await player.box.fill("c3");
  for (const [key, value] of [
    ["Up", "threats"],
    ["Up", "route"],
    ["Up", "route"],
    ["Down", "threats"],
    ["Down", "c3"],
  ]) {
    await player.box.press(`Arrow${key}`);
    await expect(player.box).toHaveValue(value);
  }
});

test("threat warnings are a setting, on at first, even with older settings", async ({
  player,
  page,
}) => {
  const older = { format: 1, keyboard: true, confirm: false, words: false, theme: "light" };
  await store(page, { "crisscross:settings": JSON.stringify(older) });
  await player.open("#tic-tac-toe");
  expect(await player.type("level human", "a1", "b1", "a2")).toContain("needs one more square");
  await player.setting("Threat warnings", false);
  await player.reload();
  expect(await player.type("undo", "a2")).toBe("X takes A2. Your turn, O.");
  await player.type("warnings on");
  await player.reload();
  await expect(player.replies).toContainText(["X needs one more square"]);
  await expect(player.notices).toHaveCount(0);
});

test("the word alphabet holds for replies and labels", async ({ player }) => {
  await player.open("#crossways");
  await player.setting("Word alphabet", true);
  await expect(player.place("Charlie 3 to Charlie 4")).toBeVisible();
  await player.reload();
  expect(await player.type("c3-c4")).toMatch(/^You drew Charlie 3 to Charlie 4\./);
});

test("lines grow and a win is animated, unless reduced motion is set", async ({ player, page }) => {
  const animationsAfter = (line) =>
    page.evaluate((typed) => {
      document.getElementById("move").value = typed;
      document.getElementById("entry").requestSubmit();
      return document.getAnimations().length;
    }, line);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.open("#crossways");
  await player.type("level human", "size 2");
  expect(await animationsAfter("a1-a2")).toBe(1);
  await animationsAfter("b1-c1");
  expect(await animationsAfter("a2-a3")).toBeGreaterThan(10);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await animationsAfter("undo");
  expect(await animationsAfter("a2-a3")).toBe(0);
});

test("sounds are a setting, off at first", async ({ player, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });
  await player.open("#crossways");
  await player.type("c3-c4");
  await player.setting("Sounds", true);
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await player.type("a5-b5");
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(2);
});
