import { expect, PHONE, test } from "../support/page.js";
import { visitEveryScreen } from "../support/screens.js";

test.use(PHONE);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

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
  const board = page.getByRole("toolbar");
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
    for (const part of [page.getByRole("toolbar"), player.box])
      await expect(part).toBeInViewport({ ratio: 0.98 });
  });

test("on its side, a button far down brings its reply into view", async ({ player, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await player.open("#crossways");
  await player.button("Lesson").evaluate((button) => button.scrollIntoView());
  await player.hear(() => player.button("Lesson").tap());
  await expect(player.replies.last()).toBeInViewport();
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
  await expect(page.locator("#viewport .place.taken")).toHaveCount(4);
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
  for (const name of ["Hint", "Status", "Undo", "New game", "Proof", "Close"])
    await player.hear(() => player.button(name).tap());
  expect(await page.evaluate(() => window.keyboardOpened)).toBe(false);
});

test("the whole diamond around a crossing is its target", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("level human");
  const { x, y, width } = await centreOf(player.place("C3 to C4").locator(".target"));
  for (const [right, down] of [
    [0.44, 0],
    [-0.44, 0],
    [0, 0.44],
    [0.22, -0.22],
  ]) {
    const tap = () => page.touchscreen.tap(x + right * width, y + down * width);
    expect(await player.hear(tap)).toMatch(/^Red blocks your C3 to D3/);
    await player.type("undo");
    await page.waitForTimeout(450); // or the next tap would be half of a double tap
  }
});

test("with confirmation on, the first tap only previews", async ({ player, page }) => {
  await player.open("#crossways");
  await player.setting("Confirm with a second tap", true);
  expect(await player.hear(() => player.place("A1 to A2").tap())).toContain("Tap again");
  await player.hear(() => player.place("C3 to C4").tap());
  await expect(page.locator(".place.preview")).toHaveCount(1);
  await expect(page.locator("#viewport .place.taken")).toHaveCount(0);
  expect(await player.hear(() => player.place("C3 to C4").tap())).toMatch(/^You drew C3 to C4/);
});

test("a double tap is one move, and no control appears under it", async ({ player }) => {
  await player.open("#tic-tac-toe?moves=a1,b1,a2,b2&v=1");
  await player.hear(() => player.place("A3").dblclick());
  await player.hear(() => player.button("New game").dblclick());
  // The lesson's panel opens where this button was.
  await player.hear(() => player.button("Puzzle").dblclick());
  await player.type("status");
  expect((await player.heard()).slice(1)).toEqual([
    expect.stringMatching(/^You took A3\. You win!/),
    expect.stringMatching(/^New game\..* Your turn, O\.$/),
    expect.stringMatching(/^Easy puzzle/),
    expect.stringMatching(/^Your turn/),
  ]);
});

test("size 25 is zoomed, panned and played by finger", async ({ player, page, context }) => {
  await player.open("#crossways");
  await player.hear(() => page.getByRole("combobox", { name: "Size" }).selectOption("25"));
  await page.evaluate(() => scrollTo(0, 0));
  const target = (name) => centreOf(player.place(name).locator(".target"));
  const device = await context.newCDPSession(page);
  const gesture = async (...steps) => {
    for (const [i, touchPoints] of steps.entries())
      await device.send("Input.dispatchTouchEvent", {
        type: i ? "touchMove" : "touchStart",
        touchPoints,
      });
    await page.waitForTimeout(200); // a finger that rests before it lifts does not fling
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const { x, y, width } = await target("M13 to M14");
  const fingers = (gap) => [
    { x: x - gap, y },
    { x: x + gap, y },
  ];
  await gesture(...[30, 45, 60].map(fingers));
  expect((await target("M13 to M14")).width).toBeCloseTo(2 * width, 0);
  await player.button("Zoom in").tap();
  expect((await target("M13 to M14")).width).toBeGreaterThan(44);

  const before = await target("P13 to P14");
  await gesture(...[0, 40, 80, 120].map((moved) => [{ x: x + 60 - moved, y }]));
  const after = await target("P13 to P14");
  expect(after.x).toBeLessThan(before.x - 60);
  await expect(page.locator("#viewport .place.taken")).toHaveCount(0);
  expect(await player.hear(() => page.touchscreen.tap(after.x, after.y))).toMatch(
    /^You drew P13 to P14/,
  );
  await expect(page.locator(".place.last")).toBeInViewport();
});

test("with the box hidden, every command is within reach by touch", async ({ player, page }) => {
  await player.open("#crossways");
  const commands = (await player.type("help all")).match(/^[a-z]+/gm);
  expect(commands.length).toBeGreaterThan(40);
  await player.setting("Keyboard move-entry", false);
  await page.getByText("More commands").tap();
  await page.getByRole("combobox", { name: "Row" }).selectOption("3");
  expect(await player.press("Look")).toMatch(/^Row 3\./);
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
    "games",
    "open",
    "erase",
  ]);
  await player.hear(() => player.place("A1 to A2").tap());
  for (const name of ["Review", "Proof", "Watch", "Run", "Set up a position"]) {
    await player.press(name);
    const offered = await page
      .locator("[data-command]:visible, [data-commands]:visible option")
      .evaluateAll((all) => all.map((control) => control.dataset.command ?? control.value));
    for (const line of offered) reached.add(line.split(" ")[0]);
  }
  expect(commands.filter((command) => !reached.has(command))).toEqual([]);
});
