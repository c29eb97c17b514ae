// The grid on its table, for building and for drawing; and painting on any grid.
import { refill, svg } from "./dom.js";
import { bounds, extent, moved, onGrid, spot, squares } from "./shapes.js";
import { store } from "./store.js";

/** @import {Cell, Mark} from "./types.js" */
/** @import {Placed} from "./shapes.js" */

/** @type {Record<string, Cell>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/**
 * For all that a finger drags. Chromium would take a quick drag for scrolling, in spite of
 * `touch-action`, and lose the next tap. @param {TouchEvent} event
 */
export function claimTouch(event) {
  event.preventDefault();
  // As a tap otherwise would, so that the tablet puts its keyboard away.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

export class Board {
  constructor(width = store.deck.limits.width, height = store.deck.limits.height) {
    this.width = width;
    this.height = height;
    this.element = svg("svg", { class: "board", role: "application", ontouchstart: claimTouch });
    this.layer = onGrid(false);
  }

  /** @param {Placed[] | null} standing  the table is under these @param {boolean} tilted @param {SVGElement[]} shapes */
  draw(standing, tilted, shapes) {
    const cells = Array.from(
      { length: this.width * this.height },
      (_, at) => /** @type {Cell} */ ([at % this.width, Math.floor(at / this.width)]),
    );
    const { left, top, right, bottom } = extent(cells, tilted);
    const floor = standing?.length ? extent(standing, tilted).bottom : bottom;
    const table = {
      class: "table",
      x: left - 0.2,
      y: floor,
      width: right - left + 0.4,
      height: 0.4,
      rx: 0.15,
    };
    this.element.setAttribute(
      "viewBox",
      `${left - 0.2} ${top - 0.2} ${right - left + 0.4} ${bottom - top + (standing ? 0.7 : 0.4)}`,
    );
    this.layer = onGrid(tilted, ...shapes);
    const grid = onGrid(tilted, svg("path", { class: "grid", d: squares(cells) }));
    refill(this.element, grid, standing && svg("rect", table), this.layer);
  }

  /** Where the pointer is on the grid, in cubes. @param {PointerEvent} event @returns {Cell} */
  point({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.layer.getScreenCTM()?.inverse(),
    );
    return [x, y];
  }

  /** @param {Placed[]} cells */
  holds(cells) {
    return cells.every(([x, y]) => x >= 0 && y >= 0 && x < this.width && y < this.height);
  }

  /** @template {Placed} T @param {T[]} cells  that begin at 0, 0 @param {boolean} upToo */
  centred(cells, upToo = false) {
    const [, , right, top] = bounds(cells);
    return moved(cells, (this.width - 1 - right) >> 1, upToo ? (this.height - 1 - top) >> 1 : 0);
  }
}

/** Paints with a pointer, or with the arrow keys and the space bar. */
export class Painter {
  brush = "#"; // or "?", or "" to rub out
  /** @type {Cell} */ #cursor;
  /** @type {string | null} */ #stroke = null;
  /** @type {Cell} */ #last = [0, 0];

  /** @param {Board} board @param {Mark[]} marks @param {(isFinished: boolean) => void} onpaint */
  constructor(board, marks, onpaint) {
    this.board = board;
    this.marks = marks;
    this.onpaint = onpaint;
    this.#cursor = [board.width >> 1, 0];
    const { element } = board;
    element.tabIndex = 0;
    element.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      element.setPointerCapture(event.pointerId);
      this.#begin(board.point(event));
    });
    element.addEventListener("pointermove", (event) => this.#strokeTo(board.point(event)));
    element.addEventListener("lostpointercapture", () => this.#end());
    element.addEventListener("keydown", (event) => this.#takeKey(event));
  }

  get cursorShape() {
    return svg("path", { class: "cursor", d: squares([this.#cursor]) });
  }

  /** A stroke that begins on its own paint rubs out. @param {Cell} point */
  #begin([x, y]) {
    const here = spot([Math.floor(x), Math.floor(y)]);
    const isPainted = this.marks.some((mark) => spot(mark) === here && mark[2] === this.brush);
    this.#stroke = isPainted ? "" : this.brush;
    this.#last = [x, y];
    this.#strokeTo([x, y]);
  }

  /** @param {Cell} point */
  #strokeTo([x, y]) {
    if (this.#stroke === null) return;
    const [before, [fromX, fromY]] = [this.marks, this.#last];
    const steps = Math.ceil(2 * Math.hypot(x - fromX, y - fromY)) || 1;
    for (let step = 1; step <= steps; step++) {
      /** @type {Cell} */
      const cell = [
        Math.floor(fromX + ((x - fromX) * step) / steps),
        Math.floor(fromY + ((y - fromY) * step) / steps),
      ];
      const old = this.marks.find((mark) => spot(mark) === spot(cell));
      if (!this.board.holds([cell]) || (old?.[2] ?? "") === this.#stroke) continue;
      this.marks = this.marks.filter((mark) => mark !== old);
      if (this.#stroke) this.marks.push([...cell, this.#stroke]);
    }
    this.#last = [x, y];
    if (this.marks !== before) this.onpaint(false);
  }

  #end() {
    if (this.#stroke === null) return;
    this.#stroke = null;
    this.onpaint(true);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (event.key in ARROWS) {
      const next = moved([this.#cursor], ...ARROWS[event.key]);
      if (this.board.holds(next)) [this.#cursor] = next;
      this.board.element.querySelector(".cursor")?.replaceWith(this.cursorShape);
    } else if (event.key === " " || event.key === "Enter") {
      this.#begin(this.#cursor);
      this.#end();
    } else return;
    event.preventDefault();
  }
}
