// A plain static host for the site, under a sub-path, whose files a test may change.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { site } from "./program.js";

const FOLDER = "/club/games/";
// It has never heard of WebAssembly.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export function filesIn(folder) {
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));
}

export const engineIn = (files) => [...files.keys()].find((name) => name.endsWith(".wasm"));

export async function staticHost() {
  const host = { files: filesIn(site), requested: [] };
  const server = createServer(({ url }, response) => {
    const name = url.replace(FOLDER, "") || "index.html";
    const bytes = host.files.get(name);
    host.requested.push(name);
    response.writeHead(host.status ?? (bytes ? 200 : 404), {
      "Content-Type": TYPES[extname(name)] ?? "text/plain",
    });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  host.url = `http://127.0.0.1:${port}${FOLDER}`;
  host.resume = () => once(server.listen(port, "127.0.0.1"), "listening");
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
