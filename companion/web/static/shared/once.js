// Makes a double click count once. Its second half would answer the next question, whose button now lies under the finger.

const AGAIN_MS = 500; // what systems allow between the halves
const NEAR_PX = 30;

let last = { at: -Infinity };

// Return whether this event repeats the last one that counted, with the same key or in the same place.
export function repeats({ timeStamp: at, key, clientX: x = 0, clientY: y = 0 }) {
  const isRepeat = at - last.at <= AGAIN_MS && key === last.key && Math.hypot(x - last.x, y - last.y) < NEAR_PX;
  if (!isRepeat) last = { at, key, x, y };
  return isRepeat;
}

function dropRepeat(event) {
  const byPointer = event.detail > 0;
  if (byPointer && !event.target.closest("[data-repeats]") && repeats(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

addEventListener("click", dropRepeat, { capture: true });
