// Using the deck: its mix, paper, the window, and a box.
import { nameFields } from "./details.js";
import { button, dialog, html, icon, labelled, refill } from "./dom.js";
import { ask, complain } from "./server.js";
import { askAbout, cardAt, edit, store, verdictAt } from "./store.js";
import { language, say } from "./words.js";

const LOOK_EVERY_MS = 1500;
const LETTER_PAPER = /-(US|CA|MX|PH)$/;

function leftOut() {
  const count = store.deck.order.filter((_, at) => verdictAt(at)?.sound === false).length;
  return html(
    "p",
    { class: "note", hidden: !count },
    icon("warning"),
    ` ${say("left_out", count)}`,
  );
}

/** Shows that it is at work, in place of the buttons. @template T @param {HTMLElement} row @param {Promise<T>} work */
async function busy(row, work) {
  const children = [...row.children];
  complain("");
  refill(row, html("progress"));
  return work.finally(() => refill(row, ...children));
}

/** @param {Blob} blob @param {string} suffix */
function download(blob, suffix) {
  const name = store.deck.file.replace(/^.*[\\/]/, "").replace(/\.\w*$/, "");
  html("a", { href: URL.createObjectURL(blob), download: name + suffix }).click();
}

export async function openDeck() {
  const { body } = dialog("this_deck");
  const waiting = html("progress");
  body.append(
    nameFields("title", store.deck.title, (names) => edit("title", { names })),
    html("small", {}, store.deck.file),
    waiting,
  );
  /** @type {{levels: string[], modes: [string, number[]][]}} */
  const { levels, modes } = await askAbout("deals");
  const cell = (/** @type {number} */ count) =>
    html("td", { class: count ? "" : "bad" }, String(count));
  waiting.replaceWith(
    html("h3", {}, say("mix")),
    mix(),
    leftOut(),
    html("h3", {}, say("would_deal")),
    html(
      "table",
      {},
      html("tr", {}, html("td"), ...levels.map((level) => html("th", {}, say(level)))),
      ...modes.map(([mode, counts]) =>
        html("tr", {}, html("th", {}, say(mode)), ...counts.map(cell)),
      ),
    ),
  );
}

function mix() {
  const counts = new Map([1, 2, 3, 0].map((points) => [points, 0])); // 0 stands for the extreme cards
  for (const at of store.deck.order.keys()) {
    const [card, verdict] = [cardAt(at), verdictAt(at)];
    const points = card?.kind === "picture" ? (verdict?.points ?? card.points) : 0;
    if (card && verdict?.sound !== false)
      counts.set(points, (counts.get(points) ?? 0) + card.copies);
  }
  const max = Math.max(1, ...counts.values());
  const rows = [...counts].flatMap(([points, value]) => [
    html(
      "span",
      {},
      ...(points ? Array.from({ length: points }, () => icon("star")) : [say("extreme_cards")]),
    ),
    html("progress", {
      max,
      value,
      "aria-label": points ? `${say("points")} ${points}` : say("extreme_cards"),
    }),
    html("b", {}, String(value)),
  ]);
  return html("div", { class: "mix" }, ...rows);
}

export function openPrint() {
  const { body } = dialog("print");
  const papers = ["A4", "Letter"].map((name) =>
    html("option", { value: name.toLowerCase() }, name),
  );
  const paper = html(
    "select",
    {},
    ...(LETTER_PAPER.test(navigator.language) ? papers.reverse() : papers),
  );
  const backs = html("input", { type: "checkbox" });
  const cube = html("input", { type: "number", min: 1, max: 200, placeholder: say("usual") });
  const row = html("div", { class: "row" });
  const print = async (/** @type {string} */ size) => {
    if (!cube.reportValidity()) return;
    const options = {
      size,
      language,
      paper: paper.value,
      backs: backs.checked,
      cube: Number(cube.value),
    };
    download(await busy(row, askAbout("pdf", options)), ".pdf");
  };
  refill(
    row,
    ...["card", "large", "actual"].map((size) =>
      button(`size_${size}`, "print", () => print(size), { class: "main" }),
    ),
  );
  body.append(
    leftOut(),
    html(
      "div",
      { class: "row" },
      labelled("paper", paper),
      labelled("backs", backs),
      labelled("cube_mm", cube),
    ),
    row,
    html("p", {}, say("about_print")),
  );
}

export async function openPlay() {
  const { body, close } = dialog("play");
  await busy(body, askAbout("play", { language }));
  close();
}

export async function openBox() {
  const { body } = dialog("to_the_box");
  const [row, said] = [html("div", { class: "row" }), html("p", { role: "status" })];
  const save = button("download", "download", async () =>
    download(await askAbout("packed"), ".bin"),
  );
  body.append(leftOut(), row, said, html("div", { class: "row" }, save));
  const install = async (/** @type {string} */ box) => {
    const { warnings } = await busy(row, askAbout("install", { box }));
    said.className = "good";
    refill(said, icon("check"), ` ${say("installed")} ${warnings}`);
  };
  let seen = null;
  while (body.isConnected) {
    /** @type {{boxes: string[]}} */
    const { boxes } = await ask("boxes");
    if (seen !== boxes.join() && !row.querySelector("progress")) {
      seen = boxes.join();
      const buttons = boxes.flatMap((box) => [
        button("install", "box", () => install(box), { class: "main" }),
        html("small", {}, box),
      ]);
      refill(row, ...buttons, !boxes.length && html("p", {}, say("plug_in")));
    }
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}
