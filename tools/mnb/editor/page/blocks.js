// One's own set of blocks.
import { Board, Painter } from "./board.js";
import { button, dialog, html, labelled, refill, svg } from "./dom.js";
import { generator } from "./more.js";
import { blockShape, bounds, framed, rim, squares } from "./shapes.js";
import { edit, store } from "./store.js";
import { blockName, say } from "./words.js";

/** @import {Block, Mark} from "./types.js" */

const SETS = ["standard", "classic", "tower"];
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const NEW_COLOURS = [
  "#e02828",
  "#2070e0",
  "#20a840",
  "#ffe020",
  "#ff8810",
  "#9040c8",
  "#ff70b8",
  "#30e0c0",
];
const stay = () => store.at;

export function openBlocks() {
  const { body, close } = dialog("own_blocks");
  const [tray, bench] = [html("div", { class: "tray" }), html("div", { class: "bench" })];
  let chosen = 0;

  function showTray() {
    const { blocks, limits } = store.deck;
    const buttons = blocks.map((block, at) => {
      const attributes = {
        "data-name": `block-${at}`,
        "aria-label": blockName(block),
        "aria-pressed": at === chosen,
        onclick: () => show(at),
      };
      return html(
        "button",
        attributes,
        framed(block.cells, false, [blockShape(at, block.cells)], 3.5),
      );
    });
    refill(
      tray,
      ...buttons,
      blocks.length < limits.blocks && button("new_block", "add", add, { class: "bare" }),
    );
  }

  /** @param {number} at */
  function show(at) {
    chosen = Math.min(at, store.deck.blocks.length - 1);
    showTray();
    refill(bench, ...workbench(store.deck.blocks[chosen], showTray, () => show(chosen)));
  }

  async function add() {
    const { blocks } = store.deck;
    const letter = [...LETTERS].find((free) => blocks.every((block) => block.letter !== free));
    const colour = NEW_COLOURS[blocks.length % NEW_COLOURS.length];
    await edit(
      "block",
      {
        letter,
        name: letter,
        colour,
        cells: [
          [0, 0, "#"],
          [1, 0, "#"],
        ],
      },
      stay,
    );
    show(blocks.length);
  }

  const useSet = (/** @type {string} */ set) => edit("use_set", { set }, stay).then(() => show(0));
  const sets = SETS.map((set) => button(`set_${set}`, "blocks", () => useSet(set)));
  body.append(
    html("div", { class: "row" }, html("span", {}, say("start_from")), ...sets),
    tray,
    bench,
    generator(close, 80),
  );
  show(0);
}

/** @param {Block} block @param {() => void} onsaved @param {() => void} onremoved */
function workbench({ letter, cells, ...block }, onsaved, onremoved) {
  const [, , right, top] = bounds(cells);
  const { limits } = store.deck;
  const board = new Board(
    Math.min(limits.width, Math.max(7, right + 3)),
    Math.min(limits.height, Math.max(5, top + 2)),
  );
  const name = html("input", { value: block.name, maxlength: limits.name, onchange: save });
  const colour = html("input", {
    type: "color",
    value: block.colour,
    oninput: draw,
    onchange: save,
  });
  const marks = board.centred(cells.map(([x, y]) => /** @type {Mark} */ ([x, y, "#"])));
  const painter = new Painter(board, marks, (isFinished) => (isFinished ? save() : draw()));

  function draw() {
    const cubes = svg("path", { class: "cubes", d: squares(painter.marks), fill: colour.value });
    board.draw(null, false, [
      cubes,
      svg("path", { class: "rim", d: rim(painter.marks) }),
      painter.cursorShape,
    ]);
  }

  /** @param {Mark[]} shape */
  function send(shape) {
    return edit("block", { letter, name: name.value, colour: colour.value, cells: shape }, stay);
  }

  async function save() {
    if (painter.marks.length && (await send(painter.marks))) onsaved();
  }

  board.element.setAttribute("aria-label", say("about_drawing"));
  draw();
  const remove = button("remove_block", "remove", () => send([]).then(onremoved));
  return [
    board.element,
    html("div", {}, labelled("name", name), labelled("colour", colour), remove),
  ];
}
