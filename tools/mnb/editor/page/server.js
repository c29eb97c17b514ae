// Asks the server, and shows what goes wrong.
import { part } from "./dom.js";
import { say } from "./words.js";

export class Trouble extends Error {}
export class Conflict extends Trouble {}

/** @param {string} name @param {object} values @returns {Promise<any>} JSON or a Blob */
export async function ask(name, values = {}) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, keepalive: name === "edit" }; // outlasts a closed tab
  const answer = await fetch(`ask/${name}`, { ...request, body: JSON.stringify(values) }).catch(
    () => Promise.reject(new Trouble(say("stopped"))),
  );
  const isJson = answer.headers.get("Content-Type") === "application/json";
  const body = await (isJson ? answer.json() : answer.blob());
  if (answer.ok) return body;
  const text = String(body.error ?? answer.statusText).replace(/^error: /, "");
  const sentence = text.includes(": error: ") ? text : text[0].toUpperCase() + text.slice(1);
  throw answer.status === 409 ? new Conflict(say("changed_outside")) : new Trouble(sentence);
}

/** In the open dialog, if there is one. Empty text clears it. @param {string} text */
export function complain(text) {
  const trouble = part("trouble");
  const above = [...document.querySelectorAll("dialog > header")].at(-1);
  (above ?? part("top")).after(trouble);
  trouble.textContent = text;
  trouble.hidden = !text;
  above?.parentElement?.addEventListener("close", () => part("top").after(trouble), true);
}

window.addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Trouble)) return;
  event.preventDefault();
  complain(event.reason.message);
});
