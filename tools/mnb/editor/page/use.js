// Using the deck: its mix, paper, the window, and a box.
import { button, field, icon, named, row } from "./controls.js";
import { nameFields } from "./details.js";
import { close, confirm, isOpen, open, set, waitFor } from "./dialogs.js";
import { h } from "./dom.js";
import { askAbout } from "./saving.js";
import { ask, messageOf } from "./server.js";
import { cards, onTheirWay, store, update, verdictOf } from "./store.js";
import { say } from "./words.js";

/** @import {Dialog} from "./types.js" */

const LOOK_EVERY_MS = 1500;
const MOST_LISTED = 8;
const paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
update({ form: { ...store.form, paper } });

function leftOut() {
  const names = cards().flatMap((card, at) =>
    verdictOf(card)?.sound === false ? say("card_number", at + 1) : [],
  );
  const listed = names.slice(0, MOST_LISTED).join(", ") + (names[MOST_LISTED] ? ", …" : "");
  return (
    listed &&
    h("p", { key: "left out", class: "note" }, icon("warning"), ` ${say("left_out", listed)}`)
  );
}

/** @param {string} name  of the request @param {object} values @param {string} suffix */
async function download(name, values, suffix) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await askAbout(name, values));
  link.download = store.deck.file.replace(/^.*[\\/]/, "").replace(/\.\w*$/, "") + suffix;
  link.click();
  return {};
}

export const openDeck = () => waitFor(open("this_deck"), askAbout("deals"));

/** @param {Dialog} dialog */
export function deckDialog(dialog) {
  const { levels = [], modes = [] } =
    /** @type {{levels?: string[], modes?: [string, number[]][]}} */ (dialog);
  const typed = onTheirWay().filter((edit) => edit.do === "name" && edit.card === undefined);
  const titles = {
    ...store.deck.titles,
    ...Object.fromEntries(typed.map((edit) => [edit.language, edit.text])),
  };
  const cell = (/** @type {number} */ count) =>
    h("td", { class: count ? "" : "bad" }, String(count));
  return [
    nameFields("title", titles),
    h("small", {}, store.deck.file),
    h("h3", {}, say("mix")),
    mix(),
    leftOut(),
    h("h3", {}, say("would_deal")),
    h(
      "table",
      {},
      h(
        "tr",
        {},
        h("td"),
        levels.map((level) => h("th", {}, say(level))),
      ),
      modes.map(([mode, counts]) => h("tr", {}, h("th", {}, say(mode)), counts.map(cell))),
    ),
  ];
}

function mix() {
  const counts = new Map([1, 2, 3, 0].map((points) => [points, 0])); // 0 stands for the extreme cards
  for (const card of cards()) {
    const verdict = verdictOf(card);
    const points = card.kind === "picture" ? card.points || (verdict?.suggested ?? 1) : 0;
    if (verdict?.sound !== false) counts.set(points, (counts.get(points) ?? 0) + card.copies);
  }
  const max = Math.max(1, ...counts.values());
  const rows = [...counts].flatMap(([points, value]) => [
    h(
      "span",
      {},
      points ? Array.from({ length: points }, () => icon("star")) : say("extreme_cards"),
    ),
    h("progress", {
      max,
      value,
      "aria-label": points ? `${say("points")} ${points}` : say("extreme_cards"),
    }),
    h("b", {}, String(value)),
  ]);
  return h("div", { class: "mix" }, rows);
}

/** @param {Dialog} dialog */
export function printDialog(dialog) {
  const papers = ["A4", "Letter"].map((name) => h("option", { value: name.toLowerCase() }, name));
  /** @param {string} size */
  const print = (size) => {
    const { paper, backs, cube_mm } = store.form;
    const options = { size, paper, backs: Boolean(backs), cube: Number(cube_mm) || null };
    const suffix = `-${say(`size_${size}`).toLowerCase().replaceAll(" ", "-")}.pdf`;
    if (named("cube_mm")?.reportValidity()) waitFor(dialog, download("pdf", options, suffix));
  };
  const more = { class: "main", disabled: dialog.isBusy };
  return [
    leftOut(),
    row(
      field("paper", {}, ...papers),
      field("backs", { type: "checkbox" }),
      field("cube_mm", {
        type: "number",
        min: 1,
        max: 200,
        step: "any",
        placeholder: say("usual"),
      }),
    ),
    row(
      ["card", "large", "actual"].map((size) =>
        button(`size_${size}`, "print", () => print(size), more),
      ),
    ),
    h("p", {}, say("about_print"), " ", Boolean(store.form.backs) && say("about_backs")),
  ];
}

export async function openPlay() {
  const dialog = open("play");
  if ((await waitFor(dialog, askAbout("play"))) && isOpen(dialog)) close();
}

export async function openBox() {
  const dialog = open("to_the_box");
  while (isOpen(dialog)) {
    const found = await ask("boxes").catch((error) => ({ trouble: messageOf(error) }));
    set(dialog, { ...outdatedBy(found.boxes), ...found });
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}

/** What was said of one board is not true of the next. @param {[string, string][]} [boxes] */
function outdatedBy(boxes = []) {
  const known = store.dialog?.boxes?.map((/** @type {string[]} */ [box]) => box) ?? [];
  return boxes.every(([box]) => known.includes(box)) ? {} : { done: null, trouble: "" };
}

/** @param {Dialog} dialog */
export function boxDialog(dialog) {
  const {
    boxes,
    done,
    isBusy: disabled,
  } = /** @type {Dialog & {boxes?: [string, string][]}} */ (dialog);
  /** @param {string} box @param {boolean} agreed */
  const install = (box, agreed) => {
    set(dialog, { done: null });
    const installing = askAbout("install", { box, agreed });
    waitFor(
      dialog,
      installing.then(({ notes }) => ({ done: { box, notes, revision: store.deck.revision } })),
    );
  };
  const outcome = done?.revision === store.deck.revision && [
    h("p", { class: "good", role: "status" }, icon("check"), ` ${say("installed")}`),
    done.notes && h("p", { class: "notes" }, say("finding_installer", done.notes)),
  ];
  const rows = (boxes ?? []).flatMap(([box, doubt]) => {
    const act = () =>
      doubt ? confirm(dialog, doubt, () => install(box, true)) : install(box, false);
    return [
      row(button("install", "box", act, { class: "main", disabled }), h("small", {}, box)),
      ...((box === done?.box && outcome) || []),
    ];
  });
  const save = () => waitFor(dialog, download("packed", {}, ".bin"));
  return [
    leftOut(),
    ...rows,
    // It stays once the box has been ejected, as it says what to do next.
    ...(boxes?.length === 0 ? outcome || [h("p", {}, say("plug_in"))] : []),
    h("div", { key: "download", class: "row" }, button("download", "download", save, { disabled })),
  ];
}
