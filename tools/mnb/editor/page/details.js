// The right side: the chosen card's names, points and copies, and how the box shows it.
import { button, html, icon, labelled, part, refill, update } from "./dom.js";
import { moveCard } from "./list.js";
import { Trouble } from "./server.js";
import { askAbout, cardAt, change, edit, store, verdictAt } from "./store.js";
import { language, LANGUAGES, say } from "./words.js";

/** @import {Card, Names} from "./types.js" */

const TYPING_MS = 400; // a name is saved at each pause this long, and as soon as it is left
const PREVIEW_MS = 250;
const [preview, numbers, mistakes] = [html("img", { class: "preview" }), html("div"), html("div")];
let [visit, previewed, previewTimer, mistaken] = [-1, "", 0, ""];

export function renderDetails() {
  const [card, { at }] = [cardAt(), store];
  if (!card) return refill(part("details"));
  if (visit !== store.visit) {
    visit = store.visit;
    const names =
      card.kind === "picture" &&
      nameFields("name", card.names, (given) => edit("change", { at, names: given }));
    preview.alt = say("on_the_box");
    refill(
      part("details"),
      html("div", {}, names, mistakes, numbers),
      html("div", {}, preview, actions(at)),
    );
  }
  if (mistaken !== card.typed + at + language) {
    mistaken = card.typed + at + language;
    refill(mistakes, card.mistakes.length > 0 && retyping(card, at));
  }
  if (!store.unsaved) update(numbers, pointButtons(card), copyButtons(card));
  showPreview();
}

/**
 * A field for the page's language, and the others folded away.
 * @param {string} key @param {Names} names @param {(names: Names) => unknown} save
 */
export function nameFields(key, names, save) {
  const typed = { ...names };
  let [timer, saved] = [0, JSON.stringify(typed)];
  const saveNow = () => {
    clearTimeout(timer);
    if (saved !== JSON.stringify(typed)) save({ ...typed });
    saved = JSON.stringify(typed);
  };
  /** @param {string} code */
  const field = (code) => {
    const input = html("input", {
      maxlength: store.deck.limits.name,
      value: names[code] ?? "",
      placeholder: names.en ?? "",
      lang: code,
      onblur: saveNow,
    });
    input.addEventListener("input", () => {
      // English stands for every language, so it follows until it has been given a name of its own.
      const follows =
        code === language &&
        (typed.en ?? "") === (typed[code] ?? typed.en ?? "") &&
        (!typed.en || code in typed);
      typed[code] = input.value;
      if (follows) typed.en = input.value;
      clearTimeout(timer);
      timer = setTimeout(saveNow, TYPING_MS);
    });
    input.addEventListener("focus", () => window.addEventListener("pagehide", saveNow));
    input.addEventListener("keydown", (event) => event.key === "Enter" && saveNow());
    return input;
  };
  const others = Object.entries(LANGUAGES).filter(([code]) => code !== language);
  return html(
    "div",
    {},
    labelled(key, field(language)),
    html(
      "details",
      {},
      html("summary", {}, say("other_languages")),
      ...others.map(([code, name]) => labelled(name, field(code))),
    ),
  );
}

/** @param {Card} card */
function pointButtons({ range: [least, most], points }) {
  const suggested = verdictAt()?.suggested;
  const choices = Array.from({ length: most - least + 1 }, (_, step) => {
    const value = least + step;
    const attributes = {
      class: "points",
      "data-name": `points-${value}`,
      "aria-pressed": value === (points || suggested),
      // Choosing the suggestion leaves the points to follow the picture.
      onclick: () => change({ points: value === suggested ? 0 : value }),
    };
    return html("button", attributes, String(value));
  });
  const hint = html(
    "small",
    { id: "suggested" },
    ...(suggested ? [icon("star"), ` ${say("suggested", suggested)}`] : ["\u00a0"]),
  );
  return html(
    "fieldset",
    {},
    html("legend", {}, say("points")),
    html("div", { class: "row" }, ...choices),
    hint,
  );
}

/** @param {Card} card */
function copyButtons({ copies }) {
  return html(
    "fieldset",
    {},
    html("legend", {}, say("copies")),
    html(
      "div",
      { class: "row" },
      button("fewer", "previous", () => change({ copies: copies - 1 }), {
        class: "bare",
        disabled: copies < 2,
      }),
      html("output", {}, String(copies)),
      button("more", "next", () => change({ copies: copies + 1 }), { class: "bare" }),
    ),
  );
}

/** @param {number} at */
function actions(at) {
  const last = store.deck.order.length - 1;
  return html(
    "div",
    { class: "pairs" },
    button("earlier", "up", () => moveCard(at, at - 1), { disabled: at === 0 }),
    button("later", "down", () => moveCard(at, at + 1), { disabled: at === last }),
    button("copy_card", "copy", () => edit("copy", { at }, () => at + 1)),
    button("delete_card", "remove", () => edit("delete", { at }, () => at)),
  );
}

/** For a mistake that was typed into the file. @param {Card} card @param {number} at */
function retyping(card, at) {
  const field = html(
    "textarea",
    { rows: 8, spellcheck: "false", "aria-label": say("as_typed") },
    card.typed,
  );
  const save = () => edit("retype", { at, typed: field.value }, () => at);
  return html(
    "div",
    {},
    html("pre", {}, card.mistakes.join("\n")),
    field,
    button("fix", "check", save),
  );
}

function showPreview() {
  const [wanted, { at }] = [
    verdictAt() && !store.unsaved ? store.deck.order[store.at] + language : "",
    store,
  ];
  if (wanted === previewed) return;
  previewed = wanted;
  preview.classList.add("stale");
  clearTimeout(previewTimer);
  if (!wanted) return;
  previewTimer = setTimeout(async () => {
    const picture = await askAbout("preview", { at, language }).catch((error) => {
      if (!(error instanceof Trouble)) throw error;
    });
    if (wanted !== previewed) return;
    URL.revokeObjectURL(preview.src);
    preview.classList.toggle("empty", !picture);
    preview.classList.remove("stale");
    if (picture) preview.src = URL.createObjectURL(new Blob([picture], { type: "image/png" }));
  }, PREVIEW_MS);
}
