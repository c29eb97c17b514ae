// The grid on its table, where a picture lies on it, and painting on any grid.
import { bounds, cornered, moved, signature, spot } from "./cells.js";
import { h } from "./dom.js";
import { edit } from "./saving.js";
import { extent, onGrid, squares } from "./shapes.js";
import { including, store, tabOf, update, verdictOf } from "./store.js";

/** @import {Attributes, View} from "./dom.js" */
/** @import {Card, Cell, Cube, Mark, Placed} from "./types.js" */
/** @typedef {{width: number, height: number}} Size */

/** @type {Record<string, Cell>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** @returns {Size} */
const cardSize = () => store.deck.limits;

/**
 * For all that a finger drags. Chromium would take a quick drag for scrolling, in spite of
 * `touch-action`, and lose the next tap. @param {TouchEvent} event
 */
export function claimTouch(event) {
  if (event.cancelable) event.preventDefault();
  // As a tap otherwise would, so that the tablet puts its keyboard away.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/**
 * @param {Attributes} attributes @param {View[]} shapes
 * @param {Placed[] | null} standing  the table is under these @param {Size} size
 */
export function board(attributes, shapes, standing, tilted = false, size = cardSize()) {
  const cells = Array.from(
    { length: size.width * size.height },
    (_, at) => /** @type {Cell} */ ([at % size.width, Math.floor(at / size.width)]),
  );
  const { left, top, right, bottom } = extent(cells, tilted);
  const [x, width] = [left - 0.2, right - left + 0.4];
  const y = standing?.length ? extent(standing, tilted).bottom : bottom;
  const viewBox = `${x} ${top - 0.2} ${width} ${bottom - top + (standing ? 0.7 : 0.4)}`;
  return h(
    "svg",
    { class: "board", role: "application", viewBox, ontouchstart: claimTouch, ...attributes },
    onGrid(tilted, h("path", { class: "grid", d: squares(cells) })),
    standing && h("rect", { class: "table", x, y, width, height: 0.4, rx: 0.15 }),
    onGrid(tilted, ...shapes),
  );
}

/** Where the pointer is on the foremost grid, in cubes. @param {PointerEvent} event @returns {Cell} */
export function pointOf({ clientX, clientY }) {
  const grid = /** @type {SVGGElement} */ ([...document.querySelectorAll(".board > g")].at(-1));
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(grid?.getScreenCTM()?.inverse());
  return [x, y];
}

/** @param {Placed[]} cells @param {Size} size */
export function holds(cells, size = cardSize()) {
  return cells.every(([x, y]) => x >= 0 && y >= 0 && x < size.width && y < size.height);
}

/** @template {Placed} T @param {T[]} cells @param {Size} size */
export function centred(cells, upToo = false, size = cardSize()) {
  const [, , right, top] = bounds(cornered(cells));
  return cornered(cells, (size.width - 1 - right) >> 1, upToo ? (size.height - 1 - top) >> 1 : 0);
}

/**
 * The file keeps no place on the grid, so the store does, for Undo too.
 * @template {Placed} T @param {number | string} owner @param {T[]} cells @param {Size} size
 */
export function whereLeft(owner, cells, upToo = false, size = cardSize()) {
  const corner = store.corners.get(`${owner} ${upToo} ${signature(cells)}`);
  const placed = corner && cornered(cells, ...corner);
  return placed && holds(placed, size) ? placed : centred(cells, upToo, size);
}

/** @param {number | string} owner @param {Placed[]} cells */
export function leave(owner, cells, upToo = false) {
  const [left, bottom] = bounds(cells);
  const key = `${owner} ${upToo} ${signature(cells)}`;
  update({ corners: including(store.corners, [key, /** @type {Cell} */ ([left, bottom])]) });
}

/** A card's outline and blocks, on the grid. To be built on, they come down to the table. @param {Card} card */
export function layout(card) {
  const { marks, cubes } = asLeft(card);
  if (card.tilted || tabOf(card) === "draw") return { marks, cubes };
  const air = bounds(cubes.length ? cubes : marks)[1];
  return { marks: moved(marks, 0, -air), cubes: moved(cubes, 0, -air) };
}

/** @param {Card} card @returns {{marks: Mark[], cubes: Cube[]}} */
function asLeft(card) {
  if (!card.outline) {
    const cubes = whereLeft(card.id, card.cubes, card.tilted);
    return { cubes, marks: cubes.map(([x, y]) => [x, y, "#"]) };
  }
  const [marks, { cubes = [], at = [0, 0] } = {}] = [
    whereLeft(card.id, card.outline),
    verdictOf(card),
  ];
  const [left, bottom] = bounds(marks);
  return { marks, cubes: cornered(cubes, left + at[0], bottom + at[1]) };
}

/** Sliding the whole picture is no edit. @param {Card} card @param {Cube[]} cubes */
export function saveCubes(card, cubes, tilted = card.tilted) {
  // A card has no air under it, so the picture comes down to the table.
  leave(card.id, tilted ? cubes : moved(cubes, 0, -bounds(cubes)[1]), tilted);
  const isSame = tilted === card.tilted && signature(cubes) === signature(layout(card).cubes);
  if (!isSame || !cubes.length) edit("change", { card: card.id, cubes, tilted });
}

/**
 * Paints with one pointer, or with the arrow keys and the space bar.
 * @param {number | string} of  whose marks they are @param {Mark[]} marks @param {string} brush
 * @param {(marks: Mark[]) => void} onpainted @param {Size} size @returns {Attributes}
 */
export function painting(of, marks, brush, onpainted, size = cardSize()) {
  /** A stroke that begins on its own paint rubs out. @param {Cell} point @param {number} pointer */
  const begin = ([x, y], pointer) => {
    const here = spot([Math.floor(x), Math.floor(y)]);
    const isPainted = marks.some((mark) => spot(mark) === here && mark[2] === brush);
    update({ stroke: { of, pointer, paint: isPainted ? "" : brush, marks, last: [x, y] } });
    finish = (painted) => painted !== marks && onpainted(painted);
    strokeTo([x, y], size);
  };
  return {
    tabindex: 0,
    onpointerdown: (/** @type {PointerEvent & {currentTarget: Element}} */ event) => {
      if (event.button || store.stroke) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      begin(pointOf(event), event.pointerId);
    },
    onpointermove: (/** @type {PointerEvent} */ event) =>
      event.pointerId === store.stroke?.pointer && strokeTo(pointOf(event), size),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const cursor = cursorIn(size);
      if (event.key in ARROWS) update({ cursor: moved([cursor], ...ARROWS[event.key])[0] });
      else if (event.key !== " " && event.key !== "Enter") return;
      else if (!store.stroke) {
        begin(cursor, -1);
        endStroke();
      }
      event.preventDefault();
    },
  };
}

