// The screen, the ring and the buzzer.
import { part } from "./parts.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const image = new ImageData(canvas.width, canvas.height);
const pixels = new Uint32Array(image.data.buffer);
const spans = { columns: [0, 0], rows: [0, 0] };
const LIGHTS = 16;
const BRIGHTER = 3.8; // the box dims its ring to spare the batteries
const LOUDNESS = 0.12;
let isDrawnOn = false;

const lights = Array.from({ length: LIGHTS }, (_, at) => {
  const light = part("ring").appendChild(document.createElement("i"));
  light.style.setProperty("--turn", `${at / LIGHTS}turn`);
  return light;
});

/** @param {"columns" | "rows"} name */
const span = (name) => (/** @type {Uint8Array} */ bytes) => {
  spans[name] = [256 * bytes[0] + bytes[1], 256 * bytes[2] + bytes[3]];
};

/** What the firmware writes to each file in /dev. @type {Record<string, (bytes: Uint8Array) => void>} */
export const DEVICES = {
  columns: span("columns"),
  rows: span("rows"),
  pixels(bytes) {
    const [[left, right], [top, bottom]] = [spans.columns, spans.rows];
    for (let y = top, at = 0; y <= bottom; y++) {
      for (let x = left; x <= right; x++, at += 2) {
        const [high, low] = [bytes[at], bytes[at + 1]];
        const [red, green, blue] = [high & 248, ((high << 5) | (low >> 3)) & 252, (low << 3) & 248];
        const colour =
          red | (red >> 5) | ((green | (green >> 6)) << 8) | ((blue | (blue >> 5)) << 16);
        pixels[y * canvas.width + x] = 0xff000000 | colour;
      }
    }
    isDrawnOn = true;
  },
  ring(bytes) {
    lights.forEach((light, at) => {
      const [green, red, blue] = [...bytes.subarray(3 * at, 3 * at + 3)].map(
        (level) => 255 * Math.min(1, (BRIGHTER * level) / 255) ** 0.45,
      );
      light.style.color = `rgb(${red} ${green} ${blue})`;
    });
  },
};

export function showPixels() {
  if (isDrawnOn) canvas.getContext("2d")?.putImageData(image, 0, 0);
  isDrawnOn = false;
}

/** @type {{context: AudioContext, wave: OscillatorNode, volume: GainNode} | undefined} */
let buzzer;

/** A browser allows sound only from a touch or a key. */
export function allowSound() {
  if (!buzzer) {
    const context = new AudioContext();
    buzzer = {
      context,
      wave: new OscillatorNode(context, { type: "square" }),
      volume: new GainNode(context, { gain: 0 }),
    };
    buzzer.wave.connect(buzzer.volume).connect(context.destination);
    buzzer.wave.start();
  }
  if (buzzer.context.state !== "running") buzzer.context.resume();
}

/** After a lock, an iPhone's sound may claim to run and be silent. The next touch makes it anew. */
export function dropSound() {
  buzzer?.context.close();
  buzzer = undefined;
}

/** @param {number} hertz  or 0 for silence */
export function tone(hertz) {
  if (!buzzer) return;
  if (hertz) buzzer.wave.frequency.setValueAtTime(hertz, buzzer.context.currentTime);
  buzzer.volume.gain.setTargetAtTime(hertz ? LOUDNESS : 0, buzzer.context.currentTime, 0.002);
}
