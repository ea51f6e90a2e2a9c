// A game's data, such as an opening book. It is fetched only for that game, and then kept for offline
// use in a cache of its own, which outlasts the releases.

import { siteRoot } from "../dom";
import { inlined } from "../inlined";

const PATIENCE_MS = 30_000;

const loads = new Map<string, Promise<ArrayBuffer>>();
const tried = new Set<string>();

/** Undefined where nothing may be stored. The service worker knows the name too. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return EMBEDDED ? undefined : await caches.open(`crisscross-data ${siteRoot()}`);
  } catch {
    return undefined;
  }
}

/** Puts a file in the place of its older versions. */
async function keep(cache: Cache, file: string, bytes: ArrayBuffer): Promise<void> {
  await cache.put(file, new Response(bytes));
  for (const request of await cache.keys())
    if (!Object.values(DATA_FILES).some((current) => request.url.endsWith(current.file)))
      await cache.delete(request);
}

async function read(name: string, again: boolean): Promise<ArrayBuffer> {
  const source = DATA_FILES[name];
  if (!source) throw new Error(`The site was built without ${name}.`);
  const { file, integrity } = source;
  const inline = inlined(file);
  if (inline) return inline;
  const cache = await openCache();
  const kept = await cache?.match(file).catch(() => undefined);
  if (kept) return kept.arrayBuffer();
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  // The browser refuses any other bytes, such as an error page, but may have cached them.
  const response = await fetch(file, {
    integrity,
    signal: abort.signal,
    cache: again ? "reload" : "default",
  });
  const bytes = await response.arrayBuffer();
  if (cache) await keep(cache, file, bytes).catch(() => {});
  return bytes;
}

/** After a failure, the next call tries again. */
export function loadData(name: string): Promise<ArrayBuffer> {
  let load = loads.get(name);
  if (!load) {
    load = read(name, tried.has(name));
    load.catch(() => loads.delete(name));
    loads.set(name, load);
    tried.add(name);
  }
  return load;
}

/** One quiet try ahead of need, so that a game that has been opened works offline. */
export function preloadData(name: string): void {
  if (!tried.has(name)) void loadData(name);
}
