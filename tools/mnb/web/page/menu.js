// The page's own menu: adding a deck, and everything as one file.
import { freeName } from "./decks.js";
import { decoded, encoded, kept } from "./kept.js";
import { part } from "./parts.js";
import { say } from "./words.js";

/** @import {Box} from "./python.js" */
/** @import {Kept} from "./kept.js" */

const FORMAT = "makenbreak 1";
const [LARGEST_DECK_KB, MOST_DECKS, LARGEST_BACKUP_KB] = [400, 20, 12_000];
const ALL_DECKS_KB = 1500; // as text, that fits the 5 MB of the browsers that keep the least
const PROBE = "probe.bin";
const DECK_NAME = /^[\p{L}\p{N}_-]{1,60}\.bin$/u;
/** @type {Box} */
let box;
/** @type {(changes: Partial<Kept>) => Promise<boolean>} gives whether the browser keeps them */
let restartWith;

/** @param {string} key @param {(string | number)[]} values */
function tell(key, ...values) {
  part("said").textContent = say(key, ...values);
}

/** @param {number} mostKb @param {(file: File, bytes: Uint8Array) => void} take */
function pickFile(mostKb, take) {
  part("file").onchange = async () => {
    const [file] = part("file").files ?? [];
    if (file && file.size > 1000 * mostKb) tell("too_large", file.name, mostKb);
    else if (file) take(file, new Uint8Array(await file.arrayBuffer()));
    part("file").value = "";
  };
  part("file").click();
}

/** @param {Uint8Array} bytes */
function troubleWithDeck(bytes) {
  box.write(PROBE, bytes);
  return box.trouble_with_deck(PROBE);
}

/** As Cards has it. @param {string} name @param {string} path */
function titleOf(name, path = `deck/${name}`) {
  return box.title_of(path, box.language()) || name[0].toUpperCase() + name.slice(1, -4);
}

/** @param {Partial<Kept>} changes @param {string} key @param {string} title */
async function change(changes, key, title) {
  const isKept = await restartWith(changes);
  if (key === "deck_removed") box.skip_notices();
  tell(key, title);
  if (!isKept) part("said").append(` ${say("until_closed")}`);
}

/** The added deck that the one in PROBE is a new edition of. @param {string} wanted */
function earlierEdition(wanted) {
  const title = box.title_of(PROBE, "en");
  for (const [name, { keptAs }] of box.shelf) {
    const [path, hasItsName] = [`deck/${name}`, keptAs === wanted];
    if (!keptAs || !(hasItsName || (title && title === box.title_of(path, "en")))) continue;
    if (box.has_most_cards_of(PROBE, path)) return keptAs;
    if (confirm(say("confirm_replace", titleOf(name)))) return keptAs;
  }
}

/** @param {File} file @param {Uint8Array} bytes */
function addDeck(file, bytes) {
  if (typeof readBackup(bytes) !== "string") return tell("is_a_backup", file.name, say("restore"));
  const [trouble, data] = [troubleWithDeck(bytes), encoded(bytes)];
  if (trouble) return tell(trouble === "deck_newer" ? "too_new" : "no_deck", file.name);
  const [twin] = [...box.shelf].find(([, deck]) => deck.data === data) ?? [];
  if (twin) return tell("deck_added", titleOf(twin));
  // A browser calls a second download "zoo (1).bin".
  const stem = file.name.normalize().replace(/( ?\(\d+\))?\.\w*$/, "");
  const words = stem.match(/[\p{L}\p{N}]+/gu) ?? ["mine"];
  const wanted = `${[...words.join("-")].slice(0, 40).join("")}.bin`;
  const earlier = earlierEdition(wanted);
  const name = earlier ?? freeName(wanted, (each) => box.shelf.has(each) || each in kept.decks);
  const decks = { ...kept.decks, [name]: data };
  const size = (Object.values(decks).join("").length * 3) / 4;
  if (Object.keys(decks).length > MOST_DECKS || size > 1000 * ALL_DECKS_KB) {
    return tell("too_many_decks", MOST_DECKS, ALL_DECKS_KB);
  }
  const endsTurn =
    earlier && box.is_in_a_turn() && box.shelf.get(box.deck_in_play())?.keptAs === earlier;
  if (endsTurn && !confirm(say("confirm_replace_in_turn"))) return;
  change({ decks }, earlier ? "deck_replaced" : "deck_added", titleOf(name, PROBE));
}

function listDecks() {
  const buttons = [...box.shelf].flatMap(([name, { keptAs }]) => {
    if (!keptAs) return [];
    const [button, title] = [document.createElement("button"), titleOf(name)];
    button.textContent = say("remove_deck", title);
    button.onclick = () => {
      const { [keptAs]: _, ...decks } = kept.decks;
      const isInPlay = box.deck_in_play() === name;
      if (confirm(isInPlay ? say("confirm_remove_in_play", title) : `${button.textContent}?`)) {
        change({ decks }, "deck_removed", title);
      }
    };
    return [button];
  });
  part("decks").replaceChildren(...buttons);
}

/** With the decks of the site's owner, which another site will lack. */
function saveAll() {
  const decks = { ...kept.decks };
  for (const [name, { data, isTheOwners }] of box.shelf) {
    if (isTheOwners && !Object.values(decks).includes(data)) {
      decks[freeName(name, (each) => each in decks)] = data;
    }
  }
  const all = { ...kept, decks };
  const backup = { format: FORMAT, checksum: box.checksum(JSON.stringify(all)), kept: all };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(backup)], { type: "application/json" }));
  link.download = `makenbreak-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  tell("backed_up", link.download);
}

/** @param {Uint8Array} bytes @returns {Partial<Kept> | string} or the key of what is wrong */
function readBackup(bytes) {
  try {
    const { format, checksum, kept: all } = JSON.parse(new TextDecoder().decode(bytes));
    if (format !== FORMAT) return /^makenbreak \d/.test(format) ? "too_new" : "no_backup";
    const { nvm, decks } = /** @type {Kept} */ (all);
    const areSound = Object.entries(decks).every(
      ([name, data]) => DECK_NAME.test(name) && !troubleWithDeck(decoded(data)),
    );
    if (checksum !== box.checksum(JSON.stringify(all)) || !areSound) return "no_backup";
    box.write(PROBE, decoded(nvm));
    return box.take_in_save(PROBE) ? { nvm: encoded(box.read(PROBE)), decks } : "too_new";
  } catch {
    return "no_backup";
  }
}

/** @param {File} file @param {Uint8Array} bytes */
function restore(file, bytes) {
  const backup = readBackup(bytes);
  if (typeof backup === "string") return tell(backup, file.name);
  if (confirm(say("confirm_restore", file.name))) change(backup, "restored", file.name);
}

/** For each box that is switched on. @param {Box} switchedOn @param {() => void} pause @param {typeof restartWith} restart */
export function offerMenu(switchedOn, pause, restart) {
  [box, restartWith] = [switchedOn, restart];
  listDecks();
  part("more").onclick = () => {
    pause();
    listDecks();
    part("said").textContent = "";
    part("menu").showModal();
  };
  part("close").onclick = () => part("menu").close();
  part("add").onclick = () => pickFile(LARGEST_DECK_KB, addDeck);
  part("backup").onclick = saveAll;
  part("restore").onclick = () => pickFile(LARGEST_BACKUP_KB, restore);
}
