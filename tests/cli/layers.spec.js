import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "@playwright/test";
import { crisscross, root, shell } from "../support/program.js";

function filesUnder(folder, ending) {
  const names = readdirSync(root + folder, { recursive: true }).filter((name) => ending.test(name));
  expect(names.length).toBeGreaterThan(5);
  return names.map((name) => [name, readFileSync(`${root}${folder}/${name}`, "utf8")]);
}

/** The lines that a command prints. It must succeed, and print some. */
function output(script) {
  const { status, stdout } = shell(`set -o pipefail; ${script}`, { cwd: root });
  expect({ status, printed: stdout.length > 0 }, script).toEqual({ status: 0, printed: true });
  return stdout.trim().split("\n");
}

/** What is left of a graph when files that use nothing left are taken away, one after another. */
function circlesIn(uses) {
  for (let before = -1; uses.size !== before; ) {
    before = uses.size;
    for (const [file, used] of uses)
      if (!used.some((other) => other !== file && uses.has(other))) uses.delete(file);
  }
  return [...uses.keys()];
}

/** Besides itself and core. A folder that is not here is a game. */
const MAY_USE = {
  crossways: ["network"],
  switching: ["network", "graph"],
  inarow: ["lines"],
  four: ["lines"],
  gomoku: ["lines"],
  play: ["record", "coach", "graph"],
  store: ["play", "record", "coach"],
  words: ["store", "play", "record", "coach"],
  view: ["graph", "words", "store", "play", "record", "coach"],
  "api.c": ["record"],
};

test("folders depend on each other one way", () => {
  const wrong = filesUnder("src", /\.[ch]$/).flatMap(([name, text]) => {
    const [folder] = name.split("/");
    const allowed = [folder, "core", ...(MAY_USE[folder] ?? [])];
    const used = [...text.matchAll(/#include "([a-z]+)\//g)].map((found) => found[1]);
    return used.filter((other) => !allowed.includes(other)).map((other) => `${name}: ${other}`);
  });
  expect(wrong).toEqual([]);
});

test("no files of the library call each other in a circle", () => {
  const symbols = output(
    "cd build/CMakeFiles/engine.dir; nm -gA $(cd ../../..; find src -name '*.c' -printf '%p.o ')",
  ).map((line) => /^(.*?):.* (\w) (\w+)$/.exec(line));
  const homes = new Map(symbols.filter((s) => s?.[2] !== "U").map((s) => [s?.[3], s?.[1]]));
  const uses = new Map();
  for (const [, file, , name] of symbols.filter((symbol) => symbol?.[2] === "U"))
    uses.set(file, [...(uses.get(file) ?? []), homes.get(name)]);
  expect(uses.get("src/play/commands.c.o")).toContain("src/play/new_game.c.o");
  expect(circlesIn(uses)).toEqual([]);
});

test("no files of the page import each other in a circle", () => {
  const uses = filesUnder("web/src", /\.ts$/).map(([name, text]) => [
    name,
    [...text.matchAll(/^import (?!type)[^;]*"(\..*)";/gm)].map(
      (found) => `${posix.join(posix.dirname(name), found[1])}.ts`,
    ),
  ]);
  expect(new Map(uses).get("main.ts")).toContain("router.ts");
  expect(circlesIn(new Map(uses))).toEqual([]);
});

function filesWith(pattern, folder, ending) {
  const code = (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");
  return filesUnder(folder, ending)
    .filter(([, text]) => pattern.test(code(text)))
    .map(([name]) => name);
}

test("only the files that read stored text compare one activity with another", () => {
  expect(filesWith(/[=!]= &\w+_activity/, "src", /\.c$/)).toEqual(["store/format_1.c"]);
});

test("only src/play sees inside a session", () => {
  const seeing = (folder) => filesWith(/session_private\.h/, folder, /\.[ch]$/);
  expect(seeing("src")).toContain("play/session.c");
  expect([...seeing("src"), ...seeing("apps")].filter((name) => !/^play\//.test(name))).toEqual([]);
});

test("only a mode's own file reads its data, or asks whether it is on", () => {
  const asking = /state(\.|->)(retry|proof)\b|([=!]= |session, )&\w+_mode\b/;
  expect(filesWith(asking, "src", /\.[ch]$/).sort()).toEqual(
    ["duals", "explore", "proof", "retry", "review"].map((mode) => `play/modes/${mode}.c`),
  );
});

test("only a network's editor and its words know of networks", () => {
  expect(filesWith(/graph/i, "src", /^(coach|play|store|words)\/.*\.[ch]$/).sort()).toEqual([
    "play/activities/sketch.c",
    "words/tell_sketch.c",
  ]);
});

test("only a job reaches a solver or a computer player", () => {
  const solving =
    /\b(value_position|value_within|choose_move|weigh_moves|job_run|task_step|find_best_move|review_game|make_puzzle|grade_puzzle|demonstrate|forecast_half)\(|->prove\(/;
  expect(
    filesWith(solving, "src", /^(play|store|words|view|record|coach)\/.*\.c$/).filter(
      (name) => !name.startsWith("coach/"),
    ),
  ).toEqual([]);
  expect(filesWith(solving, "apps", /\.c$/).filter((name) => name.startsWith("wasm/"))).toEqual([
    "wasm/jobs.c",
  ]);
});

test("the page's code names no game", () => {
  const names = /crossways|crossed.corners|\b(red|blue)\b/i;
  expect(filesWith(names, "src", /\.c$/)).toContain("registry.c");
  expect(filesWith(names, "web/src", /\.ts$/)).toEqual([]);
});

test("the library has no mutable globals and does no I/O", () => {
  const objects = output("objdump -t build/libcrisscross.a | grep ' O '");
  expect(
    objects.filter((line) => / O \.(bss|data|data\.rel|data\.rel\.local)\s/.test(line)),
  ).toEqual([]);
  const calls = output("nm -u build/libcrisscross.a | awk 'NF == 2 { print $2 }'");
  expect(calls).toContain("calloc");
  expect(
    calls.filter(
      (name) =>
        !/^(_|mem|str|v?snprintf$|calloc$|realloc$|free$|qsort$|sqrt$|exp$|lround$)/.test(name),
    ),
  ).toEqual([]);
});

test("every fuzzer starts from a sample of every game", () => {
  const games = crisscross("play --plain").stdout.match(/(?<=^\d+\. )[a-z-]+/gm);
  expect(games.length).toBeGreaterThan(3);
  for (const fuzzer of readdirSync(`${root}tests/fuzz/seeds`))
    expect(readdirSync(`${root}tests/fuzz/seeds/${fuzzer}`), fuzzer).toEqual(
      expect.arrayContaining(fuzzer === "gomocup" ? ["gomoku"] : games),
    );
});
