// More cards: extreme ones, generated ones, and ones from our decks.
import { button, dialog, html, labelled, refill } from "./dom.js";
import { ask } from "./server.js";
import { KINDS, thumbnail } from "./shapes.js";
import { edit, store } from "./store.js";
import { say, spoken } from "./words.js";
import { addCard } from "./work.js";

/** @import {Face, ShelfDeck} from "./types.js" */

const ASK_EVERY_MS = 150;

/** @param {Face} face @param {string} name @param {import("./dom.js").Attributes} attributes */
function faceButton(face, name, attributes) {
  return html("button", { class: "card", ...attributes }, thumbnail(face), html("small", {}, name));
}

export async function openMore() {
  const { body, close } = dialog("more_cards");
  const extremes = KINDS.map((kind) =>
    faceButton({ kind, cubes: [], tilted: false, names: {} }, say(`kind_${kind}`), {
      onclick: async () => (await addCard(kind)) && close(),
    }),
  );
  body.append(
    generator(close, 10),
    html("h3", {}, say("extreme_cards")),
    html("div", { class: "faces" }, ...extremes),
  );
  /** @type {{shelf: ShelfDeck[]}} */
  const { shelf } = await ask("shelf");
  const choices = shelf.map((deck) =>
    html(
      "button",
      { onclick: () => pickCards(deck, close) },
      `${spoken(deck.names)} · ${deck.count}`,
    ),
  );
  if (shelf.length)
    body.append(html("h3", {}, say("from_our_decks")), html("div", { class: "row" }, ...choices));
}

/** Closing its dialog stops it. @param {() => void} ondone @param {number} usual  how many cards */
export function generator(ondone, usual) {
  const count = html("input", {
    type: "number",
    min: 1,
    max: store.deck.limits.cards,
    value: usual,
    required: true,
  });
  const easy = html("input", { type: "checkbox" });
  const row = html("div", { class: "row" });
  const offer = () =>
    refill(
      row,
      labelled("how_many", count),
      labelled("only_easy", easy),
      button("generate", "magic", run, { class: "main" }),
    );
  async function run() {
    if (!count.reportValidity()) return;
    let isStopped = false;
    const bar = html("progress", { max: count.value });
    refill(
      row,
      bar,
      button("stop", "close", () => (isStopped = true)),
    );
    try {
      let state = await ask("generate", { count: Number(count.value), easy: easy.checked });
      while (!state.done) {
        await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
        isStopped ||= !row.isConnected;
        state = await ask("generate", isStopped ? { stop: true } : {});
        bar.value = state.made;
      }
      if (!isStopped && (await edit("keep", {}, (before) => before.order.length))) ondone();
    } finally {
      offer();
    }
  }
  offer();
  return html("div", {}, html("h3", {}, say("let_it_invent")), row);
}

/** @param {ShelfDeck} deck @param {() => void} ondone */
async function pickCards({ deck }, ondone) {
  const { body, close } = dialog("pick_cards");
  /** @type {{cards: Face[]}} */
  const { cards } = await ask("shelf", { deck });
  const faces = cards.map((face) => {
    const name = face.kind === "picture" ? spoken(face.names) : say(`kind_${face.kind}`);
    const made = faceButton(face, name, { "aria-pressed": false });
    made.addEventListener("click", () =>
      made.setAttribute("aria-pressed", String(made.ariaPressed !== "true")),
    );
    return made;
  });
  /** @param {number[]} picked */
  const add = async (picked) => {
    if (
      !picked.length ||
      !(await edit("take", { deck, cards: picked }, (before) => before.order.length))
    )
      return;
    close();
    ondone();
  };
  const all = [...faces.keys()];
  body.append(
    html("div", { class: "faces long" }, ...faces),
    html(
      "div",
      { class: "row" },
      button("add_picked", "add", () => add(all.filter((at) => faces[at].ariaPressed === "true")), {
        class: "main",
      }),
      button("add_all", "deck", () => add(all)),
    ),
  );
}
