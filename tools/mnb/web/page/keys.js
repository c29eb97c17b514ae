// Touches and keys, as the events of a board's buttons.
import { now } from "./clock.js";
import { allowSound } from "./outputs.js";
import { part } from "./parts.js";

const APART_MS = 12; // or the box would take two keys for one that bounces
/** @type {Record<string, string>} */
const KEYS = {
  ArrowUp: "previous",
  ArrowLeft: "previous",
  ArrowDown: "next",
  ArrowRight: "next",
  Enter: "choose",
  Escape: "back",
};
/** @type {{due: number, text: string}[]} */
const events = [];
/** @type {Set<number | string>} the fingers and keys that are on the button */
const holders = new Set();
let [lastDue, typed, wake] = [0, "", () => {}];

/** For the board file: its time, whether it is pressed, and its meaning. */
export function nextKey() {
  return events.length && events[0].due <= performance.now() ? events.shift()?.text : "";
}

/** @param {string} meaning @param {boolean} pressed @param {number} at */
function add(meaning, pressed, at) {
  lastDue = Math.max(at, lastDue + (pressed ? APART_MS : 0));
  events.push({ due: lastDue, text: `${now(lastDue)} ${pressed} ${meaning}` });
  wake();
}

/** @param {string} meaning */
export function strike(meaning) {
  for (const pressed of [true, false]) add(meaning, pressed, performance.now());
}

/** @param {number | string} holder @param {boolean} pressed @param {number} at */
function hold(holder, pressed, at) {
  const wasDown = holders.size > 0;
  if (pressed) holders.add(holder);
  else holders.delete(holder);
  if (wasDown !== holders.size > 0) add("button", pressed, at);
  document.body.classList.toggle("down", holders.size > 0);
}

export function letGo() {
  for (const holder of holders) hold(holder, false, performance.now());
}

/** The field begins as the box has the name. @param {string} name */
export function offerKeyboard(name) {
  if (document.activeElement !== part("name")) typed = part("name").value = name;
}

function type() {
  const [before, after] = [[...typed], [...part("name").value]];
  const differs = before.findIndex((letter, at) => letter !== after[at]);
  const same = differs < 0 ? before.length : differs;
  for (const key of [...before.slice(same).fill("delete"), ...after.slice(same)]) strike(key);
  typed = part("name").value;
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
    return;
  const isTyping = event.target === part("name");
  const isOnOther = event.target instanceof HTMLButtonElement && event.target !== part("button");
  if (isTyping ? event.key !== "Enter" : isOnOther && event.key === "Enter") return;
  if (event.key === " ") hold("space", true, event.timeStamp);
  else if (event.key in KEYS) strike(KEYS[event.key]);
  else {
    if (event.key.length === 1 || event.key === "Backspace") part("name").focus(); // if it shows
    return;
  }
  event.preventDefault();
}

/** @param {() => void} onevent */
export function listen(onevent) {
  wake = onevent;
  for (const id of ["screen", "ring"]) {
    part(id).addEventListener(
      "pointerdown",
      (event) => event.button || hold(event.pointerId, true, event.timeStamp),
    );
    part(id).addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    part(id).addEventListener("contextmenu", (event) => event.preventDefault());
  }
  // A screen reader clicks with no pointer.
  part("button").addEventListener("click", (event) => !event.detail && strike("button"));
  for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
    window.addEventListener(kind, (event) => hold(event.pointerId, false, event.timeStamp));
  }
  for (const kind of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    window.addEventListener(
      kind,
      () => navigator.userActivation?.hasBeenActive !== false && allowSound(),
      true,
    );
  }
  for (const key of document.querySelectorAll("[data-key]")) {
    key.addEventListener("click", () => strike(key.getAttribute("data-key") ?? ""));
  }
  window.addEventListener("keydown", takeKey);
  window.addEventListener("keyup", (event) => {
    if (event.key !== " " || !holders.has("space")) return;
    event.preventDefault();
    hold("space", false, event.timeStamp);
  });
  window.addEventListener("blur", letGo);
  part("name").addEventListener("input", type);
}
