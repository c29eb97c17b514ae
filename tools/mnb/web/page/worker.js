// Keeps one whole version of the site, so that it works offline.

const worker = /** @type {any} */ (self);
const OURS = `makenbreak ${worker.registration.scope} `;
const CURRENT = OURS + SITE.version;

/** All of it or nothing. A file that is stale or half uploaded fails its check. */
async function fill() {
  const requests = Object.entries(SITE.files).map(
    ([name, integrity]) => new Request(name, { cache: "reload", integrity }),
  );
  await (await caches.open(CURRENT)).addAll(requests);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CURRENT);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Some hosts redirect index.html to its folder, and a page can't be opened from a redirect. @param {any} event */
async function answer(event) {
  const address = event.request.url.replace(/#.*/, "").replace(/index\.html(\?.*)?$/, "");
  const cached = await caches.match(address, { cacheName: CURRENT, ignoreSearch: true });
  if (cached) return cached;
  // The browser, or another app on this host, has emptied the caches.
  if (event.request.mode === "navigate") event.waitUntil(fill().catch(() => {}));
  return fetch(event.request, event.request.mode === "navigate" ? {} : { cache: "no-cache" });
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(fill());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event));
worker.onmessage = () => worker.skipWaiting();
