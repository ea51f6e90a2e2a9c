// Saving through symbolic links.

import { mkdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, shell } from "../support/program.js";

const inWork = (path) => test.info().outputPath("work", path);

function saveThroughLink(setup) {
  const cwd = inWork(".");
  mkdirSync(cwd, { recursive: true });
  expect(shell(setup, { cwd }).status).toBe(0);
  const before = readlinkSync(inWork("link"));
  const { stdout } = crisscross("play crossways --plain", "c3-c4\nsave link\n", { cwd });
  expect(readlinkSync(inWork("link"))).toBe(before);
  return stdout;
}

for (const [kind, setup, target] of [
  ["a dangling link", "ln -s game link", "game"],
  ["an absolute dangling link", 'ln -s "$PWD/game" link', "game"],
  ["a chain across folders", "mkdir a; ln -s a/next link; ln -s game a/next", "a/game"],
  [
    "a link that climbs out of a linked folder",
    "mkdir -p a/b; ln -s a/b short; ln -s short/next link; ln -s ../game a/b/next",
    "a/game",
  ],
])
  test(`save writes through ${kind}`, () => {
    expect(saveThroughLink(setup)).toContain("Saved 2 moves.");
    expect(readFileSync(inWork(target), "utf8")).toContain("c3-c4");
  });

test("a linked file keeps its mode", () => {
  saveThroughLink("echo old >game; chmod 640 game; ln -s game link");
  expect(readFileSync(inWork("game"), "utf8")).toContain("c3-c4");
  expect(statSync(inWork("game")).mode & 0o777).toBe(0o640);
});

for (const [kind, setup, cause] of [
  ["a loop", "ln -s other link; ln -s link other", "its symbolic links form a loop"],
  ["a link into a missing folder", "ln -s missing/game link", "No such file or directory"],
  ["a link to a folder", "ln -s . link", "it is not an ordinary file"],
])
  test(`save refuses ${kind}`, () => {
    expect(saveThroughLink(setup)).toContain(`Cannot save "link": ${cause}`);
  });
