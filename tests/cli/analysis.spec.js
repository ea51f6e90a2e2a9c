import { expect, test } from "@playwright/test";
import { crisscross, json } from "../support/program.js";

test("analyze prints the board and a table of values", () => {
  const { stdout } = crisscross("analyze -", "game: crossed-corners\na2 a1 c4");
  expect(stdout).toMatch(/4 .* X .* X/);
  expect(stdout).toContain("O to move. With best play O wins.");
  expect(stdout).toMatch(/d4 +win +1\n/);
});

test("analyze gives chances when asked, where there is an honest one", () => {
  const chances = (flags, size) =>
    json(`analyze - --json${flags}`, `game: crossways\nsize: ${size}`).moves.flatMap(
      ({ chance }) => chance ?? [],
    );
  expect(chances("", 3)).toEqual([]);
  expect(chances(" --chances", 3).filter((chance) => chance > 0 && chance <= 1)).toHaveLength(13);
  expect(chances(" --chances", 25)).toEqual([]);
});

test("analyze gives a proof only when the side that is not to move is winning", () => {
  expect(json("analyze - --json", "game: crossways\nsize: 2")).not.toHaveProperty("proof");
  const { value, proof } = json("analyze - --json", "game: crossways\nsize: 2\na2-b2");
  expect(value).toBe("loss");
  expect(proof.side).toBe("red");
  expect(proof.trees.flat().sort()).toEqual(["a1-a2", "a2-a3", "b1-b2", "b2-b3"]);
});

test("finished and empty games get answers", () => {
  const finished = "game: tic-tac-toe\na1 b1 a2 b2 a3";
  expect(json("analyze - --json", finished)).toMatchObject({ result: "x", moves: [] });
  expect(crisscross("analyze -", finished).stdout).toContain("The game is over: X wins.");
  expect(json("review - --json", "game: four-patch")).toEqual({ result: null, moves: [] });
  expect(crisscross("review -", "game: four-patch").stdout).toContain("no moves to review");
});

test("review charts the game and explains each slip", () => {
  const { stdout } = crisscross("review -", "game: tic-tac-toe\nb2 b1 a1 c3");
  expect(stdout).toMatch(/X wins \.\.###\n +Drawn ##\.\.\./);
  expect(stdout).toContain("Move 2, O's: B1 turned a draw into a loss");
});

test("a bad record gives its line and status 1", () => {
  const { status, stdout, stderr } = crisscross(
    "review - --json",
    "game: crossways\n\nc3-c4 c3-d3",
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain("line 3: Move 2, by Blue: C3 to D3 is blocked by Red.");
});

test("the survey ranks layouts and shows where the known ones stand", () => {
  const { stdout } = crisscross("survey");
  expect(stdout).toMatch(/ 1 {2}x \. \. \. +54\.2%.*Crossed Corners/);
  expect(stdout).toMatch(/73\.0%.*The symmetric layout/);
  const rows = crisscross("survey --csv --jobs 1").stdout;
  expect(rows.trimEnd().split("\n")).toHaveLength(1 + 1413);
  expect(crisscross("survey --csv --jobs 5").stdout).toBe(rows);
});

for (const [game, level, pieces] of [
  ["crossed-corners", "medium", 2],
  ["four-patch", "aggressive", 3],
  ["tic-tac-toe", "easy", 1],
  ["tic-tac-toe", "hard", 1],
])
  test(`the survey's rates lie within match's intervals: ${game}, ${level}`, () => {
    const { layouts } = json(`survey ${game} --level ${level} --pieces ${pieces} --json`);
    const SAMPLES = 8;
    let inside = 0;
    for (let i = 0; i < SAMPLES; i++) {
      const layout = layouts[Math.floor((i * layouts.length) / SAMPLES)];
      const { intervals } = json(
        `match ${game} ${level} ${level} --board ${layout.board} --games 10000 --seed ${i} --json`,
      );
      for (const [rate, [low, high]] of [
        [layout.draw_rate, intervals.draws],
        [layout.x_win_rate, intervals.a_wins],
        [layout.o_win_rate, intervals.b_wins],
      ]) {
        // A 95% interval misses one time in twenty, but not by as much again.
        expect(Math.abs(rate - (low + high) / 2)).toBeLessThanOrEqual(high - low);
        if (rate >= low && rate <= high) inside++;
      }
      const first = json("analyze - --json", `game: ${game}\nboard: ${layout.board}\nfirst: o`);
      expect(layout.value_o_first).toBe(first.value);
    }
    expect(inside).toBeGreaterThanOrEqual(3 * SAMPLES - 4);
  });

test("a link will do for a record, and warnings go to stderr", () => {
  const link = "https://example.org/#crossways?size=3&amp;moves=a1-a2&v=1.";
  expect(json(["review", link, "--json"]).moves).toHaveLength(1);
  expect(json("review - --json", `Your move!\n${link}`).moves).toHaveLength(1);
  expect(crisscross(["play", "--plain", "--load", link]).stdout).toContain("1 move so far");
  expect(crisscross("play crossways --plain", `load ${link}`).stdout).toContain(
    "Opened from a link",
  );
  const { status, stdout, stderr } = crisscross(
    "analyze - --json",
    "game: tic-tac-toe\nRoom: B2\n\na1",
  );
  expect({ status, side: JSON.parse(stdout).to_move }).toEqual({ status: 0, side: "o" });
  expect(stderr).toMatch(/^crisscross: warning: Line 2: Did not play b2/);
});

test("review names a bad game among several, and goes on", () => {
  const games = ["b2", "e5", "a1"].map((move) => `game: tic-tac-toe\n${move}\n`);
  const { status, stdout, stderr } = crisscross("review -", games.join("\n"));
  expect(status).toBe(1);
  expect(stderr).toMatch(/line 5: Move 1.*off the board/);
  expect(stdout.match(/^Game .*/gm)).toEqual([
    "Game 1 of 3, from line 1",
    "Game 3 of 3, from line 7",
  ]);
});
