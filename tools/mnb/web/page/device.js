// What a browser offers only over HTTPS: staying awake, and working offline.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** A browser lets go of it when the page is hidden. @param {boolean} isWanted */
export function stayAwake(isWanted) {
  if (isWanted) wakeLock ??= navigator.wakeLock?.request().catch(() => undefined);
  else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** @param {() => void} onupdate  a new version is ready */
export async function workOffline(onupdate) {
  registration = await navigator.serviceWorker?.register("worker.js").catch(() => undefined);
  const watch = () => registration?.installing?.addEventListener("statechange", onupdate);
  registration?.addEventListener("updatefound", watch);
  watch();
  onupdate();
}

export function lookForUpdate() {
  registration?.update().catch(() => {});
}

/** If there is a new version. @param {() => boolean} isBetweenGames */
export function takeUpdate(isBetweenGames) {
  if (!registration?.waiting || !navigator.serviceWorker.controller || !isBetweenGames()) return;
  navigator.serviceWorker.oncontrollerchange = () => isBetweenGames() && location.reload();
  registration.waiting.postMessage("take over");
}
