// Makes elements. Text is always set as text, so a name can never become markup.
import { say } from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

// Places in Font Awesome, which the box draws its icons with too.
const ICONS = {
  add: 0x2b,
  blocks: 0xf1b3,
  box: 0xf1e6,
  check: 0xf00c,
  close: 0xf00d,
  copy: 0xf24d,
  cube: 0xf0c8,
  deck: 0xf5fd,
  down: 0xf063,
  download: 0xf019,
  draw: 0xf1fc,
  erase: 0xf12d,
  flip: 0xf07e,
  hand: 0xf256,
  magic: 0xe2ca,
  maybe: 0x3f,
  mix: 0xf080,
  next: 0xf054,
  play: 0xf04b,
  previous: 0xf053,
  print: 0xf02f,
  redo: 0xf064,
  remove: 0xf1f8,
  star: 0xf005,
  tilt: 0xf219,
  turn: 0xf01e,
  undo: 0xf3e5,
  up: 0xf062,
  warning: 0xf071,
};
/** @typedef {keyof typeof ICONS} Icon */

/**
 * @template {Element} Made
 * @param {Made} element @param {Attributes} attributes @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...children.filter((child) => child !== false && child != null));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Icon} name */
export function icon(name) {
  return html("i", { "aria-hidden": true }, String.fromCodePoint(ICONS[name]));
}

/**
 * @param {string} key  of its words
 * @param {Icon} sign @param {() => unknown} onclick @param {Attributes} more
 */
export function button(key, sign, onclick, more = {}) {
  const attributes = { "data-name": key, "aria-label": say(key), title: say(key), onclick };
  return html("button", { ...attributes, ...more }, icon(sign), html("span", {}, say(key)));
}

/**
 * Gives it new children. The focus goes to the one with the same `data-name` as before.
 * @param {Element} parent @param {Child[]} children
 */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const name = focused?.getAttribute("data-name");
  parent.replaceChildren();
  filled(parent, {}, children);
  const again = name && parent.querySelector(`[data-name="${name}"]`);
  if (again instanceof HTMLElement || again instanceof SVGElement) again.focus();
}

/**
 * Like `refill`, unless it would look the same: a button that is replaced loses its click.
 * @param {Element} parent @param {Element[]} children
 */
export function update(parent, ...children) {
  const isSame = children.every((child, at) => child.isEqualNode(parent.children[at] ?? null));
  if (!isSame || children.length !== parent.children.length) refill(parent, ...children);
}

/**
 * Opens a dialog, and gives the element for its contents.
 * @param {string} title  a key @param {() => unknown} onclose
 */
export function dialog(title, onclose = () => {}) {
  const body = html("div", { class: "body" });
  const close = button("close", "close", () => made.close(), { class: "bare" });
  const heading = html("header", {}, html("h2", {}, say(title)), close);
  const made = html("dialog", { "aria-label": say(title) }, heading, body);
  made.addEventListener("close", () => {
    made.remove();
    onclose();
  });
  document.body.append(made);
  made.showModal();
  return { body, close: () => made.close() };
}

/** @param {string} key @param {Child} control */
export function labelled(key, control) {
  return html("label", {}, html("span", {}, say(key)), control);
}
