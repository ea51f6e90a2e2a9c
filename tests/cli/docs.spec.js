// Keeps the manual true.

import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { crisscross, json, root, shell } from "../support/program.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(`${root}docs`).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));
const read = (page) => readFileSync(root + page, "utf8");

test("every link leads to a file, and to a heading in it", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]+)#?([^)]*)\)/g)].map(([, file, heading]) => ({
      file: `${dirname(page)}/${file}`,
      heading,
    })),
  );
  expect(links.length).toBeGreaterThan(20);
  for (const { file, heading } of links) {
    expect(existsSync(root + file), file).toBe(true);
    if (heading) expect(read(file).toLowerCase()).toContain(`## ${heading.replaceAll("-", " ")}\n`);
  }
});

test("the command line's examples run", () => {
  const cwd = test.info().outputPath("work");
  mkdirSync(cwd, { recursive: true });
  const examples = [...read("docs/command-line.md").matchAll(/```sh\n([^`]+)/g)];
  expect(examples.length).toBeGreaterThan(4);
  for (const [, script] of examples) {
    const { status, stderr } = shell(script, { cwd, env: { PATH: `${root}build:/usr/bin:/bin` } });
    expect({ status, stderr }, script).toEqual({ status: 0, stderr: "" });
  }
});

test("every typed command is in the manual", () => {
  const commands = crisscross("play crossways --plain", "help all").stdout.match(/^[a-z]+/gm);
  expect(commands.length).toBeGreaterThan(40);
  const manual = ["playing", "learning", "friends"].map((page) => read(`docs/${page}.md`)).join();
  expect(commands.filter((name) => !new RegExp(`\`${name}[ \`]`).test(manual))).toEqual([]);
});

test("the figures for strength and fairness are the ones that match gives", () => {
  const rows = [...read("docs/figures.md").matchAll(/^\| `(cross.*?)` \| (\w+).*? \| ([\d.]+)%/gm)];
  expect(rows).toHaveLength(9);
  for (const [, line, figure, percent] of rows) {
    const count = json(`match ${line} --games 10000 --json`)[
      { First: "first_wins", Draws: "draws" }[figure] ?? "a_wins"
    ];
    expect(Math.abs(count / 100 - percent), line).toBeLessThan(0.051);
  }
});
