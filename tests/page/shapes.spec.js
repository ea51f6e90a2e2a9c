// Colour is never the only cue: what is drawn is compared as ink on paper, with no hue or shade.

import { expect, test } from "../support/page.js";

const CELLS = 24;

/** Runs in the page: which cells of a picture stand out from its commonest shade. */
async function inkOf([png, cells]) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const canvas = new OffscreenCanvas(cells, cells).getContext("2d");
  canvas.imageSmoothingQuality = "high";
  canvas.filter = "grayscale(1)";
  canvas.drawImage(picture, 0, 0, cells, cells);
  const shades = [...canvas.getImageData(0, 0, cells, cells).data].filter((_, i) => i % 4 === 0);
  const counts = new Map();
  for (const shade of shades) counts.set(shade, (counts.get(shade) ?? 0) + 1);
  const [paper] = [...counts].sort((one, another) => another[1] - one[1])[0];
  return shades.map((shade) => Math.abs(shade - paper) > 25);
}

/** The ink in a square the size of a place, around the middle of `spot`. */
async function inkAround(page, spot) {
  const { width } = await page.locator(".shown .place").first().boundingBox();
  const middle = await spot.evaluate((node) => {
    node.scrollIntoView({ block: "center" });
    const box = node.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
  const clip = { x: middle.x - width / 2, y: middle.y - width / 2, width, height: width };
  return page.evaluate(inkOf, [[...(await page.screenshot({ clip }))], CELLS]);
}

function difference(one, another) {
  return one.filter((inked, cell) => inked !== another[cell]).length;
}

for (const [name, options] of Object.entries({
  greyscale: {},
  "forced colours": { forcedColors: "active" },
  "dark forced colours": { forcedColors: "active", colorScheme: "dark" },
  "400% zoom": { viewport: { width: 320, height: 256 } },
}))
  for (const [game, moves, target] of [
    // Each state in turn at one place, so that nothing else about the picture changes.
    ["crossways", ["c3-c4", "c3-d3", "a1-a2", "a1-b1"], "5 5"],
    ["tic-tac-toe", ["b2", "b2", "a1", "a1"], "3 3"],
  ])
    test.describe(`${name}, ${game}`, () => {
      const { forcedColors, ...rest } = options;
      test.use({
        deviceScaleFactor: 4,
        contextOptions: { reducedMotion: "reduce", forcedColors },
        ...rest,
      });

      test("owners, open moves, the last move, goals and focus differ", async ({
        player,
        page,
      }) => {
        const [here, hereForOther, away, awayForOther] = moves;
        const place = page.locator(`.shown .place[d^="M${target}m"]`);
        const looks = {};
        const look = async (state, ...lines) => {
          if (lines.length) await player.type(...lines);
          looks[state] = await inkAround(page, place);
        };
        await player.open(`#${game}`);
        await look("open", "level human");
        await page.keyboard.press("Shift+Tab");
        await place.focus();
        await look("focused");
        await look("last", here);
        await look("first side's", awayForOther);
        await look("second side's", "new", hereForOther, away);
        const states = Object.keys(looks);
        for (const [i, one] of states.entries())
          for (const another of states.slice(0, i))
            expect(difference(looks[one], looks[another]), `${one}, ${another}`).toBeGreaterThan(3);

        for (const goal of await page.locator(".shown .goal").all()) {
          const marked = await inkAround(page, goal);
          await goal.evaluate((node) => node.setAttribute("visibility", "hidden"));
          expect(difference(marked, await inkAround(page, goal))).toBeGreaterThan(3);
        }
      });
    });
