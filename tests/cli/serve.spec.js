import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { expect, test } from "@playwright/test";
import { crisscross, serve, site } from "../support/program.js";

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

test("it listens on loopback and serves each file with its type", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const types = {
    html: "text/html",
    js: "text/javascript",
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

test("a taken port is a clear error, and Ctrl-C is a clean end", async () => {
  const { port } = new URL(server.url);
  const { status, stderr } = crisscross(`serve --port ${port}`);
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${port} is already in use`);
  server.child.kill("SIGINT");
  expect(await once(server.child, "exit")).toEqual([0, null]);
});
