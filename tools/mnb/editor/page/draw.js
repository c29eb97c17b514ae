// Drawing an outline, which the server fills with blocks.
import { board, centred, cursorShape, holds, layout, leave, painting, saveCubes } from "./board.js";
import { judgedBlock } from "./build.js";
import { bounds, byBlock, cornered, lookOf, moved, signature } from "./cells.js";
import { button, named, press, row } from "./controls.js";
import { h } from "./dom.js";
import { edit } from "./saving.js";
import { lettering, outlineShape, thumbnail } from "./shapes.js";
import { fillsKey, including, store, update, verdictOf } from "./store.js";
import { hint, verdictLine } from "./verdict.js";
import { say } from "./words.js";

/** @import {Card, Cube, Mark, Placed} from "./types.js" */

const BRUSHES = /** @type {const} */ ([
  ["cube", "#"],
  ["maybe", "?"],
  ["erase", ""],
]);

/** @param {Card} card @returns {import("./work.js").Editor} */
export function drawer(card) {
  const saved = layout(card);
  const marks = store.stroke?.of === card.id ? store.stroke.marks : saved.marks;
  const isPainting = signature(marks) !== signature(saved.marks);
  const [cubes, found] = isPainting ? [[]] : [saved.cubes, store.fills.get(fillsKey(card))];
  const shapes = [
    outlineShape(marks),
    ...byBlock(cubes).map(([block, cells]) => judgedBlock(card, block, cells)),
    ...marks.filter((mark) => mark[2] === "?").map((mark) => lettering("?", mark, false, "maybe")),
    cursorShape(),
  ];
  const attributes = { "data-name": "board", "aria-label": say("about_drawing") };
  const paint = card.tilted
    ? {}
    : painting(card.id, saved.marks, store.brush, (outline) => saveOutline(card, outline));
  const brushes = BRUSHES.map(([key, brush]) =>
    button(key, key, () => update({ brush }), {
      "aria-pressed": store.brush === brush,
      disabled: card.tilted,
    }),
  );
  const near = cubes.length ? [] : (found?.near ?? []);
  const needed = marks.filter((mark) => mark[2] === "#").length;

  /** @returns {import("./verdict.js").Line} */
  function line() {
    if (card.tilted) return hint("is_tilted");
    if (!needed) return hint("how_to_draw");
    if (isPainting) return hint("searching");
    if (cubes.length || !found?.why || card.mistakes.length) return verdictLine(card);
    return {
      mood: "bad",
      text: `${say(`verdict_${found.why}`)} ${near.length ? say("see_nearest") : ""}`,
    };
  }

  return {
    stage: board({ ...attributes, ...paint }, shapes, cubes.length ? cubes : marks, card.tilted),
    line: line(),
    cubes: needed,
    keys: "about_drawing",
    tools: [
      row(brushes),
      row(
        near.map((shape) => nearButton(card, shape)),
        found && cubes.length > 0 && ways(card, cubes, found.fills),
      ),
    ],
  };
}

/** A drawing that comes back to the shape that was built gets the same blocks. @param {Card} card @param {Mark[]} outline */
function saveOutline(card, outline) {
  if (!card.outline) update({ built: including(store.built, [card.id, card.cubes]) });
  const built = store.built.get(card.id) ?? [];
  const shape = signature(built.map(([x, y]) => [x, y, "#"]));
  const isAsBuilt = built.length > 0 && shape === signature(outline);
  const [left, bottom] = bounds(outline);
  const change = isAsBuilt ? { cubes: cornered(built, left, bottom) } : { outline };
  leave(card.id, /** @type {Placed[]} */ (change.cubes ?? outline));
  edit("change", { card: card.id, ...change });
}

/** @param {Card} card @param {Cube[]} cubes */
function nearButton(card, cubes) {
  const take = () => {
    saveCubes(card, centred(cubes));
    named("board")?.focus();
  };
  const attributes = {
    key: "near",
    class: "near",
    title: say("take_nearest"),
    "aria-label": say("take_nearest"),
  };
  return press(take, attributes, thumbnail({ ...card, cubes }));
}

/** @param {Card} card @param {Cube[]} cubes  on the grid @param {Cube[][]} found  from the outline's corner */
function ways(card, cubes, found) {
  const isOwn = (/** @type {Cube[]} */ fill) => signature(fill) === signature(cubes);
  const own = cornered(cubes, ...((card.outline && verdictOf(card)?.at) || [0, 0]));
  const fills = found.some(isOwn) ? found : [own, ...found];
  const at = fills.findIndex(isOwn);
  /** @param {number} step */
  const turnTo = (step) => {
    const [[x, y], [left, bottom]] = [bounds(cubes), bounds(fills[at])];
    const next = moved(fills[(at + step + fills.length) % fills.length], x - left, y - bottom);
    // The card becomes this picture, and the same ways lead on from it.
    const look = lookOf({ ...card, outline: null, cubes: next }, store.deck.blocksKey);
    const key = fillsKey({ id: card.id, look });
    update({ fills: including(store.fills, [key, { fills, why: "", near: [] }]) });
    saveCubes(card, holds(next) ? next : centred(next));
  };
  const more = { class: "bare", disabled: fills.length < 2, repeats: true };
  return [
    button("previous", "previous", () => turnTo(-1), more),
    h("span", {}, say("fill_of", at + 1, fills.length)),
    button("next", "next", () => turnTo(1), more),
  ];
}
