import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { crisscross, serve, site } from "../support/program.js";
import { BIG_BOARD, follow, longGame, newKey, startGame } from "./live-client.js";
import { falseClock } from "./live-rig.js";

let server;
test.beforeEach(async () => {
  server = await serve();
});
test.afterEach(() => server.stop());

async function open() {
  const socket = connect(new URL(server.url).port, "127.0.0.1");
  socket.on("error", () => {});
  await once(socket, "connect");
  return socket;
}

/** The status of a request sent as it is, with no tidying of its path. */
async function statusOf(socket, request) {
  socket.write(`${request} HTTP/1.1\r\nHost: test\r\n\r\n`);
  const [reply] = await once(socket, "data");
  return Number(String(reply).split(" ")[1]);
}

/** All that the server sends until it closes the connection. */
function untilClosed(socket) {
  const pieces = [];
  socket.on("data", (piece) => pieces.push(piece));
  return new Promise((resolve) => socket.on("close", () => resolve(Buffer.concat(pieces))));
}

/** One request with only these header lines, and its reply as it was on the wire. */
async function ask(request, ...lines) {
  const socket = await open();
  socket.write(
    [`${request} HTTP/1.1`, "Host: test", "Connection: close", ...lines, "\r\n"].join("\r\n"),
  );
  const reply = await untilClosed(socket);
  const end = reply.indexOf("\r\n\r\n");
  const [first, ...fields] = String(reply.subarray(0, end)).split("\r\n");
  const { Date: _, ...headers } = Object.fromEntries(fields.map((field) => field.split(": ")));
  return { status: Number(first.split(" ")[1]), headers, body: reply.subarray(end + 4) };
}

const GZIP = "Accept-Encoding: gzip";
const descriptors = () => readdirSync(`/proc/${server.child.pid}/fd`).length;

test("it listens on loopback and serves each file with its type", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const types = {
    html: "text/html",
    js: "text/javascript",
    bin: "application/octet-stream",
    wasm: "application/wasm",
    svg: "image/svg+xml",
    png: "image/png",
    webmanifest: "application/manifest+json",
  };
  for (const name of readdirSync(site)) {
    const response = await fetch(`${server.url}${name}?x=1`);
    expect(response.headers.get("content-type")).toContain(types[name.split(".").at(-1)]);
    expect(Buffer.from(await response.arrayBuffer()).equals(readFileSync(`${site}/${name}`))).toBe(
      true,
    );
  }
});

test("it serves nothing outside the site", async () => {
  const paths = [
    "/../CMakeCache.txt",
    "/%2e%2e/crisscross",
    "/..%2fcrisscross",
    "//etc/passwd",
    "/index.html%00.png",
    "//host/index.html",
    "/%69ndex.html",
    `/${"a".repeat(200)}`,
    "/web/",
    "/.",
  ];
  for (const path of paths) expect(await statusOf(await open(), `GET ${path}`), path).toBe(404);
  expect(await statusOf(await open(), "DELETE /index.html")).toBe(405);
});

test("it holds 200 connections at once, beside idle and malformed ones", async () => {
  const idle = await Promise.all(Array.from({ length: 50 }, open));
  const rubbish = [
    "\0\xff\r\n\r\n",
    "GET\r\n\r\n",
    "GET / HTTP/1.1\r\nHost",
    `GET /${"a".repeat(100_000)}`,
    "GET / HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
  ];
  for (const [i, bytes] of rubbish.entries()) idle[i].write(bytes);
  const sockets = await Promise.all(Array.from({ length: 200 }, open));
  for (let round = 0; round < 2; round++)
    expect(await Promise.all(sockets.map((socket) => statusOf(socket, "HEAD /")))).toEqual(
      Array(200).fill(200),
    );
  for (const socket of [...idle, ...sockets]) socket.destroy();
  expect((await fetch(server.url)).status).toBe(200);
});

test("files and refusals carry the policy, and HEAD gets GET's headers alone", async () => {
  const engine = readdirSync(site).find((name) => name.endsWith(".wasm"));
  for (const path of ["/", `/${engine}`, "/missing"])
    for (const lines of [[], [GZIP]]) {
      const got = await ask(`GET ${path}`, ...lines);
      expect(got.headers).toMatchObject({
        "Cache-Control": path.endsWith(".wasm") ? "max-age=31536000" : "no-cache",
        "X-Content-Type-Options": "nosniff",
        "Content-Security-Policy": "frame-ancestors 'none'",
        "Content-Length": String(got.body.length),
      });
      expect(await ask(`HEAD ${path}`, ...lines)).toEqual({ ...got, body: Buffer.alloc(0) });
    }
});

