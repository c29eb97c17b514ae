// Draws blocks as SVG. A cube is 1 by 1, and y is up, as everywhere else.
import { svg } from "./dom.js";
import { store } from "./store.js";

/** @import {Cell, Cube, Face, Mark} from "./types.js" */
/** @typedef {readonly [x: number, y: number, ...unknown[]]} Placed */

const NUMERALS = { four: "4", five: "5", pass_left: "← 4", one_hand: "", ten: "10" };
export const KINDS = Object.keys(NUMERALS);

/** @param {Placed} cell */
export const spot = ([x, y]) => `${x},${y}`;

/** Left, bottom, right and top of these points. @param {Placed[]} points */
export function bounds(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/**
 * @template {Placed} T
 * @param {T[]} cells @param {number} across @param {number} up @returns {T[]}
 */
export function moved(cells, across, up) {
  return cells.map(
    ([x, y, ...rest]) => /** @type {T} */ (/** @type {Placed} */ ([x + across, y + up, ...rest])),
  );
}

/** The place of a point of the grid in a picture, with y down. @param {Placed} point @param {boolean} tilted @returns {Cell} */
export function shown([x, y], tilted) {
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

/** @param {boolean} tilted @param {SVGElement[]} children */
export function onGrid(tilted, ...children) {
  return svg("g", { transform: `${tilted ? "rotate(-45) " : ""}scale(1 -1)` }, ...children);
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
  const transform = `translate(${x + 0.5} ${y + 0.5}) scale(1 -1) rotate(${tilted ? 45 : 0})`;
  return svg("text", { class: style, transform }, text);
}

/** With its letter, so that it differs by more than colour. @param {number} block @param {Placed[]} cells */
export function blockShape(block, cells, tilted = false) {
  const { shown: fill, letter } = store.deck.blocks[block];
  const [left, bottom, right, top] = bounds(cells);
  const far = (/** @type {Placed} */ [x, y]) =>
    Math.hypot(2 * x - left - right, 2 * y - bottom - top);
  const middle = cells.reduce((best, cell) => (far(cell) < far(best) ? cell : best));
  return svg(
    "g",
    { class: "block" },
    svg("path", { class: "cubes", d: squares(cells), fill }),
    svg("path", { class: "rim", d: rim(cells) }),
    lettering(letter, middle, tilted),
  );
}

/** @param {Cube[]} cubes @returns {[number, Cube[]][]} */
export function byBlock(cubes) {
  const blocks = [...new Set(cubes.map((cube) => cube[2]))].sort((a, b) => a - b);
  return blocks.map((block) => [block, cubes.filter((cube) => cube[2] === block)]);
}

/** @param {Mark[]} marks */
export function outlineShape(marks) {
  const [must, may] = ["#", "?"].map((sign) => marks.filter((mark) => mark[2] === sign));
  return svg(
    "g",
    {},
    svg("path", { class: "may", d: squares(may) }),
    svg("path", { class: "must", d: squares(must) }),
  );
}

/** A small picture that fills its element. @param {Placed[]} cells @param {boolean} tilted @param {SVGElement[]} shapes */
export function framed(cells, tilted, shapes, least = 4) {
  const { left, top, right, bottom } = extent(cells.length ? cells : [[0, 0]], tilted);
  const side = Math.max(least, right - left, bottom - top) + 0.5;
  const viewBox = `${(left + right - side) / 2} ${(top + bottom - side) / 2} ${side} ${side}`;
  return svg("svg", { viewBox, "aria-hidden": true }, onGrid(tilted, ...shapes));
}

/** @param {Face} face @param {Mark[] | null} outline  for one that has no cubes */
export function thumbnail({ kind, cubes, tilted }, outline = null) {
  if (kind in NUMERALS) {
    const text = NUMERALS[/** @type {keyof NUMERALS} */ (kind)];
    const sign = lettering(text || "\uf256", [0, 0], false, text ? "numeral" : "numeral sign");
    return framed([], false, [sign]);
  }
  if (outline && !cubes.length) return framed(outline, false, [outlineShape(outline)]);
  return framed(
    cubes,
    tilted,
    byBlock(cubes).map(([block, cells]) => blockShape(block, cells, tilted)),
  );
}
