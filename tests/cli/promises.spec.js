// What format 1 promised. Every later release must pass with these fixtures unchanged.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, fixture, json, root, shell } from "../support/program.js";

for (const name of readdirSync(`${root}tests/fixtures/format-1/records`))
  test(`the record ${name} opens whole, and its JSON keeps every field`, () => {
    const record = fixture(`format-1/records/${name}`);
    const saved = test.info().outputPath("saved.txt");
    crisscross(
      ["play", "--level=human", `--load=${root}tests/fixtures/format-1/records/${name}`],
      `save ${saved}`,
    );
    expect(shell(`cat '${saved}'`).stdout).toBe(record);
    for (const command of ["analyze", "review"])
      expect(json(`${command} - --json`, record)).toMatchObject(
        JSON.parse(fixture(`format-1/json/${name.replace(".txt", "")}.${command}.json`)),
      );
  });

test("match and survey keep every field", () => {
  expect(json("match crossways hard medium --games 100 --seed 7 --json")).toMatchObject(
    JSON.parse(fixture("format-1/json/match.json")),
  );
  expect(json("survey tic-tac-toe --pieces 1 --json")).toMatchObject(
    JSON.parse(fixture("format-1/json/survey.json")),
  );
});

test("the GTP transcript plays back byte for byte", () => {
  const { status, stdout } = crisscross("engine", fixture("format-1/gtp/commands.txt"));
  expect(status).toBe(0);
  expect(stdout).toBe(fixture("format-1/gtp/responses.txt"));
});

test("GTP drops control characters, and only quit or the end of input ends it", () => {
  const { stdout } = crisscross(
    "engine",
    "1\tna\0m\x07e\r\n \t\n\xff\x1a\n2\nQUIT\nplay\nprotocol_version",
  );
  expect(stdout).toBe(
    "=1 Crisscross\n\n? unknown command\n\n?2 unknown command\n\n? unknown command\n\n? syntax error\n\n= 2\n\n",
  );
});

test("GTP lists only commands that it knows, and draws the board in one response", () => {
  const names = crisscross("engine", "list_commands").stdout.slice(2).trim().split("\n");
  const asked = crisscross("engine", names.map((name) => `known_command ${name}\n`).join(""));
  expect(asked.stdout).toBe("= true\n\n".repeat(names.length));
  expect(crisscross("engine", "play red c3-c4\nshowboard").stdout).toMatch(
    /^= \n\n= \n( .*\n){13}\n$/,
  );
});

test("the libraries export the listed symbols and no others", () => {
  for (const listing of ["-D build/libcrisscross.so", "-g build/libcrisscross.a"]) {
    const { stdout } = shell(
      `nm --defined-only ${listing} | awk 'NF == 3 { print $3 }' | LC_ALL=C sort`,
      { cwd: root },
    );
    expect(stdout).toBe(fixture("symbols.txt"));
  }
});

test("a seed or a date gives the game or puzzle that it always gave", () => {
  const saved = test.info().outputPath("saved.txt");
  for (const row of fixture("format-1/seeds.tsv").trim().split("\n")) {
    const [game, typed, expected] = row.split("\t");
    crisscross(`play ${game} --plain --seed 1`, `${typed.replaceAll("; ", "\n")}\nsave ${saved}`);
    const lines = readFileSync(saved, "utf8").trim().split("\n").slice(2);
    const played = lines.filter((line) => line && !/^(kept|seat)-/.test(line));
    expect(played.join("; "), `${game}: ${typed}`).toBe(expected);
  }
});
