// The middle of the page: the chosen card, in the editor that suits it.
import { Builder } from "./build.js";
import { button, html, icon, part, refill, update } from "./dom.js";
import { Drawer } from "./draw.js";
import { blockShape, framed, thumbnail } from "./shapes.js";
import { cardAt, change, edit, store } from "./store.js";
import { verdictLine } from "./verdict.js";
import { blockName, say } from "./words.js";

/** @import {Card} from "./types.js" */
/** @typedef {{stage: Element, tools: Element, render(): void, line(): import("./verdict.js").Line}} Editor */

/** @type {Record<string, import("./dom.js").Icon>} */
const MOODS = { good: "check", note: "hand", bad: "warning" };
/** @type {Editor} */
let editor;
let visit = -1;

export function renderWork() {
  const card = cardAt();
  if (visit !== store.visit) {
    visit = store.visit;
    if (!card) open(invitation());
    else if (card.kind !== "picture") open(extreme(card));
    else open(card.outline ? new Drawer(card) : new Builder(card));
  }
  editor.render();
  const { mood, text } = editor.line();
  if (part("verdict").lastChild?.textContent !== text) {
    refill(part("verdict"), mood in MOODS && icon(MOODS[mood]), html("span", {}, text));
  }
  part("verdict").className = mood;
}

/** @param {Editor} chosen */
function open(chosen) {
  editor = chosen;
  refill(part("stage"), chosen.stage);
  refill(part("tools"), chosen.tools);
  const hasTabs = chosen instanceof Builder || chosen instanceof Drawer;
  refill(
    part("tabs"),
    hasTabs && tab("build", "blocks", Builder),
    hasTabs && tab("draw", "draw", Drawer),
  );
}

/** @param {string} key @param {import("./dom.js").Icon} sign @param {typeof Builder | typeof Drawer} Kind */
function tab(key, sign, Kind) {
  const switchTo = () => {
    const card = cardAt();
    if (card && !(editor instanceof Kind)) open(new Kind(card));
    renderWork();
  };
  return button(key, sign, switchTo, { "aria-pressed": editor instanceof Kind });
}

export function addCard(kind = "picture") {
  const at = store.deck.order.length && store.at + 1;
  return edit("add", { kind, at }, () => at);
}

/** @returns {Editor} */
function invitation() {
  const stage = button("first_card", "add", () => addCard(), { class: "main huge" });
  return {
    stage,
    tools: html("div"),
    render() {},
    line: () => ({ mood: "plain", text: say("no_cards") }),
  };
}

/** @param {Card} card @returns {Editor} */
function extreme(card) {
  const tools = html("div", { class: "tray" });
  let { hand } = card;
  /** @param {import("./types.js").Block} block @param {number} at */
  const blockButton = (block, at) => {
    const onclick = () => {
      const next = hand.includes(at) ? hand.filter((other) => other !== at) : [...hand, at];
      hand = next.length ? next : hand;
      change({ hand });
    };
    const attributes = {
      onclick,
      "data-name": `tray-${at}`,
      "aria-label": blockName(block),
      "aria-pressed": hand.includes(at),
    };
    return html(
      "button",
      attributes,
      framed(block.cells, false, [blockShape(at, block.cells)], 3.5),
    );
  };
  const render = () =>
    update(tools, ...(card.kind === "one_hand" ? store.deck.blocks.map(blockButton) : []));
  return {
    stage: html("div", { class: "face" }, thumbnail(card)),
    tools,
    render,
    line: verdictLine,
  };
}
