// Building a picture with blocks from the tray.
import { ARROWS, board, centred, claimTouch, layout, saveCubes } from "./board.js";
import { byBlock } from "./cells.js";
import { button, row } from "./controls.js";
import { h } from "./dom.js";
import { add, cellsOf, flip, grab, nudge, pick, place, roomFor, turn } from "./moves.js";
import { blockShape, lettering, loneBlock, outlineShape } from "./shapes.js";
import { store, verdictOf } from "./store.js";
import { verdictLine } from "./verdict.js";
import { blockName, say } from "./words.js";

/** @import {Card, Cube} from "./types.js" */

/** @param {Card} card @returns {import("./work.js").Editor} */
export function builder(card) {
  const { cubes, marks } = layout(card);
  const dragged = store.dragged?.card === card.id ? store.dragged : null;
  const resting = byBlock(cubes).filter(([block]) => block !== dragged?.block);
  const shapes = resting.map(([block, cells]) => placedBlock(card, block, cells));
  if (dragged) {
    const style = roomFor(card, dragged.block)(dragged.cells) ? "lifted" : "lifted misfit";
    const shape = blockShape(store.deck.blocks[dragged.block], dragged.cells, card.tilted);
    shapes.push(h("g", { class: style }, shape));
  }
  // Blocks replace a drawing that they don't fill only when that is asked for.
  const isDrawing = marks.length > 0 && !cubes.length;
  const attributes = { "data-name": "board", tabindex: -1, "aria-label": say("about_building") };
  const disabled = !cellsOf(card, store.block).length;
  const tilt = () => saveCubes(card, centred(cubes, !card.tilted), !card.tilted);
  return {
    stage: board(
      attributes,
      isDrawing ? [outlineShape(marks)] : shapes,
      card.tilted ? cubes : [],
      card.tilted,
    ),
    line: verdictLine(card),
    cubes: (isDrawing ? marks : cubes).length,
    keys: "about_building",
    tools: [
      row(
        button("turn", "turn", () => turn(card, store.block), { disabled, repeats: true }),
        button("flip", "flip", () => flip(card, store.block), { disabled, repeats: true }),
        button("put_back", "remove", () => place(card, store.block, []), { disabled }),
        button("tilt", "tilt", tilt, { "aria-pressed": card.tilted, disabled: isDrawing }),
        isDrawing && verdictOf(card) && button("start_again", "blocks", () => saveCubes(card, [])),
      ),
      h(
        "div",
        { class: "tray" },
        store.deck.blocks.map((_, block) =>
          trayButton(card, block, isDrawing || cubes.some((cube) => cube[2] === block)),
        ),
      ),
    ],
  };
}

/** With a mark if it falls. @param {Card} card @param {number} block @param {Cube[]} cells */
export function judgedBlock(card, block, cells) {
  const falls = !store.dragged && block === verdictOf(card)?.falling;
  return h(
    "g",
    { key: block, class: falls && "falls" },
    blockShape(store.deck.blocks[block], cells, card.tilted),
    falls && lettering("\uf063", cells[0], card.tilted, "alarm sign"),
  );
}

/** @param {Card} card @param {number} block @param {Cube[]} cells */
function placedBlock(card, block, cells) {
  const attributes = {
    class: block === store.block ? "placed chosen" : "placed",
    tabindex: 0,
    role: "button",
    "data-name": `placed-${block}`,
    "aria-label": blockName(store.deck.blocks[block]),
    onpointerdown: (/** @type {PointerEvent} */ event) => grab(card, block, event),
    onkeydown: (/** @type {KeyboardEvent} */ event) => takeKey(card, block, event),
  };
  return h("g", attributes, judgedBlock(card, block, cells));
}

/** @param {Card} card @param {number} block @param {boolean} disabled */
function trayButton(card, block, disabled) {
  const attributes = {
    disabled,
    "data-name": `tray-${block}`,
    "aria-label": blockName(store.deck.blocks[block]),
    onpointerdown: (/** @type {PointerEvent} */ event) => disabled || grab(card, block, event),
    ontouchstart: claimTouch,
    onclick: (/** @type {MouseEvent} */ event) => !event.detail && add(card, block), // by a key
  };
  return h("button", attributes, loneBlock(store.deck.blocks[block]));
}

/** @param {Card} card @param {number} block @param {KeyboardEvent} event */
function takeKey(card, block, event) {
  if (event.ctrlKey || event.metaKey) return;
  const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  const isPress = event.key === " " || event.key === "Enter";
  if (event.key in ARROWS) nudge(card, block, ARROWS[event.key]);
  else if (isPress && block !== store.block) pick(block);
  else if (letter === "KeyR" || isPress) turn(card, block);
  else if (letter === "KeyF") flip(card, block);
  else if (event.key === "Delete" || event.key === "Backspace") place(card, block, []);
  else return;
  event.preventDefault();
}
