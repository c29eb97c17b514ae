// A view describes elements, and `patch` makes the page match it. Elements that stay keep their
// focus and their clicks. Text is always set as text, so a name can never become markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: (View | string)[], name: string}} View */
/** @typedef {View | string | false | null | undefined} Child */

const SVG_TAGS = ["svg", "g", "path", "rect", "text"];
/** @type {WeakMap<object, View>} */
const drawnFrom = new WeakMap();

/**
 * Its `key` or `data-name` tells it from its siblings. `onmade` is called with the new element.
 * @param {string} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 * @returns {View}
 */
export function h(tag, attributes = {}, ...children) {
  const name = `${tag} ${attributes.key ?? attributes["data-name"] ?? attributes.id ?? ""}`;
  return { tag, attributes, name, children: children.flat().flatMap((child) => child || []) };
}

/** @param {Element} parent @param {(View | string)[]} views */
export function patch(parent, views) {
  /** @type {Map<string, ChildNode[]>} */
  const old = new Map();
  for (const node of parent.childNodes) {
    const name = drawnFrom.get(node)?.name ?? "";
    old.set(name, [...(old.get(name) ?? []), node]);
  }
  const nodes = views.map(
    (view) => old.get(typeof view === "string" ? "" : view.name)?.shift() ?? made(view),
  );
  for (const node of [...old.values()].flat()) {
    if (node instanceof HTMLDialogElement) node.close(); // which gives the focus back
    node.remove();
  }
  let next = parent.firstChild;
  nodes.forEach((node, at) => {
    const view = views[at];
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof view !== "string") bringUpToDate(/** @type {Element} */ (node), view);
    else if (node.textContent !== view) node.textContent = view;
  });
}

/** @param {View | string} view */
function made(view) {
  if (typeof view === "string") return document.createTextNode(view);
  const { tag, attributes } = view;
  const element = SVG_TAGS.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (typeof attributes.onmade === "function") attributes.onmade(element);
  return element;
}

/** @param {Event} event */
function handle(event) {
  const handler = drawnFrom.get(event.currentTarget ?? {})?.attributes[`on${event.type}`];
  if (typeof handler === "function") handler(event);
}

/** Only the user changes a field that has the focus. @param {Element} element */
const isTypedIn = (element) => element === document.activeElement && document.hasFocus();

/** @param {Element} element @param {View} view */
function bringUpToDate(element, view) {
  const before = drawnFrom.get(element);
  if (before === view) return;
  drawnFrom.set(element, view);
  patch(element, view.children);
  const field = /** @type {HTMLInputElement} */ (element);
  for (const name of Object.keys({ ...before?.attributes, ...view.attributes })) {
    const value = view.attributes[name];
    if (typeof value === "function") element.addEventListener(name.slice(2), handle);
    else if (name === "checked") field.checked = Boolean(value);
    else if (name === "value" && element.matches("input, textarea, select")) {
      if (field.value !== String(value) && !isTypedIn(element)) field.value = String(value);
    } else if (name === "key" || value === before?.attributes[name]) continue;
    else if (value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else element.setAttribute(name, String(value));
  }
}
