// The Crossways ladder from outside: its gaps, its names and its seeded games.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, fixture, json, root } from "../support/program.js";

const STEPS = 15;
const GAMES = 4000;

for (let step = 2; step <= STEPS; step++)
  test(`step ${step} beats the one below in 60% to 85% of games, as the figures say`, () => {
    const match = json(`match crossways step-${step} step-${step - 1} --games ${GAMES} --json`);
    const percent = (100 * match.a_wins) / GAMES;
    expect(percent).toBeGreaterThanOrEqual(60);
    expect(percent).toBeLessThanOrEqual(85);
    const ladder = readFileSync(`${root}docs/figures.md`, "utf8").split("## The ladder")[1];
    const [, printed] = new RegExp(`^\\| ${step}\\b.*? ([\\d.]+)% \\|`, "m").exec(ladder);
    expect(Math.abs(percent - printed)).toBeLessThan(0.051);
  });

test("a named level is the same level by its step", () => {
  const match = (level) => crisscross(`match crossways ${level} step-8 --games 20`).stdout;
  for (const [name, step] of Object.entries({
    easy: 1,
    medium: 6,
    hard: 11,
    expert: 13,
    perfect: 15,
  }))
    expect(match(`step-${step}`)).toContain(`A wins (${name}, as Red)`);
});

test("a step can be named in an option, a command and GTP, and its seat is kept", () => {
  const saved = test.info().outputPath("saved.txt");
  const play = (options, typed) => crisscross(`play --plain ${options}`, typed).stdout;
  expect(play("crossways --level step-3", "")).toContain("against Mouse");
  expect(play("crossways", `level step 9\nc3-c4\nbackup ${saved}`)).toContain("against Panda");
  expect(readFileSync(saved, "utf8")).toContain("seat-blue: step-9\n");
  expect(play("crossways", `load ${saved}\ngames`)).toContain("Panda");
  expect(crisscross("engine", "set_level step-14\ngenmove red").stdout).toMatch(/^= ?\n\n= \w\d-/);
  expect(crisscross("play --help").stdout).toContain(`perfect step-1 to step-${STEPS}\n`);
});

test("a seed gives the game that it always gave at each step", () => {
  const saved = test.info().outputPath("saved.txt");
  for (const row of fixture("format-2/steps.tsv").trim().split("\n")) {
    const [options, levels, expected] = row.split("\t");
    crisscross(`play crossways --plain ${options}`, `watch ${levels}\nplay\nsave ${saved}`);
    const moves = readFileSync(saved, "utf8").trim().split("\n\n")[1];
    expect(moves.replaceAll("\n", "; "), `${options}: ${levels}`).toBe(expected);
  }
});
