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
  seat,
  send,
  startGame,
} from "./live-client.js";
import { DAY, falseClock, fillWithGames, quickProgram } from "./live-rig.js";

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

/** As if through a proxy. */
const from = (address) => ({ headers: { "X-Real-IP": address } });
const createFrom = (address) =>
  ask(server, "/games", { body: { record: CROSSWAYS }, key: newKey(), ...from(address) });

/** How many times in a row it succeeds, and the refusal that ends that. */
async function untilRefused(request) {
  for (let count = 0; ; count++) {
    const reply = await request(count);
    if (reply.status >= 400) return { count, ...reply };
  }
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
    for (const bytes of [2 ** 16 + 1, 2 ** 18])
      expect(await post(padded(bytes), headers)).toEqual(refusal(413, "64 KiB"));
  expect((await send(server, "/games", { body: padded(2 ** 21) })).statusCode).toBe(413);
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
  expect((await createFrom("192.0.2.1")).status).toBe(201);
});

test("the last tenth of the games is rationed, and at 200,000 only new ones are refused", async () => {
  const clock = falseClock();
  server = await serve(quickProgram(), { env: clock.env });
  const { first, second } = await startGame(server);
  async function fillTo(count) {
    await server.kill("SIGTERM");
    fillWithGames(server.data, count);
    await server.restart();
  }
  const takeAll = (address) => untilRefused(() => createFrom(address));
  const rationed = refusal(429, "your address has had its share");
  await fillTo(179_950);
  // Fifty below the line, and then a hundredth of what is left.
  expect(await takeAll("2001:db8:1:1::1")).toEqual({ count: 50 + 199, ...rationed });
  expect(await createFrom("2001:db8:1:ffff::2")).toEqual(rationed);
  expect((await createFrom("2001:db8:2::1")).status).toBe(201);
  await fillTo(199_700);
  expect(await takeAll("2001:db8:1:1::1")).toEqual({ count: 3, ...rationed });
  expect(await takeAll("192.0.2.1")).toEqual({ count: 3, ...rationed });
  clock.pass(DAY);
  expect(await takeAll("192.0.2.1")).toEqual({ count: 3, ...rationed });

  await fillTo(199_999);
  const key = newKey();
  const { id } = await create(server, {}, key);
  expect(await createFrom("192.0.2.1")).toEqual(refusal(503, "200000"));
  expect((await first.move(0, "c3-c4")).status).toBe(200);
  await second.post("resign");
  await second.offer("rematch");
  expect(await first.answer("rematch", true)).toEqual(refusal(503, "200000"));
  expect(await first.post("join")).toMatchObject({ next: null, offer: { kind: "rematch" } });
  await seat(server, id, key).post("withdraw");
  expect((await createFrom("192.0.2.1")).status).toBe(201);
});

test("a pass lasts ten minutes, and an address cannot crowd out another's", async () => {
  const clock = falseClock();
  server = await serve(quickProgram(), { env: clock.env });
  const { id, first, second } = await startGame(server);
  const [early, late] = [await first.post("passes"), await second.post("passes")];
  let made = 0;
  const replies = await inGroups(1900, async () => {
    const key = newKey();
    const address = from(`192.0.2.${made++ % 2}`);
    const game = await ask(server, "/games", { body: { record: CROSSWAYS }, key, ...address });
    return ask(server, `/games/${game.id}/passes`, { body: {}, key, ...from("192.0.2.9") });
  });
  const refused = replies.filter(({ status }) => status !== 200);
  expect([replies.length - refused.length, refused[0]]).toEqual([1798, refusal(429, "Too many")]);
  expect((await (await startGame(server)).first.post("passes")).status).toBe(200);
  clock.shiftDate(DAY);
  clock.pass(500);
  expect((await seat(server, id).post("claim", early)).key).toBe(first.key);
  clock.pass(100);
  expect(await seat(server, id).post("claim", late)).toEqual(refusal(403, "run out"));
});

test("15,000 streams each hear a move, in under 12 KiB each, and leave nothing behind", async () => {
  test.skip(Number(shell("ulimit -Hn").stdout) < 16_400, "It needs 16,400 open files.");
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

test("an address gets nine tenths of the streams that others have left", async () => {
  server = await serve(["prlimit", "--nofile=200", program]);
  const { id, first } = await startGame(server);
  const streams = [];
  async function open(address) {
    const stream = await follow(server, `/games/${id}/events`, from(address));
    streams.push(stream);
    return { status: stream.response.statusCode };
  }
  const counts = [];
  for (const host of [1, 2, 3, 4])
    counts.push((await untilRefused(() => open(`192.0.2.${host}`))).count);
  expect(counts).toEqual([90, 9, 1, 0]);
  expect(await ask(server, `/games/${id}/events`)).toEqual(refusal(429, "streams"));
  expect((await first.move(0, "c3-c4")).status).toBe(200);
  await streams[0].until(({ ply }) => ply === 1);
  for (const stream of streams) stream.close();
  await expect.poll(descriptors).toBeLessThan(20);
  expect((await untilRefused(() => open("192.0.2.1"))).count).toBe(90);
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
