// Switches the box on, and keeps its loop going.
import { stopClock } from "./clock.js";
import { lookForUpdate, stayAwake, takeUpdate, workOffline } from "./device.js";
import { encoded, isOpenElsewhere, keep, kept, load, TakenOver } from "./kept.js";
import { letGo, listen, offerKeyboard, strike } from "./keys.js";
import { offerMenu } from "./menu.js";
import { showPixels, tone } from "./outputs.js";
import { part } from "./parts.js";
import { prepare } from "./python.js";
import { language, say, speak } from "./words.js";

const LONGEST_RUN_MS = 25; // of steps in a row, before the page may draw and listen
const PAUSING_MS = 40;
/** @type {import("./python.js").Box} */
let box;
/** @type {string[]} */
const lines = [];
let [timer, isStopped, isUnsaved, screen, spoken] = [0, false, false, "", ""];

function run() {
  clearTimeout(timer);
  if (isStopped) return;
  try {
    let [seconds, until] = [0, performance.now() + LONGEST_RUN_MS];
    do seconds = box.step();
    while (!seconds && performance.now() < until);
    if (!document.hidden) timer = setTimeout(run, 1000 * seconds);
    showPixels();
    if (isUnsaved) save();
    for (const line of lines.splice(0)) takeLine(line);
  } catch (error) {
    fail(error);
  }
}

function save() {
  isUnsaved = false;
  warn(keep({ nvm: kept.nvm }));
}

let hasWarned = false;
/** Once, as the game goes on. @param {boolean} isKept */
function warn(isKept) {
  if (isKept) part("warning").textContent = "";
  else if (!hasWarned) part("warning").textContent = say("not_kept");
  hasWarned = !isKept;
}

/** @param {string} line */
function takeLine(line) {
  console.log(line);
  if (!line.startsWith("screen=")) return;
  const fields = Object.fromEntries(
    [...line.matchAll(/(\w+)=(\S*)/g)].map(([, key, value]) => [key, value]),
  );
  screen = fields.screen;
  const item = fields.item ? `: ${say(fields.item).replaceAll("_", " ")}` : "";
  part("live").textContent = say(`screen_${screen}`) + item;
  document.body.classList.toggle("menu", "item" in fields);
  document.body.classList.toggle("spell", screen === "spell");
  if (screen === "spell") offerKeyboard(fields.name.replaceAll("_", " "));
  else part("name").blur();
  if (box.language() !== spoken) label(box.language());
  stayAwake(box.is_playing() || screen === "build" || screen === "show_me");
  update();
}

const update = () => takeUpdate(() => screen === "home" && !box.is_playing());

/** @param {string} code */
async function label(code) {
  spoken = code;
  await speak(code);
  spoken ||= language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  }
  part("name").placeholder = say("type_name");
}

/** At once, as a hidden page may get no more time. */
function pause() {
  if (isStopped || !box.is_counting()) return;
  letGo();
  strike("pause");
  for (const until = performance.now() + PAUSING_MS; performance.now() < until; ) run();
}

function stop() {
  isStopped = true;
  tone(0);
}

/** @param {unknown} error */
function fail(error) {
  stop();
  for (const line of lines.splice(0)) console.log(line);
  if (!(error instanceof TakenOver)) console.error(error);
  part("why").textContent = say(error instanceof TakenOver ? "open_elsewhere" : "failed");
  part("stopped").showModal();
}

function hideOrShow() {
  if (document.hidden) {
    pause();
    tone(0);
  } else lookForUpdate();
  stayAwake(!document.hidden && box.is_playing());
  stopClock(document.hidden);
  if (!document.hidden) run();
}

async function start() {
  const preparing = prepare((line) => lines.push(line));
  const [isSecond] = await Promise.all([isOpenElsewhere(), label(""), preparing]);
  if (isSecond) throw new TakenOver();
  const isAllowed = load();
  // The box takes a new language in its settings for a new choice, so the first one stays.
  kept.language ||= language;
  warn(isAllowed && keep({ language: kept.language }));
  box = (await preparing)((bytes) => {
    kept.nvm = encoded(bytes);
    isUnsaved = true;
  });
  listen(() => setTimeout(run));
  offerMenu(box, pause, stop);
  document.addEventListener("visibilitychange", hideOrShow);
  window.addEventListener("pointerup", () => navigator.storage?.persist?.(), { once: true });
  Object.assign(window, { heapUsed: box.heap_used }); // for the benchmark
  run();
  workOffline(update);
}

part("again").onclick = () => location.reload();
part("warning").onclick = () => part("warning").replaceChildren();
part("stopped").oncancel = (event) => event.preventDefault();
window.addEventListener("error", ({ error }) => error instanceof TakenOver && fail(error));
window.addEventListener(
  "unhandledrejection",
  ({ reason }) => reason instanceof TakenOver && fail(reason),
);
start().catch(fail);