/** @type {(marks: Mark[]) => void} */
let finish = () => {};

function endStroke() {
  if (store.stroke) finish(store.stroke.marks);
  update({ stroke: null });
}

for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
  window.addEventListener(
    kind,
    (event) => event.pointerId === store.stroke?.pointer && endStroke(),
  );
}

/** @param {Cell} point @param {Size} size */
function strokeTo([x, y], size) {
  if (!store.stroke) return;
  const { paint, last } = store.stroke;
  let { marks } = store.stroke;
  const steps = Math.ceil(2 * Math.hypot(x - last[0], y - last[1])) || 1;
  for (let step = 1; step <= steps; step++) {
    const along = (/** @type {number} */ from, /** @type {number} */ to) =>
      Math.floor(from + ((to - from) * step) / steps);
    /** @type {Cell} */
    const cell = [along(last[0], x), along(last[1], y)];
    const old = marks.find((mark) => spot(mark) === spot(cell));
    if (!holds([cell], size) || (old?.[2] ?? "") === paint) continue;
    marks = marks.filter((mark) => mark !== old);
    if (paint) marks.push([...cell, paint]);
  }
  update({ stroke: { ...store.stroke, marks, last: [x, y] } });
}

/** @param {Size} size @returns {Cell} */
function cursorIn({ width, height }) {
  const [x, y] = store.cursor;
  return [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
}

/** @param {Size} size */
export function cursorShape(size = cardSize()) {
  return h("path", { key: "cursor", class: "cursor", d: squares([cursorIn(size)]) });
}
