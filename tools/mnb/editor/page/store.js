// The deck as the server last gave it. Edits go there one at a time, and in order.
import { button, dialog, html } from "./dom.js";
import { ask, complain, Conflict, Trouble } from "./server.js";
import { say } from "./words.js";

/** @import {Card, Deck, Verdict} from "./types.js" */

const JUDGED_AT_ONCE = 64;

export const store = {
  deck: /** @type {Deck} */ ({ revision: "" }),
  /** @type {Map<string, Card>} */ cards: new Map(),
  /** @type {Map<string, Verdict>} */ verdicts: new Map(),
  at: Number(sessionStorage.getItem("at")), // the chosen card
  unsaved: 0, // edits on their way
  failed: false, // the last of them
  visit: 0, // counts the times that the chosen card has changed by other means than its editor
};

/** @type {(() => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<string>} */
const beingJudged = new Set();
let isJudgingAll = false;

/** @param {() => void} listener */
export function listen(listener) {
  listeners.push(listener);
}

export function tell() {
  for (const listener of listeners) listener();
}

export function cardAt(at = store.at) {
  return store.cards.get(store.deck.order[at]);
}

export function verdictAt(at = store.at) {
  return store.verdicts.get(store.deck.order[at]);
}

/** @param {number} at */
export function choose(at) {
  store.at = Math.max(0, Math.min(at, store.deck.order.length - 1));
  store.visit += 1;
  sessionStorage.setItem("at", String(store.at));
  tell();
  judge();
}

/** Like `ask`, about the deck with every edit so far. @param {string} name @param {object} values */
export async function askAbout(name, values = {}) {
  await queue;
  return ask(name, { ...values, revision: store.deck.revision });
}

/** @param {Deck} deck */
export function take(deck) {
  store.deck = deck;
  for (const [key, card] of Object.entries(deck.cards)) store.cards.set(key, card);
  complain(deck.warning);
}

/** Takes up any change that was made to the file elsewhere. */
export function refresh() {
  return inTurn(async () => {
    const { revision } = store.deck;
    const deck = await ask("open", { revision });
    if (deck.revision === revision) return;
    take(deck);
    choose(store.at);
  });
}

/**
 * @param {string} action @param {object} values
 * @param {(deck: Deck) => number} [chosen]  the card to go to; without it, the editor stays as it is
 * @returns {Promise<boolean>} whether it was saved
 */
export function edit(action, values = {}, chosen = undefined) {
  store.unsaved += 1;
  tell();
  return inTurn(async () => {
    const before = store.deck;
    try {
      take(await send({ ...values, do: action, revision: before.revision }));
      store.failed = false;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      store.failed = !(error instanceof Conflict);
      if (store.failed) complain(`${say("not_saved")} ${error.message}`);
      store.unsaved -= 1;
      choose(store.at);
      return false;
    }
    store.unsaved -= 1;
    if (chosen) choose(chosen(before));
    else tell();
    judge();
    return true;
  });
}

/** Changes the chosen card. @param {object} values */
export function change(values) {
  return edit("change", { ...values, at: store.at });
}

/** Also goes to the card that it concerns. @param {"undo" | "redo"} action */
export function step(action) {
  return edit(action, {}, (before) => {
    const { order } = store.deck;
    const differs = (order.length > before.order.length ? order : before.order).findIndex(
      (_, at) => order[at] !== before.order[at],
    );
    return differs < 0 ||
      (order.length === before.order.length && order[store.at] !== before.order[store.at])
      ? store.at
      : differs;
  });
}

/** @template T @param {() => Promise<T>} job */
function inTurn(job) {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

/** @param {object} request @returns {Promise<Deck>} */
async function send(request) {
  try {
    return await ask("edit", request);
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
    if (await keepsMine()) return ask("edit", { ...request, insist: true });
    take(await ask("open"));
    throw error;
  }
}

/** @returns {Promise<boolean>} */
function keepsMine() {
  return new Promise((resolve) => {
    const { body, close } = dialog("changed_outside", () => resolve(false));
    const mine = () => {
      resolve(true);
      close();
    };
    body.append(
      html("p", {}, say("about_conflict")),
      html(
        "div",
        { class: "row" },
        button("take_theirs", "download", close),
        button("keep_mine", "check", mine),
      ),
    );
  });
}

/** The chosen card at once, and the others in the background. */
async function judge() {
  const judging = judgeCards([store.at]);
  if (isJudgingAll) return judging;
  isJudgingAll = true;
  try {
    await judging;
    // Outlines can take seconds, so they come last.
    const isSlow = (/** @type {number} */ at) => Number(Boolean(cardAt(at)?.outline));
    while (await judgeCards([...store.deck.order.keys()].sort((a, b) => isSlow(a) - isSlow(b))));
  } finally {
    isJudgingAll = false;
  }
}

/** Gives whether there was any to judge. @param {number[]} places */
async function judgeCards(places) {
  const { order, revision } = store.deck;
  const isNew = (/** @type {string} */ key) =>
    key && !store.verdicts.has(key) && !beingJudged.has(key);
  const cards = places.filter((at) => isNew(order[at])).slice(0, JUDGED_AT_ONCE);
  if (!cards.length) return false;
  const first = order[cards[0]];
  beingJudged.add(first);
  const verdicts = await ask("judge", { revision, cards }).finally(() => beingJudged.delete(first));
  for (const [key, verdict] of Object.entries(verdicts)) store.verdicts.set(key, verdict);
  tell();
  return true;
}

window.addEventListener("beforeunload", (event) => {
  if (store.unsaved) event.preventDefault();
});
