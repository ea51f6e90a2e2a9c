// Wide boards, the survey of head starts, even starts, and matches from a position.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, json, program, root, temporaryFolder } from "../support/program.js";

const ENGINE = `gtp:'${program}' engine --level hard`;

function evenStart(level, first) {
  const file = `${temporaryFolder()}/start.txt`;
  crisscross(
    `play crossways --even --level ${level} --first ${first} --side ${first} --plain`,
    `save ${file}\n`,
  );
  return readFileSync(file, "utf8");
}

// The starts were chosen with seeds 1 and 2.
for (let step = 1; step <= 14; step++)
  test(`step ${step} is even from its even start, in fresh games`, () => {
    const level = `step-${step}`;
    const games = step === 14 ? 1500 : 3000;
    const record = evenStart(level, step % 2 ? "blue" : "red");
    const line = `match crossways ${level} ${level} --from - --games ${games} --seed 2027 --json`;
    expect(Math.abs(json(line, record).first_wins / games - 0.5)).toBeLessThanOrEqual(0.03);
  });

test("a saved even game, and a link to a wide board, open as they were written", () => {
  const saved = ["play", "--load", `${root}tests/fixtures/format-2/even.txt`, "--plain"];
  expect(crisscross(saved, "new\nboard\n").stdout).toContain("Yours: A2 to B2.");
  const link = "https://example.org/#crossways?size=6x5&first=red&moves=f5-f6,f4-g4&v=1";
  expect(json(["analyze", link, "--json"]).moves).toHaveLength(48);
});

test("the survey ranks head starts by evenness, as a match from each finds", () => {
  const line = "survey crossways --level hard --games 100 --seed 4";
  const { starts } = json(`${line} --json --jobs 3`);
  expect(json(`${line} --json --jobs 1`).starts).toEqual(starts);
  expect(starts).toHaveLength(13);
  const margins = starts.map((start) => Math.round(Math.abs(start.first_win_rate - 0.5) * 100));
  expect(margins).toEqual(margins.toSorted((one, another) => one - another));
  const { record, first_win_rate, interval } = starts[4];
  const match = json("match crossways hard hard --from - --games 100 --seed 4 --json", record);
  expect([match.first_wins / 100, match.intervals.first_wins]).toEqual([first_win_rate, interval]);
  expect(crisscross(`${line} --csv`).stdout.trim().split("\n")).toHaveLength(14);
});

test("on a wide board, the side with the longer way gets the line", () => {
  const [{ record }] = json("survey crossways --size 3x4 --games 5 --json").starts;
  expect(record).toMatch(/size: 3x4\nsetup-red: \S+\nfirst: blue/);
});

test("A and B take turns at the side to move", () => {
  const record = "game: crossways\nsize: 3x4\nb2-b3";
  const result = (starter) =>
    json(`match crossways perfect perfect --from - --games 5 --starter ${starter} --json`, record);
  expect(result("alternate")).toMatchObject({ first_wins: 5, a_wins: 3, b_wins: 2 });
  expect(result("b")).toMatchObject({ first_wins: 5, b_wins: 5 });
});

test("the records never replace the starting record", () => {
  const folder = temporaryFolder();
  const start = "game: crossways\n# mine\n";
  writeFileSync(`${folder}/f.txt`, start);
  const line = `match crossways easy easy --from ${folder}/f.txt --records ${folder}/./f.txt`;
  expect(crisscross(line).stderr).toContain("which --from reads");
  expect(readFileSync(`${folder}/f.txt`, "utf8")).toBe(start);
});

test("the records are the games that were counted, at any number of jobs", () => {
  const file = `${temporaryFolder()}/games.txt`;
  const run = (jobs) => {
    const line = `match crossways hard medium --from - --games 6 --jobs ${jobs} --records ${file}`;
    return [json(`${line} --json`, "game: crossways\nc3-c4"), readFileSync(file, "utf8")];
  };
  const [result, text] = run(3);
  expect(run(1)).toEqual([result, text]);
  const records = text.split(/^(?=format:)/m);
  const games = records.map((record) => json("review - --json", record));
  const reviews = crisscross(`review ${file} --json`).stdout.trim().split("\n");
  expect(reviews.map((line) => JSON.parse(line))).toEqual(games);
  expect(games.map(({ moves }) => moves[0].move)).toEqual(Array(6).fill("c3-c4"));
  expect(games.flatMap(({ moves }) => moves).length / 6).toBeCloseTo(result.mean_length, 5);
  const wonByA = records.filter((record, i) =>
    record.toLowerCase().includes(`${games[i].result}: a`),
  );
  expect(wonByA).toHaveLength(result.a_wins);
});

for (const start of [
  "size: 6x4\nc3-c4",
  "setup-blue: b1-b2",
  "setup-red: a2-b2 c2-c3\nsetup-blue: c4-d4 a1-b1\nfirst: blue\ne5-f5",
])
  test(`an outside engine plays as its level from ${JSON.stringify(start)}`, () => {
    const result = (a) =>
      json(
        ["match", "crossways", a, "medium", "--from=-", "--games=8", "--json"],
        `game: crossways\n${start}`,
      );
    expect(result(ENGINE)).toEqual(result("hard"));
  });

for (const [line, input, status, cause] of [
  ["match crossways easy easy --from -", "game: tic-tac-toe", 1, "tic-tac-toe, not crossways"],
  ["match crossways easy easy --from -", "game: crossways\nresigned: red", 1, "game is over"],
  ["match crossways easy gtp:true --from -", "game: crossways\nsetup-red: a1-a2", 1, "GTP has"],
  ["match crossways easy easy --from -", "game: crossways\n\ngame: crossways", 1, "several games"],
  ["match crossways easy easy --from - --size 4", "", 2, "Leave out --size"],
  ["match crossways easy easy --records . --games 1", "", 1, "Cannot save"],
  ["match crossways easy easy --records x --games 100001", "", 2, "at most 100000"],
  ["survey crossways --pieces 3", "", 2, "from 1 to 2"],
  ["play crossways --even --size 6", "", 2, "only at size 5"],
])
  test(`${line} is refused with ${cause}`, () => {
    expect(crisscross(line, input)).toMatchObject({
      status,
      stderr: expect.stringContaining(cause),
    });
  });
