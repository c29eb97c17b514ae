// The page's elements.

/** @param {string} id */
export const part = (id) =>
  /** @type {HTMLInputElement & HTMLDialogElement} */ (document.getElementById(id));
