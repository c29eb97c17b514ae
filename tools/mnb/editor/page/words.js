// The page's words. They are kept like the box's, whose names for games and levels it shares.

/** @import {Block, Names, Said} from "./types.js" */

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français" };

/** @type {Map<string, string>} */
let words = new Map();
export let language = "en";

/** If it is none of ours, the browser's. @param {string} chosen */
export async function speak(chosen) {
  const liked = [chosen, ...navigator.languages].map((code) => code.slice(0, 2));
  const code = liked.find((each) => each in LANGUAGES) ?? "en";
  const files = [`words/${code}.txt`, `lang/${code}.txt`];
  const texts = await Promise.all(files.map(async (file) => (await fetch(file)).text()));
  const lines = [...texts.join("\n").matchAll(/^(\w+) = (.*)$/gm)];
  words = new Map(lines.map(([, key, text]) => [key, text.replaceAll("\\n", "\n")]));
  language = document.documentElement.lang = code;
}

/** @param {string} key @param {(string | number)[]} values */
export function say(key, ...values) {
  return (words.get(key) ?? key).replace(/\{\}/g, () => String(values.shift()));
}

/** The server's English, unless this language has words for its code. @param {Said} said @returns {string} */
function worded(said) {
  if (typeof said === "string") return said;
  const [key, values] = [`finding_${said.code}`, said.values.map(worded)];
  if (said.code === "block") return blockName({ name: values[0], letter: values[1] });
  return words.has(key) ? say(key, ...values) : said.text.replace(/(^|: )error: /, "$1");
}

/** @param {Said} said @param {number} linesAbove  the card that it is about */
export function sentence(said, linesAbove = 0) {
  if (typeof said === "string") return said;
  if (said.code === "at_line") {
    return say("finding_at_line", Number(said.values[0]) + linesAbove, worded(said.values[1]));
  }
  const [text, [first]] = [worded(said), said.values];
  const beginsWithValue = typeof first === "string" && first && text.startsWith(first);
  return beginsWithValue ? text : text.replace(/^\p{L}/u, (letter) => letter.toUpperCase());
}

/** @param {Names} names */
export function spoken(names) {
  return names[language] || names.en || "";
}

/** Our own blocks are named after their colours, or numbered. @param {Pick<Block, "name" | "letter">} block */
export function blockName({ name, letter }) {
  const [, word, number = ""] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  return `${words.get(`block_${word}`) ?? word}${number} (${letter})`;
}
