// Drawing an outline, which the server fills with blocks.
import { Board, Painter } from "./board.js";
import { button, html, update, svg } from "./dom.js";
import { ask } from "./server.js";
import {
  blockShape,
  bounds,
  byBlock,
  lettering,
  moved,
  outlineShape,
  spot,
  squares,
} from "./shapes.js";
import { change, store, tell, verdictAt } from "./store.js";
import { verdictLine } from "./verdict.js";
import { say } from "./words.js";

/** @import {Card, Cube, Fills, Mark} from "./types.js" */

const PAUSE_MS = 90; // in the painting, before a search begins

/** The same for the same blocks, wherever they are. @param {Cube[]} cubes */
function look(cubes) {
  const [left, bottom] = bounds(cubes);
  return moved(cubes, -left, -bottom).map(String).sort().join(" ");
}

export class Drawer {
  #board = new Board();
  #painter;
  /** @type {Fills | null} */ #found = null;
  #timer = 0;
  stage = this.#board.element;
  tools = html("div");

  /** @param {Card} card */
  constructor(card) {
    const marks = card.outline ?? card.cubes.map(([x, y]) => /** @type {Mark} */ ([x, y, "#"]));
    this.#painter = new Painter(this.#board, this.#board.centred(marks), (isFinished) => {
      if (isFinished) change({ outline: this.#painter.marks });
      else this.#search(PAUSE_MS);
    });
    this.stage.setAttribute("aria-label", say("about_drawing"));
    this.#search(0);
  }

  /** @returns {import("./verdict.js").Line} */
  line() {
    if (!this.#hasCube()) return { mood: "plain", text: say("how_to_draw") };
    if (!this.#found) return { mood: "plain", text: say("searching") };
    if (this.#fills().length) return verdictLine();
    const nearest = this.#found.nearest.length ? ` ${say("see_nearest")}` : "";
    return { mood: "bad", text: say(`verdict_${this.#found.why}`) + nearest };
  }

  render() {
    const [{ marks }, fills] = [this.#painter, this.#fills()];
    const at = Math.max(
      0,
      fills.findIndex((fill) => look(fill) === look(verdictAt()?.cubes ?? [])),
    );
    const nearest = fills.length ? [] : (this.#found?.nearest ?? []);
    const shapes = [
      outlineShape(marks),
      ...byBlock(fills[at] ?? []).map(([block, cells]) => blockShape(block, cells)),
      ...marks
        .filter((mark) => mark[2] === "?")
        .map((mark) => lettering("?", mark, false, "maybe")),
      ...(nearest.length ? this.#differences(nearest) : []),
      this.#painter.cursorShape,
    ];
    this.#board.draw(fills[at] ?? marks, false, shapes);
    const turnTo = (/** @type {number} */ step) =>
      change({ cubes: this.#fills().at((at + step) % fills.length), tilted: false });
    update(
      this.tools,
      html(
        "div",
        { class: "row" },
        this.#brush("cube", "#"),
        this.#brush("maybe", "?"),
        this.#brush("erase", ""),
      ),
      html(
        "div",
        { class: "row fills" },
        fills.length > 0 &&
          button("previous", "previous", () => turnTo(-1), {
            class: "bare",
            disabled: fills.length < 2,
          }),
        fills.length > 0 && html("span", {}, say("fill_of", at + 1, fills.length)),
        fills.length > 0 &&
          button("next", "next", () => turnTo(1), { class: "bare", disabled: fills.length < 2 }),
        nearest.length > 0 &&
          button("take_nearest", "magic", () => this.#take(nearest), { class: "main" }),
      ),
    );
  }

  #hasCube() {
    return this.#painter.marks.some((mark) => mark[2] === "#");
  }

  /** The card's own is among them, even if the quick search did not come to it. */
  #fills() {
    if (!this.#found) return [];
    const [{ fills }, verdict] = [this.#found, store.unsaved ? undefined : verdictAt()];
    if (!verdict?.sound || fills.some((fill) => look(fill) === look(verdict.cubes))) return fills;
    const marks = new Map(this.#painter.marks.map((mark) => [spot(mark), mark[2]]));
    const needed = [...marks.values()].filter((mark) => mark === "#").length;
    const covers = (/** @type {Cube[]} */ cubes) =>
      cubes.every((cube) => marks.has(spot(cube))) &&
      cubes.filter((cube) => marks.get(spot(cube)) === "#").length === needed;
    const [[x, y]] = verdict.cubes;
    const own = this.#painter.marks
      .map((mark) => moved(verdict.cubes, mark[0] - x, mark[1] - y))
      .find(covers);
    if (own) fills.unshift(own);
    return fills;
  }

  /** @param {"cube" | "maybe" | "erase"} key @param {string} brush */
  #brush(key, brush) {
    const take = () => {
      this.#painter.brush = brush;
      this.render();
    };
    return button(key, key, take, { "aria-pressed": this.#painter.brush === brush });
  }

  /** @param {Cube[]} nearest */
  #differences(nearest) {
    const [drawn, built] = [this.#painter.marks, nearest].map((cells) => new Set(cells.map(spot)));
    const more = nearest.filter((cube) => !drawn.has(spot(cube)));
    const fewer = this.#painter.marks.filter((mark) => mark[2] === "#" && !built.has(spot(mark)));
    return [
      svg("path", { class: "more", d: squares(more) }),
      svg("path", { class: "fewer", d: squares(fewer) }),
      ...more.map((cell) => lettering("+", cell, false, "change")),
      ...fewer.map((cell) => lettering("−", cell, false, "change")),
    ];
  }

  /** @param {Cube[]} nearest */
  #take(nearest) {
    const [left, bottom] = bounds(nearest);
    const marks = nearest.map(([x, y]) => /** @type {Mark} */ ([x, y, "#"]));
    this.#painter.marks = this.#board.holds(marks)
      ? marks
      : this.#board.centred(moved(marks, -left, -bottom));
    change({ outline: this.#painter.marks });
    this.#search(0);
    this.stage.focus();
  }

  /** @param {number} delay */
  #search(delay) {
    const outline = this.#painter.marks;
    this.#found = null;
    clearTimeout(this.#timer);
    queueMicrotask(tell);
    if (!this.#hasCube()) return;
    this.#timer = setTimeout(async () => {
      const found = await ask("fill", { outline });
      if (outline === this.#painter.marks && (found.why || found.fills.length)) this.#found = found;
      tell();
    }, delay);
  }
}
