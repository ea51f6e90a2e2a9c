// What docs/hosting.md and the starter bot promise.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { json, program, root, serve, shell, temporaryFolder } from "../support/program.js";
import {
  ask,
  create,
  follow,
  newKey,
  refusal,
  seat,
  send,
  serveHeard,
  startGame,
} from "./live-client.js";
import { falseClock } from "./live-rig.js";

let server;
const children = [];
test.afterEach(async () => {
  for (const child of children.splice(0)) if (child.kill()) await once(child, "exit");
  server?.stop();
});

test("with --host it gives an address that others can use, and its QR code", async () => {
  server = await serveHeard({ host: "0.0.0.0" });
  expect(server.url).toBe(`http://0.0.0.0:${server.port}/`);
  const { address } = await ask({ url: `http://127.0.0.1:${server.port}/` }, "");
  const said = await server.said();
  const own = Object.values(networkInterfaces())
    .flat()
    .filter(({ internal, family }) => !internal && family === "IPv4");
  if (own.length === 0) {
    expect([address, said]).toEqual([null, expect.stringContaining("no network")]);
    return;
  }
  expect(own.map((found) => `http://${found.address}:${server.port}/`)).toContain(address);
  expect(said).toContain(`can open ${address}\n`);
  // A quiet zone, and then the top of two finder patterns.
  expect(said).toMatch(/\n█{29,}\n█{29,}\n████ ▄▄▄▄▄ █.+█ ▄▄▄▄▄ ████\n/);
});

test("the systemd unit's command serves live games from its state folder", async () => {
  const unit = readFileSync(`${root}packaging/debian/crisscross.service`, "utf8");
  const [, words] = /^ExecStart=\/usr\/bin\/crisscross (.*)$/m.exec(unit);
  const env = { STATE_DIRECTORY: temporaryFolder(), OPTIONS: "--port 0" };
  server = await serve(["sh", "-c", `exec "$0" ${words}`, program], { env, data: null });
  const { id } = await create(server);
  expect(readFileSync(`${env.STATE_DIRECTORY}/live.db-wal`).includes(id)).toBe(true);
});

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

