// Opens the deck, or offers one, and keeps the page's parts up to date.
import { openBlocks } from "./blocks.js";
import { renderDetails } from "./details.js";
import { button, html, icon, labelled, part, refill } from "./dom.js";
import { renderList } from "./list.js";
import { openMore } from "./more.js";
import { ask, complain } from "./server.js";
import { choose, listen, refresh, step, store, take } from "./store.js";
import { openBox, openDeck, openPlay, openPrint } from "./use.js";
import { language, LANGUAGES, say, speak, spoken } from "./words.js";
import { addCard, renderWork } from "./work.js";

/** @import {Deck, ShelfDeck} from "./types.js" */

const logo = html(
  "h1",
  { "aria-label": "makenbreak" },
  ...[..."MAKEnBREAK"].map((letter) => html("span", {}, letter)),
);
const lobby = html("section", { id: "lobby" });
let topDrawnFrom = "";

function languageMenu() {
  const options = Object.entries(LANGUAGES).map(([value, name]) =>
    html("option", { value, selected: value === language }, name),
  );
  const menu = html(
    "select",
    { "aria-label": say("language"), "data-name": "language" },
    ...options,
  );
  menu.addEventListener("change", () => speak(menu.value).then(open));
  return menu;
}

function renderTop() {
  const { title, canUndo, canRedo } = store.deck;
  const saving = store.unsaved ? "saving" : store.failed ? "not_saved" : "saved";
  const state = JSON.stringify([title, canUndo, canRedo, language]);
  if (state !== topDrawnFrom) {
    topDrawnFrom = state;
    document.title = `${spoken(title) || say("untitled")} – makenbreak`;
    refill(
      part("top"),
      logo,
      html(
        "button",
        { class: "title", "data-name": "deck", title: say("this_deck"), onclick: openDeck },
        icon("mix"),
        html("span", {}, spoken(title) || say("untitled")),
      ),
      button("undo", "undo", () => step("undo"), { class: "bare", disabled: !canUndo }),
      button("redo", "redo", () => step("redo"), { class: "bare", disabled: !canRedo }),
      html("small", { id: "saved" }),
      button("own_blocks", "blocks", openBlocks),
      button("print", "print", openPrint),
      button("play", "play", openPlay),
      button("to_the_box", "box", openBox, { class: "main" }),
      languageMenu(),
    );
    refill(
      part("adding"),
      button("new_card", "add", () => addCard(), { class: "main" }),
      button("more_cards", "magic", openMore),
    );
  }
  part("saved").textContent = say(saving);
}

/** @param {ShelfDeck[]} shelf */
function offerDecks(shelf) {
  const title = html("input", { value: say("untitled"), maxlength: 32 });
  const start = (/** @type {object} */ more) =>
    ask("start", { names: { en: title.value }, ...more }).then(show);
  const copies = shelf.map(({ deck, names, count }) =>
    html("button", { onclick: () => start({ deck }) }, `${spoken(names)} · ${count}`),
  );
  refill(
    lobby,
    html("h2", {}, say("welcome")),
    labelled("title", title),
    button("new_deck", "add", () => start({}), { class: "main huge" }),
    html("h3", {}, say("or_copy")),
    html("div", { class: "row" }, ...copies),
  );
}

/** @param {Deck} deck */
function show(deck) {
  lobby.remove();
  document.querySelector("main")?.removeAttribute("hidden");
  take(deck);
  choose(store.at);
}

async function open() {
  if (store.deck.revision) return choose(store.at);
  refill(part("top"), logo, languageMenu());
  document.body.append(lobby);
  refill(
    lobby,
    html("p", {}, say("left_alone")),
    button("try_again", "turn", open, { class: "main" }),
  );
  lobby.hidden = true;
  const answer = await ask("open").finally(() => (lobby.hidden = false));
  complain("");
  if (answer.shelf) offerDecks(answer.shelf);
  else show(answer);
}

window.addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (
    !(event.ctrlKey || event.metaKey) ||
    isTyping ||
    !store.deck.revision ||
    document.querySelector("dialog")
  )
    return;
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
  if (letter !== "Z" && letter !== "Y") return;
  event.preventDefault();
  step(letter === "Y" || event.shiftKey ? "redo" : "undo");
});
window.addEventListener(
  "focus",
  () => store.deck.revision && !document.querySelector("dialog") && refresh(),
);

for (const render of [renderTop, renderList, renderWork, renderDetails]) listen(render);
speak().then(open);
