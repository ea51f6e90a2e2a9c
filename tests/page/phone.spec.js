import { centreOf, expect, fillStorage, PHONE, pairNextTaps, test } from "../support/page.js";
import { visitEveryScreen } from "../support/screens.js";

test.use(PHONE);

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [320, 256],
  [844, 390],
])
  test(`no screen scrolls sideways at ${width} by ${height}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await visitEveryScreen(player, async (screen) => {
      const widest = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(widest, screen).toBeLessThanOrEqual(width);
    });
  });

test("the board fills the width, above the box and the buttons", async ({ player, page }) => {
  await player.open("#crossways");
  const board = page.locator("#viewport");
  expect((await board.boundingBox()).width).toBeGreaterThan(335);
  for (const part of [board, player.box, player.button("Settings"), player.replies])
    await expect(part).toBeInViewport({ ratio: 1 });
});

for (const [upright, withKeyboard] of [
  [PHONE.viewport, { width: 360, height: 400 }],
  [
    { width: 740, height: 360 },
    { width: 740, height: 180 },
  ],
])
  test(`the board stays in view above a keyboard, ${upright.width} wide`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(upright);
    await player.open("#crossways");
    await player.box.tap();
    await page.setViewportSize(withKeyboard);
    await player.type("c3-c4");
    for (const part of [page.locator("#viewport"), player.box])
      await expect(part).toBeInViewport({ ratio: 0.98 });
  });

test("the box suits a phone's keyboard, and keeps the focus between moves", async ({ player }) => {
  await player.open("#crossways");
  for (const name of ["autocapitalize", "autocorrect", "autocomplete"])
    await expect(player.box).toHaveAttribute(name, "off");
  await player.box.tap();
  await player.box.fill("c3-c4");
  await player.hear(() => player.button("Play").tap());
  await expect(player.box).toBeFocused();
  await expect(player.box).toBeEnabled();
  await expect(player.box).toBeEmpty();
});

test("Enter that ends an IME composition submits nothing", async ({ player, page, context }) => {
  await player.open("#crossed-corners");
  await player.box.tap();
  const device = await context.newCDPSession(page);
  await device.send("Input.imeSetComposition", {
    text: "ｂ３",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.press("Enter");
  await device.send("Input.insertText", { text: "ｂ３" });
  await expect(player.box).toHaveValue("ｂ３");
  await expect(page.locator(".shown .taken")).toHaveCount(4);
  expect(await player.hear(() => page.keyboard.press("Enter"))).toMatch(/^You took B3/);
});

test("opening a game and tapping never put the focus in the box", async ({ player, page }) => {
  await page.addInitScript(() =>
    addEventListener("focusin", ({ target }) => {
      window.keyboardOpened ||= target.id === "move";
    }),
  );
  await player.open("#crossways");
  await player.hear(() => player.place("C3 to C4").tap());
  for (const name of ["Hint", "Status", "Undo", "New game", "Proof", "Close"]) {
    const button = await player.reach(name);
    await player.hear(() => button.tap());
  }
  expect(await page.evaluate(() => window.keyboardOpened)).toBe(false);
});

test("with the box hidden, every command is within reach by touch", async ({ player, page }) => {
  await player.open("#crossways");
  const commands = (await player.type("help all")).match(/^[a-z]+/gm);
  expect(commands.length).toBeGreaterThan(40);
  await player.setting("Keyboard move-entry", false);
  await player.openMenu();
  await page.getByRole("combobox", { name: "Row" }).selectOption("3");
  expect(await player.press("Look")).toMatch(/^Row 3\./);
  await player.openMenu();
  await page.getByRole("combobox", { name: "Row" }).selectOption("3");
  await page.getByRole("combobox", { name: "Column" }).selectOption("c");
  expect(await player.press("Look")).toMatch(/^C3: left open/);

  // The menus just used, the help page, Settings, Your games, and a second tap in the editor.
  const reached = new Set([
    "look",
    "row",
    "column",
    "help",
    "rules",
    "alphabet",
    "warnings",
    "games",
    "ladder",
    "score",
    "open",
    "erase",
    // proof.spec.js and returning.spec.js press these.
    "mend",
    "try",
    // fair.spec.js chooses this in the dialog.
    "even",
    // room.spec.js presses these. Status gives the time.
    "claim",
    "say",
    "time",
    // live.spec.js presses these.
    "rematch",
    "accept",
    "decline",
    "withdraw",
  ]);
  expect(
    await player.choose({ Opponent: "Hard", Size: "7", "Your side": "Blue", "Who starts": "You" }),
  ).toMatch(/7 by 7. You are Blue, against Hard.* Your turn/);
  for (const command of ["level", "size", "side", "first"]) reached.add(command);
  await player.hear(() => player.place("A1 to B1").tap());
  for (const name of [
    "Hint",
    "Review",
    "Close",
    "Undo",
    "Proof",
    "Skip",
    "Watch",
    "Run",
    "Set up a position",
  ]) {
    await player.press(name);
    await player.openMenu();
    const offered = await page
      .locator("[data-command]:visible")
      .evaluateAll((all) => all.map((control) => control.dataset.command));
    for (const line of offered) reached.add(line.split(" ")[0]);
    await page.keyboard.press("Escape");
  }
  // The review's slider.
  reached.add("goto");
  expect(commands.filter((command) => !reached.has(command))).toEqual([]);
});

test("a double tap does one thing, though the browser counts each tap as the first", async ({
  player,
  page,
}) => {
  // As on iOS.
  await page.addInitScript(() =>
    Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 }),
  );
  const doubleTap = async (control) => {
    await control.scrollIntoViewIfNeeded();
    const { x, y } = await centreOf(control);
    await pairNextTaps(page);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  };
  await player.open("#tic-tac-toe?moves=a1,b1,a2,b2&v=1");
  await player.hear(() => doubleTap(player.place("A3")));
  await player.hear(() => doubleTap(player.button("Review")));
  await player.hear(() => doubleTap(player.button("Close")));
  await player.hear(() => doubleTap(player.button("New game")));
  await player.box.fill("b2");
  await player.hear(() => doubleTap(player.button("Place")));
  // The dialog closes, and the board lies under this button.
  await player.openMenu();
  await player.hear(() => doubleTap(player.button("Show values")));
  await player.type("history");
  expect((await player.heard()).slice(1)).toEqual([
    expect.stringMatching(/^You took A3\. You win!/),
    expect.stringMatching(/^From the start/),
    expect.stringMatching(/^Closed/),
    expect.stringMatching(/^New game\..* Your turn, O\.$/),
    expect.stringMatching(/^O takes B2/),
    expect.stringMatching(/Every/),
    "1: O takes B2. Your turn, X.",
  ]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a tap plays nothing just after a notice has moved the board", async ({ player, page }) => {
  await page.addInitScript(fillStorage);
  await player.open("#tic-tac-toe");
  await page.evaluate(() => Object.assign(window.timeouts, { 450: 600_000 }));
  await player.type("level human", "a1");
  await expect(player.notices).toHaveCount(1);
  await player.place("B2").tap();
  expect(await player.type("c3")).toContain("O takes C3");
  // Each new game brings the notice again.
  await page.evaluate(() => Object.assign(window.timeouts, { 450: 0 }));
  await player.type("new", "a1");
  expect(await player.hear(() => player.place("B2").tap())).toContain("takes B2");
});
