// Opening and closing dialogs, and the work that one waits for.
import { button, row } from "./controls.js";
import { h } from "./dom.js";
import { sync } from "./saving.js";
import { messageOf } from "./server.js";
import { remark, store, update } from "./store.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Dialog} from "./types.js" */

let opened = 0;

export const close = () => update({ dialog: null });
/** @param {Dialog} dialog */
export const isOpen = (dialog) => store.dialog?.id === dialog.id;

/** @param {string} name  the key of its title @param {object} values @returns {Dialog} */
export function open(name, values = {}) {
  const dialog = { name, id: ++opened, ...values };
  update({ dialog });
  return dialog;
}

/** Nothing happens if it has been closed. @param {Dialog} dialog @param {Partial<Dialog>} changes */
export function set(dialog, changes) {
  if (store.dialog && isOpen(dialog)) update({ dialog: { ...store.dialog, ...changes } });
}

/**
 * The dialog is busy until the answer comes, and then has its values. Gives whether it went well.
 * @param {Dialog} dialog @param {Promise<object>} work
 */
export async function waitFor(dialog, work) {
  set(dialog, { isBusy: true, trouble: "" });
  try {
    set(dialog, { ...(await work), isBusy: false });
    return true;
  } catch (error) {
    const trouble = messageOf(error);
    set(dialog, { trouble, isBusy: false });
    if (!isOpen(dialog)) remark(trouble, "trouble");
    return false;
  }
}

/** @param {string} title  a key @param {(() => void) | null} onclose @param {Child[]} contents */
export function frame(title, onclose, contents) {
  const oncancel = (/** @type {Event} */ event) => {
    event.preventDefault();
    onclose?.();
  };
  return h(
    "dialog",
    { key: title, "aria-label": say(title), oncancel, onclose: () => update() },
    h(
      "header",
      {},
      // The focus begins here, where a key that was meant for the page does nothing.
      h("h2", { tabindex: -1, autofocus: true }, say(title)),
      onclose && button("close", "close", onclose, { class: "bare" }),
    ),
    h("div", { class: "body" }, contents),
  );
}

/** Asks in the dialog, in place of its contents. @param {Dialog} dialog @param {string} key @param {() => unknown} act */
export function confirm(dialog, key, act) {
  set(dialog, { question: { key, act } });
}

/** @param {Dialog} dialog */
export function question(dialog) {
  const [{ key, act }, drop] = [dialog.question, () => set(dialog, { question: null })];
  const agree = () => {
    drop();
    act();
  };
  const answers = row(
    button("leave_it", "close", drop, { class: "main" }),
    button("go_ahead", "check", agree),
  );
  return [h("div", { key: "question", class: "body" }, h("p", {}, say(key)), answers)];
}

export function conflictDialog() {
  const disabled = store.conflict === "new";
  return frame("changed_outside", null, [
    h("p", {}, say("about_conflict")),
    row(
      button("take_theirs", "download", () => sync("theirs"), { disabled }),
      button("keep_mine", "check", () => sync("mine"), { disabled }),
    ),
  ]);
}
