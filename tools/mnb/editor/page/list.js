// All the cards as pictures. Only those in sight are drawn, as there may be two thousand.
import { html, icon, part, refill } from "./dom.js";
import { thumbnail } from "./shapes.js";
import { cardAt, choose, edit, store, verdictAt } from "./store.js";
import { language, say, spoken } from "./words.js";

const list = part("cards");
/** @type {Map<number, string>} by place, what each card in sight was drawn from */
const inSight = new Map();
let shownAt = -1;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) inSight.set(placeOf(target), "");
      else inSight.delete(placeOf(target));
    }
    renderList();
  },
  { root: list, rootMargin: "300px" },
);

/** @param {Element} item */
function placeOf(item) {
  return Number(item.getAttribute("value")) - 1;
}

export function renderList() {
  const { order } = store.deck;
  while (list.children.length > order.length) {
    watcher.unobserve(/** @type {Element} */ (list.lastElementChild));
    inSight.delete(list.children.length - 1);
    list.lastElementChild?.remove();
  }
  while (list.children.length < order.length)
    watcher.observe(list.appendChild(item(list.children.length)));
  for (const at of new Set([...inSight.keys(), store.at, shownAt])) {
    const state = [order[at], Boolean(verdictAt(at)), at === store.at, language].join();
    if (!order[at] || inSight.get(at) === state) continue;
    if (inSight.has(at)) inSight.set(at, state);
    refill(list.children[at], cardButton(at));
  }
  if (shownAt !== store.at)
    list.children[store.at]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  shownAt = store.at;
}

/** @param {number} at @param {number} to */
export function moveCard(at, to) {
  return edit("move", { at, to }, () => to);
}

/** @param {number} at */
function item(at) {
  return html("li", {
    value: at + 1,
    draggable: "true",
    ondragstart: (/** @type {DragEvent} */ event) =>
      event.dataTransfer?.setData("card", String(at)),
    ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
    ondrop: (/** @type {DragEvent} */ event) => {
      const from = event.dataTransfer?.getData("card");
      if (from) moveCard(Number(from), at);
    },
  });
}

/** @param {number} at */
function cardButton(at) {
  const [card, verdict] = [/** @type {import("./types.js").Card} */ (cardAt(at)), verdictAt(at)];
  const cubes = verdict?.cubes.length ? verdict.cubes : card.cubes;
  const name = card.kind === "picture" ? spoken(card.names) : say(`kind_${card.kind}`);
  const [points, isBad] = [
    verdict?.points ?? card.points,
    verdict && !verdict.sound && !card.blank,
  ];
  const attributes = {
    class: isBad ? "card bad" : "card",
    tabindex: at === store.at ? 0 : -1,
    "data-name": "card",
    "aria-current": at === store.at,
    "aria-label":
      `${say("card_number", at + 1)} ${name} ${isBad ? say("needs_fixing") : ""}`.trim(),
    onclick: () => choose(at),
  };
  return html(
    "button",
    attributes,
    thumbnail({ ...card, cubes }, card.outline),
    isBad ? html("b", {}, icon("warning")) : points > 0 && html("b", {}, String(points)),
    card.copies > 1 && html("em", {}, `×${card.copies}`),
    html("small", {}, `${at + 1} ${name}`),
  );
}

list.addEventListener("keydown", (event) => {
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
  choose(store.at + steps[event.key]);
  list.children[store.at].querySelector("button")?.focus();
});
