// One's own set of blocks.
import { board, cursorShape, leave, painting, whereLeft } from "./board.js";
import { bounds, cornered } from "./cells.js";
import { button, labelled, press, row } from "./controls.js";
import { typing } from "./details.js";
import { confirm, open, set, waitFor } from "./dialogs.js";
import { h } from "./dom.js";
import { generator } from "./more.js";
import { askAbout, edit, sync } from "./saving.js";
import { loneBlock, rim, squares } from "./shapes.js";
import { onTheirWay, store } from "./store.js";
import { blockName, blockWord, say } from "./words.js";

/** @import {Block, Dialog, Mark} from "./types.js" */

const SETS = ["standard", "classic", "tower", "empty"];

export const openBlocks = () => open("own_blocks", { how_many: 80 });

/** With the edits that are on their way. @returns {Block[]} */
function blocks() {
  const changes = onTheirWay().filter((waiting) => waiting.do === "changeblock");
  return store.deck.blocks.map((block) =>
    Object.assign({}, block, ...changes.filter(({ letter }) => letter === block.letter)),
  );
}

/** @param {Dialog} dialog */
export function blocksDialog(dialog) {
  const all = blocks();
  const chosen = all.find(({ letter }) => letter === dialog.letter) ?? all[0];
  /** @param {string} name */
  const useSet = async (name) => {
    const replace = () => edit("useset", { set: name });
    if (!(await waitFor(dialog, askAbout("shelf")))) return;
    if (store.dialog?.isOwnSet) confirm(dialog, "replace_blocks", replace);
    else replace();
  };
  const add = async () => {
    edit("newblock");
    await sync();
    set(dialog, { letter: store.deck.blocks.at(-1)?.letter });
  };
  const tray = all.map((block) => {
    const { letter } = block;
    const attributes = {
      key: letter,
      "aria-label": blockName(block),
      "aria-pressed": block === chosen,
    };
    return press(() => set(dialog, { letter }), attributes, loneBlock(block));
  });
  const hasRoom = all.length < store.deck.limits.blocks;
  return [
    row(
      h("span", {}, say("start_from")),
      SETS.map((name) => button(`set_${name}`, "blocks", () => useSet(name))),
    ),
    h(
      "div",
      { class: "tray" },
      tray,
      hasRoom && button("new_block", "add", add, { class: "bare" }),
    ),
    workbench(chosen, all.length),
    generator(dialog),
  ];
}

/** @param {Block} block @param {number} count  of the set's blocks */
function workbench({ letter, name, colour, cells }, count) {
  const [[, , right, top], { limits }] = [bounds(cornered(cells)), store.deck];
  const size = {
    width: Math.min(limits.width, Math.max(7, right + 2)),
    height: Math.min(limits.height, Math.max(5, top + 2)),
  };
  const saved = whereLeft(
    letter,
    cells.map(([x, y]) => /** @type {Mark} */ ([x, y, "#"])),
    false,
    size,
  );
  const marks = store.stroke?.of === letter ? store.stroke.marks : saved;
  /** @param {Mark[]} painted */
  const save = (painted) => {
    if (!painted.length) return;
    leave(letter, painted);
    edit("changeblock", { letter, cells: painted.map(([x, y]) => [x, y]) });
  };
  /** @param {string} key */
  const saving =
    (key) =>
    (/** @type {{target: HTMLInputElement}} */ { target }) =>
      edit("changeblock", { letter, [key]: target.value, typing: typing() });
  const shapes = [
    h("path", { class: "cubes", d: squares(marks), fill: colour }),
    h("path", { class: "rim", d: rim(marks) }),
    cursorShape(size),
  ];
  const attributes = {
    "aria-label": say("about_drawing"),
    ...painting(letter, saved, "#", save, size),
  };
  return h(
    "div",
    { key: letter, class: "bench" },
    board(attributes, shapes, null, false, size),
    h(
      "div",
      {},
      labelled(
        "name",
        h("input", { value: blockWord(name), maxlength: limits.name, oninput: saving("name") }),
      ),
      labelled("colour", h("input", { type: "color", value: colour, oninput: saving("colour") })),
      button("remove_block", "remove", () => edit("removeblock", { letter }), {
        disabled: count < 2,
      }),
    ),
  );
}
