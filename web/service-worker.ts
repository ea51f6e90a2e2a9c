// Serves one release from a cache. A new release waits until the person accepts it.

declare const self: ServiceWorkerGlobalScope;

// Several copies of the site may share an origin, under different paths.
const FAMILY = `crisscross ${self.registration.scope} `;
const CACHE = FAMILY + RELEASE;
/** The page fills this one, in engine/game-data.ts. */
const DATA_CACHE = `crisscross-data ${self.registration.scope}`;
const PAGE = "index.html";
/** Every release's page has it. */
const SIGNATURE = "<title>Crisscross</title>";
const LOCAL = /^\w+:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;
const LOCAL_PATIENCE_MS = 1000;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const page = await fetch(PAGE, { cache: "reload" });
  const text = await page.text();
  // A host in mid-upload could pair this release's parts with another's page.
  if (!page.ok || !text.includes(ENGINE_FILE) || !text.includes(SCRIPTS.split(" ").pop() ?? ""))
    throw new Error("The release is incomplete.");
  await cache.addAll([ENGINE_FILE, ...SCRIPTS.split(" "), "icon.svg", "manifest.webmanifest"]);
  // A copy, since some hosts redirect to the page, and a redirected response cannot be shown.
  await cache.put(PAGE, new Response(text, { headers: page.headers }));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** Whether the address now has another page, or none. A refusal or a failure says neither. */
async function hasChangedHands(): Promise<boolean> {
  try {
    const page = await fetch(PAGE, { cache: "no-cache" });
    const replaced = page.ok && !(await page.text()).includes(SIGNATURE);
    if (!replaced && page.status !== 404 && page.status !== 410) return false;
  } catch {
    return false;
  }
  await self.registration.unregister();
  await caches.delete(CACHE);
  await caches.delete(DATA_CACHE);
  return true;
}

async function respond(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const { scope } = self.registration;
  const isPage = [scope, scope + PAGE].includes(request.url.split(/[?#]/)[0] ?? "");
  const cached = await caches.match(isPage ? PAGE : request, {
    cacheName: CACHE,
    ignoreSearch: true,
  });
  if (isPage) {
    const check = hasChangedHands();
    event.waitUntil(check);
    // Programs take turns at this computer's ports, and answer at once. A distant host is not
    // waited for, and has its own page at the next visit.
    const patience = new Promise((resolve) =>
      setTimeout(resolve, LOCAL.test(scope) ? LOCAL_PATIENCE_MS : 0),
    );
    if (await Promise.race([check, patience])) return fetch(request);
  }
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  // A stream that passed through here would end whenever the browser stops this worker.
  if (!event.request.url.startsWith(`${self.registration.scope}api`))
    event.respondWith(respond(event));
});
self.addEventListener("message", () => self.skipWaiting());

export {};
