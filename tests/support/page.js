// The page under test, and what a person does with it.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "./program.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const ENDED = /win!|wins\.|It is a draw\./;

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
    const count = await this.replies.count();
    await action();
    await this.page.waitForFunction((n) => document.querySelector("[role=log]").children[n], count);
    return (await this.replies.nth(count).textContent()).trim();
  }

  async enter(line) {
    await this.box.fill(line);
    await this.box.press("Enter");
  }

  /** Types each line in turn, and returns the last reply. */
  async type(...lines) {
    let reply;
    for (const line of lines) reply = await this.hear(() => this.enter(line));
    return reply;
  }

  press(name) {
    return this.hear(() => this.button(name).click());
  }

  async setting(name, on) {
    await this.button("Settings").click();
    await this.page.getByRole("checkbox", { name }).setChecked(on);
    await this.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  }

  /** The legal move that the box suggests. */
  async example() {
    return (await this.box.getAttribute("placeholder")).split(",")[0];
  }

  /** The move that a hint names. */
  async hint() {
    return /[A-Z]\d+(?: to [A-Z]\d+)?/.exec(await this.type("hint"))[0];
  }

  /** Makes moves until the game ends, and returns the last reply. */
  async playOut(move) {
    for (;;) {
      const reply = await move();
      if (ENDED.test(reply)) return reply;
      expect(reply).toMatch(/Your turn|Draw it/);
    }
  }

  async shared() {
    await this.button("Share, save or print").click();
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    const record = await this.page.getByRole("textbox", { name: "Record" }).inputValue();
    await this.page.keyboard.press("Escape");
    return { link, record };
  }

  /** The rows of Your games. */
  get rows() {
    return this.page.locator("#shelf").getByRole("listitem");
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
      parts: ["seats", "panel", "score", "menus"].map(
        (id) => document.getElementById(id).textContent,
      ),
      places: [...document.querySelectorAll("#viewport .place")].map((place) =>
        [...place.classList].filter((name) => name !== "fresh" && name !== "answer").join(),
      ),
    }));
    return { stored: await this.stored(), ...shown };
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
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
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    window.releaseWorker = () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  return () => page.evaluate(() => window.releaseWorker());
}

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
