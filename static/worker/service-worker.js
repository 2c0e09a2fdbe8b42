/**
 * Opens the current game and the rules with no network. Pages always come from the server when
 * it answers, so an upgrade is never hidden. The server puts VERSION and FILES above this.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const KEPT_PAGE = /^\/(games\/\w+(\/rules)?|rules(\/[\w-]+)?)$/;
const PATIENCE = 5000;

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(
    caches.open(VERSION).then((cache) => cache.addAll([...FILES, "/offline", "/rules"])),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

/** Fetch this version's copy of the current game before the old ones go. */
async function takeOver() {
  const current = await (await caches.match("/current"))?.text();
  if (current) await keepGame([current, `${current}/rules`]);
  for (const name of await caches.keys()) if (name !== VERSION) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener("message", (event) => event.waitUntil(keepGame(event.data)));

/** @param {string[]} pages A game's page, then any that go with it. */
async function keepGame(pages) {
  if (!pages.length) return;
  const cache = await caches.open(VERSION);
  await cache.put("/current", new Response(pages[0]));
  for (const page of pages) if (!(await cache.match(page))) await cache.add(page).catch(() => {});
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(page(request, pathname));
  else if (FILES.includes(pathname))
    event.respondWith(
      caches.match(pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(request)),
    );
});

/**
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const cache = await caches.open(VERSION);
  const current =
    path === "/" || path === "/current" ? await (await cache.match("/current"))?.text() : "";
  const kept = current ? Response.redirect(current) : await cache.match(path, { ignoreVary: true });
  const fresh = fetch(request).catch(() => undefined);
  const tooSlow = new Promise((resolve) => kept && setTimeout(resolve, PATIENCE));
  const response = /** @type {Response | undefined} */ (await Promise.race([fresh, tooSlow]));
  if (!response || response.status > 500) {
    return (
      kept ?? response ?? (await cache.match("/offline", { ignoreVary: true })) ?? Response.error()
    );
  }
  if (response.ok && KEPT_PAGE.test(path)) await cache.put(path, response.clone());
  else if (response.status === 404) await cache.delete(path, { ignoreVary: true });
  return response;
}
