// All the cards as pictures. Only those in sight are drawn, as there may be two thousand.
import { icon, named } from "./controls.js";
import { h } from "./dom.js";
import { edit } from "./saving.js";
import { thumbnail } from "./shapes.js";
import { cards, choose, store, update, verdictOf } from "./store.js";
import { say, spoken } from "./words.js";

/** @import {Card} from "./types.js" */

/** @type {Map<string, import("./dom.js").View>} */
const views = new Map();
/** @param {string} key @param {() => import("./dom.js").View} make */
function kept(key, make) {
  if (!views.has(key)) views.set(key, make());
  return views.get(key);
}

/** @param {EventTarget | null} target */
const idOf = (target) => Number(/** @type {Element} */ (target).closest("li")?.dataset.id);
const watcher = new IntersectionObserver((entries) => {
  const inSight = new Set(store.inSight);
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) inSight.add(idOf(target));
    else inSight.delete(idOf(target));
  }
  update({ inSight });
});

export function cardList() {
  const items = cards().map((card, at) => {
    const attributes = () => ({
      key: card.id,
      "data-id": card.id,
      draggable: "true",
      onmade: watch,
    });
    const isDrawn = store.inSight.has(card.id) || card.id === store.chosen;
    return isDrawn
      ? h("li", attributes(), cardButton(card, at))
      : kept(`empty ${card.id}`, () => h("li", attributes()));
  });
  const attributes = {
    id: "cards",
    onkeydown: takeKey,
    onclick: (/** @type {Event} */ { target }) => idOf(target) >= 0 && choose(idOf(target)),
    ondragstart: (/** @type {DragEvent} */ event) =>
      event.dataTransfer?.setData("card", String(idOf(event.target))),
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => {
      const [card, to] = [event.dataTransfer?.getData("card"), idOf(event.target)];
      if (card && to >= 0 && Number(card) !== to) edit("move", { card: Number(card), to });
    },
  };
  return h("ol", attributes, items);
}

/** @param {Element} item */
function watch(item) {
  watcher.observe(item);
}

/** @param {Card} card @param {number} at */
function cardButton(card, at) {
  const verdict = verdictOf(card);
  const cubes = card.outline ? (verdict?.cubes ?? []) : card.cubes;
  const name = card.kind === "picture" ? spoken(card.names) : say(`kind_${card.kind}`);
  const [points, isBad] = [
    card.points || verdict?.suggested,
    verdict && !verdict.sound && !card.blank,
  ];
  const attributes = {
    class: isBad ? "card bad" : "card",
    tabindex: card.id === store.chosen || store.chosen < 0 ? 0 : -1,
    "data-name": `card-${card.id}`,
    "aria-current": card.id === store.chosen,
    "aria-label":
      `${say("card_number", at + 1)} ${name} ${isBad ? say("needs_fixing") : ""}`.trim(),
  };
  return h(
    "button",
    attributes,
    kept(`${card.look} ${cubes.length}`, () => thumbnail({ ...card, cubes }, card.outline)),
    isBad ? h("b", {}, icon("warning")) : Boolean(points) && h("b", {}, String(points)),
    card.copies > 1 && h("em", {}, `×${card.copies}`),
    h("small", {}, `${at + 1} ${name}`),
  );
}

/** @param {KeyboardEvent & {currentTarget: Element}} event */
function takeKey(event) {
  const [list, all] = [event.currentTarget, cards()];
  const columns = getComputedStyle(list).gridTemplateColumns.split(" ").length;
  const down = list.scrollWidth > list.clientWidth ? 1 : columns;
  /** @type {Record<string, number>} */
  const steps = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -down,
    ArrowDown: down,
    Home: -Infinity,
    End: Infinity,
  };
  if (!(event.key in steps)) return;
  event.preventDefault();
  const at = all.findIndex((card) => card.id === store.chosen) + steps[event.key];
  choose(all[Math.max(0, Math.min(at, all.length - 1))].id);
  named(`card-${store.chosen}`)?.focus();
}
