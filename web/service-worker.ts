// Serves one release from a cache. A new release waits until the person accepts it.

declare const self: ServiceWorkerGlobalScope;

// Several copies of the site may share an origin, under different paths.
const FAMILY = `crisscross ${self.registration.scope} `;
const CACHE = FAMILY + RELEASE;
const PAGE = "index.html";

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const page = await fetch(PAGE, { cache: "reload" });
  const text = await page.text();
  // A host in mid-upload could pair this release's engine with another's page.
  if (!page.ok || !text.includes(ENGINE_FILE)) throw new Error("The release is incomplete.");
  await cache.addAll([ENGINE_FILE, "icon.svg", "manifest.webmanifest"]);
  // A copy, since some hosts redirect to the page, and a redirected response cannot be shown.
  await cache.put(PAGE, new Response(text, { headers: page.headers }));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const isPage = request.url.split(/[?#]/)[0] === self.registration.scope;
  const cached = await caches.match(isPage ? PAGE : request, {
    cacheName: CACHE,
    ignoreSearch: true,
  });
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
self.addEventListener("message", () => self.skipWaiting());

export {};
