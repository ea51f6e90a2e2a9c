// The page under test, and what a person does with it.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./program.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ENDED = /win!|wins\.|It is a draw\./;

/** For `test.use`. Other tests ask for reduced motion, which halves the cost of a move. */
export const MOTION = { contextOptions: { reducedMotion: "no-preference" } };

/** Runs in the page: waits for the log to have a reply at this index, and returns it. */
function replyAt(index) {
  const log = document.getElementById("log");
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!log.children[index]) return;
      observer.disconnect();
      resolve(log.children[index].textContent.trim());
    }
    observer.observe(log, { childList: true });
    look();
  });
}

export class Player {
  constructor(page) {
    this.page = page;
    this.box = page.getByRole("textbox", { name: "Move" });
    this.replies = page.getByRole("log").locator("p");
    this.notices = page.getByRole("alert").locator(".notice");
  }

  async open(address) {
    await this.page.goto(address);
    await expect(this.replies.first()).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await expect(this.replies.first()).toBeVisible();
  }

  /** A screen that has just been left lingers unseen for a moment, and its buttons do not count. */
  button(name) {
    const current = this.page.locator(":not(.leaving *)");
    return this.page.getByRole("button", { name, exact: true }).and(current);
  }

  /** A crossing or a square, by its spoken name. */
  place(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name},`) });
  }

  async heard() {
    return (await this.replies.allTextContents()).map((text) => text.trim());
  }

  /** Does something, and returns the next reply. */
  async hear(action) {
    let count = await this.page.evaluate(() => document.getElementById("log").childElementCount);
    await action();
    for (;;) {
      const reply = await this.page.evaluate(replyAt, count++);
      // On a busy machine any job may be slow.
      if (!reply.startsWith("Still working")) return reply;
    }
  }

  /** Finds the box by its id, since a search by role weighs every place on the board. */
  async enter(line) {
    await this.page.locator("#move").fill(line);
    await this.box.page().keyboard.press("Enter");
  }

  /** Types each line in turn, and returns the last reply. */
  async type(...lines) {
    let reply;
    for (const line of lines) reply = await this.hear(() => this.enter(line));
    return reply;
  }

  /** Opens More, with all its parts unfolded, unless some button shows without that. */
  async openMenu(unlessShown) {
    await this.button("More").click();
    await expect(this.page.getByRole("dialog")).toBeVisible();
    if (await unlessShown?.isVisible()) return;
    for (const folded of await this.page.locator("#menu summary").all()) await folded.click();
  }

  /** A button on the screen, or else the one under More. */
  async reach(name) {
    await this.button(name).or(this.button("More")).first().waitFor(); // the screen may be loading
    if (await this.button(name).isVisible()) return this.button(name);
    const inMenu = this.page.getByRole("dialog").getByRole("button", { name, exact: true });
    await this.openMenu(inMenu);
    return inMenu;
  }

  async press(name) {
    const button = await this.reach(name);
    return this.hear(() => button.click());
  }

  /** Opens the dialog of choices, and any More options in it. */
  async openChoices() {
    await this.page.getByRole("button", { name: /Change$/ }).click();
    await expect(this.page.locator("#choices")).toBeVisible();
    for (const more of await this.page.locator("#choices .more-options > summary").all())
      await more.click();
  }

  /** Makes choices in the dialog, by the names of their menus, and confirms them. */
  async choose(choices) {
    await this.openChoices();
    for (const [menu, name] of Object.entries(choices)) {
      const group = this.page.getByRole("group", { name: menu });
      if (typeof name === "number") await group.getByRole("spinbutton").fill(String(name));
      else await group.getByRole("radio", { name, exact: true }).check();
    }
    return this.hear(() => this.page.getByRole("button", { name: /^(Start|Apply)$/ }).click());
  }

  /** One of the viewer's dots, by its spoken name. */
  dot(name) {
    return this.page.getByRole("gridcell", { name: new RegExp(`^${name}[:,]`) }).locator(".dot");
  }

  async setting(name, on) {
    await (await this.reach("Settings")).click();
    await this.page.getByRole("checkbox", { name }).setChecked(on);
    await this.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  }

  /** The legal move that the box suggests. */
  async example() {
    return (await this.box.getAttribute("placeholder")).split(",")[0];
  }

  /** The move that a hint names. */
  async hint() {
    return /[A-Z]\d+(?: to [A-Z]\d+)?/.exec(await this.type("hint move"))[0];
  }

  /** Makes moves until the game ends, and returns the last reply. */
  async playOut(move) {
    for (;;) {
      const reply = await move();
      if (ENDED.test(reply)) return reply;
      expect(reply).toMatch(/Your turn|Draw it|partner|half of/);
    }
  }

  async shared() {
    await (await this.reach("Share, save or print")).click();
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    const record = await this.page.locator("#share-record").inputValue();
    await this.page.keyboard.press("Escape");
    return { link, record };
  }

  /** The rows of Your games. */
  get rows() {
    return this.page.locator("#your-games").getByRole("listitem");
  }

  async yourGames() {
    await this.page.goto(new URL("#games", this.page.url()).href);
    await expect(this.button("Back up everything")).toBeVisible();
  }

  /** Presses a button, and returns the file that it downloads. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  async import(text) {
    const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await this.page.getByLabel("open a file").setInputFiles(file);
  }

  /** All that is stored or shown about the game, so that any change to it is noticed. */
  async everything() {
    const shown = await this.page.evaluate(() => ({
      session: { ...sessionStorage },
      parts: ["seats", "panel", "score", "bar", "moves"].map(
        (id) => document.getElementById(id).textContent,
      ),
      places: [...document.querySelectorAll(".shown .place")].map((place) => place.ariaLabel),
    }));
    return { stored: await this.stored(), ...shown };
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

/** Puts fingers down at the first step, moves them through the rest, and lifts them. */
export async function gesture(page, ...steps) {
  const device = await page.context().newCDPSession(page);
  for (const [i, points] of steps.entries())
    await device.send("Input.dispatchTouchEvent", {
      type: i ? "touchMove" : "touchStart",
      touchPoints: [points].flat().map(({ x, y }) => ({ x, y })),
    });
  const timestamp = Date.now() / 1000 + 0.2; // a finger that rests before it lifts does not fling
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
}

export function stepsBetween(from, to) {
  const along = (part) => ({
    x: from.x + part * (to.x - from.x),
    y: from.y + part * (to.y - from.y),
  });
  return [0, 0.2, 0.4, 0.6, 0.8, 1].map(along);
}

export async function secondTab(context, address) {
  const player = new Player(await context.newPage());
  await player.open(address);
  return player;
}

/** Puts values in storage before the site first looks at it. */
export async function store(page, values) {
  await page.goto("icon.svg");
  await page.evaluate((all) => Object.assign(localStorage, all), values);
}

/** Runs in the page: leaves no room in its storage. */
export function fillStorage() {
  for (let size = 2 ** 23, key = 0; size >= 1; )
    try {
      localStorage.setItem(key++, "x".repeat(size));
    } catch {
      size /= 2;
    }
}

/** Keeps requests from the Worker until the returned function lets them through. */
export async function holdWorker(page) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    const { timeouts } = window;
    window.timeouts = { 1000: 100 }; // no answer can come, so the page need not wait for one
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    window.releaseWorker = () => {
      Worker.prototype.postMessage = post;
      window.timeouts = timeouts;
      for (const send of held) send();
    };
  });
  return () => page.evaluate(() => window.releaseWorker());
}

/**
 * Runs in the page, and frees it from the machine's speed.
 * - `timeouts` maps some of the page's delays, in milliseconds, to those that it gets instead.
 * - Each click is dated a second after the last, unless it is the second of a double click or tap.
 */
export function controlTime(timeouts) {
  const realTimeout = setTimeout;
  window.timeouts = timeouts;
  window.setTimeout = (action, delay) => realTimeout(action, window.timeouts[delay] ?? delay);

  let now = 0;
  window.clickGaps = [];
  const date = (event) => {
    if (event.type === "click") now += window.clickGaps.shift() ?? (event.detail > 1 ? 80 : 1000);
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  for (const type of ["click", "submit"]) addEventListener(type, date, true);
}

/** The page will take the next two taps for a double tap, however late they come. */
export function pairNextTaps(page) {
  return page.evaluate(() => window.clickGaps.push(1000, 80));
}

/** After a second the page stops waiting for the Worker, and tells a move apart from its answer. */
export const PATIENT = { 1000: 5000 };

export function fixSeed(context, seed) {
  return context.addInitScript((fixed) => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof BigUint64Array ? array.fill(BigInt(fixed)) : random(array);
  }, String(seed));
}

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // Every test also shows that nothing is thrown, breaks the policy or goes to another host.
  context: async ({ context }, use) => {
    const faults = [];
    await fixSeed(context, 1);
    await context.addInitScript(controlTime, PATIENT);
    // A refusal, which a test's browser always gives, has a test of its own.
    await context.addInitScript(() => {
      if (navigator.storage) StorageManager.prototype.persist = async () => true;
    });
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (line) => {
      if (line.text().includes("Content Security Policy")) faults.push(line.text());
    });
    context.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|blob:|file:)/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  player: ({ page }, use) => use(new Player(page)),
});
