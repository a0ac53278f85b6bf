// The short cuts to the menu, undo and the language, and the long press that opens the lock.

import { find, findAll } from "../shared/dom.js";
import { send } from "./clicks.js";

const HOLD_MS = 3000;
const padlock = find(".padlock");
const held = new Set();

let tools = {};
let timer;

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
  if (holding) timer = setTimeout(() => send({ do: "unlock" }), HOLD_MS);
}

for (const button of findAll("[data-tool]")) button.addEventListener("click", () => tools[button.dataset.tool].forEach(send));

padlock.addEventListener("pointerdown", () => hold("padlock", true));
padlock.addEventListener("contextmenu", (event) => event.preventDefault());
for (const type of ["pointerup", "pointerleave", "pointercancel"]) padlock.addEventListener(type, () => hold("padlock", false));
addEventListener("keydown", ({ key, target }) => hold(target === padlock && key === "Enter" ? "padlock" : key, true));
addEventListener("keyup", ({ key }) => hold(key === "Enter" ? "padlock" : key, false));
addEventListener("blur", () => held.forEach((what) => hold(what, false)));
