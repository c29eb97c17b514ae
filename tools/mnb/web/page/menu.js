// The page's own menu: adding a deck, and everything as one file.
import { decoded, encoded, keep, kept } from "./kept.js";
import { part } from "./parts.js";
import { say } from "./words.js";

/** @import {Box} from "./python.js" */
/** @import {Kept} from "./kept.js" */

const FORMAT = "makenbreak 1";
const [LARGEST_DECK_KB, MOST_DECKS, LARGEST_BACKUP_KB] = [400, 20, 12_000];
const PROBE = "probe.bin";
const DECK_NAME = /^[\p{L}\p{N}_-]{1,50}\.bin$/u;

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

/** @param {Box} box @param {Uint8Array} bytes */
function troubleWithDeck(box, bytes) {
  box.write(PROBE, bytes);
  return box.trouble_with_deck(PROBE);
}

/** It replaces none. @param {Box} box @param {File} file @param {Uint8Array} bytes */
function addDeck(box, file, bytes) {
  const trouble = troubleWithDeck(box, bytes);
  if (trouble) return tell(trouble === "deck_newer" ? "too_new" : "no_deck", file.name);
  if (Object.values(kept.decks).includes(encoded(bytes))) return tell("deck_added", file.name);
  if (Object.keys(kept.decks).length >= MOST_DECKS) return tell("too_many_decks", MOST_DECKS);
  const words = file.name
    .normalize()
    .replace(/\.\w*$/, "")
    .match(/[\p{L}\p{N}]+/gu) ?? ["mine"];
  const stem = [...words.join("-")].slice(0, 40).join("");
  let name = `${stem}.bin`;
  for (let copy = 2; box.decks().includes(name); copy++) name = `${stem}-${copy}.bin`;
  const decks = { ...kept.decks, [name]: encoded(bytes) };
  const isKept = keep({ decks });
  kept.decks = decks;
  box.write(`deck/${name}`, bytes);
  listDecks();
  tell(isKept ? "deck_added" : "deck_not_kept", file.name);
}

function listDecks() {
  const buttons = Object.keys(kept.decks).map((name) => {
    const button = document.createElement("button");
    button.textContent = say("remove_deck", name);
    button.onclick = () => {
      const { [name]: _, ...decks } = kept.decks;
      if (confirm(`${say("remove_deck", name)}?`) && keep({ decks })) location.reload();
    };
    return button;
  });
  part("decks").replaceChildren(...buttons);
}

/** @param {Box} box */
function saveAll(box) {
  const backup = { format: FORMAT, checksum: box.checksum(JSON.stringify(kept)), kept };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(backup)], { type: "application/json" }));
  link.download = `makenbreak-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
}

/** @param {Box} box @param {Uint8Array} bytes @returns {Kept | string} or the key of what is wrong */
function readBackup(box, bytes) {
  try {
    const { format, checksum, kept: all } = JSON.parse(new TextDecoder().decode(bytes));
    if (format !== FORMAT) return /^makenbreak \d/.test(format) ? "too_new" : "no_backup";
    const { nvm, decks, language } = /** @type {Kept} */ (all);
    const areSound = Object.entries(decks).every(
      ([name, data]) => DECK_NAME.test(name) && !troubleWithDeck(box, decoded(data)),
    );
    if (
      checksum !== box.checksum(JSON.stringify(all)) ||
      !areSound ||
      !/^[a-z]{2}$/.test(language)
    ) {
      return "no_backup";
    }
    box.write(PROBE, decoded(nvm));
    return box.can_read_save(PROBE) ? { nvm, decks, language } : "too_new";
  } catch {
    return "no_backup";
  }
}

/** @param {Box} box @param {File} file @param {Uint8Array} bytes @param {() => void} stop */
function restore(box, file, bytes, stop) {
  const backup = readBackup(box, bytes);
  if (typeof backup === "string") return tell(backup, file.name);
  if (!confirm(say("confirm_restore", file.name))) return;
  if (!keep(backup)) return tell("not_restored");
  stop(); // or the box could save its old game over this one
  location.reload();
}

/** @param {Box} box @param {() => void} pause @param {() => void} stop */
export function offerMenu(box, pause, stop) {
  part("more").onclick = () => {
    pause();
    listDecks();
    part("said").textContent = "";
    part("menu").showModal();
  };
  part("close").onclick = () => part("menu").close();
  part("add").onclick = () => pickFile(LARGEST_DECK_KB, (file, bytes) => addDeck(box, file, bytes));
  part("backup").onclick = () => saveAll(box);
  part("restore").onclick = () =>
    pickFile(LARGEST_BACKUP_KB, (file, bytes) => restore(box, file, bytes, stop));
}
