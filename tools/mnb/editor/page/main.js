// Draws the whole page from the store.
import { blocksDialog, openBlocks } from "./blocks.js";
import { button, field, icon, named, press, row } from "./controls.js";
import { details } from "./details.js";
import { alert, close, conflictDialog, frame, open, question } from "./dialogs.js";
import { h, patch } from "./dom.js";
import { cardList } from "./list.js";
import { moreDialog, openMore, pickDialog, progress, shelfRow } from "./more.js";
import { edit, sync } from "./saving.js";
import { ask, messageOf } from "./server.js";
import { listeners, store, update } from "./store.js";
import { think } from "./thinking.js";
import { boxDialog, deckDialog, openBox, openDeck, openPlay, printDialog } from "./use.js";
import { language, LANGUAGES, say, sentence, speak, spoken } from "./words.js";
import { addCard, work } from "./work.js";

/** @type {Record<string, (dialog: import("./types.js").Dialog) => import("./dom.js").Child[]>} */
const DIALOGS = {
  this_deck: deckDialog,
  own_blocks: blocksDialog,
  more_cards: moreDialog,
  pick_cards: pickDialog,
  print: printDialog,
  play: () => [],
  to_the_box: boxDialog,
};
const LOOK_EVERY_MS = 2000; // for changes from elsewhere
const logo = h(
  "h1",
  { "aria-label": "makenbreak" },
  [..."MAKEnBREAK"].map((letter) => h("span", {}, letter)),
);
let scrolledTo = -1;

function languageMenu() {
  const onchange = async (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    await speak(target.value);
    update();
    ask("speak").then(() => sync(), messageOf);
  };
  const options = Object.entries(LANGUAGES).map(([value, name]) =>
    h("option", { value, selected: value === language }, name),
  );
  return h("select", { "aria-label": say("language"), "data-name": "language", onchange }, options);
}

function toolbar() {
  const { deck, pending, fault, refusal, conflict } = store;
  const state =
    fault || conflict ? "not_saved" : pending.length ? "saving" : refusal ? "not_saved" : "saved";
  const canUndo = deck.canUndo || pending.some((waiting) => waiting.do !== "undo");
  const canRedo = pending.length
    ? ["undo", "redo"].includes(pending.at(-1)?.do ?? "")
    : deck.canRedo;
  const more = { class: "bare", repeats: true };
  return [
    press(
      openDeck,
      { class: "title", "data-name": "deck", title: say("this_deck") },
      icon("mix"),
      h("span", {}, spoken(deck.title)),
    ),
    button("undo", "undo", () => edit("undo"), { ...more, disabled: !canUndo }),
    button("redo", "redo", () => edit("redo"), { ...more, disabled: !canRedo }),
    h("small", { id: "saved", class: state }, say(state)),
    button("own_blocks", "blocks", openBlocks),
    button("print", "print", () => open("print")),
    button("play", "play", openPlay),
    button("to_the_box", "box", openBox, { class: "main" }),
  ];
}

function messages() {
  const notes = (store.deck.notes ?? []).map((note) => h("p", { class: "note" }, sentence(note)));
  const dismiss = button("close", "close", () => update({ notices: [] }), { class: "bare" });
  const notices = h("span", {}, store.notices.join("\n"));
  return h(
    "div",
    { id: "messages" },
    alert(store.fault || store.refusal),
    notes,
    store.notices.length > 0 &&
      h("p", { id: "notice", class: "note", role: "status" }, notices, dismiss),
  );
}

function lobby() {
  /** @param {object} values */
  const start = (values) =>
    ask("start", { title: store.form.title, ...values }).then(
      () => sync(),
      (error) => update({ refusal: messageOf(error) }),
    );
  if (!store.lobby) {
    const again = button("try_again", "turn", () => sync(), { class: "main" });
    return store.fault && h("section", { id: "lobby" }, h("p", {}, say("left_alone")), again);
  }
  const { files, shelf } = store.lobby;
  return h(
    "section",
    { id: "lobby" },
    h("h2", {}, say("welcome")),
    files.length > 0 && [
      h("h3", {}, say("go_on_with")),
      row(files.map((file) => press(() => start({ file }), { class: "main" }, icon("deck"), file))),
    ],
    field("title", { maxlength: 32 }),
    button("new_deck", "add", () => start({}), { class: "main huge" }),
    h("h3", {}, say("or_copy")),
    shelfRow(shelf, (deck) => start({ deck })),
  );
}

function page() {
  const { deck, dialog } = store;
  const adding = [
    button("new_card", "add", () => addCard(), { class: "main" }),
    (!dialog && progress()) || button("more_cards", "magic", openMore),
  ];
  return h(
    "body",
    {},
    h("header", { id: "top" }, logo, deck.revision > 0 && toolbar(), languageMenu()),
    !dialog && messages(),
    deck.revision
      ? h(
          "main",
          {},
          h("nav", { id: "deck" }, cardList(), h("div", { id: "adding" }, adding)),
          work(),
          details(),
        )
      : lobby(),
    dialog &&
      frame(dialog.name, close, [
        messages(),
        alert(dialog.trouble ?? ""),
        ...(dialog.question ? question : DIALOGS[dialog.name])(dialog),
        dialog.isBusy && h("progress", { key: "busy" }),
      ]),
    store.conflict && conflictDialog(),
  );
}

function render() {
  const wasOnStage = document.activeElement?.closest("#stage");
  patch(document.body, page().children);
  for (const dialog of document.querySelectorAll("dialog")) if (!dialog.open) dialog.showModal();
  if (wasOnStage && document.activeElement === document.body) named("board")?.focus();
  if (scrolledTo !== store.chosen) {
    named(`card-${store.chosen}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    scrolledTo = store.chosen;
  }
  if (store.deck.revision) document.title = `${spoken(store.deck.title)} – makenbreak`;
}

window.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  const isCovered = store.conflict || (store.dialog && store.dialog.name !== "own_blocks");
  if (!(event.ctrlKey || event.metaKey) || isTyping || isCovered || !store.deck.revision) return;
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3);
  if (letter !== "Z" && letter !== "Y") return;
  event.preventDefault();
  edit(letter === "Y" || event.shiftKey ? "redo" : "undo");
});

await speak((await ask("language")).language);
store.form.title = say("untitled");
listeners.push(render, think);
sync();
window.addEventListener("focus", () => sync());
setInterval(() => document.hidden || sync(), LOOK_EVERY_MS);
