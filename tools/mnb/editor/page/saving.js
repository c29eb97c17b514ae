// Keeps the store and the file in step. One request is on its way at a time, with every edit so far.
import { lookOf } from "./cells.js";
import { ask, messageOf } from "./server.js";
import { choose, chosenCard, store, tabOf, update } from "./store.js";
import { say, sentence } from "./words.js";

/** @import {Deck, Edit} from "./types.js" */

const READING_MS = 700; // before the question about a conflict can be answered
const LEADING_ON = ["add", "copy", "take", "keep", "undo", "redo"]; // the page goes to what these changed
let [lastNumber, isPointerDown] = [0, false];
/** @type {Promise<void> | null} */
let syncing = null;

/** @param {string} action @param {object} values */
export function edit(action, values = {}) {
  const card = chosenCard();
  lastNumber = Math.max(lastNumber + 1, Date.now()); // so that it rises across a reload too
  const pending = [...store.pending, { ...values, do: action, number: lastNumber }];
  update({ pending, tab: card ? tabOf(card) : "" });
  sync();
}

/** Saves what is pending, or else takes up changes from elsewhere. @param {"mine" | "theirs"} [keep] */
export function sync(keep) {
  if (keep) update({ conflict: "" });
  syncing ??= exchange(keep).finally(() => {
    syncing = null;
  });
  return syncing;
}

/** Like `ask`, about the deck with every edit so far. @param {string} name @param {object} values */
export async function askAbout(name, values = {}) {
  if (store.pending.length) await sync();
  return ask(name, values);
}

/** @param {"mine" | "theirs"} [keep] */
async function exchange(keep) {
  try {
    if (!store.pending.length) await look();
    for (let answer = keep; store.pending.length && !store.conflict; answer = undefined) {
      await save(answer);
    }
  } catch (error) {
    update({ fault: messageOf(error) });
  }
}

async function look() {
  const { deck, ...lobby } = await ask("open");
  if (!deck) update({ lobby, fault: "" });
  // Nothing changes under a finger. An edit that it makes is then asked about.
  else if (deck.revision === store.deck.revision || !(isPointerDown || store.pending.length)) {
    take(deck, []);
  }
}

/** @param {"mine" | "theirs"} [keep] */
async function save(keep) {
  const { conflict, deck, done, refused } = await ask("edit", { edits: store.pending, keep });
  if (conflict) {
    update({ conflict: "new", fault: "" });
    setTimeout(() => update({ conflict: "open" }), READING_MS);
    return;
  }
  const settled = store.pending.filter((edit) => edit.number <= done);
  store.pending = refused && !settled.length ? [] : store.pending.slice(settled.length);
  store.refusal = refused ? `${say("not_saved")} ${sentence(refused)}` : "";
  if (keep === "theirs") store.pending = [];
  take({ ...deck, isForeign: deck.isForeign && !keep }, settled);
}

/** @param {Deck} deck @param {Edit[]} settled */
function take(deck, settled) {
  for (const [key, card] of Object.entries(deck.cards)) {
    store.typed.set(key, { ...card, look: lookOf(card, deck.blocksKey) });
  }
  const notices = deck.copies.map((copy) => say("kept_a_copy", copy));
  if (deck.isForeign) {
    store.changedElsewhereAt = performance.now();
    notices.unshift(say("was_changed"));
  }
  const chosen = cardToShow(deck, settled);
  store.notices = [...new Set([...store.notices, ...notices])];
  Object.assign(store, { deck, lobby: null, fault: "" });
  choose(chosen);
}

/** @param {Deck} deck @param {Edit[]} settled */
function cardToShow({ order, blocksKey }, settled) {
  const before = store.deck.order ?? [];
  const keys = new Map(before.map(({ id, key }) => [id, key]));
  const own = order.find(({ id }) => id === (before.length ? store.chosen : lastChosen));
  const leadsOn = settled.some((edit) => LEADING_ON.includes(edit.do));
  const added = order.find(({ id }) => !keys.has(id));
  const isOwnChanged = own?.key !== keys.get(store.chosen) || blocksKey !== store.deck.blocksKey;
  const changed = isOwnChanged ? undefined : order.find(({ id, key }) => keys.get(id) !== key);
  const place = Math.max(
    0,
    before.findIndex(({ id }) => id === store.chosen),
  );
  return ((leadsOn && (added ?? changed)) || own || order[place] || order.at(-1))?.id ?? -1;
}

const lastChosen = Number(sessionStorage.getItem("chosen") ?? -1);
for (const kind of ["pointerdown", "pointerup", "pointercancel"]) {
  const note = () => {
    isPointerDown = kind === "pointerdown";
  };
  window.addEventListener(kind, note, true);
}
window.addEventListener("pagehide", () => {
  sessionStorage.setItem("chosen", String(store.chosen));
  if (store.pending.length) ask("edit", { edits: store.pending }, true).catch(messageOf);
});
window.addEventListener("beforeunload", (event) => {
  if (store.pending.length && (store.fault || store.conflict)) event.preventDefault();
});
