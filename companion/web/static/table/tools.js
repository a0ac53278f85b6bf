// The short cuts to the menu, undo and the language, and the long press that opens the lock.

import { find, findAll } from "../shared/dom.js";
import { send } from "./clicks.js";

const HOLD_MS = 3000;
const padlock = find(".padlock");
const held = new Set();

let tools = {};
let timer;
let hasUnlocked = false; // by fingers that may still be down

export function drawTools(scene) {
  tools = scene.tools;
  for (const button of findAll("[data-tool]")) button.disabled = !tools[button.dataset.tool];
}

function hold(what, down) {
  if (down) held.add(what);
  else held.delete(what);
  const holding = held.has("padlock") || (held.has("ArrowLeft") && held.has("ArrowRight"));
  if (holding === padlock.classList.contains("held")) return;
  padlock.classList.toggle("held", holding);
  clearTimeout(timer);
  if (holding) timer = setTimeout(unlock, HOLD_MS);
}

function unlock() {
  hasUnlocked = true;
  send({ do: "unlock" });
}

// Lifting a finger after the hold is no click, whatever lies under it by then.
function dropClickAfterHold(event) {
  if (hasUnlocked && event.detail > 0) event.stopImmediatePropagation();
}

function makeHoldable(button, what) {
  button.addEventListener("pointerdown", () => hold(what, true));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) button.addEventListener(type, () => hold(what, false));
}

for (const button of findAll("[data-tool]")) button.addEventListener("click", () => tools[button.dataset.tool].forEach(send));

makeHoldable(padlock, "padlock");
makeHoldable(find('[data-button="left"]'), "ArrowLeft");
makeHoldable(find('[data-button="right"]'), "ArrowRight");
addEventListener("click", dropClickAfterHold, { capture: true });
addEventListener("pointerdown", () => (hasUnlocked = false), { capture: true });
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => hold("padlock", false)); // it may be hidden by now
addEventListener("keydown", ({ key, target }) => hold(target === padlock && key === "Enter" ? "padlock" : key, true));
addEventListener("keyup", ({ key }) => hold(key === "Enter" ? "padlock" : key, false));
addEventListener("blur", () => held.forEach((what) => hold(what, false)));
