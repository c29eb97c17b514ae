// Starts MicroPython, with the box's drive and the page's devices.
import { now } from "./clock.js";
import { decoded, kept } from "./kept.js";
import { nextKey } from "./keys.js";
import { loadMicroPython } from "./micropython.js";
import { DEVICES, light, tone } from "./outputs.js";

/**
 * What drive/box.py offers, and the drive.
 * @typedef {{
 *   step(): number, is_playing(): boolean, is_counting(): boolean, language(): string,
 *   heap_used(): number, checksum(text: string): number, trouble_with_deck(path: string): string,
 *   can_read_save(path: string): boolean, write(path: string, bytes: Uint8Array): void,
 *   remove(path: string): void, decks(): string[],
 * }} Box
 */

const HEAP = 4 << 20;
const OFFERED =
  "step is_playing is_counting language heap_used checksum trouble_with_deck can_read_save";

async function fetchDrive() {
  const packed = (await fetch("drive.bin")).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return { name, data: bytes.subarray(end - size, end) };
  });
}

/** Fetches all that is needed, and gives the function that switches on. @param {(line: string) => void} stdout */
export async function prepare(stdout) {
  const [python, drive] = await Promise.all([
    loadMicroPython({ stdout, heapsize: HEAP }),
    fetchDrive(),
  ]);
  const { FS } = python;
  /** @param {string} path @param {Uint8Array | string} data */
  const write = (path, data) => {
    FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    FS.writeFile(path, data);
  };

  /** @param {(bytes: Uint8Array) => void} nvm  takes each save @returns {Box} */
  return function switchOn(nvm) {
    for (const [name, data] of Object.entries(kept.decks)) write(`deck/${name}`, decoded(data));
    for (const { name, data } of drive) write(name, data);
    write("nvm", decoded(kept.nvm));
    const settings = FS.readFile("settings.toml", { encoding: "utf8" });
    if (!/^MNB_LANGUAGE/m.test(settings)) {
      write("settings.toml", `${settings}MNB_LANGUAGE = "${kept.language}"\n`);
    }
    Object.entries({ ...DEVICES, nvm }).forEach(([name, take], minor) => {
      /** @param {unknown} _ @param {Int8Array} heap @param {number} at @param {number} size */
      const write = (_, heap, at, size) => {
        take(new Uint8Array(heap.buffer, at, size));
        return size;
      };
      FS.registerDevice(FS.makedev(100, minor), { write });
      FS.mkdev(`/dev/${name}`, FS.makedev(100, minor));
    });
    python.registerJsModule("page", { now, nextKey, light, tone });
    const box = python.pyimport("box");
    const offered = Object.fromEntries(OFFERED.split(" ").map((name) => [name, box[name]]));
    const decks = () => FS.readdir("deck");
    return /** @type {Box} */ ({ ...offered, write, remove: (path) => FS.unlink(path), decks });
  };
}
