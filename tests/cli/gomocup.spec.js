// The Gomocup protocol, from both ends.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { crisscross, json, program, temporaryFolder } from "../support/program.js";

const MOVE = /^\d+,\d+$/;
const ENGINE = `gomocup:${program} engine --protocol gomocup`;

function converse(exchanges) {
  const lines = exchanges.map(([line]) => line);
  const { stdout, status } = crisscross("engine --protocol gomocup", `${lines.join("\r\n")}\r\n`);
  const expected = exchanges.flatMap(([, answer]) => answer ?? []);
  expect(stdout.trim().split("\n")).toEqual(
    expected.map((answer) => (answer instanceof RegExp ? expect.stringMatching(answer) : answer)),
  );
  expect(status).toBe(0);
}

function board(own, theirs) {
  const stones = (points, field) => points.split(" ").map((point) => `${point},${field}`);
  return ["BOARD", ...stones(own, 1), ...stones(theirs, 2), "DONE"].join("\r\n");
}

test("it answers each command, and goes on after a bad one", () => {
  converse([
    ["INFO timeout_turn 0"],
    ["BEGIN", "ERROR Send START first."],
    ["ABOUT", /^name="Crisscross", version="[\d.]+"$/],
    ["START 30", /^ERROR .*from 5 to 20/],
    ["START 20", "OK"],
    ["INFO something new"],
    ["BEGIN", "10,10"],
    ["TURN 10,10", "ERROR 10,10 is taken."],
    ["TURN 20,0", "ERROR 20,0 is off the board."],
    ["TURN 0,999999999", "ERROR 0,999999999 is off the board."],
    ["TURN x", "ERROR Expected TURN X,Y."],
    ["TURN 0,0", MOVE],
    ["TAKEBACK 0,0", "OK"],
    ["TURN 0,0", MOVE],
    ["TAKEBACK 0,1", "ERROR 0,1 is empty."],
    ["YXSHOWINFO", /^UNKNOWN/],
    ["SWAP2BOARD\r\n7,7\r\nDONE", /^ERROR .*Swap2/],
    ["RESTART", "OK"],
    ["BEGIN", "10,10"],
    ["RECTSTART 7,5", "OK"],
    [board("0,4 1,4 2,4 3,4", "0,0 1,0 2,0 3,0"), "4,4"],
    ["TURN 6,2", "ERROR The game is over."],
    ["BOARD\r\n1,1,3\r\n2,2,1\r\nDONE", /^ERROR Expected X,Y,1/],
    ["END"],
    ["ABOUT"],
  ]);
});

test("it follows the rule, and refuses what it cannot meet when asked to move", () => {
  const sixOrBlock = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9");
  converse([
    ["START 15", "OK"],
    ["INFO time_left 0"],
    [sixOrBlock, "3,0"],
    ["INFO rule 1"],
    [sixOrBlock, "4,9"],
    ["INFO rule 4"],
    [sixOrBlock, /^ERROR .*Renju/],
    ["INFO rule 0"],
    ["INFO max_memory 1000000"],
    [sixOrBlock, "ERROR This engine needs 16 MB."],
    ["TURN 9,9", "ERROR This engine needs 16 MB."],
    ["INFO max_memory 0"],
    ["TURN 9,9", "3,0"],
    [sixOrBlock, "3,0"],
  ]);
});

test("a match drives an engine, on any board and from a setup", () => {
  const start = `${temporaryFolder()}/start.txt`;
  writeFileSync(start, "game: gomoku\nsize: 12x9\nexact: yes\nsetup-white: a1 b3\n\ne5");
  for (const options of [[], ["--from", start]]) {
    const words = ["match", "gomoku", ENGINE, "easy", "--games", "4", "--move-time", "0", "--json"];
    expect(json([...words, ...options])).toMatchObject({ games: 4, a_wins: 4 });
  }
});

test("a match passes over messages, and names an engine's fault", () => {
  const play = (script, ...options) =>
    crisscross(["match", "gomoku", `gomocup:${script}`, "easy", "--games", "1", ...options]).stderr;
  const says = (lines) => `printf '${lines}'; cat >/dev/null`;
  expect(play(says("MESSAGE hi\\rOK\\r\\nDEBUG x\\nSUGGEST 7,7\\n7,7\\n7,7\\n"))).toMatch(
    /illegal move "7,7"\.\nThe game so far:.*\nh8 /s,
  );
  expect(play(says("ERROR too big\\n"))).toContain('refused "START 15" with "ERROR too big"');
  expect(play(says("OK\\nresign\\n"))).toContain("which is not a move");
  expect(play("exit 3")).toContain("exited with status 3");
  expect(play("true", "--line", "4")).toContain("only Gomoku, with five in a row");
});

test("a GTP engine is given all of Gomoku's options", () => {
  const words = ["match", "gomoku", `gtp:${program} engine`, "medium", "--games", "6", "--json"];
  expect(json([...words, "--size", "7", "--line", "4", "--exact", "yes"]).games).toBe(6);
});
