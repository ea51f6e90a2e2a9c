// People in different browsers, and a server of their own that a test may stop.

import { falseClock } from "../cli/live-rig.js";
import { test as base, controlTime, expect, Player } from "./page.js";
import { program, serve } from "./program.js";

export { expect };

export class Friend extends Player {
  /** Waits until some reply holds these words. */
  async told(words) {
    await expect(this.page.getByRole("log")).toContainText(words);
  }

  async timesTold(words) {
    return (await this.heard()).join("\n").split(words).length - 1;
  }

  /** Returns the invitation's link, with its dialog still open. */
  async invite({ name, choose = [], more = [] } = {}) {
    await (await this.reach("Play a friend")).click();
    const dialog = this.page.getByRole("dialog", { name: "Play a friend" });
    if (name) await dialog.getByRole("textbox", { name: "Your name" }).fill(name);
    if (more.length) await dialog.getByText("More options").click();
    for (const [group, choice] of [...choose, ...more])
      await dialog
        .getByRole("group", { name: group })
        .getByRole("radio", { name: choice, exact: true })
        .check();
    await this.button("Invite").click();
    return this.link();
  }

  link() {
    return this.page.getByRole("textbox", { name: "Link" }).inputValue();
  }

  async accept(link, name) {
    await this.page.goto(link);
    const dialog = this.page.getByRole("dialog", { name: "You are invited" });
    if (name) await dialog.getByRole("textbox").fill(name);
    await this.button("Accept").click();
    await this.told(", live.");
  }

  async resign() {
    await (await this.reach("Resign")).click();
    const question = this.page.getByRole("dialog", { name: "Resign this game?" });
    await question.getByRole("button", { name: "Resign" }).click();
  }

  /** Moves, and waits until the other has it. */
  async move(move, other) {
    await other.hear(() => this.type(move));
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const clock = falseClock();
    const host = await serve(program, { env: clock.env });
    host.runTimers = (seconds) => clock.runTimers(host, seconds);
    host.pass = clock.pass;
    await use(host);
    await host.kill();
  },
  /** Makes a person with a browser of their own. */
  newcomer: async ({ browser, host }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: host.url, ...options });
      await context.addInitScript(controlTime, { 3000: 300 }); // the wait before a request is resent
      context.on("weberror", (fault) => faults.push(fault.error().message));
      contexts.push(context);
      return new Friend(await context.newPage());
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
  /** Ann is Red and starts, and Bo has accepted. */
  pair: async ({ newcomer }, use) => {
    const [ann, bo] = [await newcomer(), await newcomer()];
    await ann.open("#crossways");
    const link = await ann.invite({ name: "Ann" });
    await bo.accept(link, "Bo");
    await ann.told("Bo has accepted");
    await expect(ann.page.locator("#seats")).toContainText("Blue, online");
    await use({ ann, bo, link, id: /live\/(\w+)/.exec(link)[1] });
  },
});
