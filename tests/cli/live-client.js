// A client of the live API, for a server that a test has started.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { serve } from "../support/program.js";

export const CROSSWAYS = "game: crossways\nsize: 5\n";
export const newKey = () => randomBytes(16).toString("hex");

const agent = new Agent({ keepAlive: true });

/** The response, once its headers have come. A body that is not text is sent as JSON. */
export async function send(server, path, { body, key, headers, ...options } = {}) {
  const url = new URL(`api${path}`, server.url);
  const sent = (server.request ?? request)(url, {
    agent,
    method: body === undefined ? "GET" : "POST",
    headers: { ...(key && { Authorization: `Bearer ${key}` }), ...headers },
    ...options,
  });
  sent.on("error", () => {});
  sent.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  const [response] = await once(sent, "response");
  return response.setEncoding("utf8");
}

/** The reply's fields, and its `status`. */
export async function ask(server, path, options) {
  const response = await send(server, path, options);
  return { status: response.statusCode, ...JSON.parse(await text(response)) };
}

/** One side of a game. */
export function seat(server, id, key = newKey()) {
  const post = (route, body = {}) => ask(server, `/games/${id}/${route}`, { body, key });
  return {
    key,
    post,
    move: (ply, move, more) => post("moves", { ply, move, ...more }),
    offer: (kind, revision) => post("offers", { kind, revision }),
    answer: (kind, accept, revision) => post("answers", { kind, accept, revision }),
  };
}

export const create = (server, body, key = newKey()) =>
  ask(server, "/games", { body: { record: CROSSWAYS, ...body }, key });

/** A game with both seats taken. `first` made it, and is to move. */
export async function startGame(server, record = CROSSWAYS, terms = {}) {
  const key = newKey();
  const { status, id, invite } = await create(server, { record, name: "Ann", ...terms }, key);
  const second = seat(server, id);
  const joined = await second.post("join", { invite, name: "Bo" });
  assert.deepEqual([status, joined.status], [201, 200]);
  const state = () => ask(server, `/games/${id}`);
  return { id, invite, first: seat(server, id, key), second, state };
}

/** An open stream. `next` gives its events in order, and `undefined` once it has ended. */
export async function follow(server, path, options) {
  const response = await send(server, path, { agent: false, ...options });
  async function* read() {
    let rest = "";
    for await (const piece of response) {
      stream.text += piece;
      const events = (rest + piece).split("\n\n");
      rest = events.pop();
      for (const event of events) if (event.startsWith("data: ")) yield JSON.parse(event.slice(6));
    }
  }
  const events = read();
  const stream = {
    response,
    text: "",
    next: async () => (await events.next().catch(() => ({}))).value,
    async until(wanted) {
      for (let state = await stream.next(); state; state = await stream.next())
        if (wanted(state)) return state;
      throw new Error("The stream ended.");
    },
    close: () => response.destroy(),
  };
  response.on("error", () => {});
  return stream;
}

/** The moves of a long game at size 25. Neither side reaches an edge, or meets the other. */
export function longGame() {
  const moves = [];
  const column = (index) => String.fromCharCode(97 + index);
  for (let row = 2; row <= 11; row++)
    for (let index = 1; index <= 22; index++)
      moves.push(
        `${column(index)}${row}-${column(index + 1)}${row}`,
        `${column(index)}${row + 12}-${column(index + 1)}${row + 12}`,
      );
  return moves;
}
export const BIG_BOARD = "game: crossways\nsize: 25\n";

export const refusal = (status, cause) => ({ status, error: expect.stringContaining(cause) });

export function sql(file, statements) {
  const { status, stdout, stderr } = spawnSync("sqlite3", [file], {
    input: statements,
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout.trim();
}

/** A server whose `said()` stops it, and gives all that it wrote on stderr. */
export async function serveHeard(options, command) {
  const server = await serve(command, { stdio: ["ignore", "pipe", "pipe"], ...options });
  const said = text(server.child.stderr);
  server.said = () => server.kill("SIGTERM").then(() => said);
  return server;
}
