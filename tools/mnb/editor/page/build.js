// Building a picture with blocks from the tray.
import { ARROWS, Board, claimTouch } from "./board.js";
import { button, html, update, svg } from "./dom.js";
import { blockShape, bounds, byBlock, framed, lettering, moved, spot } from "./shapes.js";
import { change, store, verdictAt } from "./store.js";
import { verdictLine } from "./verdict.js";
import { blockName, say } from "./words.js";

/** @import {Card, Cell, Cube} from "./types.js" */

const DRAG_FROM = 6; // pixels; a shorter way is a tap

export class Builder {
  #board = new Board();
  #chosen = -1;
  #isDrawing = false; // which gives the focus back to the block that had it
  /** @type {{block: number, cells: Cube[]} | null} */ #dragged = null;
  stage = this.#board.element;
  tools = html("div");
  line = verdictLine;

  /** @param {Card} card */
  constructor(card) {
    this.tilted = card.tilted;
    this.cubes = this.#board.centred(
      card.outline ? (verdictAt()?.cubes ?? []) : card.cubes,
      card.tilted,
    );
    this.stage.setAttribute("aria-label", say("about_building"));
    this.stage.addEventListener("keydown", (event) => this.#takeKey(event));
  }

  render() {
    this.#drawBoard();
    const disabled = !this.#cellsOf(this.#chosen).length;
    update(
      this.tools,
      html(
        "div",
        { class: "row" },
        button("turn", "turn", () => this.#turn(), { disabled, title: `${say("turn")} (R)` }),
        button("flip", "flip", () => this.#flip(), { disabled, title: `${say("flip")} (F)` }),
        button("put_back", "remove", () => this.#remove(), { disabled }),
        button("tilt", "tilt", () => this.#tilt(), { "aria-pressed": this.tilted }),
      ),
      html(
        "div",
        { class: "tray" },
        ...store.deck.blocks.map((_, block) => this.#trayButton(block)),
      ),
    );
  }

  #drawBoard() {
    const dragged = this.#dragged;
    const resting = this.cubes.filter((cube) => cube[2] !== dragged?.block);
    const falling = store.unsaved || dragged ? null : verdictAt()?.falling;
    const shapes = byBlock(resting).map(([block, cells]) => {
      const shape = this.#placedBlock(block, cells);
      shape.classList.toggle("falls", block === falling);
      if (block === falling) shape.append(lettering("\uf063", cells[0], this.tilted, "alarm sign"));
      return shape;
    });
    if (dragged) {
      const style = this.#fits(dragged.block, dragged.cells) ? "lifted" : "lifted misfit";
      shapes.push(
        svg("g", { class: style }, blockShape(dragged.block, dragged.cells, this.tilted)),
      );
    }
    this.#isDrawing = true;
    this.#board.draw(this.tilted ? this.cubes : [], this.tilted, shapes);
    this.#isDrawing = false;
  }

  /** @param {number} block @param {Cube[]} cells */
  #placedBlock(block, cells) {
    const attributes = {
      class: block === this.#chosen ? "placed chosen" : "placed",
      tabindex: 0,
      role: "button",
      "data-name": `placed-${block}`,
      "aria-label": blockName(store.deck.blocks[block]),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#grab(event, block),
      onfocus: () => !this.#isDrawing && block !== this.#chosen && this.#choose(block),
    };
    return svg("g", attributes, blockShape(block, cells, this.tilted));
  }

  /** @param {number} block */
  #trayButton(block) {
    const { cells } = store.deck.blocks[block];
    const attributes = {
      disabled: this.#cellsOf(block).length > 0,
      "data-name": `tray-${block}`,
      "aria-label": blockName(store.deck.blocks[block]),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#grab(event, block),
      ontouchstart: claimTouch,
      onclick: (/** @type {MouseEvent} */ event) => !event.detail && this.#add(block), // by a key
    };
    return html("button", attributes, framed(cells, false, [blockShape(block, cells)], 3.5));
  }

  /** @param {number} block */
  #cellsOf(block) {
    return this.cubes.filter((cube) => cube[2] === block);
  }

  /** @param {number} block @returns {Cube[]} */
  #fromTray(block) {
    return store.deck.blocks[block].cells.map(([x, y]) => [x, y, block]);
  }

