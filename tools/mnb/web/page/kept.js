// What the browser keeps: the box's own saved bytes, added decks, and the language it began in.

/** @typedef {{nvm: string, decks: Record<string, string>, language: string}} Kept  bytes are in Base64 */

const SITE_KEY = `makenbreak ${new URL(".", location.href).pathname}`; // a host may have several
const ANSWER_MS = 200;
const NAMES = /** @type {const} */ (["nvm", "decks", "language"]);
/** @type {Record<string, string | null>} as this tab last saw them */
const seen = {};

export class TakenOver extends Error {}

/** @type {Kept} */
export const kept = { nvm: "", decks: {}, language: "" };

/** @param {Uint8Array} bytes */
export const encoded = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @param {string} text */
export const decoded = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** Gives whether the browser allows it. */
export function load() {
  try {
    for (const name of NAMES) {
      const text = localStorage.getItem(`${SITE_KEY} ${name}`);
      seen[name] = text;
      if (text) Object.assign(kept, { [name]: JSON.parse(text) });
    }
    return true;
  } catch {
    return false;
  }
}

/** All of them or none. Gives whether they were kept. @param {Partial<Kept>} changes */
export function keep(changes) {
  /** @type {string[]} */
  const written = [];
  try {
    // A tab that was asleep did not answer `isOpenElsewhere`, and is now behind.
    if (NAMES.some((name) => localStorage.getItem(`${SITE_KEY} ${name}`) !== seen[name])) {
      throw new TakenOver();
    }
    for (const [name, value] of Object.entries(changes)) {
      localStorage.setItem(`${SITE_KEY} ${name}`, JSON.stringify(value));
      written.push(name);
    }
  } catch (error) {
    if (error instanceof TakenOver) throw error;
    for (const name of written.reverse()) {
      const old = seen[name];
      if (old === null) localStorage.removeItem(`${SITE_KEY} ${name}`);
      else localStorage.setItem(`${SITE_KEY} ${name}`, old);
    }
    return false;
  }
  for (const [name, value] of Object.entries(changes)) seen[name] = JSON.stringify(value);
  Object.assign(kept, changes);
  return true;
}

/** If it is not, this tab answers for it from now on. @returns {Promise<boolean>} */
export function isOpenElsewhere() {
  const channel = new BroadcastChannel(SITE_KEY);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      channel.onmessage = ({ data }) => data === "anybody?" && channel.postMessage("here");
      resolve(false);
    }, ANSWER_MS);
    channel.onmessage = ({ data }) => {
      if (data !== "here") return;
      clearTimeout(timer);
      channel.close();
      resolve(true);
    };
    channel.postMessage("anybody?");
  });
}
