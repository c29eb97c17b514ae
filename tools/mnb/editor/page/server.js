// Asks the server.
import { store, update } from "./store.js";
import { language, sentence } from "./words.js";

/** Its message is for the user. It is empty if the server has stopped, which the page says anyway. */
export class Trouble extends Error {}

// The server answers these at once, and does each edit once however often it is sent.
const PROMPT = ["open", "edit"];
const PATIENCE_MS = 15_000;

// It outlasts a reload, so that Undo does. A copy of this tab finds none, and makes its own.
const page = sessionStorage.getItem("page") ?? crypto.randomUUID();
sessionStorage.removeItem("page");
window.addEventListener("pagehide", () => sessionStorage.setItem("page", page));

/**
 * @param {string} name @param {object} values @param {boolean} keepalive  to outlast the tab
 * @returns {Promise<any>} JSON or a Blob
 */
export async function ask(name, values = {}, keepalive = false) {
  const body = JSON.stringify({ page, language, revision: store.deck.revision, ...values });
  const signal = PROMPT.includes(name) ? AbortSignal.timeout(PATIENCE_MS) : null;
  const answer = await fetch(`ask/${name}`, { method: "POST", body, keepalive, signal })
    .then((got) => {
      if (got.status === 403) return null; // another editor has taken its port
      return got.headers.get("Content-Type") === "application/json" ? got.json() : got.blob();
    })
    .catch(() => null);
  if (store.isStopped !== !answer) update({ isStopped: !answer, stroke: null, dragged: null });
  if (!answer) throw new Trouble("");
  if (answer.trouble ?? answer.error) throw new Trouble(sentence(answer.trouble ?? answer.error));
  return answer;
}

/** Throws anything that is not Trouble. @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Trouble) return error.message;
  throw error;
}
