// What a browser offers only over HTTPS: staying awake, and working offline.

const AWAKE_MS = 600_000; // with nothing new on the screen
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
let [isWanted, timer] = [false, 0];
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isReplaced = false; // this page, by a new version

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  isWanted = wanted;
  clearTimeout(timer);
  if (wanted) {
    timer = setTimeout(() => stayAwake(false), AWAKE_MS);
    askToStayAwake();
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** At each touch too: an iPhone refuses the first lock without one, and may let go of any. */
export function askToStayAwake() {
  if (!isWanted || wakeLock) return;
  const forget = () => {
    if (wakeLock === asked) wakeLock = undefined;
    return undefined;
  };
  /** @type {Promise<WakeLockSentinel | undefined>} */
  const asked = navigator.wakeLock?.request().then((lock) => {
    lock.onrelease = forget;
    return lock;
  }, forget);
  wakeLock = asked;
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
  if (!isBetweenGames()) return;
  if (isReplaced) location.reload();
  else if (registration?.waiting && navigator.serviceWorker.controller) {
    navigator.serviceWorker.oncontrollerchange = () => {
      isReplaced = true;
      takeUpdate(isBetweenGames);
    };
    registration.waiting.postMessage("take over");
  }
}
