// The page's words. They are kept like the box's, whose names for games and levels it shares.
export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };

/** @type {Map<string, string>} */
const words = new Map();
export let language = "en";

/** With none given, the one of last time or else the browser's. @param {string} [chosen] */
export async function speak(chosen) {
  if (chosen) localStorage.setItem("language", chosen);
  const liked = [localStorage.getItem("language") ?? "", ...navigator.languages];
  language = liked.map((code) => code.slice(0, 2)).find((code) => code in LANGUAGES) ?? "en";
  document.documentElement.lang = language;
  const files = [`words/${language}.txt`, `lang/${language}.txt`];
  const texts = await Promise.all(files.map(async (file) => (await fetch(file)).text()));
  for (const [, key, text] of texts.join("\n").matchAll(/^(\w+) = (.*)$/gm)) words.set(key, text);
}

/** @param {string} key @param {(string | number)[]} values */
export function say(key, ...values) {
  return (words.get(key) ?? key).replace(/\{\}/g, () => String(values.shift()));
}

/** @param {import("./types.js").Names} names */
export function spoken(names) {
  return names[language] || names.en || "";
}

/** Our own blocks are named after their colours. @param {import("./types.js").Block} block */
export function blockName(block) {
  return `${words.get(`block_${block.name}`) ?? block.name} (${block.letter})`;
}
