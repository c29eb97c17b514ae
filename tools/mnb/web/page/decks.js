// Gives the site's decks and the added ones their names on the drive, so that none hides another.
import { encoded, kept } from "./kept.js";

/**
 * By their names on the drive. `keptAs` is the name of one that was added in this browser.
 * @typedef {Map<string, {data: string, isTheOwners?: boolean, keptAs?: string}>} Shelf
 */

/** @param {string} wanted @param {(name: string) => boolean} isTaken */
export function freeName(wanted, isTaken) {
  let name = wanted;
  for (let copy = 2; isTaken(name); copy++) name = wanted.replace(/\.bin$/, `-${copy}.bin`);
  return name;
}

/** An added deck keeps its name before one of the site's owner, as the box may have chosen it. @param {Map<string, Uint8Array>} drive */
export function shelve(drive) {
  /** @type {string[]} */
  const owners = JSON.parse(new TextDecoder().decode(drive.get("own-decks.json")));
  const sites = [...drive]
    .filter(([path]) => path.startsWith("deck/"))
    .map(([path, bytes]) => ({
      name: path.slice("deck/".length),
      data: encoded(bytes),
      isTheOwners: owners.includes(path),
    }));
  const added = Object.entries(kept.decks)
    .filter(([, data]) => !sites.some((deck) => deck.data === data))
    .map(([name, data]) => ({ name, data, keptAs: name }));
  const mayMove = (/** @type {(typeof sites)[0]} */ deck) =>
    deck.isTheOwners && deck.name !== "deck.bin";
  /** @type {Shelf} */
  const shelf = new Map();
  for (const deck of [
    ...sites.filter((each) => !mayMove(each)),
    ...added,
    ...sites.filter(mayMove),
  ]) {
    shelf.set(
      freeName(deck.name, (name) => shelf.has(name)),
      deck,
    );
  }
  return shelf;
}
