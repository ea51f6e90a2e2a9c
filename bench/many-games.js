// Times the page with many saved games, beside the same with few.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/chromium.js";
import { Player, store } from "../tests/support/page.js";
import { crisscross, serve } from "../tests/support/program.js";

const RUNS = 7;
const DISTINCT_GAMES = 500;

/** Whole games of Crossways at size 5, as the page stores those against Hard. */
function savedGames() {
  const cwd = mkdtempSync(`${tmpdir()}/crisscross-`);
  const lines = `watch hard hard\n${"play\nnew\n".repeat(DISTINCT_GAMES)}backup all.txt`;
  crisscross("play crossways --plain --seed 1", lines, { cwd });
  const found = [...readFileSync(`${cwd}/all.txt`, "utf8").matchAll(/^=== kept:.*\n([^=]*)/gm)];
  rmSync(cwd, { recursive: true });
  return Array.from({ length: 10_000 }, (_, i) => {
    const [id, time] = [1e14 + i * 7919, 1.79e12 + i * 600_000];
    const value = found[i % found.length][1]
      .replace("seat-red: hard", "seat-red: here")
      .replace(/kept-id: .*\nkept-as: watch/, `kept-id: ${id}\nkept-as: game`)
      .replace("kept-format", `kept-times: ${time} ${time + 90_000}\nkept-format`);
    return [`kept:${id}`, value];
  });
}

/** Runs in the page: the time at which something is there, and has been painted. */
function shownAt(selector) {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
        : setTimeout(look);
    look();
  });
}

async function inNewBrowser(use) {
  const context = await browser.newContext({ baseURL: server.url, serviceWorkers: "block" });
  const times = await use(await context.newPage());
  await context.close();
  return times;
}

const timeVisits = (games) =>
  inNewBrowser(async (page) => {
    await store(page, Object.fromEntries(games.map(([key, text]) => [`crisscross:${key}`, text])));
    const open = async (address, selector) => {
      await page.goto("icon.svg");
      await page.goto(address, { waitUntil: "commit" });
      return page.evaluate(shownAt, selector);
    };
    const game = await open("#crossways", "#viewport .place");
    const home = await open("./", "#featured-games li");
    const asked = await page.evaluate(() => {
      location.hash = "games";
      return performance.now();
    });
    return [game, home, (await page.evaluate(shownAt, "#your-games li")) - asked];
  });

/** Until this tab has said so, and then until a second tab lists the latest game. */
const timeRestore = (games) =>
  inNewBrowser(async (page) => {
    const other = await page.context().newPage();
    for (const tab of [other, page]) {
      await tab.goto("#games");
      await tab.getByRole("button", { name: "Back up everything" }).waitFor();
    }
    const sections = games.map(([key, text]) => `=== ${key}\n${text}`).join("");
    const start = performance.now();
    await new Player(page).import(`crisscross-backup: 2\n${sections}=== end\n`);
    await page.evaluate(shownAt, "#import-status p");
    const here = performance.now() - start;
    await other.evaluate(shownAt, `[id="picture-${games.at(-1)[0].split(":")[1]}"]`);
    return [here, performance.now() - start];
  });

async function compare(works, time, few, many) {
  const runs = [];
  for (let i = 0; i < RUNS; i++)
    runs.push([await time(saved.slice(0, many)), await time(saved.slice(0, few))]);
  const counts = [many, few].map((count) => `${count.toLocaleString("en")} games`);
  console.log(`| In Chromium | ${counts.join(" | ")} | Ratio |\n|---|---|---|---|`);
  for (const [index, work] of works.entries()) {
    const [large, small] = [0, 1].map(
      (size) => runs.map((run) => run[size][index]).sort((a, b) => a - b)[RUNS >> 1],
    );
    const ratio = `${(large / small).toFixed(1)} times as long`;
    console.log(`| ${work} | ${large.toFixed(0)} ms | ${small.toFixed(0)} ms | ${ratio} |`);
  }
  console.log();
}

const saved = savedGames();
const server = await serve();
const browser = await chromium.launch(chromiumOptions);
try {
  await compare(["Opening a game", "Opening the first screen", "Your games"], timeVisits, 100, 1e4);
  await compare(["Loading a backup", "Until a second tab has it"], timeRestore, 1000, 1e4);
} finally {
  await browser.close();
  server.stop();
}
