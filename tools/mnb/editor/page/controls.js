// Buttons and fields, and what a double click may do to them.
import { h } from "./dom.js";
import { store, update } from "./store.js";
import { say } from "./words.js";

/** @import {Attributes, Child} from "./dom.js" */

const DOUBLE_CLICK_MS = 400;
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

/** @param {Icon} name */
export function icon(name) {
  return h("i", { "aria-hidden": true }, String.fromCodePoint(ICONS[name]));
}

/**
 * One that is `disabled` keeps the focus. A double click counts once, unless it `repeats`.
 * @param {() => unknown} act @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export function press(act, { disabled, repeats, ...attributes }, ...children) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const isUnseen = event.timeStamp < store.changedElsewhereAt + DOUBLE_CLICK_MS;
    if (!disabled && (repeats || (event.detail < 2 && !isUnseen))) act();
  };
  return h("button", { ...attributes, "aria-disabled": Boolean(disabled), onclick }, ...children);
}

/** @param {string} key  of its words @param {Icon} sign @param {() => unknown} act @param {Attributes} more */
export function button(key, sign, act, more = {}) {
  const attributes = { "data-name": key, "aria-label": say(key), title: say(key), ...more };
  return press(act, attributes, icon(sign), h("span", {}, say(key)));
}

/** @param {(Child | Child[])[]} children */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {string} key @param {Child} control */
export function labelled(key, control) {
  return h("label", { key }, h("span", {}, say(key)), control);
}

/** For one of the store's `form`. @param {string} key @param {Attributes} attributes @param {Child[]} options */
export function field(key, attributes, ...options) {
  const kept = attributes.type === "checkbox" ? "checked" : "value";
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    update({ form: { ...store.form, [key]: target[kept] } });
  const all = { "data-name": key, [kept]: store.form[key], oninput, ...attributes };
  return labelled(key, h(options.length ? "select" : "input", all, options));
}

/** @param {string} name  a `data-name` */
export function named(name) {
  return /** @type {HTMLInputElement | null} */ (document.querySelector(`[data-name="${name}"]`));
}

/** A button that has gone leaves nothing to the second half of its double click. */
let clicked = { button: /** @type {Element | null} */ (null), at: 0, x: 0, y: 0 };
/** @param {MouseEvent} event */
function dropStray(event) {
  const { button, at, x, y } = clicked;
  const isSecond =
    event.timeStamp < at + DOUBLE_CLICK_MS && Math.hypot(event.x - x, event.y - y) < 9;
  if (isSecond && button && !button.isConnected) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.type === "click" && event.detail && event.target instanceof Element) {
    clicked = {
      button: event.target.closest("button"),
      at: event.timeStamp,
      x: event.x,
      y: event.y,
    };
  }
}
window.addEventListener("pointerdown", dropStray, true);
window.addEventListener("click", dropStray, true);
