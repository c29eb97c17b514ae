// What can be done to a block on the grid. Each move ends in one edit, or in none.
import { centred, holds, layout, pointOf, saveCubes } from "./board.js";
import { bounds, moved, spot } from "./cells.js";
import { named } from "./controls.js";
import { chosenCard, store, update } from "./store.js";

/** @import {Card, Cell, Cube} from "./types.js" */

const DRAG_FROM = 6; // pixels; a shorter way is a tap
const SLIP = 40; // and so is this much, in the tray
let isGrabbing = false;

/** @param {Card} card @param {number} block */
export const cellsOf = (card, block) => layout(card).cubes.filter((cube) => cube[2] === block);
/** @param {Card} card @param {number} block */
const othersOf = (card, block) => layout(card).cubes.filter((cube) => cube[2] !== block);
/** @param {number} block @returns {Cube[]} */
const fromTray = (block) => store.deck.blocks[block].cells.map(([x, y]) => [x, y, block]);

/** Gives a test of whether the block fits on some cells. @param {Card} card @param {number} block */
export function roomFor(card, block) {
  const taken = new Set(othersOf(card, block).map(spot));
  return (/** @type {Cube[]} */ cells) =>
    holds(cells) && !cells.some((cell) => taken.has(spot(cell)));
}

/** @param {number} block */
export function pick(block) {
  update({ block });
  (named(`placed-${block}`) ?? named(`tray-${block}`))?.focus();
}

/** With no cells, it goes back to the tray. @param {Card} card @param {number} block @param {Cube[]} cells */
export function place(card, block, cells) {
  saveCubes(card, [...othersOf(card, block), ...cells]);
  pick(block);
}

/**
 * @param {Card} card @param {number} block @param {Cube[]} cells
 * @param {number} climb  the cost of a step up, against one aside
 */
function placeNear(card, block, cells, climb = 0.9) {
  const [{ width, height }, fits] = [store.deck.limits, roomFor(card, block)];
  /** @type {Cell[]} */
  const steps = [];
  for (let up = -height; up <= height; up++) {
    for (let across = -width; across <= width; across++) steps.push([across, up]);
  }
  const cost = (/** @type {Cell} */ [across, up]) => Math.abs(across) + Math.max(up * climb, -up);
  const step = steps.sort((a, b) => cost(a) - cost(b)).find((way) => fits(moved(cells, ...way)));
  if (step) place(card, block, moved(cells, ...step));
}

/** As low and as near to the middle as there is room. @param {Card} card @param {number} block */
export function add(card, block) {
  placeNear(card, block, centred(fromTray(block), card.tilted), 0.1);
}

/** About its middle. @param {Card} card @param {number} block @param {(x: number, y: number) => Cell} transform */
function reshape(card, block, transform) {
  const cells = cellsOf(card, block);
  const shaped = cells.map(([x, y]) => /** @type {Cube} */ ([...transform(x, y), block]));
  const [old, made] = [bounds(cells), bounds(shaped)];
  const across = old[0] - made[0] + Math.trunc((old[2] - old[0] - made[2] + made[0]) / 2);
  placeNear(card, block, moved(shaped, across, old[1] - made[1]));
}

/** @param {Card} card @param {number} block */
export const turn = (card, block) => reshape(card, block, (x, y) => [y, -x]);
/** @param {Card} card @param {number} block */
export const flip = (card, block) =>
  reshape(card, block, (x, y) => (card.tilted ? [y, x] : [-x, y]));

/** It jumps over what is in its way. @param {Card} card @param {number} block @param {Cell} way */
export function nudge(card, block, way) {
  const fits = roomFor(card, block);
  let cells = cellsOf(card, block);
  do cells = moved(cells, ...way);
  while (holds(cells) && !fits(cells));
  if (holds(cells)) place(card, block, cells);
}

/** Follows the pointer until it lets go. @param {Card} card @param {number} block @param {PointerEvent} start */
export function grab(card, block, start) {
  if (start.button || isGrabbing) return;
  isGrabbing = true;
  start.preventDefault();
  const [placed, stop] = [cellsOf(card, block), new AbortController()];
  const cells = placed.length ? placed : fromTray(block);
  const [, , right, top] = bounds(cells);
  const held = placed.length ? pointOf(start) : [(right + 1) / 2, (top + 1) / 2];
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== start.pointerId) return;
    const [way, [x, y]] = [Math.hypot(event.x - start.x, event.y - start.y), pointOf(event)];
    const carried = moved(cells, Math.round(x - held[0]), Math.round(y - held[1]));
    const isTap = placed.length ? !store.dragged && way < DRAG_FROM : way < SLIP;
    if (event.type === "pointermove") {
      return update({ dragged: isTap ? null : { card: card.id, block, cells: carried } });
    }
    stop.abort();
    isGrabbing = false;
    update({ dragged: null });
    const now = chosenCard();
    if (event.type === "pointercancel" || now?.id !== card.id) return;
    if (isTap) return placed.length ? pick(block) : add(now, block);
    if (carried.some((cell) => holds([cell]))) placeNear(now, block, carried);
    else if (placed.length) place(now, block, []);
  };
  // The touched element may go, and a finger's events would be lost with it.
  named("board")?.setPointerCapture(start.pointerId);
  for (const kind of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    window.addEventListener(kind, follow, { signal: stop.signal });
  }
}
