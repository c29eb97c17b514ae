// The middle of the page: the chosen card, in the editor that suits it.
import { builder } from "./build.js";
import { button, icon, press } from "./controls.js";
import { h } from "./dom.js";
import { drawer } from "./draw.js";
import { edit } from "./saving.js";
import { loneBlock, thumbnail } from "./shapes.js";
import { chosenCard, isOff, store, tabOf, update } from "./store.js";
import { hint, verdictLine } from "./verdict.js";
import { blockName, say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Card} from "./types.js" */
/** @typedef {{stage: Child, line: import("./verdict.js").Line, tools?: Child[], cubes?: number, keys?: string}} Editor */

const MOODS = /** @type {const} */ ({ good: "check", note: "hand", bad: "warning" });

export function addCard(kind = "picture") {
  edit("add", { kind, after: store.chosen });
}

export function work() {
  const card = chosenCard();
  const tab = card?.kind === "picture" ? tabOf(card) : "";
  const editor = tab === "draw" ? drawer : tab ? builder : extreme;
  const { stage, line, tools = [], cubes = 0, keys } = card ? editor(card) : invitation();
  const all = store.deck.blocks.flatMap((block) => block.cells).length;
  /** @param {string} key @param {import("./controls.js").Icon} sign */
  const tabButton = (key, sign) =>
    button(key, sign, () => update({ tab: key }), { "aria-pressed": tab === key, repeats: true });
  const used = h(
    "small",
    { id: "used", class: cubes > all && "bad" },
    say("cubes_used", cubes, all),
  );
  return h(
    "section",
    { id: "work", inert: isOff() },
    h(
      "div",
      { id: "tabs" },
      tab && [tabButton("build", "blocks"), tabButton("draw", "draw"), used],
    ),
    h("div", { id: "stage" }, stage),
    h(
      "p",
      { id: "verdict", role: "status", class: line.mood },
      line.mood !== "plain" && icon(MOODS[line.mood]),
      h("span", {}, line.text),
    ),
    h("div", { id: "tools" }, tools),
    keys && h("small", { id: "keys" }, say(keys)),
  );
}

/** @returns {Editor} */
function invitation() {
  if (store.deck.order.length) return { stage: null, line: hint("card_is_gone") };
  const stage = button("first_card", "add", () => addCard(), { class: "main huge" });
  return { stage, line: hint("no_cards") };
}

/** @param {Card} card @returns {Editor} */
function extreme(card) {
  const buttons = store.deck.blocks.map((block, at) => {
    const isHeld = card.hand.includes(at);
    const hand = isHeld
      ? card.hand.filter((other) => other !== at)
      : [...card.hand, at].sort((a, b) => a - b);
    const attributes = {
      "data-name": `tray-${at}`,
      "aria-label": blockName(block),
      "aria-pressed": isHeld,
    };
    return press(
      () => hand.length && edit("change", { card: card.id, hand }),
      attributes,
      loneBlock(block),
    );
  });
  return {
    stage: h("div", { class: "face" }, thumbnail(card)),
    line: verdictLine(card),
    tools: [card.kind === "one_hand" && h("div", { class: "tray" }, buttons)],
  };
}
