// All that the page knows. Every view is drawn from this, each time that it changes.
import { lookOf } from "./cells.js";

/** @import {Card, Cell, Cube, Deck, Dialog, Edit, Fills, ShelfDeck, Stroke, Typed, Verdict} from "./types.js" */

export const store = {
  // The file, as the server last gave it, and the edits that it has not confirmed.
  deck: /** @type {Deck} */ ({ revision: 0 }),
  /** @type {Map<string, Typed>} */ typed: new Map(), // by key
  /** @type {Edit[]} */ pending: [],
  /** @type {{shelf: ShelfDeck[], files: string[]} | null} */ lobby: null,
  /** @type {"" | "new" | "open"} */ conflict: "",
  changedElsewhereAt: -Infinity,
  fault: "", // why the file can't be reached
  refusal: "", // why the last edit was not saved
  /** @type {string[]} */ notices: [],

  // Answers, each kept under what it is about.
  /** @type {Map<string, Verdict>} */ verdicts: new Map(),
  /** @type {Map<string, Fills>} */ fills: new Map(),
  preview: { about: "", card: -1, url: "" },
  /** @type {{count: number, made: number} | null} */ making: null,

  // Where the user is.
  chosen: -1, // a card's id
  tab: "",
  block: -1,
  brush: "#", // or "?", or "" to rub out
  /** @type {Cell} */ cursor: [3, 0],
  /** @type {Stroke | null} */ stroke: null,
  /** @type {{card: number, block: number, cells: Cube[]} | null} */ dragged: null,
  /** @type {Map<string, Cell>} */ corners: new Map(), // where on its grid each picture was left
  /** @type {Set<number>} */ inSight: new Set(),
  /** @type {Dialog | null} */ dialog: null,
  /** @type {Record<string, string | boolean>} */ form: { cube_mm: "" },
  draft: { key: "", text: "" },
};

/** @type {(() => void)[]} */
export const listeners = [];
let shown = { deck: store.deck, pending: store.pending, cards: /** @type {Card[]} */ ([]) };

/** @param {Partial<typeof store>} changes */
export function update(changes = {}) {
  Object.assign(store, changes);
  for (const listener of listeners) listener();
}

/** As the file will have them, once the pending edits are saved. */
export function cards() {
  const { deck, pending, typed } = store;
  if (shown.deck !== deck || shown.pending !== pending) {
    const saved = deck.order.map(
      (place) => /** @type {Card} */ ({ ...typed.get(place.key), ...place }),
    );
    shown = { deck, pending, cards: saved.map((card) => pending.reduce(edited, card)) };
  }
  return shown.cards;
}

/** @param {Card} card @param {Edit} edit @returns {Card} */
function edited(card, edit) {
  if (edit.card !== card.id) return card;
  if (edit.do === "name") {
    return { ...card, key: "", names: { ...card.names, [edit.language]: edit.text } };
  }
  if (edit.do !== "change") return card;
  const redrawn = edit.outline ? { cubes: [], tilted: false } : edit.cubes && { outline: null };
  const changed = { ...card, ...redrawn, ...edit, key: "" };
  if (redrawn) changed.blank = !(edit.outline ?? edit.cubes).length;
  return { ...changed, look: lookOf(changed, store.deck.blocksKey) };
}

export function chosenCard() {
  return cards().find((card) => card.id === store.chosen);
}

/** @param {Card} card */
export const verdictOf = (card) => store.verdicts.get(card.look);
/** @param {{id: number, look: string}} card */
export const fillsKey = (card) => `${card.id} ${card.look}`;
/** @param {Card} card */
export const tabOf = (card) => store.tab || (card.outline ? "draw" : "build");

/** @param {number} id */
export function choose(id) {
  update(id === store.chosen ? {} : { chosen: id, tab: "", block: -1 });
}
