// The box's milliseconds. They stand still while the page is hidden.

const TICKS = 2 ** 29; // after so many they begin again, as on a board
let [lost, stoppedAt] = [0, 0];

export const now = (at = performance.now()) => Math.floor((stoppedAt || at) - lost) % TICKS;

/** @param {boolean} isStopped */
export function stopClock(isStopped) {
  if (stoppedAt) lost += performance.now() - stoppedAt;
  stoppedAt = isStopped ? performance.now() : 0;
}
