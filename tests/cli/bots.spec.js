// Tournaments, the records of a match that stops, and playing an outside engine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, json, program, root, temporaryFolder } from "../support/program.js";

const STARTER = `gtp:python3 '${root}examples/engine.py'`;

/** Our own engine, but `fault` runs before it is asked to move in the `nth` game of a process. */
const faulty = (nth, fault) =>
  `gtp:n=0; while read -r line; do
    case $line in clear_board) n=$((n + 1));; genmove*) [ $n != ${nth} ] || ${fault};; esac
    echo "$line"; done | "$CRISSCROSS" engine`;

const gamesIn = (file) => readFileSync(file, "utf8").split(/^(?=format:)/m);
const movesOf = (record) => record.split("\n\n")[1].trim().split(/\s+/);

function tournament(...words) {
  const cwd = temporaryFolder();
  const line = ["tournament", ...words, "--json", "--records=games"];
  const { status, stdout, stderr } = crisscross(line, "", { cwd });
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), stderr, records: gamesIn(`${cwd}/games`) };
}

test("the standings are those of the records, at any number of jobs", () => {
  const run = (more) =>
    tournament("crossways", "easy", "hard", "expert", "hard", "--games=20", more);
  const result = run("--jobs=1");
  expect(run("--jobs=5")).toEqual(result);
  expect(run("--seed=2").records).not.toEqual(result.records);
  const { standings, records } = result;
  expect(standings.map(({ player }) => player)).toEqual(["expert", "hard", "hard", "easy"]);
  const winners = records.map((record) => {
    const side = movesOf(record).length % 2 ? "Red" : "Blue";
    return record.match(`${side}: (.*)`)[1];
  });
  expect(winners).toHaveLength(120);
  for (const { letter, player, points, against, elo, interval } of standings) {
    expect(winners.filter((name) => name === `${letter} (${player})`)).toHaveLength(points);
    expect(against.reduce((sum, part) => sum + part)).toBe(points);
    expect(interval[0] < elo && elo < interval[1]).toBe(true);
  }
});

test("deterministic engines play each opening from both sides, after --from", () => {
  const from = `${temporaryFolder()}/from`;
  writeFileSync(from, "game: crossways\nc3-c4");
  const engine = `gtp:sed -u s/set_seed/seedless/ | '${program}' engine --level hard`;
  const { records, standings } = tournament(
    "crossways",
    engine,
    engine,
    "--games=20",
    "--from",
    from,
  );
  const games = records.map((record) => movesOf(record).join(" "));
  expect(new Set(games).size).toBe(10);
  expect(games.filter((game) => !game.startsWith("c3-c4"))).toEqual([]);
  expect(standings).toMatchObject(Array(2).fill({ points: 10, elo: 0 }));
});

for (const [fault, cause, ...more] of [
  ["exit", /exited with status 0/],
  ["line=name", /played the illegal move "Crisscross"/],
  ["continue", /stalled/, "--timeout=1"],
])
  test(`${fault} forfeits one game, and the engine is started again`, () => {
    const engine = faulty(2, fault);
    const options = ["--games=3", "--jobs=1", ...more];
    const { standings, records, stderr } = tournament("tic-tac-toe", "easy", engine, ...options);
    const forfeits = Object.fromEntries(standings.map((row) => [row.player, row.forfeits]));
    expect(forfeits).toEqual({ easy: 0, [engine]: 1 });
    expect(stderr).toMatch(/B forfeited game 2\./);
    expect(records.map((record) => record.includes("\nforfeit: fault\n"))).toEqual([
      false,
      true,
      false,
    ]);
    expect(records[1].match(/Fault: .*/)[0]).toMatch(cause);
    expect(records[1]).toContain(`: B (engine) # ${engine.replaceAll("\n", " ")}\n`);
    const review = crisscross("review - --json", records.join(""));
    expect(review.stderr).toBe("");
    expect(JSON.parse(review.stdout.split("\n")[1]).result).toBe("o");
  });

