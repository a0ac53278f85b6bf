// The golden ring lies on what Enter clicks: the button with the focus, or else the one that the hint points at.

import { find, findAll } from "../shared/dom.js";

let hint;

export const dropFocus = () => document.activeElement.blur();

export function ringed() {
  return document.activeElement.matches("button:enabled") ? document.activeElement : find(".hinted:enabled");
}

function showRing() {
  const wanted = ringed();
  for (const element of findAll(".ring")) element.classList.toggle("ring", element === wanted);
  if (wanted) wanted.classList.add("ring");
}

// A new hint takes the ring back, but not from the device's buttons, which one may want to press again.
export function drawRing(scene) {
  const newHint = JSON.stringify([scene.screen, scene.hinted]);
  if (newHint !== hint && !document.activeElement.closest(".controls, dialog, form")) dropFocus();
  hint = newHint;
  showRing();
}

for (const type of ["focusin", "focusout"]) addEventListener(type, showRing);

// The mouse leaves no focus behind, or the ring would stay where it clicked.
addEventListener("mousedown", (event) => {
  if (!event.target.closest("main button")) return;
  event.preventDefault();
  dropFocus();
});
