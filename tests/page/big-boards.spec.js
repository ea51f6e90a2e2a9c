import { centreOf, expect, gesture, MOTION, PHONE, test } from "../support/page.js";
import { crisscross } from "../support/program.js";

test.use({ ...PHONE, ...MOTION });

async function isInSight(page, part) {
  const [{ x, y }, box] = [await centreOf(part), await page.locator("#viewport").boundingBox()];
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

test("size 25 is pinched and played by finger, with its coordinates in view", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.choose({ Size: 25 });
  const { x, y, width } = await centreOf(player.place("M13 to M14"));
  const fingers = (gap) => [
    { x: x - gap, y },
    { x: x + gap, y },
  ];
  await gesture(page, ...[20, 40, 60, 80].map(fingers));
  const zoomed = await centreOf(player.place("M13 to M14"));
  expect(zoomed.width).toBeGreaterThan(Math.max(44, 3.9 * width));
  const dot = await centreOf(player.dot("M13"));
  for (const [text, axis] of [
    ["m", "x"],
    ["13", "y"],
  ]) {
    const label = page.locator(".ruler").getByText(text, { exact: true });
    expect(await isInSight(page, label)).toBe(true);
    expect(Math.abs((await centreOf(label))[axis] - dot[axis])).toBeLessThan(2);
  }
  expect(await player.hear(() => page.touchscreen.tap(zoomed.x, zoomed.y))).toMatch(
    /^You drew M13 to M14/,
  );
});

test("a finger's tap on places that are too small for it zooms in there, for one move", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("size 25");
  const { x, y } = await centreOf(player.place("T5 to T6"));
  await page.touchscreen.tap(x, y);
  await expect(player.button("Zoom out")).toBeVisible();
  await expect(page.locator(".shown .taken")).toHaveCount(0);
  expect(await player.hear(() => page.touchscreen.tap(x, y))).toMatch(/^You drew T5 to T6/);
  for (const corner of ["A1", "Y26"]) expect(await isInSight(page, player.dot(corner))).toBe(true);
});

test("the view stays on your move, points to the reply, and zooms out at the end", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("size 25");
  await player.button("Zoom in").tap();
  const before = await centreOf(player.place("M13 to M14"));
  await player.hear(() => player.place("M13 to M14").tap());
  const reply = page.getByRole("button", { name: /last move$/ }).and(page.locator(".place"));
  expect(await centreOf(player.place("M13 to M14"))).toEqual(before);
  expect(await isInSight(page, reply)).toBe(false);
  await player.button("Show the last move").tap();
  expect(await isInSight(page, reply)).toBe(true);
  await expect(player.button("Show the last move")).toBeHidden();
  await player.type("resign");
  for (const corner of ["A1", "Y26"]) expect(await isInSight(page, player.dot(corner))).toBe(true);
});

test("a move costs the page only what it changed", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("level human", "size 25", "a1-a2", "b1-c1");
  await page.evaluate(() => {
    window.changes = 0;
    new MutationObserver((found) => {
      window.changes += found.length;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await player.type("m13-m14");
  const changes = await page.evaluate(() => window.changes);
  expect(changes).toBeGreaterThan(5);
  expect(changes).toBeLessThan(100);
});

test("a whole game at size 25 prints under Red and Blue, with nothing overprinted", async ({
  player,
  page,
}) => {
  const saved = test.info().outputPath("game.txt");
  crisscross(
    "play crossways --plain --seed 1 --size 25",
    `watch easy easy\n${"step\n".repeat(1201)}save ${saved}`,
  );
  await page.setViewportSize({ width: 680, height: 1000 }); // A4, within its margins
  await page.goto("#games");
  await page.getByLabel("open a file").setInputFiles(saved);
  await expect(player.replies).toContainText(["25 by 25"]);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const { headings, count, overlaps, widest } = await page.evaluate(() => {
    const boxes = [...document.querySelectorAll("#printout :is(td, th, text)")].map((node) => {
      const range = document.createRange();
      range.selectNodeContents(node);
      return range.getBoundingClientRect();
    });
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return {
      headings: [
        ...new Set(
          [...document.querySelectorAll("#printout tr:first-child")].map((row) => row.textContent),
        ),
      ],
      count: boxes.length,
      overlaps: boxes.filter((box, i) => boxes.slice(0, i).some((other) => overlap(box, other)))
        .length,
      widest: Math.max(...boxes.map((box) => box.right)),
    };
  });
  expect({ headings, overlaps }).toEqual({ headings: ["RedBlue"], overlaps: 0 });
  expect(count).toBeGreaterThan(1000);
  expect(widest).toBeLessThan(680);
});
