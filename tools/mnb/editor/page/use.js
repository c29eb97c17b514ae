// Using the deck: its mix, paper, the window, and a box.
import { button, field, icon, named, row } from "./controls.js";
import { nameFields } from "./details.js";
import { close, confirm, open, set, waitFor } from "./dialogs.js";
import { h } from "./dom.js";
import { askAbout } from "./saving.js";
import { ask, messageOf } from "./server.js";
import { cards, store, verdictOf } from "./store.js";
import { say } from "./words.js";

/** @import {Dialog} from "./types.js" */

const LOOK_EVERY_MS = 1500;
store.form.paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

function leftOut() {
  const count = cards().filter((card) => verdictOf(card)?.sound === false).length;
  return (
    count > 0 &&
    h("p", { key: "left out", class: "note" }, icon("warning"), ` ${say("left_out", count)}`)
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
  const typed = store.pending.filter((edit) => edit.do === "name" && edit.card === undefined);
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
    if (named("cube_mm")?.reportValidity()) waitFor(dialog, download("pdf", options, ".pdf"));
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
  if ((await waitFor(dialog, askAbout("play"))) && store.dialog === dialog) close();
}

export async function openBox() {
  const dialog = open("to_the_box");
  while (store.dialog === dialog) {
    set(dialog, await ask("boxes").catch((error) => ({ trouble: messageOf(error) })));
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}

/** @param {Dialog} dialog */
export function boxDialog(dialog) {
  const {
    boxes,
    notes,
    isBusy: disabled,
  } = /** @type {Dialog & {boxes?: [string, string][]}} */ (dialog);
  /** @param {string} box @param {boolean} agreed */
  const install = (box, agreed) => {
    dialog.notes = undefined;
    waitFor(dialog, askAbout("install", { box, agreed }));
  };
  const rows = (boxes ?? []).map(([box, doubt]) => {
    const act = () =>
      doubt ? confirm(dialog, doubt, () => install(box, true)) : install(box, false);
    return row(button("install", "box", act, { class: "main", disabled }), h("small", {}, box));
  });
  const save = () => waitFor(dialog, download("packed", {}, ".bin"));
  return [
    leftOut(),
    ...rows,
    boxes?.length === 0 && h("p", {}, say("plug_in")),
    notes !== undefined &&
      h("p", { class: "good", role: "status" }, icon("check"), ` ${say("installed")}`),
    notes && h("p", { class: "notes" }, say("finding_installer", notes)),
    h("div", { key: "download", class: "row" }, button("download", "download", save, { disabled })),
  ];
}
