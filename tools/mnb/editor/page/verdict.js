// Puts the server's verdict on the chosen card into words.
import { cardAt, store, verdictAt } from "./store.js";
import { blockName, say } from "./words.js";

/** @typedef {{mood: "good" | "note" | "bad" | "plain", text: string}} Line */

/** @returns {Line} */
export function verdictLine() {
  const [card, verdict] = [cardAt(), verdictAt()];
  if (!card || !verdict || store.unsaved) return { mood: "plain", text: say("thinking") };
  if (card.blank) return { mood: "plain", text: say("how_to_build") };
  if (card.mistakes.length) return { mood: "bad", text: say("has_mistake") };
  if (card.kind !== "picture") return { mood: "good", text: say(`about_${card.kind}`) };
  const falling = store.deck.blocks[verdict.falling ?? -1];
  const sentences = [say(`verdict_${verdict.kind}`, falling ? blockName(falling) : "")];
  const twin = store.deck.order.findIndex(
    (_, at) => at !== store.at && verdict.likeness && verdictAt(at)?.likeness === verdict.likeness,
  );
  if (verdict.apart) sentences.push(say(verdict.apart));
  if (twin >= 0) sentences.push(say("repeats", twin + 1));
  const isPerfect = verdict.kind === "stands" && sentences.length === 1;
  return { mood: isPerfect ? "good" : verdict.sound ? "note" : "bad", text: sentences.join(" ") };
}
