// The engine's side of GTP, beyond the released transcript.

import { expect, test } from "@playwright/test";
import { crisscross } from "../support/program.js";

const answers = (...lines) =>
  crisscross("engine", lines.join("\n"))
    .stdout.trim()
    .split(/ ?\n\n/);

for (const [game, sides] of [
  ["crossways", ["red", "blue"]],
  ["tic-tac-toe", ["x", "o"]],
])
  test(`black and white name the sides of ${game}, in any letter case`, () => {
    const play = ([first, second]) =>
      answers(`set_game ${game}`, `genmove ${first}`, `analyze ${second}`, `genmove ${second}`);
    expect(play(sides).join()).not.toContain("?");
    for (const colours of ["black white", "b w", "BLACK White", "B W"])
      expect(play(colours.split(" "))).toEqual(play(sides));
    expect(answers(`set_game ${game}`, "genmove b", `genmove ${sides[0]}`)[2]).toMatch(/illegal/);
  });

test("black is a side only in GTP", () => {
  expect(crisscross("play crossways --side black").status).toBe(2);
});

test("a move that cannot be read is a syntax error, and any other bad move is illegal", () => {
  const played = (moves) => answers(...moves.map((move) => `play b ${move}`));
  expect(played(["", "hello", "17", "c3-c4-c5"])).toEqual(Array(4).fill("? syntax error"));
  expect(played(["PASS", "z3-z4", "a1-c3"])).toEqual(Array(3).fill("? illegal move"));
});

test("known_command agrees with the engine about letter case", () => {
  expect(answers("known_command NAME", "NAME", "known_command  name ")).toEqual([
    "= false",
    "? unknown command",
    "= true",
  ]);
});
