// Four-in-a-Row's moves are columns in every protocol.

import { expect, test } from "@playwright/test";
import { crisscross, serve } from "../support/program.js";
import { create, newKey, seat } from "./live-client.js";

test("GTP reads a column or its square, and lists moves from the left", () => {
  const lines = [
    ["set_game four-in-a-row", "="],
    ["boardsize 9x7", "? unacceptable size"],
    ["boardsize 5x4", "="],
    ["play red b", "="],
    ["play white 2", "="],
    ["play red b4", "? illegal move"],
    ["play red b3", "="],
    ["play yellow b", "="],
    ["play red b", "? illegal move"],
    ["play red a", "="],
    ["legal_moves yellow", "= a c d e"],
  ];
  const { stdout } = crisscross("engine", lines.map(([line]) => line).join("\n"));
  expect(stdout.trim().split(/ ?\n\n/)).toEqual(lines.map(([, answer]) => answer));
});

test("a game given as columns needs no file", () => {
  const analysis = JSON.parse(crisscross("analyze 44455554221111 --json").stdout);
  expect(analysis).toMatchObject({ game: "four-in-a-row", to_move: "red", value: "win" });
  expect(analysis.moves.map(({ move }) => move).join("")).toBe("abcdefg");
  expect(crisscross("review 4483").stderr).toContain("Move 3, by Red: That is off the board");
});

test("a live move that is sent twice drops one disc", async () => {
  const server = await serve();
  try {
    const key = newKey();
    const made = await create(server, { record: "4453", side: "red" }, key);
    const [red, yellow] = [seat(server, made.id, key), seat(server, made.id)];
    await yellow.post("join", { invite: made.invite });
    expect(await red.move(4, "d4")).toMatchObject({ status: 422 });
    for (const move of ["d", "4", "d3"])
      expect(await red.move(4, move)).toMatchObject({ status: 200, ply: 5 });
    expect((await yellow.move(5, "d")).record).toMatch(/\n\nd d\ne c\nd d\n$/);
  } finally {
    await server.stop();
  }
});
