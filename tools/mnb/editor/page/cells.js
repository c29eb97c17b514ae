// Arithmetic on cells. A cube is 1 by 1, and y is up, as everywhere else.

/** @import {Cube, Placed, Typed} from "./types.js" */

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

/** With the lower left corner there. @template {Placed} T @param {T[]} cells */
export function cornered(cells, x = 0, y = 0) {
  const [left, bottom] = bounds(cells);
  return moved(cells, x - left, y - bottom);
}

/** The same for the same picture, wherever it is. @param {Placed[]} cells */
export function signature(cells) {
  return cornered(cells).map(String).sort().join(" ");
}

/** @param {Typed} card @param {string} blocksKey */
export function lookOf({ kind, tilted, cubes, outline, hand, mistakes }, blocksKey) {
  const picture = kind === "picture" ? signature(outline ?? cubes) : hand;
  return [blocksKey, kind, tilted, mistakes.length, picture].join("|");
}

/** @param {Cube[]} cubes @returns {[number, Cube[]][]} */
export function byBlock(cubes) {
  const blocks = [...new Set(cubes.map((cube) => cube[2]))].sort((a, b) => a - b);
  return blocks.map((block) => [block, cubes.filter((cube) => cube[2] === block)]);
}