test("the starter engine plays with no forfeit, and the same games from a seed", () => {
  for (const board of [
    "crossways --size=4",
    "four-patch",
    "four-in-a-row --size=5x4",
    "gomoku --size=6",
    "switching",
  ]) {
    const { standings } = tournament(...board.split(" "), STARTER, "easy", "--games=4", "--jobs=1");
    expect(
      standings.map(({ forfeits }) => forfeits),
      board,
    ).toEqual([0, 0]);
  }
  const run = (jobs) => tournament("tic-tac-toe", STARTER, "easy", "--games=6", jobs);
  expect(run("--jobs=2")).toEqual(run("--jobs=1"));
});

test("a match that an engine stops writes its finished games, or leaves the file alone", () => {
  const cwd = temporaryFolder();
  for (const nth of [4, 1]) {
    const engine = faulty(nth, "exit");
    const line = ["match", "crossways", "easy", engine, "--jobs=1", "--records=games"];
    expect(crisscross(line, "", { cwd }).status).toBe(1);
    expect(gamesIn(`${cwd}/games`)).toHaveLength(3);
  }
});

for (const command of ["match", "tournament"])
  test(`Ctrl-C writes the finished games of a ${command}, while an engine thinks`, async () => {
    const cwd = temporaryFolder();
    const engine = faulty(4, "{ touch thinking; read -r line; exit; }");
    const options = ["--games=9", "--jobs=1", "--timeout=600", "--records=games"];
    const child = spawn(program, [command, "crossways", "easy", engine, ...options], {
      cwd,
      detached: true,
    });
    await expect.poll(() => existsSync(`${cwd}/thinking`)).toBe(true);
    process.kill(-child.pid, "SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(gamesIn(`${cwd}/games`)).toHaveLength(3);
  });

function play(level, lines, cwd = temporaryFolder()) {
  const words = ["play", "crossways", "--plain", "--seed=1", "--level", level];
  const { status, stdout } = crisscross(words, `${lines.join("\n")}\nsave game\n`, { cwd });
  expect(status).toBe(0);
  return { stdout, game: readFileSync(`${cwd}/game`, "utf8") };
}

test("an engine in play follows undo, new games and other boards", () => {
  const lines = ["c3-c4", "a2-a3", "undo", "undo", "b2-b3", "new", "e2-e3", "size 7", "g2-g3"];
  const replies = ({ stdout }) => stdout.match(/Blue (blocks|draws) [^.]*/g);
  const ours = replies(play("hard", lines));
  expect(ours.length).toBeGreaterThan(5);
  expect(replies(play(`gtp:'${program}' engine --level hard`, lines))).toEqual(ours);
});

test("an engine that dies in play loses nothing, and is neither saved nor left running", () => {
  const cwd = temporaryFolder();
  const engine = faulty(2, "{ setsid sleep 60 >&- 2>&- & echo $! >pid; exit; }");
  const { stdout, game } = play(engine, ["c3-c4", "undo", "a2-a3", "play on"], cwd);
  expect(stdout).toContain("against Engine");
  expect(stdout).toMatch(/exited with status 0 before answering "genmove blue".*Type play on/);
  expect(movesOf(game)).toEqual(["a2-a3", expect.any(String)]);
  expect(game).toContain("kept-marks: uncounted");
  expect(game).not.toMatch(/gtp|engine/i);
  expect(json("analyze - --json", game).to_move).toBe("red");
  expect(existsSync(`/proc/${readFileSync(`${cwd}/pid`, "utf8").trim()}`)).toBe(false);
});

test("an engine may resign in play, and undo goes back to the person's turn", () => {
  const engine = "gtp:while read -r line; do printf '= resign\\n\\n'; done";
  expect(play(engine, ["c3-c4"]).game).toContain("resigned: blue");
  expect(play(engine, ["c3-c4", "undo"]).game).not.toMatch(/resigned|c3-c4/);
});

test("records that could not be saved are refused before any game", () => {
  const records = `${temporaryFolder()}/missing/games.txt`;
  const { status, stdout, stderr } = crisscross(`match crossways easy easy --records ${records}`);
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining("Cannot save")]);
});
