// Keeps the site for use offline. The build puts `RELEASE`, its `id` and `paths`, before this code.
// Any other request, such as for `launch.json` or a song, goes to the server untouched.

const { scope } = self.registration;
// Other sites on the same origin have caches too.
const PREFIX = `rhythmkit ${scope} `;
const CACHE = PREFIX + RELEASE.id;

/** The page is kept under the folder's address, since some hosts redirect `index.html` there. */
const addressOf = (path) => scope + (path === "index.html" ? "" : path);

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    RELEASE.paths.map((path) => new Request(addressOf(path), { cache: "no-cache" })),
  );
  await self.skipWaiting();
}

/** The release before this one stays, for a tab that still runs it. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** An asset's name holds a hash of its contents, so a kept one is never stale. */
async function keptFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** The server is always asked for the page, so that a new release shows on the next load. */
async function serverFirst(request, path) {
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch {
    const kept = await caches.match(addressOf(path), { cacheName: CACHE, ignoreVary: true });
    return kept ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length) || "index.html";
  if (path.startsWith("assets/")) event.respondWith(keptFirst(request));
  else if (RELEASE.paths.includes(path)) event.respondWith(serverFirst(request, path));
});
