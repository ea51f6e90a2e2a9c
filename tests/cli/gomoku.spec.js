// Gomoku's ladder and even starts, for the steps that are quick to play.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, json, temporaryFolder } from "../support/program.js";

const score = (wins, { draws, games }) => (100 * (wins + draws / 2)) / games;

test("each step scores 60% to 85% against the one below", () => {
  for (let step = 2; step <= 11; step++) {
    const games = step <= 8 ? 600 : 150;
    const match = json(`match gomoku step-${step} step-${step - 1} --games ${games} --json`);
    expect(Math.abs(score(match.a_wins, match) - 72.5), `step ${step}`).toBeLessThanOrEqual(12.5);
  }
});

test("from its even start, a level scores 45% to 55% against itself", () => {
  const file = `${temporaryFolder()}/start.txt`;
  for (const [level, first] of [
    ["medium", "black"],
    ["hard", "white"],
    ["step-9", "black"],
  ]) {
    crisscross(
      `play gomoku --even --level ${level} --first ${first} --side ${first} --plain`,
      `save ${file}\n`,
    );
    const line = `match gomoku ${level} ${level} --from - --games 500 --json`;
    const match = json(line, readFileSync(file, "utf8"));
    expect(Math.abs(score(match.first_wins, match) - 50), level).toBeLessThanOrEqual(5);
  }
});

test("an unproven value is unknown, and comes with a chance", () => {
  const { game, value, moves } = json("analyze h8h7i7i8j6 --json");
  expect({ game, value }).toEqual({ game: "gomoku", value: "unknown" });
  const open = moves.filter((move) => move.value !== "loss");
  expect(open.map(({ move }) => move)).toEqual(["k5", "g9"]);
  for (const move of open)
    expect(move).toMatchObject({ value: "unknown", chance: expect.any(Number) });
});
