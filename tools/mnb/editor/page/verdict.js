// Puts the server's verdict on a card into words.
import { cards, store, verdictOf } from "./store.js";
import { blockName, say, sentence } from "./words.js";

/** @typedef {{mood: "good" | "note" | "bad" | "plain", text: string}} Line */

/** @param {string} key @returns {Line} */
export const hint = (key) => ({ mood: "plain", text: say(key) });

/** @param {import("./types.js").Card} card @returns {Line} */
export function verdictLine(card) {
  const verdict = verdictOf(card);
  if (card.blank) return hint("how_to_build");
  if (!verdict) return hint(card.outline ? "searching" : "thinking");
  if (card.mistakes.length) return { mood: "bad", text: say("has_mistake") };
  if (card.kind !== "picture") return { mood: "good", text: say(`about_${card.kind}`) };
  const falling = store.deck.blocks[verdict.falling ?? -1];
  const sentences = [say(`verdict_${verdict.kind}`, falling ? blockName(falling) : "")];
  const twin = cards().findIndex(
    (other) =>
      other.id !== card.id && verdict.likeness && verdictOf(other)?.likeness === verdict.likeness,
  );
  if (verdict.why) sentences.push(sentence(verdict.why));
  else if (verdict.apart) sentences.push(say(verdict.apart));
  if (twin >= 0 && !verdict.why) sentences.push(say("repeats", twin + 1));
  const isPerfect = verdict.kind === "stands" && sentences.length === 1;
  return { mood: isPerfect ? "good" : verdict.sound ? "note" : "bad", text: sentences.join(" ") };
}
