// Keeps one whole version of the site, so that it works offline.

const worker = /** @type {any} */ (self);
const OURS = `makenbreak ${worker.registration.scope} `;
const CURRENT = OURS + SITE.version;

async function install() {
  const requests = [".", ...SITE.files].map((name) => new Request(name, { cache: "reload" }));
  await (await caches.open(CURRENT)).addAll(requests);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CURRENT);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Some hosts redirect index.html to its folder, and a page can't be opened from a redirect. @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/index\.html(\?.*)?$/, "");
  return (
    (await caches.match(address, { cacheName: CURRENT, ignoreSearch: true })) ?? fetch(request)
  );
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
worker.onmessage = () => worker.skipWaiting();
