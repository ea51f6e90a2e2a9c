// What is promised of the switching game: its records, its JSON and its seeds.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, fixture, json, root } from "../support/program.js";

test("analyze values a network's edges, and gives either side's proof", () => {
  const bridge = "game: switching\nterminals: s t\nedges: s-a s-b a-b a-t b-t\nfirst: blue\n";
  const start = json("analyze - --json", bridge);
  expect(start.moves.map(({ value }) => value)).toEqual(Array(5).fill("win"));
  const { proof } = json("analyze - --json", `${bridge}\na-b`);
  expect(proof.side).toBe("blue");
  expect(proof.forests.flat().sort()).toEqual(["a-t", "b-t", "s-a", "s-b"]);
  const wheel = json("analyze - --json", "game: switching\nnetwork: wheel\nfirst: blue");
  expect(wheel.proof.trees.map((tree) => tree.length)).toEqual([4, 4]);
});

test("a file's name and a row of a list are not taken for each other", () => {
  expect(crisscross("play switching --edges e.csv").stderr).toContain("takes the list itself");
  const { stdout } = crisscross("play switching --plain", "setup\nLoad Bay,Yard");
  expect(stdout).toContain("a point's name has no spaces");
});

test("an outside engine is told the network", () => {
  const engine = `gtp:${root}build/crisscross engine --level perfect`;
  const line = ["match", "switching", engine, "hard", "--edges", "s-a s-a a-t a-t", "--json"];
  expect(json([...line, "--games", "6"]).a_wins).toBe(6);
});

test("our own engine is told the largest network, with its terminals and positions", () => {
  const name = (point) => `p${point % 200}`.padEnd(15, "x");
  const edges = Array.from(
    { length: 1200 },
    (_, i) => `${name(i)} ${name(i + 1 + Math.floor(i / 200))}`,
  );
  const points = Array.from({ length: 200 }, (_, i) => `${name(i)}/100/100`);
  const board = [
    `--edges=${edges.join("\n")}`,
    `--points=${points}`,
    `--terminals=${name(7)} ${name(20)}`,
  ];
  const result = (a) => json(["match", "switching", a, "easy", ...board, "--games=2", "--json"]);
  expect(result(`gtp:${root}build/crisscross engine --level medium`)).toEqual(result("medium"));
});

test("a seed or a date gives the network's game or puzzle that it always gave", () => {
  const saved = test.info().outputPath("saved.txt");
  for (const row of fixture("format-2/network-seeds.tsv").trim().split("\n")) {
    const [typed, moves] = row.split("\t");
    crisscross("play switching --plain --seed 1", `${typed.replaceAll("; ", "\n")}\nsave ${saved}`);
    const played = readFileSync(saved, "utf8").trim().split("\n\n")[1];
    expect(played.replaceAll("\n", " "), typed).toBe(moves);
  }
});

test("a backup with a game and an unfinished drawing opens whole", () => {
  const lines = `load ${root}tests/fixtures/format-2/networks.txt\ngames\nopen 2\nboard`;
  const { stdout } = crisscross("play switching --plain", lines);
  expect(stdout).toMatch(/2 moves[\s\S]*Your own setup, 5 points and 3 edges/);
  expect(stdout).toContain("The terminals are S and Q. Open: S to A, S to A, A to B.");
});
