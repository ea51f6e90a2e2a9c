import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, shell } from "../support/program.js";

let cwd;
test.beforeEach(() => {
  cwd = test.info().outputPath("work");
  mkdirSync(cwd, { recursive: true });
});

test("end of input plays the last line and exits cleanly", () => {
  const { status, stdout } = crisscross("play crossways --plain --seed 1", "s\r\nc3-c4");
  expect(status).toBe(0);
  expect(stdout.trimEnd().split("\n").at(-1)).toMatch(
    /^You drew C3 to C4\. Blue blocks your .* Your turn\.$/,
  );
  expect(stdout).toMatch(/^([A-Z][ -~]*[.!]\n)+$/);
});

test("side, starter and board are chosen by options", () => {
  const { stdout } = crisscross(
    "play tic-tac-toe --plain --side o --first x --level hard --board x../.../... --line 3",
  );
  expect(stdout).toMatch(/You are O, against Hard\..* X starts\. X takes/);
});

test("the board and its key keep to 80 columns at any size", () => {
  for (const size of [5, 8, 9, 18, 19, 25]) {
    const { stdout } = crisscross(`play crossways --size ${size} --seed 1`, "a1-a2\nproof\ncut");
    expect(stdout).toContain("2 tree 2");
    const rows = stdout.split("\n").filter((row) => row.startsWith(" "));
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThan(80);
  }
});

test("with no game it lists the games and asks", () => {
  const { stdout } = crisscross("play --plain", "chess\n2\ns\n");
  expect(stdout).toMatch(/^1\. crossways.*\n2\. crossed-corners/);
  expect(stdout).toContain('There is no game "chess"');
  expect(stdout).toContain("Row 4: X, 3 empty.");
});

test("a saved game loads again, and a bad file leaves the game alone", () => {
  const lines =
    "b2\na1\nsave My Game.txt\nnew\nload My Game.txt\nload bad.txt\nload none.txt\nhistory\n";
  shell("printf 'game: crossways\\n\\nc3-d4\\n' > bad.txt", { cwd });
  const { stdout } = crisscross("play tic-tac-toe --plain --level human", lines, { cwd });
  expect(readFileSync(`${cwd}/My Game.txt`, "utf8")).toMatch(
    /^format: 1\ngame: tic-tac-toe\nfirst: x\nseat-x: here\nseat-o: here\n(kept-.*\n)+\nb2 a1\n$/,
  );
  expect(stdout).toContain("Line 3: Move 1, by Red: C3 to D4 is diagonal.");
  expect(stdout).toContain('Cannot read "none.txt": No such file');
  expect(stdout).toContain("1: You took B2. 2: O takes A1.");
  expect(crisscross(["play", "--load", "My Game.txt", "--plain"], "", { cwd }).stdout).toContain(
    "2 moves so far",
  );
});

test("games are listed and opened by number, and last for one run", () => {
  const lines = "c3-c4\nnew\na1-a2\nresign\ngames\nopen 1\nopen 3\nsave a.txt\nbackup all.txt\n";
  const run = () => crisscross("play crossways --plain --seed 1", lines, { cwd }).stdout;
  const stdout = run();
  const saved = readFileSync(`${cwd}/a.txt`, "utf8");
  expect(stdout).toMatch(
    /\n1\. Crossways: Unfinished against Medium, 2 moves\. Your turn\..*\n2\. Crossways, on the board: Medium won/,
  );
  expect(stdout).toMatch(/2 moves so far.*\nNone of your games has that number/);
  expect(run()).toBe(stdout);
  expect(readFileSync(`${cwd}/a.txt`, "utf8")).toBe(saved);
  const next = crisscross("play crossways --plain", "games\nload all.txt\nload all.txt\nscore", {
    cwd,
  });
  expect(next.stdout).toMatch(
    /no games yet.*\n.*2 were added.*\n.*everything already\.\n.*opponent won 1\./,
  );
});

test("a loaded game keeps its seats, unless options ask for others", () => {
  crisscross("play crossways --plain --level hard --side blue", "a1-b1\nsave a.txt", { cwd });
  const greeting = (options) =>
    crisscross(`play --plain --load a.txt ${options}`, "games", { cwd }).stdout;
  expect(greeting("")).toMatch(/You are Blue, against Hard(?![\s\S]*Not in the score)/);
  expect(greeting("--level easy")).toMatch(/You are Blue, against Easy[\s\S]*Not in the score/);
});

test("piped input replaces a file without asking", () => {
  const { stdout } = shell(
    "echo notes > a.txt; printf 'save a.txt\\nlast\\n' | $C play crossways --plain",
    { cwd },
  );
  expect(stdout).toMatch(/Saved 0 moves\.\nNo move has been made/);
  expect(readFileSync(`${cwd}/a.txt`, "utf8")).toMatch(/^format: 1/);
});

