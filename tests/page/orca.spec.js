// A short game under the real Orca screen reader, whose speech is read from its debug log.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.js";
import { Desktop } from "../support/desktop.js";
import { controlTime, expect, fixSeed, PATIENT, Player, test } from "../support/page.js";

const CUSTOMIZATIONS = `
from orca import debug, settings
settings.speechFactoryModules = []
settings.speechServerFactory = ""
for name in ("enableBraille", "enableKeyEcho", "enableSound", "sayAllOnLoad"):
    setattr(settings, name, False)
debug.debugFile.reconfigure(write_through=True, line_buffering=True)
`;

/** Returns a function that gives all that Orca has said. */
async function startOrca(desktop) {
  const folder = `${desktop.home}/.local/share/orca`;
  const file = `${desktop.home}/orca.log`;
  const log = () => (existsSync(file) ? readFileSync(file, "utf8") : "");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/orca-customizations.py`, CUSTOMIZATIONS);
  desktop.start("orca", [`--debug-file=${file}`]);
  await expect.poll(log, { timeout: 60_000 }).toContain("Starting registry");
  return () =>
    [...log().matchAll(/SPEECH OUTPUT: '(.*?)\s*' ?(?:voice|\{|None)/g)].map((m) => m[1]);
}

test("Orca speaks each reply once, in order, and follows the focus", async ({ server }) => {
  const inUse = spawnSync("pgrep", ["-xu", String(process.getuid()), "orca", "-r", "R,S"]);
  test.skip(inUse.status === 0, "Orca runs once for each user, and it is running already.");
  const desktop = await Desktop.open();
  let browser;
  try {
    const spoken = await startOrca(desktop);
    browser = await chromium.launch({
      ...chromiumOptions,
      args: [...chromiumOptions.args, "--force-renderer-accessibility", "--disable-gpu"],
      headless: false,
      env: { ...desktop.env, ACCESSIBILITY_ENABLED: "1" },
    });
    const player = new Player(await browser.newPage());
    // Orca follows real keys, not those that Playwright simulates.
    const xdotool = (...words) => execFileSync("xdotool", words, { env: desktop.env });
    await fixSeed(player.page.context(), 1);
    await player.page.addInitScript(controlTime, PATIENT);
    xdotool("search", "--sync", "--onlyvisible", "--class", "chromium", "windowfocus");
    const expectSpeech = async (act, speech) => {
      const count = spoken().length;
      await act();
      await expect.poll(() => spoken().slice(count).join(" ")).toMatch(speech);
    };
    const press = (key, speech) => expectSpeech(() => xdotool("key", key), speech);
    // Orca moves its caret after the focus, and would move it into a dialog that opened meanwhile.
    const focus = (name) => expectSpeech(() => player.button(name).focus(), `${name} push button`);
    const greeted = (speech) =>
      expect.poll(() => spoken().join(), { timeout: 60_000 }).toMatch(speech);
    await greeted(/Chromium frame/);
    await player.page.goto(server.url);
    // Orca ends its greeting by moving its caret to the first line, and reading that.
    await greeted(/Finished loading Crisscross.*all games link/);
    await expectSpeech(
      () => player.page.getByRole("link", { name: "Your games" }).focus(),
      /Your games link/,
    );
    await press("Tab", /Crossways link/);
    await press("Return", /Move entry.*Focus mode.*You are Red/);

    const lines = ["size 2", "level perfect", "new", "s", "s", "a1-b1"];
    const before = (await player.heard()).length;
    const since = spoken().length;
    const replies = async () => (await player.heard()).slice(before);
    const said = async () => {
      const all = await replies();
      return spoken()
        .slice(since)
        .filter((speech) => all.includes(speech));
    };
    const type = async (line) => {
      const reply = await player.hear(() => xdotool("type", `${line}\n`));
      await expect.poll(said).toEqual(await replies());
      return reply;
    };
    for (const line of lines) await type(line);
    await player.playOut(async () => type(await player.example()));
    await press("shift+Tab", /Board.* A2: .* row 2/);
    await press("shift+Tab", /Perfect Blue. Change push button/);
    await press("Tab", /A2: /);
    await press("Up", /^A3, on the top edge: down \w+\. row 3/);

    // A dialog that closes must not bring the old replies back.
    await focus("Settings");
    await press("Return", /Keyboard move-entry check box checked/);
    await press("Escape", /Settings push button/);
    await expect(player.button("Settings")).toBeFocused();
    await player.press("Status"); // not by a real key, which would cut off any repeats
    await expect.poll(said).toEqual(await replies());
  } finally {
    await browser?.close();
    await desktop.close();
  }
});
