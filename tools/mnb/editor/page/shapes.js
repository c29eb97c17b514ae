// Draws blocks as SVG.
import { bounds, byBlock, spot } from "./cells.js";
import { h } from "./dom.js";
import { store } from "./store.js";

/** @import {View} from "./dom.js" */
/** @import {Block, Cell, Cube, Face, Mark, Placed} from "./types.js" */

const NUMERALS = { four: "4", five: "5", pass_left: "← 4", one_hand: "", ten: "10" };
export const KINDS = Object.keys(NUMERALS);

/** The place of a point of the grid in a picture, with y down. @param {Placed} point @param {boolean} tilted @returns {Cell} */
function shown([x, y], tilted) {
  return tilted ? [(x - y) * Math.SQRT1_2, -(x + y) * Math.SQRT1_2] : [x, -y];
}

/** The edges of a picture of these cells. @param {Placed[]} cells @param {boolean} tilted */
export function extent(cells, tilted) {
  const corners = cells.flatMap(([x, y]) =>
    [0, 1, 2, 3].map((n) => shown([x + (n % 2), y + (n >> 1)], tilted)),
  );
  const [left, top, right, bottom] = bounds(corners);
  return { left, top, right, bottom };
}

/** @param {boolean} tilted @param {View[]} children */
export function onGrid(tilted, ...children) {
  return h("g", { transform: `${tilted ? "rotate(-45) " : ""}scale(1 -1)` }, ...children);
}

/** @param {Placed[]} cells */
export function squares(cells) {
  return cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
}

/** The line round them. @param {Placed[]} cells */
export function rim(cells) {
  const own = new Set(cells.map(spot));
  const edge = (/** @type {Cell} */ beyond, /** @type {string} */ line) =>
    own.has(spot(beyond)) ? "" : line;
  return cells
    .map(([x, y]) =>
      [
        edge([x, y - 1], `M${x} ${y}h1`),
        edge([x, y + 1], `M${x} ${y + 1}h1`),
        edge([x - 1, y], `M${x} ${y}v1`),
        edge([x + 1, y], `M${x + 1} ${y}v1`),
      ].join(""),
    )
    .join("");
}

/** Upright in the middle of a cell. @param {string} text @param {Placed} cell @param {boolean} tilted */
export function lettering(text, [x, y], tilted, style = "letter") {
  // A cube is 20 px to the text, as WebKit misplaces any that is under 1 px.
  const transform = `translate(${x + 0.5} ${y + 0.5}) scale(0.05 -0.05) rotate(${tilted ? 45 : 0})`;
  return h("text", { class: style, transform }, text);
}

/** With its letter, so that it differs by more than colour. @param {Block} block @param {Placed[]} cells */
export function blockShape({ shown: fill, letter }, cells, tilted = false) {
  const [left, bottom, right, top] = bounds(cells);
  const far = (/** @type {Placed} */ [x, y]) =>
    Math.hypot(2 * x - left - right, 2 * y - bottom - top);
  const middle = cells.reduce((best, cell) => (far(cell) < far(best) ? cell : best));
  return h(
    "g",
    { class: "block" },
    h("path", { class: "cubes", d: squares(cells), fill }),
    h("path", { class: "rim", d: rim(cells) }),
    lettering(letter, middle, tilted),
  );
}

/** @param {Cube[]} cubes */
export function blockShapes(cubes, tilted = false) {
  return byBlock(cubes).map(([block, cells]) =>
    blockShape(store.deck.blocks[block], cells, tilted),
  );
}

/** For a tray. @param {Block} block */
export function loneBlock(block) {
  return framed(block.cells, false, [blockShape(block, block.cells)], 3.5);
}

/** @param {Mark[]} marks */
export function outlineShape(marks) {
  const [must, may] = ["#", "?"].map((sign) => marks.filter((mark) => mark[2] === sign));
  return h(
    "g",
    {},
    h("path", { class: "may", d: squares(may) }),
    h("path", { class: "must", d: squares(must) }),
  );
}

/** A small picture that fills its element. @param {Placed[]} cells @param {boolean} tilted @param {View[]} shapes */
export function framed(cells, tilted, shapes, least = 4) {
  const { left, top, right, bottom } = extent(cells.length ? cells : [[0, 0]], tilted);
  const side = Math.max(least, right - left, bottom - top) + 0.5;
  const viewBox = `${(left + right - side) / 2} ${(top + bottom - side) / 2} ${side} ${side}`;
  return h("svg", { viewBox, "aria-hidden": true }, onGrid(tilted, ...shapes));
}

/** @param {Face} face @param {Mark[] | null} outline  for one that has no cubes */
export function thumbnail({ kind, cubes, tilted }, outline = null) {
  if (kind in NUMERALS) {
    const text = NUMERALS[/** @type {keyof NUMERALS} */ (kind)];
    const sign = lettering(text || "\uf256", [0, 0], false, text ? "numeral" : "numeral sign");
    return framed([], false, [sign]);
  }
  if (outline && !cubes.length) return framed(outline, false, [outlineShape(outline)]);
  return framed(cubes, tilted, blockShapes(cubes, tilted));
}
