// Makes a double click count once. Its second half would answer the next question, whose button now lies under the finger.

const AGAIN_MS = 400;
const NEAR_PX = 30;

let last = { at: -Infinity };

// Return whether this event repeats what was just done with the same key, or in the same place.
export function repeats({ timeStamp: at, key, clientX: x = 0, clientY: y = 0 }) {
  const before = last;
  last = { at, key, x, y };
  return at - before.at < AGAIN_MS && key === before.key && Math.hypot(x - before.x, y - before.y) < NEAR_PX;
}

function dropRepeat(event) {
  const byPointer = event.detail > 0;
  if (byPointer && !event.target.closest("[data-repeats]") && repeats(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

addEventListener("click", dropRepeat, { capture: true });
