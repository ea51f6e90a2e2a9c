// Drawing a line: by its gap, by a drag, and from dot to dot.

import { centreOf, expect, gesture, MOTION, PHONE, stepsBetween, test } from "../support/page.js";

test.use(MOTION);

const lines = (page) => page.locator(".shown .taken");

const HANDS = {
  finger: {
    options: PHONE,
    tap: (page, { x, y }) => page.touchscreen.tap(x, y),
    drag: (page, steps) => gesture(page, ...steps),
  },
  mouse: {
    options: {},
    tap: (page, { x, y }) => page.mouse.click(x, y),
    drag: async (page, [first, ...rest]) => {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  },
};

for (const [name, { options, tap, drag }] of Object.entries(HANDS))
  test.describe(name, () => {
    test.use(options);
    const at = (player, dot) => centreOf(player.dot(dot));

    test("a tap on a dot picks it, and one on its neighbour draws one line", async ({
      player,
      page,
    }) => {
      await player.open("#crossways");
      await tap(page, await at(player, "A1"));
      await expect(page.locator(".goes-to")).toHaveCount(1);
      await tap(page, await at(player, "C3"));
      await expect(page.locator(".goes-to")).toHaveCount(4);
      await expect(lines(page)).toHaveCount(0);
      const end = await at(player, "D3");
      expect(await player.hear(() => tap(page, end))).toMatch(/^You drew C3 to D3\. Blue blocks/);
      await expect(lines(page)).toHaveCount(2);
      await expect(page.locator(".picked")).toHaveCount(0);
    });

    test("a dot of the other side, or two along an edge, draw nothing and say why", async ({
      player,
      page,
    }) => {
      await player.open("#crossways");
      const [one, another, edge] = [
        await at(player, "A1"),
        await at(player, "B2"),
        await at(player, "B1"),
      ];
      const between = { x: (one.x + another.x) / 2, y: (one.y + another.y) / 2 };
      expect(await player.hear(() => tap(page, between))).toBe(
        "That dot is Blue's. Draw between Red's dots.",
      );
      await tap(page, one);
      expect(await player.hear(() => tap(page, edge))).toContain("runs along Red's own goal edge");
      await expect(lines(page)).toHaveCount(0);
    });

    test("a drag draws in each direction, and one that turns back draws nothing", async ({
      player,
      page,
    }) => {
      await player.open("#crossways");
      await player.type("level human");
      const from = await at(player, "C3");
      const out = stepsBetween(from, await at(player, "C4"));
      await drag(page, [...out, ...out.toReversed()]);
      await drag(page, stepsBetween(from, await at(player, "C6")));
      await expect(lines(page)).toHaveCount(0);
      for (const [to, line] of [
        ["C4", "C3 to C4"],
        ["B3", "B3 to C3"],
        ["C2", "C2 to C3"],
        ["D3", "C3 to D3"],
      ]) {
        const steps = stepsBetween(from, await at(player, to));
        await player.hear(() => drag(page, steps));
        expect(await player.type("undo")).toContain(`Took back ${line}.`);
      }
      await expect(lines(page)).toHaveCount(0);
    });

    test("all of a diamond, except near its dots, is the line's target", async ({
      player,
      page,
    }) => {
      await player.open("#crossways");
      await player.type("level human");
      const { x, y, width } = await centreOf(player.place("C3 to C4"));
      for (const [right, down] of [
        [0.37, 0],
        [-0.37, 0],
        [0, 0.19],
        [0.22, -0.22],
      ]) {
        const spot = { x: x + right * width, y: y + down * width };
        expect(await player.hear(() => tap(page, spot))).toMatch(/^Red blocks your C3 to D3/);
        await player.type("undo");
      }
    });

    test("with confirmation on, a first tap previews, but not on a finished board", async ({
      player,
      page,
    }) => {
      const tapLine = async (line) => {
        const spot = await centreOf(player.place(line));
        return player.hear(() => tap(page, spot));
      };
      await player.open("#crossways");
      await player.setting("Confirm with a second tap", true);
      expect(await tapLine("A1 to A2")).toContain("Tap again");
      await tapLine("C3 to C4");
      await expect(page.locator(".preview")).toHaveCount(1);
      await expect(lines(page)).toHaveCount(0);
      expect(await tapLine("C3 to C4")).toMatch(/^You drew C3 to C4/);
      await player.type("resign");
      expect(await tapLine("A5 to B5")).toMatch(/^The game is over/);
    });

    test("a drag pans a zoomed board, even from a dot", async ({ player, page }) => {
      await player.open("#crossways");
      await player.type("size 25");
      await player.button("Zoom in").click();
      for (const start of [player.dot("M13"), player.place("M13 to M14")]) {
        await page
          .locator("#viewport")
          .evaluate((box) => box.scrollTo((box.scrollWidth - box.clientWidth) / 2, box.scrollTop));
        const from = await centreOf(start);
        await drag(page, stepsBetween(from, { x: from.x - 150, y: from.y }));
        expect((await centreOf(start)).x).toBeLessThan(from.x - 90);
      }
      await expect(lines(page)).toHaveCount(0);
    });
  });

test("a double click on Play, or on a line, is one move", async ({ player }) => {
  await player.open("#crossways");
  await player.box.fill("c3-c4");
  await player.hear(() => player.button("Play").dblclick());
  await player.hear(() => player.place("A5 to B5").dblclick());
  await player.type("status");
  await expect(player.replies).toHaveText([
    /^Crossways/,
    /^You drew C3/,
    /^You drew A5/,
    /^Your turn/,
  ]);
});

test("a board that is only sent changes looks as it does when drawn afresh", async ({
  player,
  page,
}) => {
  const drawn = () =>
    page.evaluate(() =>
      [...document.querySelectorAll(".shown :is(.spot, .slots, .glow, [aria-label]), #moves li")]
        .map((node) => node.ariaLabel ?? node.outerHTML)
        .sort(),
    );
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("#crossways");
  for (const typed of [
    "level human; c3-c4; hint; a1-b1; proof; c2-c3; undo; undo; redo",
    "values on; a5-b5; values off; route; b1-b2; goto 1",
    "close; resign; undo; level hard; side blue; a1-b1",
    "lesson 2; a1-a2; setup; b1-b2; blue b2-c2; size 3; back",
  ]) {
    await player.type(...typed.split("; "));
    const before = await drawn();
    await player.reload();
    await expect.poll(drawn, typed).toEqual(before);
  }
});