test("every other method is refused in plain words", async () => {
  for (const method of ["POST", "OPTIONS", "TRACE", "PATCH", "PROPFIND", "get"]) {
    const { status, headers, body } = await ask(`${method} /`);
    expect([status, String(body)], method).toEqual([405, "Only GET and HEAD are served.\n"]);
    expect(headers).toMatchObject({
      Allow: "GET, HEAD",
      "Content-Type": "text/plain; charset=utf-8",
    });
  }
});

test("a body is never taken for a request", async () => {
  const body = "GET /missing HTTP/1.1\r\n\r\n";
  for (const method of ["GET", "HEAD", "TRACE", "PROPFIND"]) {
    const socket = await open();
    socket.end(`${method} /icon.svg HTTP/1.1\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
    expect(String(await untilClosed(socket)).match(/HTTP\/1\.1 \d+/g), method).toHaveLength(1);
  }
});

test("a target may be a whole URL", async () => {
  for (const [whole, path] of [
    ["http://test", "/"],
    ["http://test?/icon.svg", "/"],
    ["HTTPS://test:8080/icon.svg?x=1", "/icon.svg"],
    ["http://[::1]/api", "/api"],
    ["http://test/../crisscross", "/missing"],
    ["ftp://test/icon.svg", "/missing"],
  ])
    expect(await ask(`GET ${whole}`), whole).toEqual(await ask(`GET ${path}`));
  const socket = await open();
  socket.end("HEAD http://test/ HTTP/1.1\r\nHost: test\r\n\r\n".repeat(2));
  expect(String(await untilClosed(socket)).match(/ 200 OK/g)).toHaveLength(2);
});

test("chunk extensions are ignored, and a malformed chunk gets 400", async () => {
  const body = '{"record":"game: four-patch","name":"a;b"}';
  const size = body.length.toString(16);
  const post = (framing, bytes) =>
    `POST /api/games HTTP/1.1\r\nAuthorization: Bearer ${newKey()}\r\n${framing}\r\n\r\n${bytes}`;
  const chunked = (bytes) => post("transfer-encoding:  Chunked", bytes);
  const requests = [
    chunked(`${size};a=b\r\n${body}\r\n0;last\r\n\r\n`),
    post(`Content-Length: ${body.length}`, body),
    chunked(`00${size.toUpperCase()} \t; a="${"x;".repeat(40)}";b\r\n${body}\r\n0\r\nT: t\r\n\r\n`),
    chunked(`1\t;a\r\n{\r\n${(body.length - 1).toString(16)};b\r\n${body.slice(1)}\r\n0\r\n\r\n`),
  ].join("");
  for (const pieces of [[requests], [...requests]]) {
    const socket = (await open()).setNoDelay();
    const replies = untilClosed(socket);
    for (const piece of pieces) await new Promise((resolve) => socket.write(piece, resolve));
    socket.end();
    expect(String(await replies).match(/"x":"a;b"/g)).toHaveLength(4);
  }
  const sizes = ["", "zz", ";a", `0x${size}`, `+${size}`, `${size} junk`];
  for (const bytes of [
    ...sizes.map((line) => `${line}\r\n${body}\r\n0\r\n\r\n`),
    `${size};a\n${body}\r\n0\r\n\r\n`,
    `${size}\r\n${body}0\r\n\r\n`,
  ]) {
    const socket = await open();
    socket.write(chunked(bytes));
    expect(String(await untilClosed(socket)), bytes).toMatch(/^HTTP\/1\.1 400 [^{]+$/);
  }
});

test("a client that closes its own half still gets the whole reply", async () => {
  const socket = await open();
  // Stopped, the server cannot finish its reply before the close arrives.
  server.child.kill("SIGSTOP");
  await once(socket.end("GET /crisscross.html HTTP/1.1\r\nHost: test\r\n\r\n"), "finish");
  server.child.kill("SIGCONT");
  const file = readFileSync(`${site}/crisscross.html`);
  expect((await untilClosed(socket)).subarray(-file.length).equals(file)).toBe(true);
});

test("each file is gzipped if that makes it smaller", async () => {
  for (const name of readdirSync(site)) {
    const file = readFileSync(`${site}/${name}`);
    const { headers, body } = await ask(`GET /${name}`, GZIP);
    const gzipped = headers["Content-Encoding"] === "gzip";
    expect(gzipped || /\.(png|bin)$/.test(name), name).toBe(true);
    expect(body.length).toBeLessThanOrEqual(file.length);
    expect((gzipped ? gunzipSync(body) : body).equals(file), name).toBe(true);
  }
});

test("Accept-Encoding decides, with its weights", async () => {
  const encodings = async (values) => {
    const { headers } = await ask("HEAD /", ...values.map((value) => `accept-encoding: ${value}`));
    expect(headers.Vary).toBe("Accept-Encoding");
    return headers["Content-Encoding"];
  };
  const yes = ["br, GZIP", "x-gzip", "*", "gzip;q=0.001", "*;q=0, gzip", "br;q=0,,gzip ; Q=1.0"];
  const no = ["", "br", "gzipped", "gzip;q=0", "gzip ; Q=0.000", "*, gzip;q=0", "*;q=0"];
  for (const value of yes) expect(await encodings([value]), value).toBe("gzip");
  for (const value of [...no, "gzip;q=0.5, identity", "gzip;q=", "gzip;q=nan", ";;,"])
    expect(await encodings([value]), value).toBeUndefined();
  expect(await encodings([])).toBeUndefined();
  expect(await encodings(["br", "gzip"])).toBe("gzip");
});

test("a file that the browser already has is a 304", async () => {
  const { headers } = await ask("GET /", GZIP);
  const tag = headers.ETag;
  expect(tag).toMatch(/^"[^"]+"$/);
  const askIf = (...lists) => ask("GET /", GZIP, ...lists.map((list) => `If-None-Match: ${list}`));
  for (const lists of [[tag], [`W/${tag}`], ["*"], [`"a,b" , W/"c",${tag}`], ['"a"', tag]]) {
    const reply = await askIf(...lists);
    expect([reply.status, reply.body.length], String(lists)).toEqual([304, 0]);
    expect(reply.headers).toMatchObject({
      ETag: tag,
      Vary: "Accept-Encoding",
      "Cache-Control": "no-cache",
    });
    expect(reply.headers["Content-Type"]).toBeUndefined();
  }
  const ofOthers = [(await ask("GET /")).headers.ETag, (await ask("GET /icon.svg")).headers.ETag];
  for (const list of [...ofOthers, "", '"*"', '"a,*,b"', tag.slice(0, -1), tag.slice(1, -1)])
    expect((await askIf(list)).status, list).toBe(200);
  expect((await ask("GET /missing", "If-None-Match: *")).status).toBe(404);

  server.stop();
  server = await serve();
  expect((await askIf(tag)).status).toBe(304);
});

test("other programs' cookies are let through, and a request's size has limits", async () => {
  const withCookies = (bytes) => ask("GET /", `Cookie: other=${"x".repeat(bytes)}`);
  expect((await withCookies(16 * 1024)).status).toBe(200);
  expect((await withCookies(63 * 1024)).status).toBe(200);
  expect((await withCookies(64 * 1024)).status).toBe(400);
  expect((await ask("GET /", ...Array(490).fill("a: b"))).status).toBe(200);
  expect((await ask("GET /", ...Array(10_000).fill("a: b"))).headers).toEqual({});

  const socket = await open();
  socket.write("GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n");
  // Far more than the kernel's buffers hold, so the write succeeds only if the server reads it all.
  const endlessLine = Buffer.alloc(16 * 2 ** 20, "0");
  expect(await new Promise((resolve) => socket.write(endlessLine, resolve))).toBeTruthy();
});

test("one connection carries any number of requests", async () => {
  const socket = await open();
  socket.end("HEAD / HTTP/1.1\r\nHost: test\r\n\r\n".repeat(5000));
  expect(String(await untilClosed(socket)).match(/ 200 OK/g)).toHaveLength(5000);
});

test("it holds 1,000 connections, and the next waits for one to close", async () => {
  const before = descriptors();
  // While the server is stopped the callers queue up, and so reach it in one burst.
  server.child.kill("SIGSTOP");
  const sockets = [];
  try {
    while (sockets.length < 1001) sockets.push(await open());
  } finally {
    server.child.kill("SIGCONT");
  }
  const waiting = statusOf(sockets.pop(), "HEAD /");
  const statuses = await Promise.all(sockets.map((socket) => statusOf(socket, "HEAD /")));
  expect(statuses).toEqual(Array(1000).fill(200));
  expect(descriptors() - before).toBe(1000);
  sockets[0].destroy();
  expect(await waiting).toBe(200);
  for (const socket of sockets) socket.destroy();
  await expect.poll(descriptors).toBe(before + 1);
});

test("out of file descriptors, it waits quietly and then goes on", async () => {
  server.stop();
  server = await serve(undefined, { stdio: ["ignore", "pipe", "pipe"] });
  const complaints = untilClosed(server.child.stderr);
  const { pid } = server.child;
  const allow = (count) =>
    expect(spawnSync("prlimit", [`--pid=${pid}`, `--nofile=${count}:`]).status).toBe(0);
  allow(20);
  const sockets = await Promise.all(Array.from({ length: 30 }, open));
  await expect.poll(descriptors).toBeGreaterThanOrEqual(20);
  // A process that spins is never seen asleep.
  await expect.poll(() => readFileSync(`/proc/${pid}/stat`, "utf8").split(" ")[2]).toBe("S");
  allow(100);
  const statuses = await Promise.all(sockets.map((socket) => statusOf(socket, "HEAD /")));
  expect(statuses).toEqual(Array(30).fill(200));
  server.stop();
  expect(String(await complaints)).toBe("");
});

test("idle, trickling and stalled connections are closed, and a busy one is kept", async () => {
  const clock = falseClock();
  server.stop();
  server = await serve(undefined, { env: clock.env });
  const before = descriptors();
  // Of streams, a quiet one is kept, and one that is not read is closed.
  const game = await startGame(server, `${BIG_BOARD}\n${longGame().join(" ")}`);
  const quiet = await follow(server, `/games/${game.id}/events`);
  // It never reads at all, since the kernel gives a reader room for the whole backlog.
  const unread = connect(server.port, "127.0.0.1").pause();
  const games = JSON.stringify({ games: Array(100).fill({ id: game.id }) });
  unread.on("error", () => {});
  unread.write(`POST /api/events HTTP/1.1\r\nContent-Length: ${games.length}\r\n\r\n${games}`);
  const [silent, answered, trickling, stalled, busy] = await Promise.all(
    Array.from({ length: 5 }, open),
  );
  await statusOf(answered, "HEAD /");
  trickling.write("GET / HTTP/1.1\r\nSlow: ");
  stalled.write("GET /crisscross.html HTTP/1.1\r\n\r\n".repeat(200));
  /** Returns how many connections are still open. */
  async function pass(seconds) {
    for (let i = 0; i < seconds; i++) {
      await clock.runTimers(server, 1);
      trickling.write("a");
      expect(await statusOf(busy, "HEAD /")).toBe(200);
    }
    return descriptors() - before;
  }
  expect(await pass(8)).toBeGreaterThanOrEqual(7);
  await pass(9);
  await expect.poll(() => descriptors() - before).toBeLessThanOrEqual(4);
  // The kernel soon takes a few more bytes for the two that do not read, which restarts their wait.
  await expect.poll(() => pass(5)).toBe(2);
  await game.first.post("resign");
  await quiet.until(({ result }) => result);
  expect(quiet.text).toMatch(/^data: .*\n\n(: \n\n)+data: /);
  for (const socket of [silent, answered, trickling, stalled, busy, unread]) socket.destroy();
});

test("SIGTERM is a clean end, with connections open", async () => {
  await statusOf(await open(), "HEAD /");
  (await open()).write("GET / HT");
  const { id, first } = await startGame(server);
  await follow(server, `/games/${id}/events`, { key: first.key });
  server.stop();
  expect(await once(server.child, "exit")).toEqual([0, null]);
});

test("a taken port is a clear error, and Ctrl-C is a clean end", async () => {
  const { port } = new URL(server.url);
  const { status, stderr } = crisscross(`serve --port ${port}`);
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${port} is already in use`);
  server.child.kill("SIGINT");
  expect(await once(server.child, "exit")).toEqual([0, null]);
});
