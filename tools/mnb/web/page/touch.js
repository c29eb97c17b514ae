// Fingers. A tap goes down and comes up in one place; a swipe, a cancel or a palm is no tap.
import { press, release, strike, timeOf } from "./keys.js";
import { part } from "./parts.js";

const [TAP_PX, SWIPE_PX, PALM_PX] = [20, 36, 120];
const LONGEST_TOUCH_MS = 2000;
const WHEEL_MS = 250;
/** @type {Map<number, {x: number, y: number, at: number, farthest: number, isOnScreen: boolean}>} */
const fingers = new Map();
let wheeledAt = 0;

/** @param {PointerEvent} event */
function down(event) {
  if (event.button || Math.max(event.width, event.height) > PALM_PX) return;
  const [at, isOnScreen] = [timeOf(event), event.currentTarget === part("screen")];
  fingers.set(event.pointerId, { x: event.clientX, y: event.clientY, at, farthest: 0, isOnScreen });
  if (!isOnScreen) press(event.pointerId, at);
}

/** @param {PointerEvent} event */
function move(event) {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const distance = Math.hypot(event.clientX - finger.x, event.clientY - finger.y);
  finger.farthest = Math.max(finger.farthest, distance);
  if (distance >= SWIPE_PX) release(event.pointerId, timeOf(event), false);
}

/** @param {PointerEvent} event */
function up(event) {
  const [finger, at, counts] = [
    fingers.get(event.pointerId),
    timeOf(event),
    event.type === "pointerup",
  ];
  if (counts) move(event);
  fingers.delete(event.pointerId);
  release(event.pointerId, at, counts);
  if (!finger?.isOnScreen || !counts) return;
  const [across, down] = [event.clientX - finger.x, event.clientY - finger.y];
  if (Math.hypot(across, down) >= SWIPE_PX) {
    const sideways = across < 0 ? "left" : "right";
    strike(`swipe,${Math.abs(across) > Math.abs(down) ? sideways : down < 0 ? "up" : "down"}`);
  } else if (finger.farthest <= TAP_PX && at - finger.at < LONGEST_TOUCH_MS) {
    const { left, top, width } = part("screen").getBoundingClientRect();
    const scale = part("screen").width / width;
    const place = [(finger.x - left) * scale, (finger.y - top) * scale, at - finger.at];
    strike(`touch,${place.map(Math.floor)}`, finger.at);
  }
}

/** @param {WheelEvent} event */
function wheel(event) {
  if (!event.deltaY || event.timeStamp - wheeledAt < WHEEL_MS) return;
  wheeledAt = event.timeStamp;
  strike(`swipe,${event.deltaY > 0 ? "up" : "down"}`);
}

export function listenToFingers() {
  for (const id of ["screen", "ring"]) {
    part(id).addEventListener("pointerdown", down);
    part(id).addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    part(id).addEventListener("contextmenu", (event) => event.preventDefault());
  }
  part("screen").addEventListener("wheel", wheel, { passive: true });
  window.addEventListener("pointermove", move);
  window.addEventListener("pointerup", up);
  window.addEventListener("pointercancel", up);
}
