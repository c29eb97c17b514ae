// Asks the server.
import { store } from "./store.js";
import { language, say, sentence } from "./words.js";

/** Its message is for the user. */
export class Trouble extends Error {}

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
  const answer = await fetch(`ask/${name}`, { method: "POST", body, keepalive })
    .then((got) =>
      got.headers.get("Content-Type") === "application/json" ? got.json() : got.blob(),
    )
    .catch(() => ({ trouble: say("stopped") }));
  if (answer.trouble ?? answer.error) throw new Trouble(sentence(answer.trouble ?? answer.error));
  return answer;
}

/** Throws anything that is not Trouble. @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Trouble) return error.message;
  throw error;
}