  /** @param {number} block @param {Cube[]} cells */
  #fits(block, cells) {
    const taken = new Set(this.cubes.filter((cube) => cube[2] !== block).map(spot));
    return this.#board.holds(cells) && !cells.some((cell) => taken.has(spot(cell)));
  }

  /** @param {number} block */
  #choose(block) {
    this.#chosen = block;
    this.render();
    /** @type {SVGElement | null} */ (this.stage.querySelector(".chosen"))?.focus();
  }

  /** Follows the pointer until it lets go. @param {PointerEvent} start @param {number} block */
  #grab(start, block) {
    if (start.button || this.#dragged) return;
    start.preventDefault();
    const [placed, stop] = [this.#cellsOf(block), new AbortController()];
    const cells = placed.length ? placed : this.#fromTray(block);
    const [, , right, top] = bounds(cells);
    const held = placed.length ? this.#board.point(start) : [(right + 1) / 2, (top + 1) / 2];
    /** @param {string} kind @param {(event: PointerEvent) => void} act */
    const on = (kind, act) =>
      window.addEventListener(
        kind,
        (event) =>
          event instanceof PointerEvent && event.pointerId === start.pointerId && act(event),
        { signal: stop.signal },
      );
    // The touched element may be redrawn, and a finger's events would be lost with it.
    this.stage.setPointerCapture(start.pointerId);
    on("pointermove", (event) => {
      if (!this.#dragged && Math.hypot(event.x - start.x, event.y - start.y) < DRAG_FROM) return;
      const [x, y] = this.#board.point(event);
      this.#dragged = {
        block,
        cells: moved(cells, Math.round(x - held[0]), Math.round(y - held[1])),
      };
      this.#drawBoard();
    });
    for (const kind of ["pointerup", "pointercancel"]) {
      on(kind, () => {
        const dropped = this.#dragged?.cells;
        stop.abort();
        this.#dragged = null;
        if (kind === "pointercancel") this.render();
        else if (dropped) this.#drop(block, dropped);
        else if (placed.length) this.#choose(block);
        else this.#add(block);
      });
    }
  }

  /** Off the grid, it goes back to the tray. @param {number} block @param {Cube[]} cells */
  #drop(block, cells) {
    if (cells.some((cell) => this.#board.holds([cell]))) this.#placeNear(block, cells);
    else this.#place(block, []);
  }

  /** As low and as near to the middle as there is room. @param {number} block */
  #add(block) {
    this.#placeNear(block, this.#board.centred(this.#fromTray(block), this.tilted), 0.1);
  }

  /** @param {number} block @param {Cube[]} cells @param {number} climb  the cost of a step up, against one aside */
  #placeNear(block, cells, climb = 0.9) {
    const { width, height } = this.#board;
    /** @type {Cell[]} */
    const steps = [];
    for (let up = -height; up <= height; up++) {
      for (let across = -width; across <= width; across++) steps.push([across, up]);
    }
    const cost = (/** @type {Cell} */ [across, up]) => Math.abs(across) + Math.max(up * climb, -up);
    const step = steps
      .sort((a, b) => cost(a) - cost(b))
      .find((way) => this.#fits(block, moved(cells, ...way)));
    if (step) this.#place(block, moved(cells, ...step));
    else this.render();
  }

  /** A card has no air under it, so the picture comes down to the table. @param {number} block @param {Cube[]} cells */
  #place(block, cells) {
    const cubes = [...this.cubes.filter((cube) => cube[2] !== block), ...cells];
    this.cubes = this.tilted ? cubes : moved(cubes, 0, -bounds(cubes)[1]);
    change({ cubes: this.cubes });
    this.#choose(block);
  }

  /** About its middle. @param {(x: number, y: number) => Cell} transform */
  #reshape(transform) {
    const cells = this.#cellsOf(this.#chosen);
    const shaped = cells.map(([x, y, block]) => /** @type {Cube} */ ([...transform(x, y), block]));
    const [old, made] = [bounds(cells), bounds(shaped)];
    const across = old[0] - made[0] + Math.trunc((old[2] - old[0] - made[2] + made[0]) / 2);
    this.#placeNear(this.#chosen, moved(shaped, across, old[1] - made[1]));
  }

  #turn() {
    this.#reshape((x, y) => [y, -x]);
  }

  #flip() {
    this.#reshape((x, y) => (this.tilted ? [y, x] : [-x, y]));
  }

  #remove() {
    const block = this.#chosen;
    this.#place(block, []);
    /** @type {HTMLElement} */ (this.tools.querySelector(`[data-name="tray-${block}"]`)).focus();
  }

  #tilt() {
    const [left, bottom] = bounds(this.cubes);
    this.tilted = !this.tilted;
    this.cubes = this.#board.centred(moved(this.cubes, -left, -bottom), this.tilted);
    change({ cubes: this.cubes, tilted: this.tilted });
  }

  /** It jumps over what is in its way. @param {Cell} way */
  #nudge(way) {
    let cells = this.#cellsOf(this.#chosen);
    do cells = moved(cells, ...way);
    while (this.#board.holds(cells) && !this.#fits(this.#chosen, cells));
    if (this.#board.holds(cells)) this.#place(this.#chosen, cells);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (event.ctrlKey || event.metaKey || !this.#cellsOf(this.#chosen).length) return;
    const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    if (event.key in ARROWS) this.#nudge(ARROWS[event.key]);
    else if (letter === "KeyR" || event.key === " " || event.key === "Enter") this.#turn();
    else if (letter === "KeyF") this.#flip();
    else if (event.key === "Delete" || event.key === "Backspace") this.#remove();
    else return;
    event.preventDefault();
  }
}
