// Past each limit comes a clear refusal, and games in progress go on.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { expect, test } from "@playwright/test";
import { program, serve, shell } from "../support/program.js";
import {
  ask,
  BIG_BOARD,
  CROSSWAYS,
  create,
  follow,
  longGame,
  newKey,
  refusal,
  send,
  sql,
  startGame,
} from "./live-client.js";

let server;
let sockets = 0;
test.afterEach(() => server?.stop());

const descriptors = () => readdirSync(`/proc/${server.child.pid}/fd`).length;

/** A bare socket that has sent a GET, and the start of its reply. */
async function get(path) {
  // From one address, the kernel's search for a free port becomes slow.
  const localAddress = `127.0.0.${1 + (sockets++ % 8)}`;
  const socket = connect({ port: server.port, host: "127.0.0.1", localAddress });
  socket.write(`GET ${path} HTTP/1.1\r\nHost: test\r\n\r\n`);
  const [reply] = await once(socket, "data");
  return { socket: socket.on("error", () => {}), reply: String(reply) };
}

async function inGroups(count, work) {
  const results = [];
  while (results.length < count)
    results.push(...(await Promise.all(Array.from({ length: 100 }, work))));
  return results;
}

test("a body may have 64 KiB", async () => {
  server = await serve();
  const padded = (bytes) => JSON.stringify({ record: CROSSWAYS }).padEnd(bytes);
  const post = (body, headers) => ask(server, "/games", { body, headers, key: newKey() });
  expect((await post(padded(2 ** 16))).status).toBe(201);
  for (const headers of [{}, { "Transfer-Encoding": "chunked" }])
    for (const bytes of [2 ** 16 + 1, 2 ** 21])
      expect(await post(padded(bytes), headers)).toEqual(refusal(413, "64 KiB"));
});

test("an address may start 1,200 games at once, and then its games and others' go on", async () => {
  server = await serve();
  const { first } = await startGame(server);
  const key = newKey();
  await create(server, {}, key);
  const replies = [];
  while (replies.length < 20_000 && replies.at(-1)?.status !== 429)
    replies.push(...(await inGroups(100, () => create(server))));
  expect(replies.findIndex(({ status }) => status !== 201)).toBeGreaterThanOrEqual(1100);
  expect(replies.filter(({ status }) => status === 201).length).toBeGreaterThanOrEqual(1198);
  expect(replies.at(-1)).toEqual(refusal(429, "1200 a minute"));
  expect((await first.move(0, "c3-c4")).status).toBe(200);
  expect((await create(server, {}, key)).status).toBe(201);
  // Two addresses may share a counter by chance, so the crowd is from several.
  let host = 0;
  const others = await inGroups(100, () =>
    ask(server, "/games", {
      body: { record: CROSSWAYS },
      key: newKey(),
      headers: { "X-Real-IP": `192.0.2.${host++}` },
    }),
  );
  expect(others.filter(({ status }) => status === 201).length).toBeGreaterThan(90);
});

test("with 200,000 games stored, only new ones are refused", async () => {
  server = await serve();
  const { first, second } = await startGame(server);
  await server.kill("SIGTERM");
  const filler = sql(
    server.data,
    "SELECT group_concat(iif(name IN ('id', 'changed'), name, 0)) FROM pragma_table_info('games')",
  );
  sql(
    server.data,
    `INSERT INTO games SELECT ${filler} FROM (SELECT printf('%06d', value) AS id, unixepoch() AS changed FROM generate_series(3, 200000))`,
  );
  await server.restart();
  expect((await create(server)).status).toBe(201);
  expect(await create(server)).toEqual(refusal(503, "200000"));
  expect((await first.move(0, "c3-c4")).status).toBe(200);
  await second.post("resign");
  await second.offer("rematch");
  expect(await first.answer("rematch", true)).toEqual(refusal(503, "200000"));
  expect(await first.post("join")).toMatchObject({ next: null, offer: { kind: "rematch" } });
});

test("15,000 streams each hear a move, in under 12 KiB each, and leave nothing behind", async () => {
  test.skip(Number(shell("ulimit -Hn").stdout) < 16_100, "It needs 16,100 open files.");
  server = await serve(["prlimit", "--nofile=1024:", program]);
  const kibibytes = () =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, "utf8"))[1]);
  const before = { memory: kibibytes(), files: descriptors() };
  const { id, first } = await startGame(server);
  const streams = await inGroups(15_000, () => get(`/api/games/${id}/events`));
  expect(streams.filter(({ reply }) => !reply.includes('"ply":0')).length).toBe(0);
  expect((kibibytes() - before.memory) / streams.length).toBeLessThan(12);
  expect((await fetch(server.url, { headers: { Connection: "close" } })).status).toBe(200);
  const hearing = streams.map(
    ({ socket }) =>
      new Promise((resolve) =>
        socket.on("data", (bytes) => bytes.includes('"ply":1') && resolve()),
      ),
  );
  await first.move(0, "c3-c4");
  await Promise.all(hearing);
  for (const { socket } of streams) socket.resetAndDestroy();
  await expect.poll(descriptors).toBeLessThanOrEqual(before.files + 2);
});

test("past the room for streams, one is refused until another closes", async () => {
  server = await serve(["prlimit", "--nofile=200", program]);
  const { id, first } = await startGame(server);
  const path = `/games/${id}/events`;
  const streams = await inGroups(100, () => follow(server, path));
  expect(await ask(server, path)).toEqual(refusal(429, "streams"));
  expect((await first.move(0, "c3-c4")).status).toBe(200);
  await streams[0].until(({ ply }) => ply === 1);
  streams[0].close();
  await expect.poll(async () => (await send(server, path)).statusCode).toBe(200);
});

test("players do not keep connections that others are about to need", async () => {
  server = await serve();
  expect((await get("/api")).reply).not.toContain("Connection: close");
  const crowd = await inGroups(1200, () => get("/api"));
  // Within a group the count rises and falls, so the last places are filled one at a time.
  for (let i = 0; i < 100; i++) crowd.push(await get("/api"));
  expect(crowd.at(-1).reply).toContain("Connection: close");
  for (const { socket } of crowd) socket.destroy();
});

test("a slow reader holds nobody up, and is given the latest state", async () => {
  server = await serve();
  const moves = longGame();
  const { id, first, second } = await startGame(
    server,
    `${BIG_BOARD}\n${moves.slice(0, 400).join(" ")}`,
  );
  const slow = await follow(server, "/events", { body: { games: Array(100).fill({ id }) } });
  const quick = await follow(server, `/games/${id}/events`);
  for (let ply = 400; ply < moves.length; ply++) {
    expect((await quick.next()).ply).toBe(ply);
    await (ply % 2 ? second : first).move(ply, moves[ply]);
  }
  let heard = 0;
  for (let latest = 0; latest < 100; heard++) latest += (await slow.next()).ply === moves.length;
  // It would be 4,100 if each change had waited for it.
  expect(heard).toBeLessThan(1000);
});

test("a stream whose reader talks is closed", async () => {
  server = await serve();
  const { id, state } = await startGame(server);
  const { socket } = await get(`/api/games/${id}/events`);
  socket.write("GET /api HTTP/1.1\r\n\r\n");
  await new Promise((resolve) => socket.on("close", resolve));
  expect((await state()).status).toBe(200);
});
