// Times moves in Chromium: the work of the page's thread, and the wait until a reply is painted.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/support/chromium.js";
import { fixSeed, Player } from "../tests/support/page.js";
import { serve } from "../tests/support/program.js";

const MOVES = 30;
const COLD_STARTS = 5;

/** Runs in the page. */
async function millisecondsFor(line) {
  const screen = document.getElementById("game");
  const start = performance.now();
  document.getElementById("move").value = line;
  document.getElementById("entry").requestSubmit();
  if (screen.classList.contains("waiting"))
    await new Promise((answered) => {
      const watcher = new MutationObserver(() => {
        if (screen.classList.contains("waiting")) return;
        watcher.disconnect();
        answered();
      });
      watcher.observe(screen, { attributes: true });
    });
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}

/** Times up to `count` lines in a new tab, each beside a `status`, which needs no search. */
async function timeGame(game, setup, count, nextLine) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await fixSeed(context, 1);
  const player = new Player(await context.newPage());
  await player.open(`${server.url}#${game}`);
  await player.type(...setup);
  const samples = [];
  while (samples.length < count && (await player.example()) !== "review") {
    const baseline = await player.page.evaluate(millisecondsFor, "status");
    const reply = await player.page.evaluate(millisecondsFor, await nextLine(player));
    samples.push({ reply, baseline });
    await player.page.waitForTimeout(600); // until the animation is over
  }
  await context.close();
  return samples;
}

/** The page's thread's time for each move at one size, with its reply and its animation. */
async function workPerMove(level, size) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await fixSeed(context, 1);
  const player = new Player(await context.newPage());
  await player.open(`${server.url}#crossways`);
  await player.type(`level ${level}`, `size ${size}`, "first red");
  const device = await context.newCDPSession(player.page);
  await device.send("Performance.enable");
  const worked = async () => {
    await player.page.waitForTimeout(700); // until the animation is over
    const { metrics } = await device.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const samples = [];
  for (let before = await worked(); samples.length < MOVES; ) {
    const line = await player.page.evaluate(() => {
      const box = document.getElementById("move");
      const typed = box.placeholder.split(",")[0].replace("review", "first red");
      box.value = typed;
      box.form.requestSubmit();
      return typed;
    });
    const after = await worked();
    if (line !== "first red") samples.push(after - before);
    before = after;
  }
  await context.close();
  return samples.sort((a, b) => a - b)[samples.length >> 1];
}

async function reportWork() {
  console.log("| The page's thread, for a move | Size 25 | Size 5 | Ratio |\n|---|---|---|---|");
  for (const [work, level] of [
    ["Against Medium", "medium"],
    ["Two people", "human"],
  ]) {
    const [large, small] = [await workPerMove(level, 25), await workPerMove(level, 5)];
    const ratio = `${(large / small).toFixed(1)} times as long`;
    console.log(`| ${work} | ${large.toFixed(0)} ms | ${small.toFixed(0)} ms | ${ratio} |`);
  }
  console.log();
}

function report(work, samples) {
  const sorted = (key) => samples.map((sample) => sample[key]).sort((a, b) => a - b);
  const median = (key) => sorted(key)[samples.length >> 1];
  const times = [median("reply"), sorted("reply").at(-1), median("baseline")];
  const ratio = `${(median("reply") / median("baseline")).toFixed(1)} times as long`;
  console.log(`| ${work} | ${times.map((ms) => `${ms.toFixed(0)} ms`).join(" | ")} | ${ratio} |`);
}

const server = await serve();
const browser = await chromium.launch(chromiumOptions);
try {
  await reportWork();
  console.log("| Reply in Chromium | Median | Slowest | Baseline | Ratio |\n|---|---|---|---|---|");
  for (const level of ["easy", "medium", "hard", "expert", "perfect"]) {
    const setup = [`level ${level}`, "size 25"];
    report(
      `Crossways, size 25, ${level}`,
      await timeGame("crossways", setup, MOVES, (player) => player.example()),
    );
  }
  for (const [work, line] of [
    ["opening", "first o"],
    ["first reply", "a2"],
  ]) {
    const samples = [];
    for (let i = 0; i < COLD_STARTS; i++)
      samples.push(...(await timeGame("four-patch", ["level hard"], 1, () => line)));
    report(`Four-Patch, Hard's ${work}`, samples);
  }
  const dropping = await timeGame("four-in-a-row", ["level perfect"], MOVES, (player) =>
    player.example(),
  );
  report("Four-in-a-Row, Perfect", dropping);
  const thinking = [];
  for (const opening of ["h8", "g7", "j9", "f10", "k5"])
    thinking.push(...(await timeGame("gomoku", ["level master"], 1, () => opening)));
  report("Gomoku, Master's first reply", thinking);
} finally {
  await browser.close();
  server.stop();
}