/** The real nginx, with the manual's own configuration but for its ports and certificate. */
async function startNginx() {
  const folder = temporaryFolder();
  const port = await freePort();
  const made = shell(
    `openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test \
       -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`,
    { cwd: folder },
  );
  expect(made.status, made.stderr).toBe(0);
  const site = /```nginx\n([^`]+)/
    .exec(readFileSync(`${root}docs/hosting.md`, "utf8"))[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:8080", `127.0.0.1:${server.port}`)
    .replaceAll("/etc/ssl/example.org", folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const log = `${folder}/log`;
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; pid ${folder}/pid; error_log ${log} info; events {}
     http { access_log ${log}; ${paths.join(" ")} ${site} }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  children.push(
    spawn("nginx", ["-e", "stderr", "-c", `${folder}/nginx.conf`], { env, stdio: "inherit" }),
  );
  const certificate = `${folder}/fullchain.pem`;
  const ca = readFileSync(certificate);
  const proxy = {
    url: `https://127.0.0.1:${port}/crisscross/`,
    certificate,
    log,
    request: (url, options) => request(url, { ...options, agent: false, ca }),
  };
  await expect.poll(() => ask(proxy, "").catch(() => ({}))).toMatchObject({ live: true });
  return proxy;
}

function startBot(link, more = {}) {
  const env = { ...process.env, PATH: `${root}build:${process.env.PATH}`, no_proxy: "*", ...more };
  const bot = spawn("python3", [`${root}examples/bot.py`, link], { env });
  children.push(bot);
  return Promise.all([once(bot, "exit"), text(bot.stdout), text(bot.stderr)]).then(
    ([[status], stdout, stderr]) => ({ status, stdout, stderr }),
  );
}

/** Invites the bot, which is to start. */
async function inviteBot(host, env) {
  const key = newKey();
  const { id, invite } = await create(
    host,
    { record: "game: crossways\nsize: 3", side: "blue" },
    key,
  );
  const link = `${host.url}#crossways/live/${id}/invite/${invite}`;
  const blue = seat(host, id, key);
  const open = () => follow(host, `/games/${id}/events`);
  const playAny = ({ ply, record }) =>
    blue.move(ply, json("analyze - --json", record).moves.at(-1).move);
  async function playOut() {
    const stream = await open();
    for (;;) {
      const state = await stream.until(({ to_move }) => to_move !== "red");
      if (state.result) return state;
      await playAny(state);
    }
  }
  return { link, open, playOut, ended: startBot(link, env) };
}

test("behind nginx, with HTTPS and a sub-path, the site is served and games are live", async () => {
  server = await serve();
  const proxy = await startNginx();
  const page = await send(proxy, "/../");
  expect([page.statusCode, await text(page)]).toEqual([
    200,
    await (await fetch(server.url)).text(),
  ]);
  expect((await send(proxy, "/../../crisscross")).headers.location).toBe(proxy.url);

  const { id, first, second } = await startGame(proxy);
  const stream = await follow(proxy, "/events", { body: { games: [{ id, key: second.key }] } });
  expect(await stream.next()).toMatchObject({ ply: 0, present: { blue: true } });
  await first.move(0, "c3-c4");
  expect(await stream.next()).toMatchObject({ ply: 1 });
  expect(await first.move(1, "a1-a2")).toEqual(refusal(409, "Blue's turn"));

  const { playOut, ended } = await inviteBot(proxy, { SSL_CERT_FILE: proxy.certificate });
  expect((await playOut()).result).toBe("red");
  expect((await ended).status).toBe(0);
});

test("nginx logs no address, even when a request fails", async () => {
  server = await serve();
  const proxy = await startNginx();
  await create(proxy);
  await server.kill();
  expect((await send(proxy, "")).statusCode).toBe(502);
  expect((await send(proxy, "/../../no-such-file")).statusCode).toBe(404);
  const nginx = children.pop();
  await Promise.all([once(nginx, "exit"), nginx.kill("SIGQUIT")]);
  const log = readFileSync(proxy.log, "utf8");
  expect(log).toContain("start worker process");
  expect(log).not.toContain("127.0.0.1");
});

test("behind nginx, a player who opens no new stream is gone within 48 seconds", async () => {
  const clock = falseClock();
  server = await serve(program, { env: clock.env });
  const proxy = await startNginx();
  const { id, first, second } = await startGame(proxy);
  const open = (host, key) => follow(host, `/games/${id}/events`, { key });
  const [vanished, staying] = [await open(proxy, first.key), await open(proxy, second.key)];
  const watcher = await open(proxy);
  const direct = await startGame(server);
  await follow(server, `/games/${direct.id}/events`, { key: direct.first.key });
  expect(await watcher.next()).toMatchObject({ present: { red: true, blue: true } });
  for (let beat = 0; beat < 3; beat++) await clock.runTimers(server, 15);
  for (const stream of [vanished, staying]) {
    await expect(stream.until(() => false)).rejects.toThrow("The stream ended.");
    expect(stream.response.complete).toBe(true);
  }
  await open(proxy, second.key);
  await clock.runTimers(server, 3);
  expect(await watcher.next()).toMatchObject({ present: { red: false, blue: true } });
  expect(await ask(server, `/games/${direct.id}`, { agent: false })).toMatchObject({
    present: { red: true },
  });
});

test("the starter bot takes an invitation, outlasts a restart, and wins a won game", async () => {
  server = await serve();
  const { link, open, playOut, ended } = await inviteBot(server);
  expect(await (await open()).until(({ ply }) => ply === 1)).toMatchObject({
    names: { red: "Starter bot" },
    present: { red: true },
  });
  const [late, lost] = await Promise.all([startBot(link), startBot(server.url)]);
  expect(late).toMatchObject({ status: 1, stderr: expect.stringContaining("already taken") });
  expect(lost).toMatchObject({ status: 1, stderr: expect.stringContaining("Usage") });
  await server.restart();
  expect((await playOut()).result).toBe("red");
  expect(await ended).toMatchObject({ status: 0, stdout: "Playing red.\nResult: red\n" });
});
