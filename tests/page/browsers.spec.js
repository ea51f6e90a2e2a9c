// Whole games in Firefox and WebKit. Playwright drives only its own builds of them, not Debian's.

import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { onPath } from "../support/chromium.js";
import { Desktop } from "../support/desktop.js";
import { controlTime, ENDED, expect, PATIENT, test } from "../support/page.js";

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    extraPrefsFirefox: { "network.dns.disabled": true },
    defaultViewport: { width: 1280, height: 800 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, line) => page.type(selector, `${line}\n`),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function webkit() {
  const desktop = await Desktop.open();
  const port = await freePort();
  desktop.start("WebKitWebDriver", [`--port=${port}`]);
  let base = `http://127.0.0.1:${port}/session`;
  const post = async (path, body = {}) => {
    const response = await fetch(base + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  const evaluate = (expression) =>
    post("/execute/sync", { script: `return ${expression}`, args: [] });
  const find = (value) => post("/element", { using: "css selector", value });
  await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
  base += `/${(await post("", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => post("/url", { url }),
    evaluate,
    // By position, since its driver takes SVG groups to be out of reach.
    click: async (selector) => {
      const box = await evaluate(
        `document.querySelector("${selector}").getBoundingClientRect().toJSON()`,
      );
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      const steps = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions: steps }] });
    },
    type: async (selector, line) =>
      post(`/element/${Object.values(await find(selector))[0]}/value`, { text: `${line}\ue007` }),
    close: () => desktop.close(),
  };
}

for (const launch of [firefox, webkit])
  test(`whole games by pointer and by typing in ${launch.name}`, async ({ server }) => {
    const browser = await launch();
    const heard = () =>
      browser.evaluate("[...document.querySelectorAll('#log p')].map((p) => p.textContent)");
    const hear = async (action) => {
      const count = (await heard()).length;
      await action();
      await expect.poll(heard).toHaveLength(count + 1);
      return (await heard()).at(-1);
    };
    try {
      for (const game of ["crossways", "crossed-corners", "four-in-a-row"]) {
        await browser.open("about:blank");
        await hear(() => browser.open(`${server.url}#${game}`));
        await browser.evaluate(`(${controlTime})(${JSON.stringify(PATIENT)})`);
        for (let turn = 0, reply = ""; !ENDED.test(reply); turn++) {
          const example = await browser.evaluate("document.querySelector('#move').placeholder");
          reply = await hear(() =>
            turn % 2
              ? browser.type("#move", example.split(",")[0])
              : browser.click(".shown .place.open"),
          );
          expect(reply).toMatch(/^You (drew|took|dropped)/);
        }
        expect(await browser.evaluate("document.querySelector('#notices').textContent")).toBe("");
      }
    } finally {
      await browser.close();
    }
  });
