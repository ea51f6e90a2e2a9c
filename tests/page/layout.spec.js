// One screen: the board, the words about it and the buttons that change it, all in view together.

import { expect, fillStorage, PHONE, test } from "../support/page.js";
import { visitEveryScreen } from "../support/screens.js";

test.use(PHONE);

const LOST = "#crossways?size=5&moves=c3-c4,c5-d5,c3-d3,a5-b5,c4-c5,e5-f5,c4-d4,b5-c5,d3-d4&v=1";

/** Runs in the page: what is out of view, cut short, or on top of something else. */
function faultsOfLayout(mayScrollDown) {
  const parts = [
    ...document.querySelectorAll(
      ":is(.masthead, #game) :is(a, button, input, h1, .frame, .replies, #near-seat, #turn)",
    ),
  ].filter(
    (part) => part.checkVisibility() && !part.closest(".frame *, .replies *, .leaving, #unfold"),
  );
  const name = (part) => part.id || part.ariaLabel || part.className || part.textContent;
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("it scrolls sideways");
  if (page.scrollHeight > innerHeight && !mayScrollDown) faults.push("it scrolls down");
  for (const [i, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    const cutShort =
      part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2;
    if (cutShort && part.matches(mayScrollDown ? "button" : "button, .replies"))
      faults.push(`${name(part)} is cut short`);
    if (box.right > page.clientWidth || (box.bottom > innerHeight && !mayScrollDown))
      faults.push(`${name(part)} is out of view`);
    for (const other of parts.slice(0, i)) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      if (Math.min(across, Math.min(bottom, box.bottom) - Math.max(top, box.top)) > 1)
        faults.push(`${name(part)} is on ${name(other)}`);
    }
  }
  return faults;
}

const countControls = (page) =>
  page
    .locator(":is(a, button, input, select, summary, [tabindex='0']):visible:not(#viewport *)")
    .count();

test("a game in play has at most 12 controls, and its board stays put", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const [game, lines] of [
    ["crossways", ["c3-c4", "hint", "status", "route", "c3-d4", "undo", "new", "size 25"]],
    ["crossed-corners", ["b3", "hint", "status", "level human", "new"]],
  ]) {
    await page.goto("about:blank");
    await player.open(`#${game}`);
    const board = await page.locator("#viewport").boundingBox();
    expect(board.width).toBeGreaterThan(370);
    for (const line of lines) {
      await player.type(line);
      expect(await page.evaluate(faultsOfLayout), line).toEqual([]);
      expect(await countControls(page), line).toBeLessThanOrEqual(12);
      if (!/^(new|size|level)/.test(line))
        expect(await page.locator("#viewport").boundingBox(), line).toEqual(board);
    }
  }
});

for (const [width, height] of [
  [390, 720],
  [320, 568],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1280, 720],
])
  test(`every activity is whole at ${width} by ${height}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    for (const [address, lines] of [
      [
        LOST,
        ["review", "goto 6", "proof", "cut", "close", "close", "d5-e5", "puzzle hard 2", "hint"],
      ],
      [
        "#crossways",
        ["lesson 1", "a1-a2", "lesson 2", "a1-a2", "setup", "c3-c4", "who", "watch", "step"],
      ],
      [
        "#crossways",
        "tutorial 2; a2-b2; b1-b2; lesson 4; a2-b2; lesson 5; daily; hint; hint".split("; "),
      ],
      [LOST, ["try", "hint", "hint"]],
      [
        "#crossed-corners",
        ["level aggressive", "b3", "resign", "review", "puzzle", "setup", "a1", "who"],
      ],
    ]) {
      await page.goto("about:blank");
      await player.open(address);
      for (const line of lines) {
        await player.type(line);
        await expect(page.getByRole("progressbar")).toBeHidden();
        expect.soft(await page.evaluate(faultsOfLayout), line).toEqual([]);
        expect
          .soft((await page.locator("#viewport").boundingBox()).width, line)
          .toBeGreaterThan(180);
      }
    }
  });

for (const standard of [24, 32])
  test(`with a default font of ${standard} px, nothing overlaps or scrolls sideways`, async ({
    player,
    page,
    context,
  }) => {
    const device = await context.newCDPSession(page);
    await visitEveryScreen(player, async (screen) => {
      await device.send("Page.setFontSizes", { fontSizes: { standard } }).catch(() => {});
      await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
      expect.soft(await page.evaluate(faultsOfLayout, true), screen).toEqual([]);
      const dialog = page.getByRole("dialog");
      if (await dialog.count())
        expect
          .soft(await dialog.evaluate((node) => node.scrollWidth - node.clientWidth), screen)
          .toBe(0);
    });
  });

test("the latest reply is shown once, and earlier ones unfold", async ({ player }) => {
  await player.open("#crossways");
  await player.type("c3-c4", "route");
  await expect(player.replies.filter({ visible: true })).toHaveText([/^Your shortest way/]);
  await player.button("Earlier replies").tap();
  await expect(player.replies.filter({ visible: true })).toHaveCount(3);
  await player.type("threats");
  await expect(player.replies.filter({ visible: true })).toHaveText([/^No threats/]);
});

test("a notice takes its room from the board, and not from the buttons", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(fillStorage);
  await player.open("#tic-tac-toe");
  for (const line of ["b2", "resign"]) {
    await player.type(line);
    await expect(player.notices).toHaveCount(1);
    expect(await page.evaluate(faultsOfLayout), line).toEqual([]);
  }
});