test("piped input keeps a copy of a record with comments, or of several games", () => {
  const olds = ["game: crossways\nc3-c4 # best\n", "game: crossways\n\ngame: tic-tac-toe\n"];
  for (const [i, old] of olds.entries()) {
    writeFileSync(`${cwd}/a.txt`, old);
    const lines = "load a.txt\nsave a.txt\nsave a.txt";
    const { stdout } = crisscross("play crossways --plain", lines, { cwd });
    expect(stdout).toContain(`so it is kept as "a.txt.~${i + 1}~". Saved`);
  }
  expect(readdirSync(cwd)).toHaveLength(3);
  expect([1, 2].map((n) => readFileSync(`${cwd}/a.txt.~${n}~`, "utf8"))).toEqual(olds);
});

test("a save to a full disk leaves the old file whole and says why", () => {
  const { stdout } = shell(
    "echo old > game.txt; ulimit -f 0; printf 'c3-c4\\nsave game.txt\\nsave no/game.txt\\nlast\\n' | $C play crossways --plain",
    { cwd },
  );
  expect(stdout).toContain('Cannot save "game.txt": File too large. The old file is unchanged.');
  expect(stdout).toMatch(/No such file or directory\.\nYou drew C3 to C4/);
  expect(readFileSync(`${cwd}/game.txt`, "utf8")).toBe("old\n");
  expect(readdirSync(cwd)).toEqual(["game.txt"]);
});

test("a save keeps a link, a file's mode and unknown headers", () => {
  shell(
    "printf 'game: crossways\\nEvent: club\\n' > real; chmod 600 real; ln -s real link; echo 'save link' | $C play --load link",
    { cwd },
  );
  expect(lstatSync(`${cwd}/link`).isSymbolicLink()).toBe(true);
  expect(statSync(`${cwd}/real`).mode & 0o777).toBe(0o600);
  expect(readFileSync(`${cwd}/real`, "utf8")).toBe(
    "format: 1\ngame: crossways\nsize: 5\nfirst: red\nEvent: club\n",
  );
});

test("every subcommand has help, with an example that works", () => {
  const names = [...crisscross("--help").stdout.matchAll(/^ {2}([a-z]+) {2}/gm)].map(
    (found) => found[1],
  );
  expect(names).toHaveLength(10);
  for (const name of names) {
    const example = crisscross(`${name} --help`).stdout.split("Example:\n")[1];
    expect(example).toContain(`crisscross ${name}`);
    // These need a server's database, and have tests of their own.
    if (!["serve", "backup", "restore"].includes(name))
      expect(shell(example.replace("crisscross", "$C")).status).toBe(0);
  }
});

for (const [line, named] of [
  ["", "Commands:"],
  ["plya", "survey"],
  [
    "play chess",
    "crossways, crossed-corners, four-in-a-row, gomoku, four-patch, tic-tac-toe or switching",
  ],
  [
    "play crossways --level aggressive",
    "easy, medium, hard, expert, perfect, step-1 to step-15 or human",
  ],
  ["play crossways --side x", "red or blue"],
  ["play crossways --colour", "--level, --side"],
  ["play crossways --size", "needs a value"],
  ["play crossways --size 26", "from 2 to 25"],
  ["play crossways --patch", "It takes size"],
  ["play crossways --seed -1", "whole number"],
  ["match crossways hard", "GAME A B"],
  ["match crossways hard human", "or gtp:COMMAND"],
  ["match crossways hard hard --games 0", "--games must be"],
  ["match tic-tac-toe easy easy --board xxx/.../...", "already won by X"],
  ["survey --pieces 4", "from 0 to 3"],
  ["survey four-patch --games 5", "are for crossways"],
  ["serve --port 65536", "from 0 to 65535"],
])
  test(`wrong usage is named: crisscross ${line}`, () => {
    const { status, stdout, stderr } = crisscross(line);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(named);
  });

test("a closed pipe and a full disk end the program with a cause", () => {
  const piped = shell(
    "yes s | $C play crossways --plain | head -1 >/dev/null; exit $((PIPESTATUS[1]))",
  );
  expect(piped.status).toBe(1);
  expect(piped.stderr).toContain("Cannot write the output: Broken pipe");
  for (const command of [
    "analyze -",
    "review -",
    "engine",
    "play",
    "match crossways easy easy",
    "survey --pieces 1",
  ]) {
    const { status, stderr } = shell(`echo 'game: crossways' | $C ${command} > /dev/full`);
    expect(status).toBe(1);
    expect(stderr).toContain("No space left");
  }
});
